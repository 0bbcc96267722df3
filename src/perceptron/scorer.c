#include "perceptron/scorer.h"

#include <math.h>

/* The tolerance is worked out for this many updates ahead. */
enum { HORIZON = 64 };

/* Mistakes are counted among this many points at a time. */
enum { GROUP = 3 * BLOCK };

/* How far ahead of a scan its points are fetched from memory, in bytes and in shuffled places. */
enum { AHEAD_BYTES = 4096, AHEAD_PLACES = 12, LINE_BYTES = 64, CACHED_VALUES = 100000 };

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

static void take_pending(Scorer *scorer) {
    if (!scorer->pending || scorer->pending->count == 0)
        return;
    const Frame *frame = scorer->frame;
    lanes_add_kernel_to_all(scorer->values, frame->blocks, frame->length, scorer->pending,
                            scorer->taken);
    memset(scorer->taken, 0, lanes_block_count(frame->length));
    scorer->pending->count = 0;
}

double scorer_sum(Scorer *scorer, size_t point) {
    const size_t block = point / BLOCK;
    const Terms *pending = scorer->pending;
    if (scorer->taken[block] < pending->count) {
        lanes_add_kernel(scorer->values + block * BLOCK,
                         scorer->frame->blocks + block * BLOCK * pending->dimensions, pending,
                         scorer->taken[block]);
        scorer->taken[block] = (uint8_t)pending->count;
    }
    return scorer->values[point];
}

static void bound_sums(Scorer *scorer) {
    take_pending(scorer);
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
    if (frame->by_sums) {
        scorer->pending = terms_new(frame->problem, HORIZON);
        scorer->taken = g_new0(uint8_t, lanes_block_count(count) + 1);
    }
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
    g_free(scorer->pending);
    g_free(scorer->taken);
    model_free(scorer->plain);
    ledger_free(scorer->ledger);
    g_free(scorer);
}

void scorer_reset(Scorer *scorer) {
    const Frame *frame = scorer->frame;
    const size_t count = frame->problem->data->count;
    take_pending(scorer);
    scorer->state = (ScorerState){.bias = frame->start_bias, .whole = frame->whole};
    memcpy(scorer->values, frame->start, frame->length * sizeof(double));
    memset(scorer->counts, 0, count * sizeof(int64_t));
    if (scorer->alpha)
        memset(scorer->alpha, 0, count * sizeof(double));
    forget(scorer, SIZE_MAX);
    bound_rounding(scorer);
}

void scorer_assign(Scorer *scorer, Scorer *source) {
    const size_t count = scorer->frame->problem->data->count;
    take_pending(scorer);
    take_pending(source);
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
        const Frame *frame = scorer->frame;
        const int64_t terms =
            frame->by_sums ? MIN(scorer->state.updates, (int64_t)frame->length) : 1;
        scorer->effort += terms * (int64_t)(frame->problem->data->dimensions + 4);
        scorer_score(score, scorer, point);
        sign = mpq_sgn(score);
    }
    return problem_is_mistake(scorer->frame->problem, point, sign);
}

static inline __attribute__((always_inline)) void
fetch_ahead(const double *x, size_t length, const uint32_t *order, size_t place, size_t to) {
    const uintptr_t row = order ? (uintptr_t)(x + order[MIN(place + AHEAD_PLACES, to - 1)] * length)
                                : (uintptr_t)(x + place * length) + AHEAD_BYTES;
    for (size_t offset = 0; offset < length * sizeof(double); offset += LINE_BYTES)
        __builtin_prefetch((const void *)(row + offset));
}

typedef enum { SCAN_SUMS, SCAN_CACHED, SCAN_LARGE } Scan;

/* The compiler makes a loop of its own for each kind of scan. */
static inline __attribute__((always_inline)) size_t
scan(Scan kind, size_t lanes, Scorer *scorer, const uint32_t *order, size_t from, size_t to) {
    const Frame *frame = scorer->frame;
    const int8_t *y = frame->problem->data->y;
    const double *values = scorer->values, *x = frame->x;
    const double bias = scorer->state.bias * frame->bias_input, tolerance = scorer->state.tolerance;
    const size_t length = frame->length;
    for (; from < to; from++) {
        const size_t point = order ? order[from] : from;
        if (kind == SCAN_LARGE)
            fetch_ahead(x, length, order, from, to);
        const double sum = kind == SCAN_SUMS ? scorer_sum(scorer, point)
                                             : lanes_dot(values, x + point * length, lanes);
        const double margin = y[point] * (sum + bias);
        if (G_LIKELY(margin > tolerance))
            continue;
        if (margin < -tolerance || is_close_mistake(scorer, point))
            break;
    }
    return from;
}

FOR_EACH_CPU size_t scorer_find_mistake(Scorer *scorer, const uint32_t *order, size_t from,
                                        size_t to) {
    const Frame *frame = scorer->frame;
    const size_t lanes = lanes_count(frame->length);
    if (frame->by_sums)
        return scan(SCAN_SUMS, 0, scorer, order, from, to);
    if (lanes == 1)
        return scan(SCAN_CACHED, 1, scorer, order, from, to);
    if (frame->length * frame->problem->data->count > CACHED_VALUES)
        return scan(SCAN_LARGE, lanes, scorer, order, from, to);
    return scan(SCAN_CACHED, lanes, scorer, order, from, to);
}

static void update_sums(Scorer *scorer, size_t point) {
    const Frame *frame = scorer->frame;
    double amount = frame->gain;
    if (scorer->alpha) {
        const double before = scorer->alpha[point];
        scorer->alpha[point] += amount;
        amount = scorer->alpha[point] - before;
    }
    terms_add(scorer->pending, frame->problem->data, point, amount);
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

/* Counts the mistakes among the points from `first`, which begins a block, up to `end`. False if
 * one of them is too close to call. */
static inline __attribute__((always_inline)) bool
count_clear(size_t *mistakes, const Scorer *scorer, size_t first, size_t end) {
    const Frame *frame = scorer->frame;
    const double bias = scorer->state.bias * frame->bias_input, tolerance = scorer->state.tolerance;
    double tallies[BLOCK / 4] = {0}; /* 1 for a wrong point, and GROUP + 1 for a right one */
    for (size_t at = first; at < end; at += BLOCK) {
        double dots[BLOCK];
        const double *sums = scorer->values + at, *signs = frame->signs + at;
        if (!frame->by_sums) {
            lanes_block_dots(dots, scorer->values, frame->blocks + at * frame->length,
                             frame->length);
            sums = dots;
        }
#pragma GCC unroll 4
        for (int part = 0; part < BLOCK; part += BLOCK / 4)
#pragma omp simd
            for (int lane = 0; lane < BLOCK / 4; lane++) {
                const double margin = signs[part + lane] * (sums[part + lane] + bias);
                tallies[lane] +=
                    (margin < -tolerance ? 1.0 : 0.0) + (margin > tolerance ? GROUP + 1.0 : 0.0);
            }
    }
    size_t tally = 0;
    for (int lane = 0; lane < BLOCK / 4; lane++)
        tally += (size_t)(int64_t)tallies[lane];
    const size_t wrong = tally % (GROUP + 1), clear = wrong + tally / (GROUP + 1);
    *mistakes += clear == end - first ? wrong : 0;
    return clear == end - first;
}

FOR_EACH_CPU size_t scorer_count_mistakes(Scorer *scorer, size_t enough) {
    const size_t count = scorer->frame->problem->data->count;
    take_pending(scorer);
    size_t mistakes = 0;
    for (size_t first = 0; first < count && mistakes < enough; first += GROUP) {
        const size_t end = MIN(first + GROUP, count);
        if (scorer->frame->blocks && count_clear(&mistakes, scorer, first, end))
            continue;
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
    take_pending(scorer);
    take_pending(other);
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
