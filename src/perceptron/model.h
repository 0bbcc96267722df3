/* A classifier in exact numbers, and the plain arithmetic on it that a student does on paper.
 * The caller frees what is returned, and passes the problem that the model belongs to. */
#pragma once

#include "perceptron/problem.h"

typedef struct {
    Vector *w; /* NULL unless the kernel is linear */
    mpq_t b;
    size_t count;    /* of points */
    int64_t *counts; /* of updates on each point, which times the step is alpha; or NULL */
    Vector *alpha;   /* in place of `counts`; both are NULL where alpha is not known */
    double *scores;  /* see run_scored_model; or NULL. A copy has none, and an update drops them. */
} Model;

/* Before the first update: w0, b0, and alpha = 0. */
Model *model_start(const Problem *problem);

/* A linear model whose alpha is not known. */
Model *model_from_weights(const Vector *w, const mpq_t b);

/* w = w0 + Σ alpha·y·x and, if it is learned, b = b0 + Σ alpha·y. */
Model *model_from_alpha(const Problem *problem, const Vector *alpha);

Model *model_copy(const Model *model); /* both pass NULL through */
void model_free(Model *model);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Model, model_free)

void model_alpha(mpq_t alpha, const Model *model, const Problem *problem, size_t point);

/* Whether the point's alpha is known and not 0. */
bool model_uses(const Model *model, size_t point);

/* The points of which that is true, as uint32_t. */
GArray *model_used(const Model *model);

/* One update on the point, whether or not it is misclassified. */
void model_update(Model *model, const Problem *problem, size_t point);

/* One on each of these points. */
void model_update_all(Model *model, const Problem *problem, const uint32_t *points, size_t count);

/* Whether scores come from alpha: there is no w, or it would round differently. */
bool model_scores_by_alpha(const Model *model, const Problem *problem);

/* w·x + b, or Σ alpha·y·K + b. */
void model_score(mpq_t score, const Model *model, const Problem *problem, const Vector *x);
void model_score_point(mpq_t score, const Model *model, const Problem *problem, size_t point);

/* The same, for many calls: `used` is from model_used, or NULL unless it scores by alpha. */
void model_score_using(mpq_t score, const Model *model, const Problem *problem, const GArray *used,
                       const Vector *x);
