#include "files/decimal.h"

#include "number/number.h"

#include <float.h>
#include <math.h>

const double DECIMAL_POWERS[] = {1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                 1e8,  1e9,  1e10, 1e11, 1e12, 1e13, 1e14, 1e15,
                                 1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};

enum {
    WIDE_EXACT_POWER = 27, /* the last power of ten that 64 bits of precision hold */
    SAFE_MAGNITUDE = 200,  /* well inside both the doubles' range and the limit on exponents */
    TEXT_ROOM = NUMBER_DIGIT_LIMIT + 16,
};

const char *decimal_scan_exponent(const char *at, Decimal *number) {
    const char *end = at + 1 + (at[1] == '-' || at[1] == '+');
    if (!g_ascii_isdigit(*end))
        return at;
    int32_t exponent = 0;
    for (; g_ascii_isdigit(*end); end++)
        exponent = MIN(exponent * 10 + (*end - '0'), G_MAXUINT16);
    number->exponent += at[1] == '-' ? -exponent : exponent;
    return end;
}

uint8_t decimal_count_significant(const char *start, const char *end) {
    /* Leading zeros count toward the limit, so such a number must not pass for a short one. */
    if (end - start > NUMBER_DIGIT_LIMIT)
        return UINT8_MAX;
    size_t count = 0;
    for (const char *at = start; at < end; at++)
        count += g_ascii_isdigit(*at) && (count > 0 || *at != '0');
    return (uint8_t)MAX(count, 1);
}

static long double wide_power(int exponent) {
    exponent = CLAMP(exponent, 0, WIDE_EXACT_POWER);
    return (long double)DECIMAL_POWERS[exponent / 2] * DECIMAL_POWERS[exponent - exponent / 2];
}

static long double wide_scale(long double value, int exponent) {
    return exponent < 0 ? value / wide_power(-exponent) : value * wide_power(exponent);
}

/* Works in a long double and rounds again. That is right unless the first rounding lands midway
 * between two doubles, which shows in that twice the error leads to a double. */
static bool round_widely(uint64_t digits, int exponent, double *value) {
    if ((LDBL_MANT_DIG != 64 && LDBL_MANT_DIG != 113) || abs(exponent) > WIDE_EXACT_POWER)
        return false;
    long double wide = wide_scale((long double)digits, exponent);
    *value = (double)wide;
    long double mirrored = wide + (wide - *value);
    return wide == *value || mirrored != (double)mirrored;
}

/* Reads and tests through the C library, which is slow and takes any number. */
static DecimalFit convert_slowly(const char *text, size_t length, bool hurry, double *value) {
    char written[TEXT_ROOM] = "", printed[TEXT_ROOM], format[16];
    g_strdelimit(memcpy(written, text, length), ",", '.');
    *value = g_ascii_strtod(written, NULL);
    if (hurry)
        return DECIMAL_ROUNDED;
    NUMBER(number);
    NUMBER(reprinted);
    if (!number_parse(number, written, NULL))
        return DECIMAL_BEYOND;
    if (g_ascii_strtod(g_ascii_formatd(printed, sizeof printed, "%.14e", *value), NULL) != *value)
        return DECIMAL_ROUNDED;
    if (number_parse(reprinted, printed, NULL) && mpq_equal(number, reprinted))
        return DECIMAL_HELD;
    int count = decimal_count_significant(written, written + strcspn(written, "eE"));
    g_snprintf(format, sizeof format, "%%.%de", count - 1);
    g_ascii_formatd(printed, sizeof printed, format, *value);
    return number_parse(reprinted, printed, NULL) && mpq_equal(number, reprinted) ? DECIMAL_HELD
                                                                                  : DECIMAL_ROUNDED;
}

/* Whether `value`, the double nearest to the number, surely stands for it: the number is short, or
 * is what printing the double of a short number gives. */
static bool is_held(const Decimal *number, double value) {
    int dropped = 0;
    uint64_t unit = 1;
    for (; number->digits / unit >= (uint64_t)DECIMAL_POWERS[DECIMAL_SHORT]; unit *= 10)
        dropped++;
    if (number->digits % unit == 0)
        return true;
    double shortened = 0;
    return round_widely((number->digits + unit / 2) / unit, number->exponent + dropped,
                        &shortened) &&
           shortened == value &&
           fabsl(wide_scale(value, -number->exponent) - (long double)number->digits) <= 0.5L;
}

DecimalFit decimal_to_double(const Decimal *number, const char *text, size_t length, bool hurry,
                             double *value) {
    if (length > NUMBER_DIGIT_LIMIT || abs(number->exponent + number->count) > SAFE_MAGNITUDE)
        return DECIMAL_BEYOND;
    double size = 0;
    if (number->count > DECIMAL_WORD || !round_widely(number->digits, number->exponent, &size))
        return convert_slowly(text, length, hurry, value);
    *value = (1 - 2 * number->negative) * size + 0.0; /* -0 is 0 */
    if (hurry)
        return DECIMAL_ROUNDED;
    return is_held(number, size) ? DECIMAL_HELD : convert_slowly(text, length, false, value);
}
