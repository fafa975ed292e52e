// What the bot and the table may ask about the dragon and the fairy.
#ifndef BASTIDE_PRINCESS_DRAGON_H
#define BASTIDE_PRINCESS_DRAGON_H

#include "game.h"

enum { DRAGON_STEPS = 6, FAIRY_POINTS = 3 };

// All zero between walks.
typedef struct {
    int steps;
    Cell left[DRAGON_STEPS]; // Where it was before each.
} DragonWalk;

const DragonWalk *dragon_walk(const Game *game);

// Lists the tiles that a walk which has reached `from` may go on to, and says how many there are.
int dragon_next_tiles(const Game *game, const DragonWalk *walk, Cell from, int tiles[4]);

// The seat that takes a step, from 0, of this turn's walk. Some seat must still be in the game.
int dragon_mover(const Game *game, int step);

static inline bool dragon_eats(const Piece *piece) {
    return piece->seat != NO_OWNER && piece->figure != FIGURE_BARN;
}

// The follower that the fairy stands beside, or NULL.
const Piece *fairy_companion(const Game *game);

#endif
