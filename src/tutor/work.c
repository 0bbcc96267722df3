#include "tutor/work.h"

Work *work_new(const Lesson *lesson) {
    const size_t count = MAX(lesson->page_count, 1);
    Work *work = g_malloc0(sizeof(Work) + count * sizeof(PageWork));
    work->count = count;
    return work;
}

void work_free(Work *work) {
    for (size_t i = 0; work && i < work->count; i++)
        work_drop(&work->pages[i]);
    g_free(work);
}

size_t work_first_open(const Work *work) {
    for (size_t page = 0; page < work->count; page++)
        if (work->pages[page].question == QUESTION_OPEN)
            return page;
    return SIZE_MAX;
}

void work_drop(PageWork *page) {
    dataset_unref(page->points);
    settings_clear(&page->changes);
    *page = (PageWork){.question = page->question};
}
