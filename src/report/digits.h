/* Writes small exact numbers several times as fast as printf or GMP, for tables of millions. */
#pragma once

#include <glib.h>
#include <stdint.h>

enum { DIGITS_PLACE_LIMIT = 18 };

/* Appends whole / 10^places, without trailing zeros after the point. */
static inline void digits_append(GString *text, int64_t whole, int places) {
    char buffer[24], *end = buffer + sizeof buffer, *at = end;
    uint64_t rest = whole < 0 ? -(uint64_t)whole : (uint64_t)whole;
    for (; places > 0 && rest % 10 == 0; places--)
        rest /= 10;
    do {
        *--at = (char)('0' + rest % 10);
        rest /= 10;
        if (--places == 0)
            *--at = '.';
    } while (rest > 0 || places >= 0);
    if (whole < 0)
        *--at = '-';
    g_string_append_len(text, at, end - at);
}
