#include "suggest.h"

#include "library.h"
#include "words.h"

#include <string.h>

enum { LONGEST = 48 };

static int least(int a, int b) {
    return a < b ? a : b;
}

static bool same_letter(char a, char b) {
    return (a | 0x20) == (b | 0x20);
}

// Insertions, deletions, changes and swaps of neighbours that turn one word into the other.
static int edit_distance(const char *a, int a_length, const char *b, int b_length) {
    int cost[LONGEST + 1][LONGEST + 1];
    for (int i = 0; i <= a_length; i++) {
        for (int j = 0; j <= b_length; j++) {
            int best = i + j;
            if (i > 0 && j > 0) {
                best = least(least(cost[i - 1][j], cost[i][j - 1]) + 1,
                             cost[i - 1][j - 1] + !same_letter(a[i - 1], b[j - 1]));
            }
            if (i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) &&
                same_letter(a[i - 2], b[j - 1])) {
                best = least(best, cost[i - 2][j - 2] + 1);
            }
            cost[i][j] = best;
        }
    }
    return cost[a_length][b_length];
}

void suggest_offer(Suggestion *suggestion, const char *known) {
    int typed_length = (int)strnlen(suggestion->typed, LONGEST);
    int known_length = (int)strnlen(known, LONGEST);
    int distance = edit_distance(suggestion->typed, typed_length, known, known_length);
    if (typed_length >= 3 && distance > 1 && distance == known_length - typed_length &&
        edit_distance(suggestion->typed, typed_length, known, typed_length) == 0) {
        distance = 1; // The start of a longer word, such as `inns`.
    }
    bool near = suggestion->always || 2 * distance <= typed_length;
    if (near && (!suggestion->best || distance < suggestion->distance)) {
        suggestion->best = known;
        suggestion->distance = distance;
    }
}

void suggest_offer_all(Suggestion *suggestion, const char *const *known, int count) {
    for (int i = 0; i < count; i++) {
        suggest_offer(suggestion, known[i]);
    }
}

bool suggest_fail(const Suggestion *suggestion, const char *what, Error *error) {
    return suggestion->best ? FAIL(error, "unknown %s \"%.60s\"; did you mean \"%s\"?", what,
                                   suggestion->typed, suggestion->best)
                            : FAIL(error, "unknown %s \"%.60s\"", what, suggestion->typed);
}

int suggest_choose(const char *word, const char *const *known, int count, const char *what,
                   Error *error) {
    int index = words_find(word, known, count);
    if (index == NOT_FOUND) {
        Suggestion suggestion = {.typed = word, .always = true};
        suggest_offer_all(&suggestion, known, count);
        suggest_fail(&suggestion, what, error);
    }
    return index;
}
