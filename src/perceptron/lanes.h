/* The arithmetic on doubles that takes the time, in vector instructions chosen at run time. */
#pragma once

#include "perceptron/problem.h"

#include <float.h>
#include <string.h>

#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
#define FOR_EACH_CPU __attribute__((target_clones("avx512f", "avx2", "default")))
#else
#define FOR_EACH_CPU
#endif

/* Bounds the relative error of one operation, with a factor of two to spare. */
#define ROUNDING DBL_EPSILON

/* Magnitudes count as at least this, so that a bound on rounding covers underflow too. */
#define LANES_TINY 1e-100

enum { LANES = 4, BLOCK = 32 };

typedef double Lanes __attribute__((vector_size(LANES * sizeof(double)), aligned(8), may_alias));

/* A bound on the magnitude of a feature. */
static inline double lanes_extent(const Dataset *data, size_t feature) {
    return MAX(data->extent[feature] / data->unit, LANES_TINY);
}

static inline size_t lanes_block_count(size_t count) {
    return (count + BLOCK - 1) / BLOCK;
}

/* Room for `count` doubles and zeros up to a whole block. Free it with g_aligned_free. */
double *lanes_allocate(size_t count);

static inline size_t lanes_count(size_t length) {
    return (length + LANES - 1) / LANES;
}

/* Over `count` whole lanes: `w` ends in zeros, which cancel what follows `x`. */
static inline __attribute__((always_inline)) double lanes_dot(const double *w, const double *x,
                                                              size_t count) {
    const Lanes *a = (const Lanes *)w, *b = (const Lanes *)x;
    Lanes sum = a[0] * b[0];
    size_t j = 1;
    for (; j + 4 <= count; j += 4)
        sum += (a[j] * b[j] + a[j + 1] * b[j + 1]) + (a[j + 2] * b[j + 2] + a[j + 3] * b[j + 3]);
#pragma GCC unroll 3
    for (; j < count; j++)
        sum += a[j] * b[j];
    return (sum[0] + sum[2]) + (sum[1] + sum[3]);
}

/* The values of `data->x` over `divisor`, laid out so that BLOCK points are worked at once: for
 * each block of points, feature by feature. Free it with g_aligned_free. */
double *lanes_blocks(const Dataset *data, double divisor);

/* The dot product of `w` with each point of one block. */
static inline __attribute__((always_inline)) void
lanes_block_dots(double *restrict dots, const double *w, const double *block, size_t dimensions) {
#pragma GCC unroll 32
    for (int lane = 0; lane < BLOCK; lane++)
        dots[lane] = w[0] * block[lane];
    for (size_t j = 1; j < dimensions; j++)
#pragma GCC unroll 32
        for (int lane = 0; lane < BLOCK; lane++)
            dots[lane] += w[j] * block[j * BLOCK + lane];
}

/* Terms alpha·y·K(x, ·) of a score. Free it with g_free. */
typedef struct {
    Kernel kernel;
    size_t dimensions;
    int64_t degree;
    double coef0, gamma;
    size_t count;
    double *x;
    double factors[];
} Terms;

Terms *terms_new(const Problem *problem, size_t room);
void terms_add(Terms *terms, const Dataset *data, size_t point, double alpha);

/* Adds the terms from `first` on to the sums of one block of points. */
void lanes_add_kernel(double *sums, const double *block, const Terms *terms, size_t first);

/* The same for all blocks of `count` points, each from its entry of `firsts`, or with NULL from 0.
 */
void lanes_add_kernel_to_all(double *sums, const double *blocks, size_t count, const Terms *terms,
                             const uint8_t *firsts);

/* A bound on |K(x, z)| for x in the problem's data and z in `points`, and one on the number of
 * roundings in such a value. */
double lanes_kernel_bound(const Problem *problem, const Dataset *points);
double lanes_kernel_roundings(const Problem *problem);
