// What the bot may ask about towers.
#ifndef BASTIDE_TOWER_H
#define BASTIDE_TOWER_H

#include "game.h"

#include <stdlib.h>

enum { RANSOM_POINTS = 3 };

int tower_floors_left(const Game *game, int seat);

// How many of a seat's followers are prisoners.
int tower_captives(const Game *game, int seat);

// The floors on a tile's foundation; or NOT_FOUND if it has none, or a follower stands on top.
int tower_open_height(const Game *game, int tile);

static inline bool tower_reaches(Cell tower, int height, Cell cell) {
    return (tower.x == cell.x || tower.y == cell.y) &&
           abs(tower.x - cell.x) + abs(tower.y - cell.y) <= height;
}

#endif
