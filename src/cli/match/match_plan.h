// Everything that is settled before a match starts.
#ifndef BASTIDE_MATCH_PLAN_H
#define BASTIDE_MATCH_PLAN_H

#include "entrant.h"
#include "standings.h"

typedef struct {
    Entrant entrants[MAX_SEATS];
    int player_count;
    Text header; // A record with no move yet: the sets, the rules and the number of seats.
    BotOrders budget;
    int timeout_ms; // A `cmd:` player's longest silence.
    uint64_t seed;
    int64_t decks;
    int jobs;               // 0: one for each core.
    const char *records;    // A folder that exists, or NULL.
    const SprtBounds *sprt; // NULL to play every deck.
} MatchPlan;

#endif
