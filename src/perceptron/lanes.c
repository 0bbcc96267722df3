#include "perceptron/lanes.h"

#include <math.h>

#if defined(HAVE_VECTOR_EXP) && !defined(__clang__)
/* glibc declares its vector exp only under -ffast-math, which would reorder our sums. */
__attribute__((simd("notinbranch"))) double exp(double);
#endif

enum { PARALLEL_WORK = 4000000 };

double *lanes_allocate(size_t count) {
    return g_aligned_alloc0(MAX(lanes_block_count(count), 1) * BLOCK, sizeof(double), 64);
}

double *lanes_blocks(const Dataset *data, double divisor) {
    const size_t dimensions = data->dimensions;
    double *blocks = lanes_allocate(lanes_block_count(data->count) * BLOCK * dimensions);
    for (size_t i = 0; i < data->count; i++)
        for (size_t j = 0; j < dimensions; j++)
            blocks[(i / BLOCK * dimensions + j) * BLOCK + i % BLOCK] =
                data->x[i * dimensions + j] / divisor;
    return blocks;
}

static inline __attribute__((always_inline)) void
block_distances(double *restrict squares, const double *x, const double *block, size_t dimensions) {
#pragma GCC unroll 32
    for (int lane = 0; lane < BLOCK; lane++)
        squares[lane] = (x[0] - block[lane]) * (x[0] - block[lane]);
    for (size_t j = 1; j < dimensions; j++) {
        const double value = x[j], *column = block + j * BLOCK;
#pragma GCC unroll 32
        for (int lane = 0; lane < BLOCK; lane++)
            squares[lane] += (value - column[lane]) * (value - column[lane]);
    }
}

FOR_EACH_CPU void lanes_add_kernel(double *restrict sums, const double *block, const Terms *terms,
                                   size_t first) {
    const size_t dimensions = terms->dimensions;
    for (size_t t = first; t < terms->count; t++) {
        const double *x = terms->x + t * dimensions;
        double base[BLOCK], value[BLOCK];
        if (terms->kernel == KERNEL_RBF) {
            block_distances(base, x, block, dimensions);
#pragma omp simd
            for (int lane = 0; lane < BLOCK; lane++)
                value[lane] = exp(-terms->gamma * base[lane]);
        } else {
            lanes_block_dots(base, x, block, dimensions);
            for (int lane = 0; lane < BLOCK; lane++)
                value[lane] = base[lane] += terms->coef0;
            for (int64_t k = 1; k < terms->degree; k++)
                for (int lane = 0; lane < BLOCK; lane++)
                    value[lane] *= base[lane];
        }
        for (int lane = 0; lane < BLOCK; lane++)
            sums[lane] += terms->factors[t] * value[lane];
    }
}

void lanes_add_kernel_to_all(double *sums, const double *blocks, size_t count, const Terms *terms,
                             const uint8_t *firsts) {
    const size_t stride = BLOCK * terms->dimensions, total = lanes_block_count(count);
    if (count * (terms->dimensions + 8) * terms->count < PARALLEL_WORK) {
        /* Even a team of one thread costs more than a little work. */
        for (size_t k = 0; k < total; k++)
            lanes_add_kernel(sums + k * BLOCK, blocks + k * stride, terms, firsts ? firsts[k] : 0);
        return;
    }
#pragma omp parallel for schedule(dynamic, 8)
    for (size_t k = 0; k < total; k++)
        lanes_add_kernel(sums + k * BLOCK, blocks + k * stride, terms, firsts ? firsts[k] : 0);
}

static int64_t degree_of(const Rule *rule) {
    return rule->kernel == KERNEL_POLY ? rule->degree : 1;
}

static double coef0_of(const Rule *rule) {
    return rule->kernel == KERNEL_POLY ? number_to_double(rule->coef0) : 0;
}

Terms *terms_new(const Problem *problem, size_t room) {
    const Rule *rule = &problem->rule;
    const size_t dimensions = problem->data->dimensions;
    Terms *terms = g_malloc(sizeof(Terms) + room * (dimensions + 1) * sizeof(double));
    *terms = (Terms){rule->kernel,
                     dimensions,
                     degree_of(rule),
                     coef0_of(rule),
                     number_to_double(rule->gamma),
                     0,
                     terms->factors + room};
    return terms;
}

void terms_add(Terms *terms, const Dataset *data, size_t point, double alpha) {
    for (size_t j = 0; j < terms->dimensions; j++)
        terms->x[terms->count * terms->dimensions + j] = dataset_double(data, point, j);
    terms->factors[terms->count++] = alpha * data->y[point];
}

double lanes_kernel_bound(const Problem *problem, const Dataset *points) {
    if (problem->rule.kernel == KERNEL_RBF)
        return 1;
    double base = coef0_of(&problem->rule);
    for (size_t j = 0; j < points->dimensions; j++)
        base += lanes_extent(problem->data, j) * lanes_extent(points, j);
    return MAX(pow(base, (double)degree_of(&problem->rule)), LANES_TINY);
}

double lanes_kernel_roundings(const Problem *problem) {
    return (double)degree_of(&problem->rule) * (double)(problem->data->dimensions + 8);
}
