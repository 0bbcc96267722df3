#include "number/expression.h"

#include "text/language.h"
#include "text/text.h"

#include <string.h>

enum { DEPTH_LIMIT = 32, POWER_LIMIT = 100 };

/* A number is a vector of one. Each function takes the vectors that it is given. */
typedef GPtrArray Numbers;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Numbers, g_ptr_array_unref)

typedef struct {
    const char *at;
    int depth;
    GError **error;
} Scanner;

static Numbers *numbers_new(void) {
    return g_ptr_array_new_with_free_func(g_free);
}

static char peek(Scanner *scanner) {
    scanner->at += strspn(scanner->at, " ");
    return *scanner->at;
}

static bool is_next(Scanner *scanner, const char *characters) {
    return peek(scanner) && strchr(characters, *scanner->at);
}

static Numbers *refuse(const Scanner *scanner) {
    if (*scanner->at)
        ERROR_SET(scanner->error, _("this cannot be read from '%s' on"), scanner->at);
    else
        ERROR_SET(scanner->error, _("a number or a closing bracket is missing"));
    return NULL;
}

static bool apply(mpq_t left, char symbol, const mpq_t right, GError **error) {
    if (symbol == '/' && mpq_sgn(right) == 0)
        return FAIL(error, _("this divides by zero"));
    if (symbol != '^') {
        (symbol == '+'   ? mpq_add
         : symbol == '-' ? mpq_sub
         : symbol == '*' ? mpq_mul
                         : mpq_div)(left, left, right);
        return true;
    }
    if (mpz_cmp_ui(mpq_denref(right), 1) != 0 || mpq_sgn(right) < 0 ||
        mpq_cmp_ui(right, POWER_LIMIT, 1) > 0)
        return FAIL(error, _("a power must be a whole number from 0 to %d"), POWER_LIMIT);
    mpz_pow_ui(mpq_numref(left), mpq_numref(left), mpz_get_ui(mpq_numref(right)));
    mpz_pow_ui(mpq_denref(left), mpq_denref(left), mpz_get_ui(mpq_numref(right)));
    return true;
}

/* Entry by entry. Two vectors multiply to their inner product, and a number scales a vector. */
static Numbers *combine(const Scanner *scanner, Numbers *first, char symbol, Numbers *second) {
    g_autoptr(Numbers) left = first, right = second;
    if (!right)
        return NULL;
    const bool scales =
        (symbol == '*' && left->len == 1) || (strchr("*/", symbol) && right->len == 1);
    if (!scales && (left->len != right->len || (left->len > 1 && strchr("/^", symbol)))) {
        ERROR_SET(scanner->error, _("the two sides of '%c' do not fit each other"), symbol);
        return NULL;
    }
    g_autoptr(Numbers) result = numbers_new();
    NUMBER(a);
    NUMBER(b);
    NUMBER(sum);
    for (guint i = 0; i < MAX(left->len, right->len); i++) {
        if (!number_parse(a, left->pdata[i % left->len], scanner->error) ||
            !number_parse(b, right->pdata[i % right->len], scanner->error) ||
            !apply(a, symbol, b, scanner->error))
            return NULL;
        mpq_add(sum, sum, a);
        if (scales || symbol != '*')
            g_ptr_array_add(result, number_text(a, NUMBER_EXACT));
    }
    if (result->len == 0)
        g_ptr_array_add(result, number_text(sum, NUMBER_EXACT));
    return g_steal_pointer(&result);
}

static Numbers *read_sum(Scanner *scanner, bool list);

/* (4 -1) is a vector, as it has no comma and no other operator. */
static Numbers *read_brackets(Scanner *scanner) {
    const bool list = *scanner->at++ == '[' || scanner->at[strcspn(scanner->at, "*/^,)")] == ')';
    g_autoptr(Numbers) all = numbers_new();
    do {
        Numbers *next = read_sum(scanner, list);
        if (!next)
            return NULL;
        g_ptr_array_extend_and_steal(all, next);
        scanner->at += is_next(scanner, ",;");
    } while (!is_next(scanner, ")]"));
    scanner->at++;
    scanner->at +=
        g_str_has_prefix(scanner->at, "^T") ? 2 : *scanner->at == '\'' || *scanner->at == 'T';
    return g_steal_pointer(&all);
}

static Numbers *read_word(Scanner *scanner) {
    const char *start = scanner->at, *end = start + strcspn(start, " ,;()[]=+-*/^");
    if (end == start)
        return refuse(scanner);
    if (strchr("0123456789.", *start) && strchr("eE", end[-1]) && (*end == '-' || *end == '+'))
        end += 1 + strspn(end + 1, "0123456789");
    Numbers *word = numbers_new();
    g_ptr_array_add(word, g_strndup(start, (size_t)(end - start)));
    scanner->at = end;
    return word;
}

static Numbers *negate(Numbers *numbers) {
    for (guint i = 0; numbers && i < numbers->len; i++) {
        g_autofree char *text = numbers->pdata[i];
        numbers->pdata[i] = *text == '-' ? g_strdup(text + 1) : g_strconcat("-", text, NULL);
    }
    return numbers;
}

static Numbers *read_factor(Scanner *scanner) {
    if (++scanner->depth > DEPTH_LIMIT)
        return refuse(scanner);
    Numbers *value;
    if (is_next(scanner, "+-")) {
        value = *scanner->at++ == '-' ? negate(read_factor(scanner)) : read_factor(scanner);
    } else {
        value = is_next(scanner, "([") ? read_brackets(scanner) : read_word(scanner);
        if (value && *scanner->at == '^') {
            scanner->at++;
            value = combine(scanner, value, '^', read_factor(scanner));
        }
    }
    scanner->depth--;
    return value;
}

/* A bracket that touches a number multiplies it. */
static Numbers *read_product(Scanner *scanner) {
    Numbers *value = read_factor(scanner);
    while (value) {
        const bool touches = *scanner->at == '(' && value->len == 1;
        if (!touches && !is_next(scanner, "*/"))
            break;
        const char symbol = *(touches ? "*" : scanner->at++);
        value = combine(scanner, value, symbol, read_factor(scanner));
    }
    return value;
}

static Numbers *read_sum(Scanner *scanner, bool list) {
    Numbers *value = read_product(scanner);
    while (value && is_next(scanner, "+-") &&
           !(list && scanner->at[-1] == ' ' && scanner->at[1] != ' ')) {
        const char *sign = scanner->at++;
        g_autoptr(Numbers) term = read_product(scanner);
        /* A number after a vector is the next in the list, as b is in "(1, 1) - 3". */
        if (term && list && term->len == 1 && value->len > 1) {
            scanner->at = sign;
            break;
        }
        value = combine(scanner, value, *sign, g_steal_pointer(&term));
    }
    return value;
}

/* Whether `result` is the value, or is that rounded to the places that it shows. */
static bool follows(const char *value, const char *result) {
    NUMBER(gap);
    NUMBER(other);
    if (!number_parse(gap, value, NULL) || !number_parse(other, result, NULL))
        return false;
    mpq_sub(gap, gap, other);
    mpq_abs(gap, gap);
    const char *point = strchr(result, '.');
    mpq_set_ui(other, point != NULL, 2);
    for (size_t places = point ? strspn(point + 1, "0123456789") : 0; places > 0; places--)
        mpz_mul_ui(mpq_denref(other), mpq_denref(other), 10);
    return mpq_sgn(gap) == 0 || (point && mpq_cmp(gap, other) <= 0);
}

/* Whatever has letters and ends in '=' names what follows; the first such name counts. */
static char *read_name(Scanner *scanner) {
    char *name = NULL;
    while (peek(scanner) && g_unichar_isalpha(g_utf8_get_char(scanner->at))) {
        const size_t length = strcspn(scanner->at, "=,;");
        if (scanner->at[length] != '=')
            break;
        name = name ? name : g_strchomp(g_strndup(scanner->at, length));
        scanner->at += length + 1;
    }
    return name;
}

static Numbers *read_chain(Scanner *scanner, bool list) {
    g_autoptr(Numbers) value = read_sum(scanner, list);
    while (value && is_next(scanner, "=")) {
        scanner->at++;
        g_autoptr(Numbers) before = value;
        value = read_sum(scanner, list);
        bool same = !value || value->len == before->len;
        for (guint i = 0; value && same && i < value->len; i++)
            same = follows(before->pdata[i], value->pdata[i]);
        if (!same) {
            ERROR_SET(scanner->error, _("the two sides of '=' are not equal"));
            return NULL;
        }
    }
    return g_steal_pointer(&value);
}

static void term_clear(void *pointer) {
    Term *term = pointer;
    g_free(term->name);
    g_clear_pointer(&term->numbers, g_ptr_array_unref);
}

GArray *expression_read(const char *text, bool list, GError **error) {
    static const char *const spellings[][2] = {
        {" and ", ","}, {"和", ","}, {"·", "*"}, {"×", "*"},  {"⋅", "*"}, {"÷", "/"},
        {"²", "^2"},    {"ᵀ", "^T"}, {"≈", "="}, {"【", "["}, {"】", "]"}};
    g_autofree char *typed = text_from_typed(text);
    g_autoptr(GString) plain = g_string_new(typed);
    for (size_t i = 0; i < G_N_ELEMENTS(spellings); i++)
        g_string_replace(plain, spellings[i][0], spellings[i][1], 0);
    g_autoptr(GArray) terms = g_array_new(false, false, sizeof(Term));
    g_array_set_clear_func(terms, term_clear);
    Scanner scanner = {plain->str, 0, error};
    for (; peek(&scanner); scanner.at += strspn(scanner.at, " ,;")) {
        Term term = {.name = read_name(&scanner)};
        /* Under a name there is one value, so its signs all reckon. */
        term.numbers = read_chain(&scanner, list && !term.name);
        g_array_append_val(terms, term);
        if (!term.numbers)
            return NULL;
    }
    return g_steal_pointer(&terms);
}
