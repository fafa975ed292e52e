// Plays the games of a match, one at a time. Each thread has a table of its own.
#ifndef BASTIDE_MATCH_GAME_H
#define BASTIDE_MATCH_GAME_H

#include "match_plan.h"
#include "outsider.h"

typedef struct {
    const MatchPlan *plan;
    const atomic_bool *cancel;
    Record *record;
    MoveList legal;
    Text commands;
    Outsider outsiders[MAX_SEATS]; // By player. They live on from game to game.
} MatchTable;

typedef struct {
    Showing showings[MAX_SEATS]; // By player.
    Text forfeits;               // A line for each.
    Text record;                 // Empty unless the plan saves records.
} PlayedGame;

// Close the table even when this fails.
bool match_table_open(MatchTable *table, const MatchPlan *plan, const atomic_bool *cancel,
                      Error *error);
void match_table_close(MatchTable *table);

// Game `index`, from 0, depends only on the plan. Fails when cancelled, too.
bool match_table_play(MatchTable *table, int64_t index, PlayedGame *played, Error *error);

#endif
