#include "perceptron/tally.h"

/* Features are held times the common denominator, and the count for b comes last. */
Vector *tally_new(const Problem *problem) {
    return vector_new(problem->rule.kernel == KERNEL_LINEAR ? problem->data->dimensions + 1 : 1);
}

void tally_add(Vector *tally, const Problem *problem, size_t point, const mpz_t times) {
    const bool positive = problem->data->y[point] > 0;
    INTEGER(value);
    for (size_t j = 0; j < tally->length; j++) {
        if (j + 1 < tally->length)
            dataset_numerator(value, problem->data, point, j);
        else
            mpz_set_ui(value, problem->rule.bias == BIAS_LEARNED);
        (positive ? mpz_addmul : mpz_submul)(mpq_numref(tally->at[j]), value, times);
    }
}

void tally_weights(Vector *w, mpq_t b, const Vector *tally, const Problem *problem,
                   const mpq_t unit) {
    mpq_set(b, problem->rule.b0);
    number_add_product(b, unit, tally->at[tally->length - 1]);
    NUMBER(factor);
    mpq_set_z(factor, problem->data->denominator);
    mpq_div(factor, unit, factor);
    for (size_t j = 0; w && j < w->length; j++) {
        mpq_set(w->at[j], problem->rule.w0->at[j]);
        number_add_product(w->at[j], factor, tally->at[j]);
    }
}
