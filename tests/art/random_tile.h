// Random tiles, as wild as the loader allows.
#ifndef BASTIDE_TEST_RANDOM_TILE_H
#define BASTIDE_TEST_RANDOM_TILE_H

#include "support.h"

// A library whose last kind is a random valid tile. `line` is left holding its file.
Library *random_tile(Rng *rng, Text *line);

#endif
