// What lies behind the public API's opaque types.
#ifndef BASTIDE_API_H
#define BASTIDE_API_H

#include "move_text.h"
#include "record.h"
#include "survey.h"

#include <bastide/bastide.h>
#include <stdatomic.h>

struct BastideGame {
    atomic_int holders; // The caller and each position, which needs the record's setup.
    Record *record;
    Text written;
    BastideEvent event;
    MoveText event_text;
    BastideCell event_cells[MAX_TILES];
};

typedef struct {
    BastideMove *moves;
    int capacity;
} Listing;

// Where the functions that read the table leave their answers.
typedef struct {
    BastideArea area;
    const char *symbols[MAX_AREA_SYMBOLS];
    BastideLaidTile tile;
    int area_features[MAX_AREAS];
    BastideFigure figure;
    BastideFeature feature;
    BastideHole hole;
    BastideTokens tokens;
    BastideStack stack;
    BastideChoice choice;
} Readings;

struct BastidePosition {
    BastideGame *owner;
    Game *game, *scratch;
    MoveList list;            // Moves on their way into a listing.
    Listing choices, details; // Apart, so that a loop over the first may ask for the second.
    int weights[MAX_KINDS];
    Readings readings;
};

// Passes an error on to the caller, whose `out` may be NULL. Always false.
bool api_report(BastideError *out, const Error *error);

// Whether a pointer that is needed was given. If not, the error names it as `what`.
static inline bool api_given(const void *pointer, const char *what, BastideError *out) {
    if (!pointer) {
        Error fault;
        error_set(&fault, "%s is NULL", what);
        api_report(out, &fault);
    }
    return pointer != NULL;
}

bool api_check_viewer(const Setup *setup, int viewer, Error *error);

// Fails when the deciding seat has a tile to play that this view does not know.
bool api_check_known(const Game *game, Error *error);

// Unpacks and judges a move. It may still leave its tile to chance.
bool api_judge(const Game *game, Game *scratch, BastideMove packed, Move *move, Error *error);

static inline BastideTerrain api_area_terrain(int type) {
    static const BastideTerrain terrains[] = {[AREA_ROAD] = BASTIDE_ROAD,
                                              [AREA_CITY] = BASTIDE_CITY,
                                              [AREA_FIELD] = BASTIDE_FIELD,
                                              [AREA_MONASTERY] = BASTIDE_MONASTERY,
                                              [AREA_GARDEN] = BASTIDE_GARDEN};
    return terrains[type];
}

static inline BastideTerrain api_edge_terrain(int edge) {
    static const BastideTerrain terrains[] = {[EDGE_FIELD] = BASTIDE_FIELD,
                                              [EDGE_ROAD] = BASTIDE_ROAD,
                                              [EDGE_CITY] = BASTIDE_CITY,
                                              [EDGE_RIVER] = BASTIDE_RIVER};
    return terrains[edge];
}

static inline int api_tile(uint16_t kind) {
    return kind == KIND_NONE ? BASTIDE_NO_TILE : kind == KIND_UNKNOWN ? BASTIDE_SECRET_TILE : kind;
}

#endif
