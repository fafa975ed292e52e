// What the bot and the table may ask about flocks and vineyards.
#ifndef BASTIDE_HILLS_SHEEP_H
#define BASTIDE_HILLS_SHEEP_H

#include "game.h"

// The sorts of token in the bag: one to four sheep, and the wolf.
enum { TOKEN_WOLF = 4, TOKEN_SORTS };

// The sheep of all the shepherds in a field.
int flock_size(const Game *game, FeatureId field);

int vineyards_around(const Game *game, Cell cell);

#endif
