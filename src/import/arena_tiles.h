// Board Game Arena's numbers for the base game's tiles and their areas.
#ifndef BASTIDE_ARENA_TILES_H
#define BASTIDE_ARENA_TILES_H

enum { ARENA_TYPES = 24, ARENA_TILES = 72, ARENA_POSITIONS = 8 };

typedef struct {
    const char *name; // Ours. It lies the same way unturned.
    int copies;
    const char *spots[ARENA_POSITIONS]; // By `pos`, from 1. NULL where there is none.
} ArenaTile;

// By `type`, from 1 to ARENA_TYPES.
const ArenaTile *arena_tile_of_type(int type);

// By the `id` of a physical tile, from 1 to ARENA_TILES.
const ArenaTile *arena_tile_of_id(int id);

#endif
