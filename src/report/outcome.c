#include "report/outcome.h"

#include "perceptron/trials.h"
#include "text/language.h"

Outcome *outcome_of_run(const Problem *problem, const Watcher *watcher) {
    Outcome *outcome = g_new0(Outcome, 1);
    outcome->problem = problem;
    outcome->run = run_new(problem);
    outcome->ending = solve(outcome->run, watcher);
    outcome->kept = run_kept(outcome->run);
    outcome->errors = trials_kept_errors(outcome->run, outcome->kept);
    return outcome;
}

Outcome *outcome_of_alpha(const Problem *problem, const Vector *alpha) {
    Outcome *outcome = g_new0(Outcome, 1);
    outcome->problem = problem;
    outcome->kept = model_from_alpha(problem, alpha);
    outcome->errors = classify_confusion(outcome->kept, problem, problem->data).errors;
    return outcome;
}

void outcome_free(Outcome *outcome) {
    if (outcome->run)
        run_free(outcome->run);
    model_free(outcome->kept);
    g_free(outcome);
}

static char *cycle_sentence(const Ending *ending) {
    long long first = ending->cycle_start.updates + 1, last = ending->end.updates;
    if (first == last)
        return g_strdup_printf(_("The run is in a cycle: update %lld leaves every score as it was, "
                                 "so it repeats for ever. 'ptutor prove' shows why."),
                               last);
    return g_strdup_printf(
        _("The run is in a cycle: updates %lld to %lld bring every score back to "
          "where it was, so they repeat for ever. 'ptutor prove' shows why."),
        first, last);
}

char *outcome_sentence(const Outcome *outcome) {
    const Ending *ending = &outcome->ending;
    long long updates = ending->end.updates, epochs = ending->end.epochs;
    switch (ending->status) {
    case RUN_CONVERGED:
        return g_strdup_printf(
            ngettext("The run converged after %lld update: epoch %lld found no mistake.",
                     "The run converged after %lld updates: epoch %lld found no mistake.", updates),
            updates, epochs);
    case RUN_CYCLE:
        return cycle_sentence(ending);
    case RUN_OVERFLOW:
        return g_strdup_printf(_("At update %lld the numbers grew too large for float arithmetic. "
                                 "Exact arithmetic has no such limit."),
                               updates);
    case RUN_GOING:
        return g_strdup_printf(_("The run was stopped after update %lld, in epoch %lld."), updates,
                               epochs);
    case RUN_LIMIT:
        break;
    }
    if (ending->default_limit)
        return g_strdup_printf(
            _("The run gave up after %lld updates. 'ptutor prove' tells whether it "
              "can ever converge, and --updates sets another limit."),
            updates);
    return g_strdup_printf(ngettext("The run reached its limit after %lld update, in epoch %lld.",
                                    "The run reached its limit after %lld updates, in epoch %lld.",
                                    updates),
                           updates, epochs);
}
