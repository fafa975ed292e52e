// Finds the known word that a mistyped one most likely meant.
#ifndef BASTIDE_SUGGEST_H
#define BASTIDE_SUGGEST_H

#include "error.h"

// Start with only `typed` set, offer every known word, then read `best`.
typedef struct {
    const char *typed;
    const char *best; // NULL while nothing is near enough.
    int distance;
    bool always; // Take the nearest word however far it is.
} Suggestion;

void suggest_offer(Suggestion *suggestion, const char *known);
void suggest_offer_all(Suggestion *suggestion, const char *const *known, int count);

// Sets `unknown WHAT "typed"; did you mean "best"?` and returns false.
bool suggest_fail(const Suggestion *suggestion, const char *what, Error *error);

// The index of a word among the known ones, or NOT_FOUND with the nearest one in the error.
int suggest_choose(const char *word, const char *const *known, int count, const char *what,
                   Error *error);

#endif
