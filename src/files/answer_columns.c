#include "files/answer_columns.h"

#include "text/language.h"

#include <string.h>

enum { LONGEST_HEADING = 80 };

/* Headings that mean one thing or another, depending on their neighbours. */
typedef enum { DOUBT_NONE, DOUBT_Y, DOUBT_T, DOUBT_I, DOUBT_THETA, DOUBT_SUM } Doubt;

/* The names are as plain_heading leaves them, each between bars. */
static const struct {
    const char *names;
    Role role;
    Doubt doubt;
    bool numbered; /* a number may follow the name */
} headings[] = {
    {"|step|steps|k|n|#|no|no.|iteration|iter|update|visit|迭代次数|迭代|步骤|步|次数|序号|"
     "更新次数|",
     .role = ROLE_STEP},
    {"|point|points|xi|pick|sample|example|pattern|input|inputs|misclassifiedpoint|"
     "misclassifiedpoints|误分类点|误分点|错分点|点|样本|样本点|输入|",
     .role = ROLE_POINT},
    {"|i|misclassified|", ROLE_POINT, DOUBT_I, false},
    {"|x|", ROLE_COORDINATE, DOUBT_NONE, true},
    {"|target|label|class|d|desired|expected|actual|yi|标签|类别|目标|目标值|期望输出|",
     .role = ROLE_TARGET},
    {"|t|", ROLE_TARGET, DOUBT_T, false},
    {"|y|", ROLE_TARGET, DOUBT_Y, false},
    {"|score|wx+b|wxi+b|wtx+b|fx|yscore|ywx+b|yiwxi+b|yfx|yin|z|activation|margin|得分|分数|",
     .role = ROLE_SCORE},
    {"|wx|wtx|net|sum|σ|σwx|weightedsum|加权和|净输入|", ROLE_SCORE, DOUBT_SUM, false},
    {"|output|out|o|prediction|predicted|yhat|haty|ŷ|ypred|输出|预测|预测值|实际输出|",
     .role = ROLE_OUTPUT},
    {"|error|err|e|t-y|t-o|d-y|target-output|误差|", .role = ROLE_ERROR},
    {"|alpha|a|α|", ROLE_ALPHA, DOUBT_NONE, true},
    {"|w|ω|omega|weight|weights|权重|权值|权向量|", ROLE_W, DOUBT_NONE, true},
    {"|theta|θ|", ROLE_W, DOUBT_THETA, true},
    {"|b|bias|wb|偏置|", .role = ROLE_B},
    {"|threshold|阈值|", .role = ROLE_THRESHOLD},
    {"|line|model|boundary|超平面|分离超平面|模型|", .role = ROLE_LINE},
    {"|updates|", .role = ROLE_UPDATES},
};

typedef struct {
    Role role;
    Doubt doubt;
    int64_t number; /* after the name, or -1 */
    bool before, after;
} Heading;

static bool remove_word(GString *text, const char *const *words) {
    for (; *words; words++) {
        const size_t length = strlen(*words);
        if (text->len > length && g_str_has_prefix(text->str, *words))
            return g_string_erase(text, 0, (gssize)length);
        if (text->len > length && g_str_has_suffix(text->str, *words))
            return g_string_truncate(text, text->len - length);
    }
    return false;
}

/* "$w \cdot x + b$" and "w*x+b" are both "wx+b". */
static GString *plain_heading(const char *heading) {
    static const char *const marks[] = {"cdot", "·", "⋅", "*", "^", "(", ")", "[", "]", ":", "ᵀ"};
    g_autofree char *plain = entry_plain(heading, false);
    GString *text = g_string_new(plain);
    for (size_t i = 0; i < G_N_ELEMENTS(marks); i++)
        if (strstr(text->str, marks[i]))
            g_string_replace(text, marks[i], "", 0);
    return text;
}

static Heading read_heading(const char *text) {
    static const char *const earlier[] = {"old", "before", "旧", "更新前", NULL};
    static const char *const later[] = {"new", "after", "final", "'", "新", "更新后", NULL};
    if (strlen(text) > LONGEST_HEADING)
        return (Heading){.number = -1};
    g_autoptr(GString) name = plain_heading(text);
    Heading heading = {.number = -1};
    if (strcmp(name->str, "threshold") != 0) {
        heading.before = remove_word(name, earlier);
        heading.after = remove_word(name, later);
    }
    size_t end = name->len;
    while (end > 0 && g_ascii_isdigit(name->str[end - 1]))
        end--;
    if (end < name->len)
        heading.number = g_ascii_strtoll(name->str + end, NULL, 10);
    g_string_append_c(g_string_prepend_c(g_string_truncate(name, end), '|'), '|');
    for (size_t i = 0; i < G_N_ELEMENTS(headings) && end > 0; i++)
        if ((heading.number < 0 || headings[i].numbered) && strstr(headings[i].names, name->str)) {
            heading.role = headings[i].role;
            heading.doubt = headings[i].doubt;
            break;
        }
    if (heading.role == ROLE_COORDINATE && heading.number < 0)
        heading.role = ROLE_POINT;
    return heading;
}

Role answer_heading_role(const char *heading) {
    return read_heading(heading).role;
}

/* What the headings say beyond doubt. */
typedef struct {
    bool has[ROLE_COUNT];
    bool has_t, has_w0, has_last_weight;
} Neighbours;

static void settle_doubt(Heading *heading, size_t column, const Neighbours *known) {
    const bool named_point = known->has[ROLE_POINT] || known->has[ROLE_COORDINATE];
    if (heading->doubt == DOUBT_Y && (known->has[ROLE_TARGET] || known->has_t) &&
        !known->has[ROLE_OUTPUT])
        heading->role = ROLE_OUTPUT;
    if (heading->doubt == DOUBT_T && column == 0)
        heading->role = ROLE_STEP;
    if (heading->doubt == DOUBT_I && named_point)
        heading->role = column == 0 ? ROLE_STEP : ROLE_UNKNOWN;
    if (heading->doubt == DOUBT_THETA && heading->number < 0 && known->has[ROLE_W])
        heading->role = ROLE_THRESHOLD;
}

/* w0, or a weight after the last, is b. But a program's w0, w1, b count from 0. */
static bool number_column(Column *column, int64_t number, const Neighbours *known,
                          const Dataset *data, GError **error) {
    const Role role = column->role;
    const bool from_zero =
        role == ROLE_W && known->has_w0 && known->has[ROLE_B] && !known->has_last_weight;
    if (number < 0) {
        column->index = role == ROLE_W || role == ROLE_ALPHA ? COLUMN_WHOLE : 0;
        return true;
    }
    column->index = (size_t)number - !from_zero;
    if (role == ROLE_ALPHA && column->index >= data->count)
        return FAIL(error, _("there is no α%lld; the points are x1 to x%zu"), (long long)number,
                    data->count);
    if (role == ROLE_ALPHA || column->index < data->dimensions)
        return true;
    if (role == ROLE_W && number != 0 && column->index > data->dimensions)
        return FAIL(error, _("there is no weight w%lld; the last feature is number %zu"),
                    (long long)number, data->dimensions);
    column->role = role == ROLE_W ? ROLE_B : ROLE_UNKNOWN; /* x0 is only the bias input */
    column->index = 0;
    return true;
}

static bool holds_formulas(const Answer *answer, const Sheet *sheet, size_t column) {
    for (size_t row = 1; row < sheet->rows; row++)
        if (strchr(answer_text(answer, sheet_cell(sheet, row, column)), 'x'))
            return true;
    return false;
}

static void name_feature(Heading *heading, const char *text, const Dataset *data) {
    for (size_t j = 0; heading->role == ROLE_UNKNOWN && data->feature_names && j < data->dimensions;
         j++)
        if (g_ascii_strcasecmp(text, data->feature_names[j]) == 0)
            *heading = (Heading){.role = ROLE_COORDINATE, .number = (int64_t)j + 1};
}

/* Of two columns for one weight, the first is before the visit and the second after it. */
static void pair_columns(Column *columns, const Heading *read, size_t count) {
    g_autoptr(GHashTable) later = g_hash_table_new(NULL, NULL);
    for (size_t i = count; i-- > 0;) {
        const Column *column = &columns[i];
        if (column->role >= ROLE_ALPHA && column->role <= ROLE_THRESHOLD && !column->before &&
            !g_hash_table_add(later, GSIZE_TO_POINTER(column->index * ROLE_COUNT + column->role)))
            columns[i].before = !read[i].after;
    }
}

static bool is_allowed(Role role, SheetKind kind, const Problem *problem) {
    if ((role == ROLE_W || role == ROLE_LINE) && problem->rule.kernel != KERNEL_LINEAR)
        return false;
    return kind == SHEET_STEPS ? role != ROLE_UPDATES : role >= ROLE_ALPHA;
}

Column *answer_columns(Answer *answer, SheetKind kind, const Problem *problem, size_t *culprit,
                       GError **error) {
    const Sheet *sheet = &answer->sheets[kind];
    g_autofree Heading *read = g_new0(Heading, sheet->columns + 1);
    Neighbours known = {0};
    for (size_t i = 0; i < sheet->columns; i++) {
        read[i] = read_heading(answer_text(answer, sheet->first + i));
        name_feature(&read[i], answer_text(answer, sheet->first + i), problem->data);
        known.has[read[i].role] |= read[i].doubt == DOUBT_NONE;
        known.has_t |= read[i].doubt == DOUBT_T && i > 0;
        known.has_w0 |= read[i].role == ROLE_W && read[i].number == 0;
        known.has_last_weight |=
            read[i].role == ROLE_W && read[i].number == (int64_t)problem->data->dimensions;
    }
    g_autofree Column *columns = g_new0(Column, sheet->columns + 1);
    for (size_t i = 0; i < sheet->columns; i++) {
        settle_doubt(&read[i], i, &known);
        if (read[i].role == ROLE_SCORE && holds_formulas(answer, sheet, i))
            read[i].role = ROLE_LINE;
        answer->bare_scores |= read[i].doubt == DOUBT_SUM;
        columns[i] = (Column){.role = read[i].role, .before = read[i].before};
        *culprit = sheet->first + i;
        if (!number_column(&columns[i], read[i].number, &known, problem->data, error))
            return NULL;
        if (!is_allowed(columns[i].role, kind, problem))
            columns[i].role = ROLE_UNKNOWN;
    }
    pair_columns(columns, read, sheet->columns);
    return g_steal_pointer(&columns);
}
