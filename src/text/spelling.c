#include "text/spelling.h"

#include "text/language.h"

#include <string.h>

enum { LONGEST_NAME = 40 };

int spelling_find(const char *word, const char *const *names) {
    for (int i = 0; names[i]; i++)
        if (strcmp(word, names[i]) == 0)
            return i;
    return -1;
}

/* The fewest letters added, dropped, changed or swapped that turn one word into the other. */
static size_t edit_distance(const char *a, size_t a_length, const char *b, size_t b_length) {
    size_t cost[LONGEST_NAME + 1][LONGEST_NAME + 1];
    for (size_t i = 0; i <= a_length; i++)
        for (size_t j = 0; j <= b_length; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            const bool differ = g_ascii_tolower(a[i - 1]) != g_ascii_tolower(b[j - 1]);
            size_t least = MIN(cost[i - 1][j], cost[i][j - 1]) + 1;
            least = MIN(least, cost[i - 1][j - 1] + differ);
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                least = MIN(least, cost[i - 2][j - 2] + 1);
            cost[i][j] = least;
        }
    return cost[a_length][b_length];
}

const char *spelling_nearest(const char *word, const char *const *names) {
    const size_t length = strlen(word);
    const char *nearest = NULL;
    size_t least = MIN(length, length / 3 + 2);
    for (; *names && length <= LONGEST_NAME; names++) {
        size_t distance = edit_distance(word, length, *names, MIN(strlen(*names), LONGEST_NAME));
        if (length >= 3 && g_str_has_prefix(*names, word))
            distance = MIN(distance, 1);
        if (distance < least) {
            least = distance;
            nearest = *names;
        }
    }
    return nearest;
}

char *spelling_advice(const char *word, const char *const *names) {
    const char *nearest = spelling_nearest(word, names);
    if (nearest)
        return g_strdup_printf(_("did you mean '%s'?"), nearest);
    g_autofree char *list = g_strjoinv(", ", (char **)names);
    return g_strdup_printf(_("choose from %s"), list);
}
