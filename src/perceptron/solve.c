/* Cycles are found without a table of states. Brent's method compares each epoch's start with one
 * marked state, moved at powers of two, which gives the period. Two runs a period apart then meet
 * at the first repeat. */
#include "perceptron/solve.h"

/* Short epochs are taken several to a slice. */
enum { FEW_VISITS = 2000 };

typedef enum {
    PHASE_PLAIN,   /* the run cannot end in a cycle */
    PHASE_PICKS,   /* the picks are not part of any cycle */
    PHASE_SEARCH,  /* Brent's method */
    PHASE_RECHECK, /* the limit came first: did the last state occur before? */
    PHASE_PERIOD,  /* it did: how soon does it come again? */
    PHASE_LEAD,    /* puts `lead` one period ahead of `trail` */
    PHASE_MEET,
    PHASE_DONE,
} Phase;

struct Solver {
    Run *run;
    Phase phase;
    Run *trail; /* stays at the start until the last phase */
    Run *mark, *lead;
    int64_t span; /* epochs until the mark moves; later, the period */
    Ending ending;
};

Solver *solver_new(Run *run) {
    const Rule *rule = &run_problem(run)->rule;
    Solver *solver = g_new0(Solver, 1);
    solver->run = run;
    solver->span = 1;
    if (rule->epochs == RULE_NO_LIMIT && rule->updates == RULE_NO_LIMIT &&
        rule->order != ORDER_RESHUFFLE && rule->order != ORDER_RANDOM)
        solver->phase = PHASE_PICKS;
    return solver;
}

void solver_free(Solver *solver) {
    run_free(solver->trail);
    run_free(solver->mark);
    run_free(solver->lead);
    g_free(solver);
}

static int64_t epochs(const Run *run) {
    return run_clock(run).epochs;
}

static bool has_finished(const Run *run, int64_t epoch) {
    return run_between_epochs(run) && epochs(run) == epoch;
}

static void finish_epoch(Run *run, int64_t epoch) {
    run_advance(run, (Clock){INT64_MAX, INT64_MAX, epoch});
}

static void finish(Solver *solver, RunStatus status) {
    const Rule *rule = &run_problem(solver->run)->rule;
    solver->phase = PHASE_DONE;
    solver->ending.status = status;
    solver->ending.default_limit =
        status == RUN_LIMIT && rule->epochs == RULE_NO_LIMIT && rule->updates == RULE_NO_LIMIT;
}

static void begin_from_start(Solver *solver, Phase phase) {
    run_free(solver->lead);
    solver->lead = run_copy(solver->trail);
    run_lift_limit(solver->lead);
    solver->phase = phase;
}

static void follow_picks(Solver *solver) {
    Run *run = solver->run;
    if (run_is_following(run) || !run_between_epochs(run)) {
        run_advance_slice(run, epochs(run) + run_between_epochs(run), NULL);
        return;
    }
    solver->trail = run_copy(run);
    solver->mark = run_copy(run);
    solver->phase = PHASE_SEARCH;
}

static void search(Solver *solver) {
    Run *run = solver->run, *mark = solver->mark;
    const int64_t start = run_clock(run).visits;
    while (!run_advance_slice(run, epochs(mark) + solver->span, mark)) {
        if (run_status(run) == RUN_LIMIT) {
            /* Brent's method notices a repeat late, so one may have come before the limit. */
            run_restore(mark, run);
            run_lift_limit(mark);
            finish_epoch(mark, epochs(mark));
            begin_from_start(solver, PHASE_RECHECK);
        }
        if (run_status(run) != RUN_GOING || !has_finished(run, epochs(mark) + solver->span))
            return;
        run_restore(mark, run);
        solver->span *= 2;
        if (run_clock(run).visits - start > FEW_VISITS)
            return;
    }
    solver->span = epochs(run) - epochs(mark);
    begin_from_start(solver, PHASE_LEAD);
}

static void recheck(Solver *solver) {
    Run *lead = solver->lead, *mark = solver->mark;
    if (run_advance_slice(lead, epochs(mark) - 1, mark)) {
        solver->span = epochs(lead);
        solver->phase = PHASE_PERIOD;
    } else if (has_finished(lead, epochs(mark) - 1)) {
        finish(solver, RUN_LIMIT);
    }
}

static void find_period(Solver *solver) {
    if (run_advance_slice(solver->lead, INT64_MAX, solver->mark)) {
        solver->span = epochs(solver->lead) - solver->span;
        begin_from_start(solver, PHASE_LEAD);
    }
}

static void take_lead(Solver *solver) {
    const int64_t goal = epochs(solver->trail) + solver->span;
    run_advance_slice(solver->lead, goal, NULL);
    if (has_finished(solver->lead, goal))
        solver->phase = PHASE_MEET;
}

static void meet(Solver *solver) {
    Run *lead = solver->lead, *trail = solver->trail;
    for (const int64_t start = run_clock(lead).visits;
         run_clock(lead).visits - start <= FEW_VISITS;) {
        if (run_clock(lead).updates >= RULE_DEFAULT_UPDATES) {
            finish(solver, RUN_LIMIT);
            return;
        }
        if (run_same_scores(lead, trail)) {
            run_restore(solver->run, lead);
            solver->ending.cycle_start = run_clock(trail);
            finish(solver, RUN_CYCLE);
            return;
        }
        finish_epoch(lead, epochs(lead) + 1);
        finish_epoch(trail, epochs(trail) + 1);
    }
}

static void go_on(Solver *solver) {
    run_advance_slice(solver->run, INT64_MAX, NULL);
}

bool solver_work(Solver *solver) {
    static void (*const work[])(Solver *) = {go_on,       follow_picks, search, recheck,
                                             find_period, take_lead,    meet};
    if (solver->phase != PHASE_DONE)
        work[solver->phase](solver);
    if (solver->phase <= PHASE_SEARCH && run_status(solver->run) != RUN_GOING)
        finish(solver, run_status(solver->run));
    return solver->phase != PHASE_DONE;
}

Ending solver_ending(const Solver *solver) {
    Ending ending = solver->ending;
    ending.end = run_clock(solver->run);
    return ending;
}

bool solver_vouches_for(const Solver *solver, Clock moment) {
    /* Brent's method has noticed a repeat by three times its epoch. */
    return solver->phase == PHASE_PLAIN || solver->phase == PHASE_DONE || moment.epochs <= 1 ||
           (solver->phase == PHASE_SEARCH && epochs(solver->run) >= 3 * moment.epochs);
}

Ending solve(Run *run, const Watcher *watcher) {
    Solver *solver = solver_new(run);
    const int64_t limit = MAX(run_problem(run)->rule.updates, 0);
    while (solver_work(solver) && watcher_allows(watcher, run_clock(run).updates, limit))
        ;
    const Ending ending = solver_ending(solver);
    solver_free(solver);
    return ending;
}
