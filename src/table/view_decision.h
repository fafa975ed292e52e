// The parts of a view that come from the rule modules: the pending decision, tokens and neutral
// figures. Each is left out where a game has none.
#ifndef BASTIDE_VIEW_DECISION_H
#define BASTIDE_VIEW_DECISION_H

#include "emit.h"
#include "game.h"

// The seats' figures that a choice is aimed at, before it is played.
typedef struct {
    int count;
    Piece pieces[4];
} Aimed;

Aimed view_find_aimed(const Game *game, const Move *move);
void view_aimed(Emitter *out, const Aimed *aimed);

void view_decision(Emitter *out, const Game *game);
void view_tokens(Emitter *out, const Game *game, int seat);
void view_neutrals(Emitter *out, const Game *game);

#endif
