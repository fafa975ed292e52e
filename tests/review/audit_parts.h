// What the audit's two files share.
#ifndef BASTIDE_AUDIT_PARTS_H
#define BASTIDE_AUDIT_PARTS_H

#include "pieces.h"
#include "review.h"
#include "survey.h"

// One of the two moves, played.
typedef struct {
    const Move *move;
    Game *game;
    int event_count;
    ScoreEvent events[4 * MAX_PIECES]; // The move's own, and then those of the final scoring.
    FeatureId root;                    // The feature that is lit, or 0.
} Played;

typedef struct {
    const Game *before;
    const Reason *reason;
    int seat;
    Played played, best;
} Audit;

static inline int type_of(const Played *side, FeatureId root) {
    return side->game->board.features[root].tally.type;
}

static inline int worth(const Played *side, FeatureId root) {
    return survey_feature(side->game, root).points;
}

// A seat's score if the game ended now, or with `as_lead` that less its best rival's.
int standing(const Game *game, int seat, bool as_lead);
// The same after the best next step of the seat's turn, if it has one.
int best_standing(const Game *game, int seat, bool as_lead);

bool outs_are_right(const Audit *audit);

#endif
