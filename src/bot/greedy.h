// The fixed yardstick: the best lead over the best rival if the game ended after the move.
#ifndef BASTIDE_GREEDY_H
#define BASTIDE_GREEDY_H

#include "game.h"
#include "rng.h"

// A seat's final score less its best rival's, if the game ended now. Alone, its score.
int final_lead(const Game *game, int seat);

// Picks among `moves`, which are those of `game`. `scratch` is overwritten.
Move greedy_choose(const Game *game, Game *scratch, const MoveList *moves, Rng *rng);

#endif
