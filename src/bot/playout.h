// Random games, as the benchmark defines them: each turn takes a uniformly random placement, then
// a uniformly random figure step, no figure included.
#ifndef BASTIDE_PLAYOUT_H
#define BASTIDE_PLAYOUT_H

#include "game.h"
#include "rng.h"

// Plays a game of land tiles alone from its start to its end, and gives the final scores.
void playout_from_start(Game *game, Rng *rng, int scores[MAX_SEATS]);

#endif
