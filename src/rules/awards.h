// How the core and the rule modules hand out points. Nothing outside src/rules uses these.
#ifndef BASTIDE_AWARDS_H
#define BASTIDE_AWARDS_H

#include "scoring.h"

// Adds an event's points to `score`, and logs it.
static inline void award(const Game *game, int *score, ScoreEvent event, ScoreLog *log) {
    *score += event.points;
    if (log) {
        event.tiles_laid = game->board.count.tiles;
        log->add(log->context, &event);
    }
}

// Pays a feature's owners, and sends its figures home.
void award_feature(Game *game, FeatureId root, ScoreEvent worth, ScoreLog *log);

// Step 3, for the tiles laid this turn.
void award_turn(Game *game, ScoreLog *log);

#endif
