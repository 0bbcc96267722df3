#include "machine/team.h"

#if defined(_OPENMP) && defined(__linux__)
#include <omp.h>
#include <sched.h>
#include <stdatomic.h>

/* In a virtual machine Linux starts a thread on its parent's core, and can leave both there for
 * 17 ms, longer than most of our jobs. So each thread steps onto a core of its own, once, and is
 * then free to move. With one thread more than there are cores, OpenMP sleeps at its barriers where
 * it would spin, and a new thread gets to take that step at once. */
static void spread(void) {
    cpu_set_t allowed;
    const int home = sched_getcpu(), threads = omp_get_max_threads();
    if (home < 0 || threads < 2 || threads != omp_get_num_procs() ||
        omp_get_proc_bind() != omp_proc_bind_false ||
        sched_getaffinity(0, sizeof allowed, &allowed) != 0)
        return;
#pragma omp parallel num_threads(threads + 1)
    {
        int core = home;
        for (int steps = omp_get_thread_num(); steps > 0; steps -= CPU_ISSET(core, &allowed))
            core = (core + 1) % CPU_SETSIZE;
        cpu_set_t own;
        CPU_ZERO(&own);
        CPU_SET(core, &own);
        sched_setaffinity(0, sizeof own, &own);
    }
#pragma omp parallel
    sched_setaffinity(0, sizeof allowed, &allowed);
}

bool team_ready(bool wanted) {
    static atomic_flag started = ATOMIC_FLAG_INIT;
    if (wanted && !atomic_flag_test_and_set(&started))
        spread();
    return wanted;
}
#else
bool team_ready(bool wanted) {
    return wanted;
}
#endif
