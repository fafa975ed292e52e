// The parts of a view that come from the game alone. The game is already what the viewer may know.
#ifndef BASTIDE_VIEW_BOARD_H
#define BASTIDE_VIEW_BOARD_H

#include "emit.h"
#include "scoring.h"

// A kind's name, "?" for an unknown one, or null for none.
void view_kind(Emitter *out, const char *key, const Setup *setup, int kind);

void view_event(Emitter *out, const Game *game, const ScoreEvent *event);

// `hand`, `tilesLeft`, `stacks`, `tiles` and `features`.
void view_landscape(Emitter *out, const Game *game);

// `final` and `finalEvents`.
void view_final_scoring(Emitter *out, const Game *game);

// `aids`, with the own tiles of `seat` if that is not negative.
void view_aids(Emitter *out, const Game *game, int seat);

#endif
