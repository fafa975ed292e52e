// JCloisterZone's names for tiles and their areas.
#ifndef BASTIDE_JCZ_TILES_H
#define BASTIDE_JCZ_TILES_H

#include <stdbool.h>

typedef struct {
    const char *name; // Ours.
    const char *id;   // Theirs.
    int turns;        // The quarter turns that bring our tile to lie as theirs does.
} JczTile;

// NULL for a tile that Bastide lacks.
const JczTile *jcz_tile_find(const char *id);

// The spot that a pointer's `feature` and `location` mean, or NULL.
const char *jcz_spot(const char *feature, const char *location);

#endif
