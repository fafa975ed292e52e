#include "arena_tiles.h"

#include <stddef.h>

static const ArenaTile TILES[ARENA_TYPES] = {
    {"T", 1, {"S", "N", "SSW", "SSE"}},                         // 1
    {"S", 2, {"S", "N", "SSW", "SSE"}},                         // 2
    {"N", 3, {"N", "ENE"}},                                     // 3
    {"M", 2, {"N", "ENE"}},                                     // 4
    {"P", 3, {"E", "N", "ENE", "ESE"}},                         // 5
    {"O", 2, {"E", "N", "ENE", "ESE"}},                         // 6
    {"G", 1, {"E", "NNW", "SSE"}},                              // 7
    {"F", 2, {"E", "NNW", "SSE"}},                              // 8
    {"I", 2, {"N", "W", "ENE"}},                                // 9
    {"H", 3, {"N", "S", "ENE"}},                                // 10
    {"E", 5, {"N", "ENE"}},                                     // 11
    {"K", 3, {"S", "N", "ENE", "SSW"}},                         // 12
    {"J", 3, {"E", "N", "ENE", "ESE"}},                         // 13
    {"L", 3, {"W", "E", "S", "N", "ENE", "SSW", "ESE"}},        // 14
    {"D", 4, {"E", "N", "ENE", "ESE"}},                         // 15
    {"U", 8, {"N", NULL, "NNW", "NNE"}},                        // 16
    {"V", 9, {"S", "NNW", "SSW"}},                              // 17
    {"W", 4, {"W", "E", "S", "NNW", "SSW", "ESE"}},             // 18
    {"X", 1, {"W", "E", "S", "N", "NNW", "NNE", "ESE", "SSW"}}, // 19
    {"B", 4, {"C", "NNW"}},                                     // 20
    {"A", 2, {"C", "S", "NNW"}},                                // 21
    {"C", 1, {"N"}},                                            // 22
    {"R", 3, {"N", "SSE"}},                                     // 23
    {"Q", 1, {"N", "SSE"}},                                     // 24
};

const ArenaTile *arena_tile_of_type(int type) {
    return &TILES[type - 1];
}

// Ids run through the copies of each type in turn.
const ArenaTile *arena_tile_of_id(int id) {
    const ArenaTile *tile = TILES;
    for (; id > tile->copies; tile++) {
        id -= tile->copies;
    }
    return tile;
}
