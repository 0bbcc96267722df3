#include "perceptron/lanes.h"

#include <math.h>

#if defined(HAVE_VECTOR_EXP) && !defined(__clang__)
/* glibc declares its vector exp only under -ffast-math, which would reorder our sums. */
__attribute__((simd("notinbranch"))) double exp(double);
#endif

enum { BLOCKS_AT_ONCE = 16, PARALLEL_WORK = 100000 };

static size_t block_count(size_t count) {
    return (count + BLOCK - 1) / BLOCK;
}

double *lanes_allocate(size_t count) {
    return g_aligned_alloc0(MAX(block_count(count), 1) * BLOCK, sizeof(double), 64);
}

double *lanes_blocks(const Dataset *data, double divisor) {
    const size_t dimensions = data->dimensions;
    double *blocks = lanes_allocate(block_count(data->count) * BLOCK * dimensions);
    for (size_t i = 0; i < data->count; i++)
        for (size_t j = 0; j < dimensions; j++)
            blocks[(i / BLOCK * dimensions + j) * BLOCK + i % BLOCK] =
                data->x[i * dimensions + j] / divisor;
    return blocks;
}

typedef struct {
    Kernel kind;
    size_t dimensions;
    int64_t degree;
    double coef0, gamma;
} Formula;

static inline __attribute__((always_inline)) void
block_distances(double *restrict squares, const double *x, const double *block, size_t dimensions) {
    double sums[BLOCK] = {0};
    for (size_t j = 0; j < dimensions; j++)
#pragma GCC unroll 32
        for (int lane = 0; lane < BLOCK; lane++) {
            const double difference = x[j] - block[j * BLOCK + lane];
            sums[lane] += difference * difference;
        }
    memcpy(squares, sums, sizeof sums);
}

FOR_EACH_CPU static void add_term(double *restrict sums, const double *blocks, size_t count,
                                  const Formula *formula, const double *x, double factor) {
    for (; count > 0; count--, sums += BLOCK, blocks += BLOCK * formula->dimensions) {
        double base[BLOCK], value[BLOCK];
        if (formula->kind == KERNEL_RBF) {
            block_distances(base, x, blocks, formula->dimensions);
#pragma omp simd
            for (int lane = 0; lane < BLOCK; lane++)
                value[lane] = exp(-formula->gamma * base[lane]);
        } else {
            lanes_block_dots(base, x, blocks, formula->dimensions);
            for (int lane = 0; lane < BLOCK; lane++)
                value[lane] = base[lane] += formula->coef0;
            for (int64_t k = 1; k < formula->degree; k++)
                for (int lane = 0; lane < BLOCK; lane++)
                    value[lane] *= base[lane];
        }
        for (int lane = 0; lane < BLOCK; lane++)
            sums[lane] += factor * value[lane];
    }
}

static Formula formula_of(const Problem *problem) {
    const Rule *rule = &problem->rule;
    const bool poly = rule->kernel == KERNEL_POLY;
    return (Formula){rule->kernel, problem->data->dimensions, poly ? rule->degree : 1,
                     poly ? number_to_double(rule->coef0) : 0, number_to_double(rule->gamma)};
}

void lanes_add_kernel(double *sums, const double *blocks, size_t count, const Problem *problem,
                      const Term *terms, size_t term_count) {
    const Formula formula = formula_of(problem);
    const size_t dimensions = formula.dimensions, total = block_count(count);
    g_autofree double *x = g_new(double, term_count *dimensions);
    for (size_t t = 0; t < term_count; t++)
        for (size_t j = 0; j < dimensions; j++)
            x[t * dimensions + j] = dataset_double(problem->data, terms[t].point, j);
    if (count * (dimensions + 8) * term_count < PARALLEL_WORK) {
        /* Even a team of one thread costs more than a short row. */
        for (size_t t = 0; t < term_count; t++)
            add_term(sums, blocks, total, &formula, x + t * dimensions, terms[t].factor);
        return;
    }
#pragma omp parallel for
    for (size_t first = 0; first < total; first += BLOCKS_AT_ONCE)
        for (size_t t = 0; t < term_count; t++)
            add_term(sums + first * BLOCK, blocks + first * BLOCK * dimensions,
                     MIN(BLOCKS_AT_ONCE, total - first), &formula, x + t * dimensions,
                     terms[t].factor);
}

double lanes_kernel_bound(const Problem *problem, const Dataset *points) {
    const Formula formula = formula_of(problem);
    if (formula.kind == KERNEL_RBF)
        return 1;
    double base = formula.coef0;
    for (size_t j = 0; j < formula.dimensions; j++)
        base += lanes_extent(problem->data, j) * lanes_extent(points, j);
    return MAX(pow(base, (double)formula.degree), LANES_TINY);
}

double lanes_kernel_roundings(const Problem *problem) {
    const Formula formula = formula_of(problem);
    return (double)formula.degree * (double)(formula.dimensions + 8);
}
