/* Lesson files. */
#include "fuzz.h"

#include "files/lesson_file.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    /* Large random data, and data files with absolute paths. */
    static GRegex *unfit;
    if (fuzz_matches(&unfit, "(size|dimensions)\\W*([0-9]{4}|[0-9.]+[eE/])|file\\W*/", bytes, size))
        return 0;
    g_autoptr(GError) error = NULL;
    g_autoptr(Lesson) lesson = lesson_file_read(fuzz_file(bytes, size), NULL, NULL, &error);
    fuzz_check_outcome(lesson, error);
    return 0;
}
