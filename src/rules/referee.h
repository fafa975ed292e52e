// Judges moves that come from outside, and says in a player's words why one is not allowed.
#ifndef BASTIDE_REFEREE_H
#define BASTIDE_REFEREE_H

#include "game.h"

// Whether game_play may be given this move once its chance is settled. `scratch` is another game
// of the same setup, and is overwritten.
bool referee_allows(const Game *game, Game *scratch, const Move *move, Error *error);

#endif
