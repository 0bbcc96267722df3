/* As in the loop, a score in doubles is trusted outside a bound on its rounding. */
#include "perceptron/classify.h"

#include "perceptron/lanes.h"

#include <math.h>

FOR_EACH_CPU static void score_rows(double *scores, const double *w, const Dataset *points) {
    const size_t dimensions = points->dimensions;
    for (size_t i = 0; i < points->count; i++)
        scores[i] = lanes_dot(w, points->x + i * dimensions, lanes_count(dimensions));
}

/* Each fills `sums` with the scores less b, and returns the tolerance. */
static double sum_by_weights(double *sums, const Model *model, const Dataset *points, double b) {
    double *w = lanes_allocate(points->dimensions);
    double size = fabs(b) + LANES_TINY * LANES_TINY;
    for (size_t j = 0; j < points->dimensions; j++) {
        const double weight = number_to_double(model->w->at[j]);
        w[j] = weight / points->unit;
        size += MAX(fabs(weight), LANES_TINY) * lanes_extent(points, j);
    }
    score_rows(sums, w, points);
    g_aligned_free(w);
    return (double)(points->dimensions + 8) * ROUNDING * size;
}

static double sum_by_alpha(double *sums, const Model *model, const Problem *problem,
                           const Dataset *points, double b) {
    size_t used = 0;
    for (size_t i = 0; i < model->count; i++)
        used += model_uses(model, i);
    g_autofree Terms *terms = terms_new(problem, used);
    NUMBER(alpha);
    double total = LANES_TINY;
    for (size_t i = 0; i < model->count; i++) {
        if (!model_uses(model, i))
            continue;
        model_alpha(alpha, model, problem, i);
        terms_add(terms, problem->data, i, number_to_double(alpha));
        total += fabs(terms->factors[terms->count - 1]);
    }
    double *blocks = lanes_blocks(points, points->unit);
    lanes_add_kernel_to_all(sums, blocks, points->count, terms, NULL);
    g_aligned_free(blocks);
    /* These are the plain float sums already, but for rbf's last bits, which matter only where
     * they must agree with a small run's own. */
    if (problem->rule.arithmetic == ARITHMETIC_FLOAT &&
        !(points == problem->data && problem_is_small(problem)))
        return -1;
    return (lanes_kernel_roundings(problem) + (double)used + 8) * ROUNDING *
           (total * lanes_kernel_bound(problem, points) + fabs(b));
}

/* True if some score is too close to call. */
FOR_EACH_CPU static bool take_signs(int8_t *restrict signs, const double *sums, size_t count,
                                    double b, double tolerance) {
    int64_t clear = 0;
#pragma omp simd reduction(+ : clear)
    for (size_t i = 0; i < count; i++) {
        const double score = sums[i] + b;
        signs[i] = (int8_t)((score > 0 ? 1 : 0) - (score < 0 ? 1 : 0));
        clear += fabs(score) > tolerance ? 1 : 0;
    }
    return (size_t)clear < count;
}

void classify_points(const Model *model, const Problem *problem, const Dataset *points,
                     int8_t *signs, double *scores) {
    const size_t count = points->count;
    if (model->w && vector_is_zero(model->w) && !model_scores_by_alpha(model, problem)) {
        /* Every run starts here, with every point too close to call. */
        for (size_t i = 0; i < count; i++)
            signs[i] = (int8_t)mpq_sgn(model->b);
        for (size_t i = 0; scores && i < count; i++)
            scores[i] = number_to_double(model->b);
        return;
    }
    double *sums = lanes_allocate(count);
    const double b = number_to_double(model->b);
    const double tolerance = model_scores_by_alpha(model, problem)
                                 ? sum_by_alpha(sums, model, problem, points, b)
                                 : sum_by_weights(sums, model, points, b);
    const bool doubts = take_signs(signs, sums, count, b, tolerance);
    for (size_t i = 0; (doubts || scores) && i < count; i++) {
        double score = sums[i] + b;
        if (!(fabs(score) > tolerance)) {
            NUMBER(exact);
            g_autoptr(Vector) x = dataset_point(points, i);
            model_score(exact, model, problem, x);
            signs[i] = (int8_t)mpq_sgn(exact);
            score = number_to_double(exact);
        }
        if (scores)
            scores[i] = score;
    }
    g_aligned_free(sums);
}

void classify_by_target(const Dataset *points, int8_t *signs) {
    /* Scores by w ask nothing of the problem but its arithmetic. */
    static const Problem exact = {.rule.arithmetic = ARITHMETIC_EXACT};
    g_autoptr(Model) model = model_from_weights(NULL, points->target->at[points->dimensions]);
    model->w = vector_new(points->dimensions);
    for (size_t j = 0; j < points->dimensions; j++)
        mpq_set(model->w->at[j], points->target->at[j]);
    classify_points(model, &exact, points, signs, NULL);
}

FOR_EACH_CPU Confusion classify_confusion(const Model *model, const Problem *problem,
                                          const Dataset *points) {
    g_autofree int8_t *signs = g_new(int8_t, points->count);
    classify_points(model, problem, points, signs, NULL);
    /* Sums in registers: counting into the table would make each point wait for the last. */
    uint32_t positives = 0, above = 0, zeros = 0, positives_above = 0, positive_zeros = 0;
#pragma omp simd reduction(+ : positives, above, zeros, positives_above, positive_zeros)
    for (size_t i = 0; i < points->count; i++) {
        positives += points->y[i] > 0;
        above += signs[i] > 0;
        zeros += signs[i] == 0;
        positives_above += (points->y[i] > 0) & (signs[i] > 0);
        positive_zeros += (points->y[i] > 0) & (signs[i] == 0);
    }
    const size_t totals[2][3] = {
        {points->count - positives, zeros - positive_zeros, above - positives_above},
        {positives, positive_zeros, positives_above}};
    Confusion confusion = {0};
    for (int label = 0; label < 2; label++) {
        confusion.counts[label][0] = totals[label][0] - totals[label][1] - totals[label][2];
        confusion.counts[label][2] = totals[label][2];
        confusion.counts[label][1 + rule_prediction(&problem->rule, 0)] += totals[label][1];
    }
    confusion.errors = points->count - confusion.counts[0][0] - confusion.counts[1][2];
    return confusion;
}
