/* Holds what a lesson says against what its runs really do. */
#pragma once

#include "tutor/lesson.h"

typedef enum { FAULT_AT, FAULT_ASK, FAULT_EXPECT } FaultKind;

typedef struct {
    FaultKind kind;
    const Page *page; /* NULL for the lesson's own `expect` */
    uint32_t line;
    char *cause;
} LessonFault;

/* An array of LessonFault, which the caller frees; NULL if the watcher cancelled. */
GArray *lesson_faults(const Lesson *lesson, const Watcher *watcher);
