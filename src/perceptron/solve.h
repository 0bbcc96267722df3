/* Runs a problem to its end, and finds out whether that end is a cycle. */
#pragma once

#include "perceptron/run.h"
#include "perceptron/watcher.h"

typedef struct {
    RunStatus status;   /* RUN_GOING if the watcher cancelled */
    Clock end;          /* replay with run_advance to end.visits, and no further */
    Clock cycle_start;  /* of a cycle: the updates after this, up to the end, repeat for ever */
    bool default_limit; /* the limit was not one that the user set */
} Ending;

/* Moves a new run to its end. The watcher hears the count of updates. */
Ending solve(Run *run, const Watcher *watcher);
