#include "perceptron/model.h"

Model *model_from_weights(const Vector *w, const mpq_t b) {
    Model *model = g_new0(Model, 1);
    model->w = vector_copy(w);
    mpq_init(model->b);
    mpq_set(model->b, b);
    return model;
}

static Model *start_without_alpha(const Problem *problem) {
    const Rule *rule = &problem->rule;
    Model *model = model_from_weights(rule->kernel == KERNEL_LINEAR ? rule->w0 : NULL, rule->b0);
    model->count = problem->data->count;
    return model;
}

Model *model_start(const Problem *problem) {
    Model *model = start_without_alpha(problem);
    /* A sum of rounded steps is not a count times the step. */
    if (problem->rule.arithmetic == ARITHMETIC_FLOAT && problem->rule.form == FORM_DUAL)
        model->alpha = vector_new(model->count);
    else
        model->counts = g_new0(int64_t, model->count + 1);
    return model;
}

/* sum += a·b, rounded as a program would if the arithmetic is float. */
static void add_product(const Problem *problem, mpq_t sum, const mpq_t a, const mpq_t b) {
    if (problem->rule.arithmetic == ARITHMETIC_EXACT)
        number_add_product(sum, a, b);
    else
        number_set_double(sum, number_to_double(sum) + number_to_double(a) * number_to_double(b));
}

static void add_number(const Problem *problem, mpq_t sum, const mpq_t term) {
    mpq_add(sum, sum, term);
    problem_round(problem, sum);
}

/* w += amount·y·x and b += amount·y */
static void add_point(Model *model, const Problem *problem, size_t point, const mpq_t amount) {
    NUMBER(factor);
    NUMBER(value);
    mpq_set_si(factor, problem->data->y[point], 1);
    mpq_mul(factor, factor, amount);
    for (size_t j = 0; model->w && j < model->w->length; j++) {
        dataset_value(value, problem->data, point, j);
        add_product(problem, model->w->at[j], factor, value);
    }
    if (problem->rule.bias == BIAS_LEARNED)
        add_number(problem, model->b, factor);
}

Model *model_from_alpha(const Problem *problem, const Vector *alpha) {
    Model *model = start_without_alpha(problem);
    model->alpha = vector_copy(alpha);
    for (size_t i = 0; i < model->count; i++)
        if (model_uses(model, i))
            add_point(model, problem, i, alpha->at[i]);
    return model;
}

Model *model_copy(const Model *model) {
    if (!model)
        return NULL;
    Model *copy = model_from_weights(model->w, model->b);
    copy->count = model->count;
    copy->counts = g_memdup2(model->counts, model->count * sizeof(int64_t));
    copy->alpha = vector_copy(model->alpha);
    return copy;
}

void model_free(Model *model) {
    if (!model)
        return;
    vector_free(model->w);
    mpq_clear(model->b);
    g_free(model->counts);
    vector_free(model->alpha);
    g_free(model);
}

void model_alpha(mpq_t alpha, const Model *model, const Problem *problem, size_t point) {
    if (model->alpha) {
        mpq_set(alpha, model->alpha->at[point]);
        return;
    }
    mpq_set_si(alpha, model->counts ? model->counts[point] : 0, 1);
    mpq_mul(alpha, alpha, problem->step);
    problem_round(problem, alpha);
}

bool model_uses(const Model *model, size_t point) {
    if (model->alpha)
        return mpq_sgn(model->alpha->at[point]) != 0;
    return model->counts && model->counts[point] != 0;
}

void model_update(Model *model, const Problem *problem, size_t point) {
    if (model->alpha)
        add_number(problem, model->alpha->at[point], problem->step);
    else if (model->counts)
        model->counts[point]++;
    add_point(model, problem, point, problem->step);
}

void model_score(mpq_t score, const Model *model, const Problem *problem, const Vector *x) {
    mpq_set_ui(score, 0, 1);
    for (size_t j = 0; model->w && j < model->w->length; j++)
        add_product(problem, score, model->w->at[j], x->at[j]);
    NUMBER(factor);
    NUMBER(kernel);
    for (size_t i = 0; !model->w && i < model->count; i++) {
        if (!model_uses(model, i))
            continue;
        g_autoptr(Vector) support = dataset_point(problem->data, i);
        problem_kernel(kernel, problem, support, x);
        model_alpha(factor, model, problem, i);
        if (problem->data->y[i] < 0)
            mpq_neg(factor, factor);
        add_product(problem, score, factor, kernel);
    }
    add_number(problem, score, model->b);
}

void model_score_point(mpq_t score, const Model *model, const Problem *problem, size_t point) {
    g_autoptr(Vector) x = dataset_point(problem->data, point);
    model_score(score, model, problem, x);
}
