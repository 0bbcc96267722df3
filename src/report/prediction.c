#include "report/prediction.h"

#include "report/formula.h"
#include "report/problem_report.h"
#include "text/language.h"

enum { WORKED_POINTS = 10 };

/* "+1", or "+1 (spam)" where the file's own label says more. */
static char *class_name(const Dataset *data, int y) {
    if (y == 0)
        return g_strdup(_("on the line"));
    const char *label = data->zero_one ? (y > 0 ? "1" : "0") : data->class_names[y > 0];
    NUMBER(value);
    if (!label || (number_parse(value, label, NULL) && mpq_cmp_si(value, y, 1) == 0))
        return g_strdup_printf("%+d", y);
    return g_strdup_printf("%+d (%s)", y, label);
}

static void add_class(Table *table, const Dataset *data, int y) {
    g_autofree char *name = class_name(data, y);
    table_text(table, "%s", name);
}

void prediction_report_test(Document *document, const Outcome *outcome, const Dataset *test) {
    const Dataset *data = outcome->problem->data;
    Confusion confusion = classify_confusion(outcome->kept, outcome->problem, test);
    document_heading(document, "%s", _("Test"));
    document_paragraph(document, _("Test points misclassified: %zu of %zu, an error rate of %.4g."),
                       confusion.errors, test->count,
                       (double)confusion.errors / (double)test->count);
    const int predictions[] = {+1, -1, 0};
    size_t columns = confusion.counts[0][1] || confusion.counts[1][1] ? 3 : 2;
    Table *table = document_table(document, 1);
    table_row(table);
    table_text(table, "%s", _("true class \\ predicted"));
    for (size_t at = 0; at < columns; at++)
        add_class(table, data, predictions[at]);
    for (int y = +1; y >= -1; y -= 2) {
        table_row(table);
        add_class(table, data, y);
        for (size_t at = 0; at < columns; at++)
            table_math(table, "%zu", confusion.counts[y > 0][predictions[at] + 1]);
    }
}

Predictor predictor_new(const Outcome *outcome, const Dataset *queries) {
    const Problem *problem = outcome->problem;
    Predictor predictor = {outcome, queries, NULL};
    if (problem->rule.arithmetic == ARITHMETIC_FLOAT && problem->rule.form == FORM_DUAL &&
        queries->count > WORKED_POINTS) {
        g_autofree int8_t *signs = g_new(int8_t, queries->count);
        predictor.floats = g_new(double, queries->count);
        classify_points(outcome->kept, problem, queries, signs, predictor.floats);
    }
    return predictor;
}

int predictor_score(mpq_t score, const Predictor *predictor, size_t point) {
    const Problem *problem = predictor->outcome->problem;
    if (predictor->floats) {
        number_set_double(score, predictor->floats[point]);
    } else {
        g_autoptr(Vector) x = dataset_point(predictor->queries, point);
        model_score(score, predictor->outcome->kept, problem, x);
    }
    return rule_prediction(&problem->rule, mpq_sgn(score));
}

static void add_worked(Document *document, const Outcome *outcome, const Vector *x, int y) {
    g_autofree char *name = class_name(outcome->problem->data, y);
    g_autofree char *point = vector_text(x, NUMBER_EXACT);
    g_autofree char *working = formula_predict(outcome->problem, outcome->kept, x);
    if (y == 0)
        document_paragraph(document, _("$x = %s$ is on the line, and so in neither class:"), point);
    else
        document_paragraph(document, _("$x = %s$ is in class %s:"), point, name);
    document_formula(document, "%s", working);
}

void prediction_report(Document *document, const Outcome *outcome, const Dataset *queries) {
    document_heading(document, "%s", _("Predictions"));
    Table *table = NULL;
    g_auto(Predictor) predictor = predictor_new(outcome, queries);
    NUMBER(score);
    for (size_t point = 0; point < queries->count; point++) {
        int y = predictor_score(score, &predictor, point);
        if (queries->count <= WORKED_POINTS) {
            g_autoptr(Vector) x = dataset_point(queries, point);
            add_worked(document, outcome, x, y);
            continue;
        }
        if (point % DOCUMENT_SPILL_ROWS == 0) {
            if (table)
                document_spill(document);
            table = document_table(document, 1);
            table_row(table);
            table_text(table, "%s", _("point"));
            table_text(table, "%s", _("score"));
            table_text(table, "%s", _("class"));
        }
        table_row(table);
        table_math(table, "%zu", point + 1);
        table_number(table, score, outcome->problem->style);
        add_class(table, outcome->problem->data, y);
    }
}
