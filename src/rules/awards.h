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

// The same for a seat's running score.
static inline void award_now(Game *game, ScoreEvent event, ScoreLog *log) {
    award(game, &game->players[event.seat].score, event, log);
}

// A module's points for `count` things. `feature` is what the table shows for them, or 0.
static inline ScoreEvent bonus_event(const Bonus *bonus, int seat, int count, int points,
                                     FeatureId feature) {
    return (ScoreEvent){.reason = SCORE_BONUS,
                        .bonus = bonus,
                        .seat = seat,
                        .count = count,
                        .points = points,
                        .feature = feature};
}

// The same as part of the final scoring.
static inline void award_final(const Game *game, int scores[MAX_SEATS], ScoreEvent event,
                               ScoreLog *log) {
    event.final = true;
    award(game, &scores[event.seat], event, log);
}

// Tells the modules that a feature is about to be scored.
void award_completed(Game *game, FeatureId root, ScoreLog *log);

// Pays a feature's owners, and sends its figures home.
void award_feature(Game *game, FeatureId root, ScoreEvent worth, ScoreLog *log);

// Step 3, for the tiles laid this turn.
void award_turn(Game *game, ScoreLog *log);

#endif
