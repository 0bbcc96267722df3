#include "text/fatal.h"

#include "text/language.h"

#include <errno.h>
#include <gmp.h>
#include <signal.h>
#include <stdatomic.h>
#include <string.h>
#include <sys/uio.h>
#include <unistd.h>

/* Translated beforehand, since that takes memory. */
static const char *no_memory = "", *cut_short = "";
static void (*clean_up)(void);

static _Noreturn void end_with(const char *message) {
    static atomic_flag ending = ATOMIC_FLAG_INIT;
    while (atomic_flag_test_and_set(&ending))
        pause(); /* another thread is at it */
    if (clean_up)
        clean_up();
    const struct iovec parts[] = {{(char *)"ptutor: ", strlen("ptutor: ")},
                                  {(char *)message, strlen(message)},
                                  {(char *)"\n", 1}};
    G_GNUC_UNUSED const ssize_t written = writev(STDERR_FILENO, parts, G_N_ELEMENTS(parts));
    _exit(2);
}

void fatal_no_memory(void) {
    end_with(no_memory);
}

static void on_glib_error(const char *domain, GLogLevelFlags level, const char *message,
                          void *data) {
    if (strstr(message, "allocat"))
        fatal_no_memory();
    g_log_default_handler(domain, level, message, data);
}

/* Some of GLib aborts without a word to its log. */
static void on_abort(G_GNUC_UNUSED int number) {
    if (errno == ENOMEM)
        fatal_no_memory();
}

static void on_bus_error(G_GNUC_UNUSED int number) {
    end_with(cut_short);
}

static void *present(void *memory) {
    if (!memory)
        fatal_no_memory();
    return memory;
}

static void *allocate(size_t size) {
    return present(malloc(size));
}

static void *reallocate(void *memory, G_GNUC_UNUSED size_t old_size, size_t size) {
    return present(realloc(memory, size));
}

void fatal_catch(void) {
    no_memory = _("there is not enough memory for this; try fewer points or features");
    cut_short = _("a file became shorter while it was being read; try again once it is complete");
    g_log_set_handler("GLib", G_LOG_LEVEL_ERROR | G_LOG_FLAG_FATAL | G_LOG_FLAG_RECURSION,
                      on_glib_error, NULL);
    mp_set_memory_functions(allocate, reallocate, NULL);
    sigaction(SIGABRT, &(struct sigaction){.sa_handler = on_abort}, NULL);
    sigaction(SIGBUS, &(struct sigaction){.sa_handler = on_bus_error}, NULL);
}

void fatal_set_cleanup(void (*cleanup)(void)) {
    clean_up = cleanup;
}
