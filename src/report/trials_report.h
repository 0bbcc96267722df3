/* The statistics of repeated runs, with histograms. */
#pragma once

#include "perceptron/trials.h"
#include "report/document.h"

/* The histograms fit `width` columns. */
void trials_report(Document *document, const TrialPlan *plan, const Trials *trials, int width);
