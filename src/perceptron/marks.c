#include "perceptron/marks.h"

#include "machine/lanes.h"
#include "machine/team.h"
#include "perceptron/bulk.h"
#include "perceptron/scan.h"

#include <math.h>

/* The count is looked at, to see if it is enough, after each span of points. */
enum { SPANS = 16, LEAST_SPAN = 1024, PARALLEL_VALUES = 200000, PLACES_AT_ONCE = 8 };

/* Past this size of a score, its reciprocal is no longer precise. */
#define SIEVE_LIMIT 1e300

/* Which of MARKS_WORD scores are surely above 0, and which surely below. */
typedef struct {
    uint64_t above, below;
} Signs;

/* A sum of floats is surely positive above `high`, and surely negative below `low`. */
typedef struct {
    float low, high;
} Gap;

/* Sets the weights that go with the frame's sieve, scaled so that they are within ±1. */
static Gap aim_sieve(Scorer *scorer) {
    const Frame *frame = scorer->frame;
    const double scale = 1 / scorer->state.size;
    const double bias = scorer->state.bias * frame->bias_input * scale;
    double size = fabs(bias);
    for (size_t j = 0; j < frame->length; j++) {
        const double weight = scorer->values[j] * frame->extent[j] * scale;
        scorer->sieve_weights[j] = (float)weight;
        size += fabs(weight);
    }
    const double doubt = (double)(frame->length + 4) * (FLT_EPSILON * size + 2 * FLT_MIN) +
                         2 * scorer->state.tolerance * scale;
    return (Gap){(float)(-bias - doubt), (float)(-bias + doubt)};
}

SPECIALISED Signs sift(const float *w, const float *block, size_t length, Gap gap) {
    enum { PARTS = MARKS_WORD / FLOAT_LANES };
    const Floats *column = (const Floats *)block, zero = {0};
    Floats sums[PARTS];
    UNROLLED for (int k = 0; k < PARTS; k++) {
        sums[k] = w[0] * column[k];
    }
    for (size_t j = 1; j < length; j++) {
        column += PARTS;
        UNROLLED for (int k = 0; k < PARTS; k++) {
            sums[k] = lanes_add_product(sums[k], w[j] - zero, column[k]);
        }
    }
    Signs signs = {0};
    UNROLLED for (int k = 0; k < PARTS; k++) {
        signs.above |= lanes_floats_above(sums[k], gap.high - zero) << k * FLOAT_LANES;
        signs.below |= lanes_floats_above(gap.low - zero, sums[k]) << k * FLOAT_LANES;
    }
    return signs;
}

static Signs score_signs(const Scorer *scorer, size_t first) {
    const Frame *frame = scorer->frame;
    const double bias = scorer->state.bias * frame->bias_input;
    const Doubles tolerance = scorer->state.tolerance - (Doubles){0};
    double dots[MARKS_WORD] = {0};
    if (!frame->by_sums)
        bulk_dots(dots, scorer->values, frame->x, frame->length, first,
                  MIN(MARKS_WORD, frame->problem->data->count - first));
    const double *sums = frame->by_sums ? scorer->values + first : dots;
    Signs signs = {0};
    for (int at = 0; at < MARKS_WORD; at += LANES) {
        const Doubles scores = *(const Doubles *)(sums + at) + bias;
        signs.above |= lanes_doubles_above(scores, tolerance) << at;
        signs.below |= lanes_doubles_above(-tolerance, scores) << at;
    }
    return signs;
}

/* Where the signs come from. */
typedef struct {
    enum { FROM_START, FROM_SIEVE, FROM_SCORES } kind;
    Gap gap;
    Signs start;
} Source;

static Source choose_source(Scorer *scorer) {
    const Rule *rule = &scorer->frame->problem->rule;
    if (scorer_is_flat(scorer)) {
        /* A prediction of 0 is wrong for both classes, as a score on both sides would be. */
        const int said = rule_prediction(rule, mpq_sgn(rule->b0));
        return (Source){FROM_START,
                        .start = {said >= 0 ? UINT64_MAX : 0, said <= 0 ? UINT64_MAX : 0}};
    }
    if (scorer->frame->sieve && scorer->state.size < SIEVE_LIMIT)
        return (Source){FROM_SIEVE, .gap = aim_sieve(scorer)};
    return (Source){.kind = FROM_SCORES};
}

/* Marks the points of these words that are surely wrong, and counts them. Any others that may be
 * wrong go into `doubts`, and set `*doubtful`. */
SPECIALISED size_t mark_words(const Scorer *scorer, Source source, size_t from, size_t to,
                              bool *doubtful) {
    const Frame *frame = scorer->frame;
    const size_t length = frame->length, count = frame->problem->data->count;
    const uint64_t *positives = frame->positives;
    const float *w = scorer->sieve_weights, *sieve = frame->sieve;
    uint64_t *marks = scorer->marks, *doubts = scorer->doubts, any = 0;
    size_t mistakes = 0;
    for (size_t word = from; word < to; word++) {
        const size_t first = word * MARKS_WORD;
        const Signs signs = source.kind == FROM_SIEVE
                                ? sift(w, sieve + first * length, length, source.gap)
                            : source.kind == FROM_START ? source.start
                                                        : score_signs(scorer, first);
        const uint64_t present = UINT64_MAX >> (MARKS_WORD - MIN(count - first, MARKS_WORD));
        const uint64_t wrong =
            present & ((signs.above & ~positives[word]) | (signs.below & positives[word]));
        marks[word] = wrong;
        any |= doubts[word] = present & ~(signs.above | signs.below);
        mistakes += (size_t)__builtin_popcountll(wrong);
    }
    *doubtful |= any != 0;
    return mistakes;
}

static size_t mark_in_parallel(const Scorer *scorer, Source source, size_t from, size_t to,
                               bool *doubtful) {
    size_t mistakes = 0;
    bool any = false;
#pragma omp parallel for reduction(+ : mistakes) reduction(| : any) if (team_ready(true))
    for (size_t word = from; word < to; word++)
        mistakes += mark_words(scorer, source, word, word + 1, &any);
    *doubtful = any;
    return mistakes;
}

static size_t settle_doubts(Scorer *scorer, size_t from, size_t to) {
    size_t mistakes = 0;
    for (size_t word = from; word < to; word++)
        for (uint64_t left = scorer->doubts[word]; left; left &= left - 1) {
            const size_t point = word * MARKS_WORD + (size_t)__builtin_ctzll(left);
            if (scan_find(scorer, NULL, point, point + 1) == point) {
                scorer->marks[word] |= left & -left;
                mistakes++;
            }
        }
    return mistakes;
}

size_t marks_take(Scorer *scorer, size_t enough) {
    const Dataset *data = scorer->frame->problem->data;
    const size_t words = (data->count + MARKS_WORD - 1) / MARKS_WORD;
    const size_t span = MAX(words / SPANS, LEAST_SPAN / MARKS_WORD);
    const bool parallel =
        span * MARKS_WORD * data->dimensions > PARALLEL_VALUES && !scorer->frame->by_sums;
    const Source source = choose_source(scorer);
    size_t mistakes = 0, from = 0;
    for (size_t to; from < words && mistakes < enough; from = to) {
        to = MIN(from + span, words);
        bool doubtful = false;
        mistakes += parallel ? mark_in_parallel(scorer, source, from, to, &doubtful)
                             : mark_words(scorer, source, from, to, &doubtful);
        if (doubtful)
            mistakes += settle_doubts(scorer, from, to);
    }
    scorer->marked = from == words;
    return mistakes;
}

SPECIALISED unsigned is_marked(const uint64_t *marks, const uint32_t *order, size_t place) {
    const size_t point = order ? order[place] : place;
    return marks[point / MARKS_WORD] >> point % MARKS_WORD & 1;
}

size_t marks_find(const uint64_t *marks, const uint32_t *order, size_t from, size_t to) {
    /* Drawn points are taken several at once, since no processor can guess which is wrong. */
    for (; order && from + PLACES_AT_ONCE <= to; from += PLACES_AT_ONCE) {
        unsigned found = 0;
        UNROLLED for (int k = 0; k < PLACES_AT_ONCE; k++) {
            found |= is_marked(marks, order, from + k) << k;
        }
        if (found)
            return from + (size_t)__builtin_ctz(found);
    }
    while (from < to && !is_marked(marks, order, from))
        from++;
    return from;
}
