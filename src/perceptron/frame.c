#include "perceptron/frame.h"

#include "perceptron/lanes.h"

static bool is_whole(const mpq_t number) {
    return mpz_cmp_ui(mpq_denref(number), 1) == 0;
}

/* Picks `worth` so that the start and each update are whole numbers: over the data's denominator
 * D, the start times gain·D/step must be whole. */
static void scale_to_whole(Frame *frame) {
    const Problem *problem = frame->problem;
    const Rule *rule = &problem->rule;
    NUMBER(gain);
    NUMBER(scaled);
    mpq_set_z(frame->worth, problem->data->denominator);
    mpq_div(frame->worth, problem->step, frame->worth);
    mpq_set_ui(gain, 1, 1);
    for (size_t j = 0; j <= frame->length; j++) {
        mpq_div(scaled, j < frame->length ? rule->w0->at[j] : rule->b0, frame->worth);
        mpz_lcm(mpq_numref(gain), mpq_numref(gain), mpq_denref(scaled));
    }
    mpq_div(frame->worth, frame->worth, gain);
    frame->gain = number_to_double(gain);
    frame->bias_input = problem->data->unit;
    frame->whole = true;
}

static void set_points(Frame *frame) {
    const Dataset *data = frame->problem->data;
    const double divisor = data->unit / frame->bias_input;
    frame->x = data->x;
    if (divisor != 1 && !frame->by_sums) {
        const size_t count = data->count * data->dimensions + DATASET_PADDING;
        frame->x = frame->own_x = g_new(double, count);
        for (size_t i = 0; i < count; i++)
            frame->own_x[i] = data->x[i] / divisor;
    }
    frame->extent = g_new(double, data->dimensions);
    for (size_t j = 0; j < data->dimensions; j++)
        frame->extent[j] = MAX(data->extent[j] / divisor, LANES_TINY);
}

Frame *frame_new(const Problem *problem) {
    const Rule *rule = &problem->rule;
    const Dataset *data = problem->data;
    Frame *frame = g_atomic_rc_box_new0(Frame);
    frame->problem = problem_ref(problem);
    frame->exact = rule->arithmetic == ARITHMETIC_EXACT;
    frame->by_sums = rule->kernel != KERNEL_LINEAR || problem_is_float_dual(problem);
    frame->length = frame->by_sums ? data->count : data->dimensions;
    frame->bias_input = 1;
    frame->gain = frame->exact ? 1 : number_to_double(problem->step);
    mpq_init(frame->worth);
    mpq_set_ui(frame->worth, 1, 1);
    if (frame->exact && data->whole && !frame->by_sums)
        scale_to_whole(frame);
    else if (frame->exact)
        mpq_set(frame->worth, problem->step);
    frame->bias_gain = rule->bias == BIAS_LEARNED ? frame->gain * frame->bias_input : 0;

    NUMBER(scaled);
    frame->start = lanes_allocate(frame->length);
    for (size_t j = 0; !frame->by_sums && j < frame->length; j++) {
        mpq_div(scaled, rule->w0->at[j], frame->worth);
        frame->start[j] = number_to_double(scaled);
    }
    mpq_div(scaled, rule->b0, frame->worth);
    frame->start_bias = number_to_double(scaled);
    set_points(frame);
    if (frame->by_sums) {
        frame->whole = frame->exact && data->whole && data->unit == 1 && is_whole(rule->coef0) &&
                       is_whole(scaled);
        frame->kernel_bound = lanes_kernel_bound(problem, data);
        frame_need_blocks(frame);
    }
    return frame;
}

void frame_need_blocks(Frame *frame) {
    if (!g_once_init_enter(&frame->blocks))
        return;
    const Dataset *data = frame->problem->data;
    frame->signs = lanes_allocate(data->count);
    for (size_t i = 0; i < data->count; i++)
        frame->signs[i] = data->y[i];
    g_once_init_leave(&frame->blocks, lanes_blocks(data, data->unit / frame->bias_input));
}

Frame *frame_ref(Frame *frame) {
    return g_atomic_rc_box_acquire(frame);
}

static void frame_clear(void *pointer) {
    Frame *frame = pointer;
    problem_unref(frame->problem);
    mpq_clear(frame->worth);
    g_free(frame->extent);
    g_free(frame->own_x);
    g_aligned_free(frame->start);
    g_aligned_free(frame->blocks);
    g_aligned_free(frame->signs);
}

void frame_unref(Frame *frame) {
    g_atomic_rc_box_release_full(frame, frame_clear);
}
