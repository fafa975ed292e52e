// Values a position without looking ahead, by either evaluation. A judge keeps caches, so each
// thread needs its own.
#ifndef BASTIDE_JUDGE_H
#define BASTIDE_JUDGE_H

#include "network.h"

// For each seat.
typedef struct {
    float margins[MAX_SEATS]; // The expected final lead over the best rival. Alone, the score.
    float wins[MAX_SEATS];    // The chance to win; a shared win is split.
    float points[MAX_SEATS];  // As in a Forecast.
} Value;

enum { DIGEST_CACHE_SIZE = 1 << 13 };

typedef struct {
    Outlook *outlook;       // Of the position judged last, unless that was over.
    Ledger ledger;          // The same.
    const Weights *weights; // NULL for the hand-made evaluation.
    Weights *own_weights;
    float caution; // A factor on the network's spread.
    // Most stakes are the same from one candidate move to the next.
    uint64_t keys[DIGEST_CACHE_SIZE];
    float digests[DIGEST_CACHE_SIZE][DIGEST];
} Judge;

// With the compiled-in network, or the hand-made evaluation. NULL without memory.
Judge *judge_new(const Setup *setup, bool learned);
void judge_free(Judge *judge);

// Judges by other weights from now on, or by the same ones after a change. They are not copied.
void judge_use_weights(Judge *judge, const Weights *weights);

// The same, unless `weights` is NULL or the judge has the hand-made evaluation.
static inline void judge_prefer_weights(Judge *judge, const Weights *weights) {
    if (weights && judge->weights) {
        judge_use_weights(judge, weights);
    }
}

// Best between turns; within one, the tiles in hand are not looked at. Exact once the game is over.
Value judge_value(Judge *judge, const Game *game);

// The two halves of that. A game that is over has a spread of 0.
Forecast judge_forecast(Judge *judge, const Game *game);
Value forecast_value(const Forecast *forecast, int seat_count, unsigned out);

#endif
