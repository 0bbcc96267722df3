/* Writing numbers. */
#include "number/number.h"

#include "text/text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { DECIMAL_DIGITS = 17 };

static void append_integer(GString *text, const mpz_t integer) {
    const size_t start = text->len;
    g_string_set_size(text, start + mpz_sizeinbase(integer, 10) + 1);
    g_string_truncate(text, start + strlen(mpz_get_str(text->str + start, 10, integer)));
}

/* Appends digits·10^-places. */
static void append_scaled(GString *text, const mpz_t digits, size_t places) {
    const size_t start = text->len + (mpz_sgn(digits) < 0);
    append_integer(text, digits);
    while (text->len - start <= places)
        g_string_insert_c(text, (gssize)start, '0');
    if (places > 0)
        g_string_insert_c(text, (gssize)(text->len - places), '.');
}

/* False, with nothing appended, if the decimal never ends. */
static bool append_decimal(GString *text, const mpq_t number) {
    INTEGER(digits);
    const size_t twos = mpz_scan1(mpq_denref(number), 0);
    size_t fives = 0;
    mpz_tdiv_q_2exp(digits, mpq_denref(number), twos);
    for (; mpz_divisible_ui_p(digits, 5); fives++)
        mpz_divexact_ui(digits, digits, 5);
    if (mpz_cmp_ui(digits, 1) != 0)
        return false;
    const size_t places = MAX(twos, fives);
    mpz_ui_pow_ui(digits, 5, places - fives);
    mpz_mul_2exp(digits, digits, places - twos);
    mpz_mul(digits, digits, mpq_numref(number));
    append_scaled(text, digits, places);
    return true;
}

/* Rounds to `count` significant digits; `always_short` takes an exponent wherever that is shorter,
 * and otherwise only for numbers far from 1. */
static void append_rounded(GString *text, const mpq_t number, int count, bool always_short) {
    mpf_t value;
    mpf_init2(value, 4 * count + 64);
    mpf_set_q(value, number);
    mp_exp_t point;
    g_autofree char *written = mpf_get_str(g_malloc(count + 2), &point, 10, count, value);
    mpf_clear(value);
    const char *digits = written + (*written == '-');
    const long length = (long)strlen(digits);
    g_string_append_len(text, written, digits - written);
    if (point < -3 || point > (always_short ? length + 3 : DECIMAL_DIGITS + 4)) {
        g_string_append_printf(text, "%c%s%se%ld", *digits, length > 1 ? "." : "", digits + 1,
                               point - 1);
        return;
    }
    for (long place = MIN(point - 1, 0); place < MAX(length, point); place++) {
        if (place == point)
            g_string_append_c(text, '.');
        g_string_append_c(text, place >= 0 && place < length ? digits[place] : '0');
    }
}

static void append_float(GString *text, const mpq_t number) {
    NUMBER(shortest);
    const double value = number_to_double(number);
    if (isfinite(value))
        number_set_shortest(shortest, value);
    if (fabs(value) >= 1e-4 && fabs(value) < 1e21)
        append_decimal(text, shortest);
    else
        append_rounded(text, isfinite(value) ? shortest : number, DECIMAL_DIGITS, false);
}

void number_append(GString *text, const mpq_t number, NumberStyle style) {
    const bool whole = mpz_cmp_ui(mpq_denref(number), 1) == 0;
    if (whole && (style != NUMBER_FLOAT || mpz_sizeinbase(mpq_numref(number), 2) <= 53)) {
        append_integer(text, mpq_numref(number));
    } else if (style == NUMBER_FLOAT) {
        append_float(text, number);
    } else if (append_decimal(text, number)) {
        return;
    } else if (style == NUMBER_DECIMAL) {
        append_rounded(text, number, DECIMAL_DIGITS, false);
    } else {
        append_integer(text, mpq_numref(number));
        g_string_append_c(text, '/');
        append_integer(text, mpq_denref(number));
    }
}

char *number_text(const mpq_t number, NumberStyle style) {
    GString *text = g_string_new(NULL);
    number_append(text, number, style);
    return g_string_free(text, FALSE);
}

char *number_text_within(const mpq_t number, NumberStyle style, int width) {
    GString *text = g_string_new(NULL);
    number_append(text, number, style);
    for (int count = MAX(width - 1, 1);
         count > 0 && mpq_sgn(number) != 0 && text_width(text->str) > MAX(width, 2); count--)
        append_rounded(g_string_assign(text, "≈"), number, count, true);
    return g_string_free(text, FALSE);
}
