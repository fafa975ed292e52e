// The steps of reviewing a decision. For the review*.c files only.
#ifndef BASTIDE_REVIEW_PARTS_H
#define BASTIDE_REVIEW_PARTS_H

#include "review.h"
#include "search.h"

// In all of these, `game` is as the deciding seat knows it, and false means no memory.

// Rates every move exactly, if the budget reaches that far. If not, `analysis` is left empty.
bool review_solve(const Game *game, BotOrders *orders, Analysis *analysis);

// Makes the best and the played move's chances in an analysis exact, if the budget allows.
bool review_prove(const Game *game, BotOrders *orders, const Move *played, Analysis *analysis);

// For a solved decision: the reason, if the move gave up a sure win or the last chance.
bool review_find_turning_point(const Game *game, Decision *decision);

// What drawing `kind` is worth to the deciding seat, over the mean of its pile, or of as large a
// sample as the budget allows.
bool review_find_luck(const Game *game, Searcher *searcher, const BotOrders *orders, int kind,
                      float *luck);

// The weightiest true difference between two placing moves, if any stands out.
bool review_find_reason(const Game *game, const Move *played, const Move *best, Reason *reason);

static inline Reason reason_plain(ReasonCode code) {
    return (Reason){code, NOT_FOUND, NOT_FOUND, NOT_FOUND};
}

#endif
