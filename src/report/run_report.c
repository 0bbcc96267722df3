/* The problem, the table and the working. The result is in run_result.c. */
#include "report/run_report.h"

#include "report/formula.h"
#include "report/problem_report.h"
#include "text/language.h"

/* How many points are listed, have a whole Gram matrix, and have each entry worked out. */
enum { LISTED_POINTS = 20, GRAM_POINTS = 40, WORKED_POINTS = 4 };
enum { WORKED_FEATURES = 64, SPILL_CELLS = 200000 };

static const char *const visit_headings[] = {N_("score"), N_("target"), N_("output"), N_("error")};

void run_report_problem(Document *document, const Problem *problem) {
    const Dataset *data = problem->data;
    document_heading(document, "%s", _("Points"));
    if (data->count <= LISTED_POINTS && data->dimensions <= LISTED_POINTS) {
        problem_report_points(document, problem);
    } else {
        size_t positive = 0;
        for (size_t point = 0; point < data->count; point++)
            positive += data->y[point] > 0;
        document_paragraph(document, _("Points: %zu (%zu positive, %zu negative). Features: %zu."),
                           data->count, positive, data->count - positive, data->dimensions);
        for (size_t at = 0; data->feature_names && at < MIN(data->dimensions, LISTED_POINTS); at++)
            document_item(document, _("$x(%zu)$ is '%s'."), at + 1, data->feature_names[at]);
    }
    document_heading(document, "%s", _("Rule"));
    problem_report_rule(document, problem);
}

/* Of many points, it shows the first of those that the model uses. */
static void add_gram_part(Document *document, const Outcome *outcome) {
    uint32_t used[LISTED_POINTS];
    size_t count = 0;
    for (uint32_t point = 0; point < outcome->problem->data->count && count < LISTED_POINTS;
         point++)
        if (model_uses(outcome->kept, point))
            used[count++] = point;
    document_paragraph(document,
                       _("The matrix is too large to print, and --format json gives all of "
                         "it. This is the part for the first points that have $αi > 0$."));
    if (count > 0)
        problem_report_gram(document, outcome->problem, used, count);
}

static void add_gram(Document *document, const Outcome *outcome) {
    const Problem *problem = outcome->problem;
    size_t count = problem->data->count;
    document_heading(document, "%s", _("Gram matrix"));
    if (count > GRAM_POINTS) {
        add_gram_part(document, outcome);
        return;
    }
    document_paragraph(document, _("Each entry is $Gij = %s$, and $Gji = Gij$."),
                       problem->rule.kernel == KERNEL_LINEAR ? "xi·xj" : "K(xi, xj)");
    for (size_t row = 0; count <= WORKED_POINTS && row < count; row++)
        for (size_t column = row; column < count; column++) {
            g_autofree char *entry = formula_gram(problem, row, column, WORKING_DONE);
            document_formula(document, "%s", entry);
        }
    problem_report_gram(document, problem, NULL, count);
}

/* With many points, one column holds the alpha of the row's own point. */
static size_t alpha_columns(const Problem *problem) {
    if (problem->rule.form != FORM_DUAL)
        return 0;
    return problem->data->count <= GRAM_POINTS ? problem->data->count : 1;
}

static void add_headings(Table *table, const Trace *trace) {
    const Problem *problem = run_problem(trace->run);
    table_row(table);
    table_math(table, "k");
    table_text(table, "%s", _("point"));
    for (size_t at = 0; trace->behind && at < G_N_ELEMENTS(visit_headings); at++)
        table_text(table, "%s", _(visit_headings[at]));
    for (size_t point = 0; point < alpha_columns(problem); point++)
        table_math(table, problem->data->count > GRAM_POINTS ? "αi" : "α%zu", point + 1);
    for (size_t at = 0; problem->rule.form == FORM_PRIMAL && at < problem->data->dimensions; at++)
        table_math(table, "w%zu", at + 1);
    table_math(table, "b");
    if (problem->rule.keep == KEEP_POCKET)
        table_text(table, "%s", _("misclassified"));
}

static char *point_names(const uint32_t *points, size_t count) {
    GString *names = g_string_new(NULL);
    for (size_t at = 0; at < count; at++)
        g_string_append_printf(names, "%sx%u", at ? ", " : "", points[at] + 1);
    return g_string_free(names, false);
}

static void add_alpha_cells(Table *table, const Trace *trace) {
    const Problem *problem = run_problem(trace->run);
    bool own = problem->data->count > GRAM_POINTS;
    g_autoptr(GString) list = g_string_new(NULL);
    NUMBER(alpha);
    for (size_t at = 0; at < (own ? trace->count : problem->data->count); at++) {
        model_alpha(alpha, trace->model, problem, own ? trace->points[at] : at);
        if (own)
            number_append(g_string_append(list, at ? ", " : ""), alpha, problem->style);
        else
            table_number(table, alpha, problem->style);
    }
    if (own)
        table_math(table, "%s", list->str);
}

static void add_visit_cells(Table *table, const Trace *trace) {
    if (trace->step == 0) {
        for (size_t at = 0; at < G_N_ELEMENTS(visit_headings); at++)
            table_math(table, "%s", "");
        return;
    }
    table_number(table, trace->score, run_problem(trace->run)->style);
    table_math(table, "%d", trace->target);
    table_math(table, "%d", trace->output);
    table_math(table, "%d", trace->target - trace->output);
}

static void add_row(Table *table, const Trace *trace) {
    const Problem *problem = run_problem(trace->run);
    g_autofree char *names = point_names(trace->points, trace->count);
    table_row(table);
    table_math(table, "%lld", (long long)trace->step);
    table_math(table, "%s", names);
    if (trace->behind)
        add_visit_cells(table, trace);
    if (problem->rule.form == FORM_DUAL)
        add_alpha_cells(table, trace);
    for (size_t at = 0; problem->rule.form == FORM_PRIMAL && at < problem->data->dimensions; at++)
        table_number(table, trace->model->w->at[at], problem->style);
    table_number(table, trace->model->b, problem->style);
    if (problem->rule.keep == KEEP_POCKET)
        table_math(table, "%zu", run_errors(trace->run));
}

static void add_table(Document *document, const Outcome *outcome, Detail detail) {
    const Problem *problem = outcome->problem;
    g_autoptr(Trace) trace = trace_new(problem, outcome->ending.end, detail);
    document_heading(document, "%s", detail == DETAIL_VISITS ? _("Visits") : _("Updates"));
    if (detail == DETAIL_VISITS)
        document_paragraph(document,
                           _("Each row tests one point, and ends with the model after it."));
    Table *table = NULL;
    do {
        if (!table || table->rows->len > DOCUMENT_SPILL_ROWS ||
            table->rows->len * table->columns > SPILL_CELLS) {
            if (table)
                document_spill(document);
            table = document_table(document, problem->rule.order == ORDER_BATCH ? 1 : 2);
            add_headings(table, trace);
        }
        add_row(table, trace);
    } while (trace_next(trace));
}

static void add_test(Document *document, const Problem *problem, const Model *model, size_t point) {
    NUMBER(score);
    model_score_point(score, model, problem, point);
    g_autofree char *scored = formula_score(problem, model, point, WORKING_DONE);
    g_autofree char *tested = formula_test(problem, point, score);
    document_formula(document, "%s", scored);
    document_formula(document, "%s", tested);
}

static void add_step(Document *document, const Trace *trace, const Model *before) {
    const Problem *problem = run_problem(trace->run);
    g_autofree char *names = point_names(trace->points, trace->count);
    long long step = trace->step;
    if (!trace->behind)
        document_paragraph(document, _("Update %lld, on $%s$:"), step, names);
    else if (trace->mistake)
        document_paragraph(document, _("Visit %lld: $%s$ is misclassified."), step, names);
    else
        document_paragraph(document, _("Visit %lld: $%s$ is classified correctly."), step, names);
    bool few = trace->count <= LISTED_POINTS;
    for (size_t at = 0; few && at < trace->count; at++)
        add_test(document, problem, before, trace->points[at]);
    if (trace->updated && trace->behind && problem->rule.order == ORDER_BATCH)
        document_paragraph(document, _("The epoch ends, and its mistakes are summed:"));
    if (trace->updated) {
        size_t count = 0;
        const uint32_t *points = run_updated(trace->run, &count);
        g_auto(GStrv) lines = formula_update(problem, before, points, count, WORKING_DONE);
        document_formulas(document, lines);
    }
}

static void add_working(Document *document, const Outcome *outcome, Detail detail) {
    const Problem *problem = outcome->problem;
    g_autoptr(Trace) trace = trace_new(problem, outcome->ending.end, detail);
    document_heading(document, "%s", _("Working"));
    for (bool more = true; more;) {
        g_autoptr(Model) before = model_copy(trace->model);
        more = trace_next(trace);
        if (more)
            add_step(document, trace, before);
    }
    if (outcome->ending.status != RUN_CONVERGED || detail == DETAIL_VISITS ||
        problem->data->count > LISTED_POINTS)
        return;
    document_paragraph(document, _("Now every point passes the test:"));
    for (size_t point = 0; point < problem->data->count; point++)
        add_test(document, problem, trace->model, point);
}

void run_report_steps(Document *document, const Outcome *outcome, Detail detail) {
    if (detail == DETAIL_SUMMARY)
        return;
    if (outcome->problem->rule.form == FORM_DUAL)
        add_gram(document, outcome);
    add_table(document, outcome, detail);
    int64_t rows = trace_length(outcome->ending.end, detail);
    if (rows <= RUN_REPORT_ROWS && outcome->problem->data->dimensions <= WORKED_FEATURES &&
        (rows > 0 || outcome->ending.status == RUN_CONVERGED))
        add_working(document, outcome, detail);
}
