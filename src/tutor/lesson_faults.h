/* Holds what a lesson says against what its runs really do. */
#pragma once

#include "tutor/lesson.h"

/* FAULT_UNCHECKED: the watcher cancelled the run that this part speaks of. */
typedef enum { FAULT_AT, FAULT_ASK, FAULT_EXPECT, FAULT_UNCHECKED } FaultKind;

typedef struct {
    FaultKind kind;
    const Page *page; /* NULL for the lesson's own `expect` */
    uint32_t line;
    char *cause;
} LessonFault;

/* An array of LessonFault, which the caller frees. */
GArray *lesson_faults(const Lesson *lesson, const Watcher *watcher);
