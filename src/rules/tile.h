// A kind of tile: its areas, their marks and its pictures, at rotation 0.
#ifndef BASTIDE_TILE_H
#define BASTIDE_TILE_H

#include <stdbool.h>
#include <stdint.h>

enum {
    NAME_SIZE = 40,  // Of sets, tiles, pictures and treasures, with the terminator.
    HINTS_SIZE = 96, // All of one tile's `art:` hints.
    MAX_AREAS = 14,  // Four roads, eight fields, an inner field and a monastery.
    MAX_AREA_TREASURES = 4,
    MAX_MARK_REPEATS = 9, // Of any other mark on one area.
    MAX_TREASURES = 16,   // Different treasures in one game.
    MAX_PICTURES = 64,
    NOT_FOUND = -1,
};

// Sides are bits 0-3 of an edge mask. Half-edges are bits 0-7 of a half mask, clockwise from NNW,
// so side s has halves 2s and 2s + 1. A rotation is a number of quarter turns clockwise.
typedef enum { SIDE_N, SIDE_E, SIDE_S, SIDE_W } Side;
typedef enum { EDGE_FIELD, EDGE_ROAD, EDGE_CITY, EDGE_RIVER } Edge;
typedef enum { AREA_ROAD, AREA_CITY, AREA_FIELD, AREA_MONASTERY, AREA_GARDEN } AreaType;
typedef enum { GOOD_WINE, GOOD_GRAIN, GOOD_CLOTH, GOOD_COUNT } Good;

// A place on a tile as it lies. The first twelve are the four edges and the eight half-edges.
typedef enum {
    SPOT_HALVES = 4,
    SPOT_CLOISTER = 12,
    SPOT_INNER,
    SPOT_SECOND_INNER,
    SPOT_TOWER,
    SPOT_CORNERS, // Four, clockwise from the north-west.
    SPOT_COUNT = SPOT_CORNERS + 4,
} Spot;

// The pictures that every library starts with, as bits of TileKind.pictures.
typedef enum {
    PICTURE_GARDEN,
    PICTURE_HIGHWAYMEN,
    PICTURE_ANIMAL,
    PICTURE_STATUE,
    PICTURE_FOREST,
    PICTURE_VOLCANO, // From here on, in the order of Sign.
    PICTURE_DRAGON,
    PICTURE_PORTAL,
    PICTURE_TOWER,
    PICTURE_HILL,
    PICTURE_VINEYARD,
    PICTURE_BUILTIN_COUNT,
} Picture;

typedef struct {
    uint8_t type;    // AreaType
    uint8_t edges;   // A road's or city's edge mask.
    uint8_t halves;  // A field's half mask; 0 for the inner field.
    uint8_t borders; // A field's cities: the mask of all their edges.
    uint8_t shared;  // A city's half mask, on edges that belong to another city of the tile.
    bool princess;   // A city's.
    bool spur;       // A city's: its tip reaches the opposite edge, where two fields may then meet.
    bool tunnel;     // A road's: it passes under the fields, and so need not part them.
    uint8_t shields; // A city's pennants or a road's coats of arms.
    bool boosted;    // A city's cathedral or a road's inn.
    uint8_t goods[GOOD_COUNT];
    uint8_t treasure_count;
    uint8_t treasures[MAX_AREA_TREASURES]; // Indexes of treasure names, in rising order.
} Area;

typedef struct {
    char name[NAME_SIZE];
    Area areas[MAX_AREAS]; // Roads and cities first, then fields, then the monastery or garden.
    uint8_t area_count;
    uint8_t river;          // The edge mask of the water.
    bool enclosed;          // An abbey: a monastery alone, which fills any hole with four sides.
    uint64_t pictures;      // A bit for each picture, by its index in the library.
    char hints[HINTS_SIZE]; // The words after each `art:`, in lower case, a space between them.
} TileKind;

static inline unsigned edges_turned(unsigned edges, int rotation) {
    return (edges << rotation | edges >> (4 - rotation)) & 0xFU;
}

static inline unsigned halves_turned(unsigned halves, int rotation) {
    return (halves << 2 * rotation | halves >> (8 - 2 * rotation)) & 0xFFU;
}

static inline bool area_is_cloister(int type) {
    return type >= AREA_MONASTERY;
}

static inline bool tile_shows(const TileKind *kind, int picture) {
    return kind->pictures >> picture & 1;
}

// Adds pictures to a whole tile. A garden is also an area, unless the tile has a monastery.
void tile_add_pictures(TileKind *kind, uint64_t pictures);

// What the tile shows on `side` when it lies at `rotation`.
Edge tile_edge(const TileKind *kind, int rotation, int side);

// The area that holds one of these edges or halves when the tile lies at `rotation`, or NOT_FOUND.
int tile_area_at(const TileKind *kind, int rotation, unsigned edges, unsigned halves);

// The spot that names an area, and the area that a spot names or NOT_FOUND.
int tile_spot_of(const TileKind *kind, int area, int rotation);
int tile_area_of(const TileKind *kind, int spot, int rotation);

// How many rotations differ in their parts or marks: 1, 2 or 4. They are the first ones.
int tile_rotation_count(const TileKind *kind);

// The area as it lies at `rotation`.
Area area_turned(Area area, int rotation);

// Words for messages and records: "north", "road", "monastery", "wine".
const char *side_name(int side);
const char *edge_name(Edge edge);
const char *area_type_name(int type);
const char *good_name(int good);

#endif
