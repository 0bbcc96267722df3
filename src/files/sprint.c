#include "files/sprint.h"

#include "files/decimal.h"

#include <string.h>
#ifdef __SSE2__
#include <emmintrin.h>
#endif

enum { BLOCK = 64, WORD = 8, WHOLE_DIGITS = DECIMAL_SHORT - SPRINT_PLACES };

static const uint64_t EACH_BYTE = 0x0101010101010101;

/* A bit for each byte of the block that is the separator, a control character or not ASCII. With
 * the ends of the cells known beforehand, the processor can work on several cells at once. */
static inline uint64_t find_ends(const char *block, char separator) {
    uint64_t ends = 0;
#ifdef __SSE2__
#pragma GCC unroll 4
    for (int offset = 0; offset < BLOCK; offset += (int)sizeof(__m128i)) {
        __m128i bytes = _mm_loadu_si128((const __m128i *)(block + offset));
        __m128i found = _mm_or_si128(_mm_cmpeq_epi8(bytes, _mm_set1_epi8(separator)),
                                     _mm_cmplt_epi8(bytes, _mm_set1_epi8(' ')));
        ends |= (uint64_t)_mm_movemask_epi8(found) << offset;
    }
#else
    for (int offset = 0; offset < BLOCK; offset++)
        ends |= (uint64_t)(block[offset] == separator || (signed char)block[offset] < ' ')
                << offset;
#endif
    return ends;
}

/* Up to eight digits, padded with zeros to eight, as a number; -1 if one is not a digit. Each
 * multiplication joins neighbours: into pairs, then fours, then all eight. */
static inline int64_t read_fraction(const char *text, size_t length) {
    static const uint64_t KEPT[] = {0,          0xFF,         0xFFFF,         0xFFFFFF,
                                    0xFFFFFFFF, 0xFFFFFFFFFF, 0xFFFFFFFFFFFF, 0xFFFFFFFFFFFFFF,
                                    UINT64_MAX};
    uint64_t word = 0;
    memcpy(&word, text, WORD);
    word = (GUINT64_FROM_LE(word) ^ ('0' * EACH_BYTE)) & KEPT[length];
    if ((word + (0x80 - 10) * EACH_BYTE) & (0x80 * EACH_BYTE))
        return -1;
    word = (word * (1 + (10 << 8)) >> 8) & 0x00FF00FF00FF00FF;
    word = (word * (1 + (100 << 16)) >> 16) & 0x0000FFFF0000FFFF;
    return (int64_t)(word * (1 + (UINT64_C(10000) << 32)) >> 32);
}

/* The cell times 10^SPRINT_PLACES. */
static inline bool read_cell(const char *start, const char *end, char mark, size_t most_places,
                             int64_t *scaled) {
    int64_t negative = *start == '-', fraction = 0;
    const char *digits = start + negative, *point = digits + 1;
    uint64_t whole = (unsigned char)*digits - (uint64_t)'0';
    if (whole >= 10)
        return false;
    if (*point != mark) {
        point = decimal_scan_digits(point, &whole);
        if (point - digits > WHOLE_DIGITS || (point != end && *point != mark))
            return false;
    }
    if (point != end) {
        size_t places = (size_t)(end - point - 1);
        if (places > most_places || (fraction = read_fraction(point + 1, places)) < 0)
            return false;
    }
    *scaled = (((int64_t)whole * 100000000 + fraction) ^ -negative) + negative;
    return true;
}

const char *sprint_read(const Sprint *sprint, const char *text, const char *limit, char separator,
                        char mark) {
    const Sprint run = *sprint;
    double *value = run.values, *last = run.values + run.count - 1;
    for (const char *block = text; limit - block >= BLOCK + WORD; block += BLOCK)
        for (uint64_t ends = find_ends(block, separator); ends != 0; ends &= ends - 1) {
            const char *end = block + __builtin_ctzll(ends);
            int64_t scaled = 0;
            if (!read_cell(text, end, mark, run.places, &scaled))
                return NULL;
            *value = (double)scaled / run.divisor;
            if (value++ == last)
                return end;
            if (*end != separator)
                return NULL;
            text = end + 1;
        }
    return NULL;
}
