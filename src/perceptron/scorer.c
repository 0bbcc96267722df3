#include "perceptron/scorer.h"

#include "perceptron/lanes.h"

#include <math.h>

/* The tolerance is worked out for this many updates ahead. */
enum { HORIZON = 64 };

#define EXACT_BELOW 0x1p53

/* Each bound holds until the next is taken. `size` bounds the sum of the terms of a score. */
static void bound_weights(Scorer *scorer) {
    const Frame *frame = scorer->frame;
    ScorerState *state = &scorer->state;
    double largest = fabs(state->bias) + HORIZON * frame->bias_gain;
    double size = largest * frame->bias_input;
    for (size_t j = 0; j < frame->length; j++) {
        const double reach = fabs(scorer->values[j]) + HORIZON * frame->gain * frame->extent[j];
        largest = MAX(largest, reach);
        size += reach * frame->extent[j];
    }
    state->whole = state->whole && largest < EXACT_BELOW && isfinite(size);
    if (frame->exact && !state->whole)
        state->drift += HORIZON * 4 * ROUNDING * size;
    state->tolerance = state->drift + (double)(frame->length + 8) * ROUNDING * size + DBL_MIN;
    if (state->whole && size < EXACT_BELOW)
        state->tolerance = 0;
    state->overflow = !frame->exact && !isfinite(size);
}

static void bound_sums(Scorer *scorer) {
    const Frame *frame = scorer->frame;
    ScorerState *state = &scorer->state;
    const double term = frame->gain * (frame->kernel_bound + 1);
    const double roundings = lanes_kernel_roundings(frame->problem);
    double largest = 0;
    for (size_t i = 0; i < frame->length; i++)
        largest = MAX(largest, fabs(scorer->values[i]));
    const double size = largest + fabs(state->bias) + HORIZON * term;
    state->whole = state->whole && size < EXACT_BELOW;
    if (!state->whole)
        state->drift += HORIZON * ROUNDING * (roundings * term + 2 * size);
    state->tolerance = state->drift;
    if (!frame->exact) /* the plain sum rounds too */
        state->tolerance += (roundings + (double)frame->length) * ROUNDING *
                            (double)(state->updates + HORIZON) * term;
    if (!frame->exact && !problem_is_small(frame->problem))
        state->tolerance = 0;
    state->overflow = !frame->exact && !isfinite(size);
}

static void bound_rounding(Scorer *scorer) {
    (scorer->frame->by_sums ? bound_sums : bound_weights)(scorer);
}

static void forget(Scorer *scorer, size_t point) {
    if (scorer->plain)
        g_clear_pointer(&scorer->plain, model_free);
    if (scorer->ledger)
        ledger_touch(scorer->ledger, point);
}

Scorer *scorer_new(Frame *frame) {
    const size_t count = frame->problem->data->count;
    Scorer *scorer = g_new0(Scorer, 1);
    scorer->frame = frame_ref(frame);
    scorer->values = lanes_allocate(frame->length);
    scorer->counts = g_new(int64_t, count + 1);
    if (problem_is_float_dual(frame->problem))
        scorer->alpha = g_new(double, count + 1);
    scorer_reset(scorer);
    return scorer;
}

void scorer_free(Scorer *scorer) {
    if (!scorer)
        return;
    frame_unref(scorer->frame);
    g_aligned_free(scorer->values);
    g_free(scorer->counts);
    g_free(scorer->alpha);
    model_free(scorer->plain);
    ledger_free(scorer->ledger);
    g_free(scorer);
}

void scorer_reset(Scorer *scorer) {
    const Frame *frame = scorer->frame;
    const size_t count = frame->problem->data->count;
    scorer->state = (ScorerState){.bias = frame->start_bias, .whole = frame->whole};
    memcpy(scorer->values, frame->start, frame->length * sizeof(double));
    memset(scorer->counts, 0, count * sizeof(int64_t));
    if (scorer->alpha)
        memset(scorer->alpha, 0, count * sizeof(double));
    forget(scorer, SIZE_MAX);
    bound_rounding(scorer);
}

void scorer_assign(Scorer *scorer, const Scorer *source) {
    const size_t count = scorer->frame->problem->data->count;
    scorer->state = source->state;
    memcpy(scorer->values, source->values, scorer->frame->length * sizeof(double));
    memcpy(scorer->counts, source->counts, count * sizeof(int64_t));
    if (scorer->alpha)
        memcpy(scorer->alpha, source->alpha, count * sizeof(double));
    forget(scorer, SIZE_MAX);
}

/* Decides a point whose margin y·score is within the tolerance, or is not a number. */
static bool is_close_mistake(Scorer *scorer, size_t point) {
    const Rule *rule = &scorer->frame->problem->rule;
    int sign = 0;
    if (scorer->state.updates == 0 && vector_is_zero(rule->w0)) {
        sign = mpq_sgn(rule->b0); /* most runs start with every point too close to call */
    } else if (scorer->state.tolerance != 0) {
        NUMBER(score);
        scorer_score(score, scorer, point);
        sign = mpq_sgn(score);
    }
    return problem_is_mistake(scorer->frame->problem, point, sign);
}

FOR_EACH_CPU size_t scorer_find_mistake(Scorer *scorer, const uint32_t *order, size_t from,
                                        size_t to) {
    const Frame *frame = scorer->frame;
    const int8_t *y = frame->problem->data->y;
    const double *values = scorer->values, *x = frame->by_sums ? NULL : frame->x;
    const double bias = scorer->state.bias * frame->bias_input, tolerance = scorer->state.tolerance;
    const size_t length = frame->length;
    for (; from < to; from++) {
        const size_t point = order ? order[from] : from;
        const double sum = x ? lanes_dot(values, x + point * length, length) : values[point];
        const double margin = y[point] * (sum + bias);
        if (G_LIKELY(margin > tolerance))
            continue;
        if (margin < -tolerance || is_close_mistake(scorer, point))
            break;
    }
    return from;
}

static void update_sums(Scorer *scorer, size_t point) {
    const Frame *frame = scorer->frame;
    double amount = frame->gain;
    if (scorer->alpha) {
        const double before = scorer->alpha[point];
        scorer->alpha[point] += amount;
        amount = scorer->alpha[point] - before;
    }
    const Term term = {point, amount * frame->problem->data->y[point]};
    lanes_add_kernel(scorer->values, frame->blocks, frame->length, frame->problem, &term, 1);
}

FOR_EACH_CPU void scorer_update(Scorer *scorer, size_t point) {
    const Frame *frame = scorer->frame;
    const double y = frame->problem->data->y[point];
    if (frame->by_sums) {
        update_sums(scorer, point);
    } else {
        /* The last lanes are masked, which keeps the zeros that lanes_dot needs. */
        static const double mask[2 * LANES] = {1, 1, 1, 1};
        const Lanes *x = (const Lanes *)(frame->x + point * frame->length);
        Lanes *w = (Lanes *)scorer->values;
        const double factor = frame->gain * y;
        size_t left = frame->length;
        for (; left > LANES; left -= LANES)
            *w++ += factor * *x++;
        *w += factor * (*x * *(const Lanes *)(mask + LANES - left));
    }
    scorer->state.bias += frame->bias_gain * y;
    scorer->counts[point]++;
    forget(scorer, point);
    if (++scorer->state.updates % HORIZON == 0)
        bound_rounding(scorer);
}

/* Counts the clear mistakes of one block. False if a point is too close to call. */
static inline __attribute__((always_inline)) bool count_block(size_t *mistakes,
                                                              const Scorer *scorer, size_t first) {
    const Frame *frame = scorer->frame;
    const double bias = scorer->state.bias * frame->bias_input, tolerance = scorer->state.tolerance;
    double sums[BLOCK];
    if (frame->by_sums)
        memcpy(sums, scorer->values + first, sizeof sums);
    else
        lanes_block_dots(sums, scorer->values, frame->blocks + first * frame->length,
                         frame->length);
    int64_t tally = 0; /* wrong points in the low byte, right ones above */
    for (int lane = 0; lane < BLOCK; lane++) {
        const double margin = frame->signs[first + lane] * (sums[lane] + bias);
        tally += (margin < -tolerance ? 1 : 0) + (margin > tolerance ? 256 : 0);
    }
    if ((size_t)((tally & 255) + (tally >> 8)) < MIN(BLOCK, frame->problem->data->count - first))
        return false;
    *mistakes += tally & 255;
    return true;
}

FOR_EACH_CPU size_t scorer_count_mistakes(Scorer *scorer, size_t enough) {
    const size_t count = scorer->frame->problem->data->count;
    const bool blocks = scorer->frame->blocks;
    size_t mistakes = 0;
    for (size_t first = 0; first < count && mistakes < enough; first += BLOCK) {
        if (blocks && count_block(&mistakes, scorer, first))
            continue;
        const size_t end = MIN(first + BLOCK, count);
        for (size_t at = first; (at = scorer_find_mistake(scorer, NULL, at, end)) < end; at++)
            mistakes++;
    }
    return mistakes;
}

static bool same_plain_scores(Scorer *scorer, Scorer *other) {
    const Model *a = scorer_plain(scorer), *b = scorer_plain(other);
    if (!scorer->frame->by_sums)
        return mpq_equal(a->b, b->b) && vector_equal(a->w, b->w);
    NUMBER(mine);
    NUMBER(theirs);
    for (size_t i = 0; i < a->count; i++) {
        if (scorer->counts[i] == other->counts[i])
            continue;
        scorer_score(mine, scorer, i);
        scorer_score(theirs, other, i);
        if (!mpq_equal(mine, theirs))
            return false;
    }
    return true;
}

/* Two models of one run differ by a sum of its points. If that sum scores 0 on those points, it is
 * 0, so the same scores mean the same values and the same bias. */
bool scorer_same_scores(Scorer *scorer, Scorer *other) {
    const Frame *frame = scorer->frame;
    const double doubt = frame->by_sums ? scorer->state.tolerance + other->state.tolerance
                                        : scorer->state.drift + other->state.drift;
    for (size_t j = 0; j < frame->length; j++)
        if (fabs(scorer->values[j] - other->values[j]) * (frame->by_sums ? 1 : frame->extent[j]) >
            doubt)
            return false;
    if (fabs(scorer->state.bias - other->state.bias) > doubt)
        return false;
    return doubt == 0 || same_plain_scores(scorer, other);
}
