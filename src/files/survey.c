#include "files/survey.h"

#include "files/file.h"
#include "files/rows.h"
#include "machine/lanes.h"

enum { AHEAD = 2048 };

static bool has_open_quote(const char *start, const char *end) {
    for (const char *line = start, *next; line < end; line = next) {
        next = rows_next_line(line, end);
        bool odd = false;
#pragma omp simd reduction(^ : odd)
        for (const char *at = line; at < next; at++)
            odd ^= *at == '"';
        if (odd && rows_line_kind(line) == LINE_ROW)
            return true;
    }
    return false;
}

/* Each mask has a bit for each byte of a block. */
Survey survey_text(const char *start, const char *end) {
    size_t lines = 0, kinds[LINE_COMMENT + 1] = {0};
    uint64_t quotes = 0, strange = 0, last_feeds = UINT64_MAX, last_returns = 0;
    char padded[CPU_LINE] = "";
    for (size_t done = 0, size = (size_t)(end - start); done < size; done += CPU_LINE) {
        const char *block = start + done;
        uint64_t within = UINT64_MAX;
        if (G_UNLIKELY(size - done < CPU_LINE)) {
            block = memcpy(padded, block, size - done);
            within >>= CPU_LINE - (size - done);
        }
        lanes_fetch(block, AHEAD);
        const uint64_t feeds = lanes_find(block, '\n'), returns = lanes_find(block, '\r');
        const uint64_t starts = within & (feeds << 1 | last_feeds >> 63 |
                                          ((returns << 1 | last_returns >> 63) & ~feeds));
        last_feeds = feeds;
        last_returns = returns;
        quotes |= lanes_find(block, '"');
        strange |= lanes_find_below(block, 1) & within;
        lines += (size_t)__builtin_popcountll(starts);
        /* A line that begins with a number is a row. */
        const uint64_t digits = lanes_find_below(block, '9' + 1) & ~lanes_find_below(block, '0');
        uint64_t others = starts & ~(digits | (lanes_find(block, '-') & digits >> 1));
        for (; G_UNLIKELY(others); others &= others - 1)
            kinds[rows_line_kind(start + done + __builtin_ctzll(others))]++;
    }
    return (Survey){lines, lines - kinds[LINE_EMPTY] - kinds[LINE_COMMENT], kinds[LINE_COMMENT],
                    strange ? file_find_binary(start, end) : NULL,
                    quotes && has_open_quote(start, end)};
}
