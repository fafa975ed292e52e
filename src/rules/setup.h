// What is fixed before a game starts: seats, options, and the tiles in a form that is quick to lay.
// A setup is read-only once made, so any number of games and threads may share it.
#ifndef BASTIDE_SETUP_H
#define BASTIDE_SETUP_H

#include "error.h"
#include "library.h"

enum {
    MAX_SEATS = 6,
    KIND_NONE = 0xFFFF,    // No tile, or one that chance has yet to pick.
    KIND_UNKNOWN = 0xFFFE, // A crown's tile that this view may not know.
    PORT_COUNT = 12,       // Three to a side, clockwise: half-edge, middle, half-edge.
    AREA_WATER = 15,       // What the middle port of a river edge leads to.
};

typedef enum { FARMERS_CURRENT, FARMERS_FIRST_EDITION, FARMERS_OFF } Farmers;

// All zero is the default.
typedef struct {
    Farmers farmers;
    bool tiny_city_scores_2;
    bool start_tile_in_bag;
} RuleOptions;

// What the players choose.
typedef struct {
    int seat_count;
    int sets[MAX_SETS]; // Indexes of Library.sets.
    int set_count;
    RuleOptions options;
} SetupChoice;

// The river and land piles together are the common pile. The treasure stacks share one pool.
typedef enum { PILE_RIVER, PILE_LAND, PILE_OWN, PILE_TREASURE, PILE_COUNT } Pile;

// Rules beyond the base game that have work to do in a turn. One test of the mask skips them all.
typedef enum {
    HOOK_BUILDER = 1,
    HOOK_CARGO = 2, // Goods or treasures.
    HOOK_BONUS = 4,
    HOOK_STATUE = 8,
    HOOK_RIVER = 16,
    HOOK_STACKS = 32,  // Own stacks or treasure stacks.
    HOOK_FIGURES = 64, // Figures besides meeples.
} Hook;

typedef enum {
    FEATURE_BOOSTED = 1, // Has an inn or a cathedral.
    FEATURE_TWINNED = 2, // Runs over a tile that has another area of its type.
    FEATURE_SCORED = 4,  // Completed, and dealt with.
} FeatureFlag;

// What an area adds to its feature, and so what a feature adds up to.
typedef struct {
    uint16_t open;    // Open edges, or an occupied cloister's empty neighbours. Unused for fields.
    uint16_t parts;   // Areas. One tile may bring several: see feature_tile_count.
    uint16_t shields; // Pennants or coats of arms.
    uint8_t type;     // AreaType
    uint8_t flags;    // FeatureFlag
} Tally;

// A kind at one rotation.
typedef struct {
    uint8_t edges[4];
    uint8_t port_areas[PORT_COUNT];
} Facing;

enum {
    MAX_TILE_BORDERS = 10, // Five fields that each border two cities.
    MAX_BORDERS = MAX_TILE_BORDERS * MAX_TILES,
};

typedef struct {
    Facing facings[4];
    uint8_t rotation_count;
    uint8_t area_count;
    uint8_t line_count; // Roads and cities, which are the first areas.
    uint8_t border_count;
    uint8_t borders[MAX_TILE_BORDERS][2]; // A field and a city that it borders, as areas.
    bool twinned;                         // Has two roads or two cities.
    uint8_t pile;                         // Pile
    uint16_t count;                       // In the pile at the start; in each stack for PILE_OWN.
    uint16_t last_count;                  // Of those, how many are drawn last.
    uint16_t stock;                       // Where Game.stock counts it; own tiles add the seat.
    Tally tallies[MAX_AREAS];
    int bonus_count;
    struct {
        int picture, points;
    } bonuses[MAX_BONUSES];
    int set;       // An index of Library.sets.
    TileKind tile; // With the set's `shows` added. Treasures are indexes of Library.treasures.
} Kind;

typedef struct {
    const Library *library; // Must outlive the setup.
    SetupChoice choice;
    int seat_count;
    unsigned uses;  // Uses
    unsigned hooks; // Hook
    Kind *kinds;    // In order of name, so that draws do not depend on the order of the sets.
    int kind_count;
    uint16_t start_kind;
    uint16_t *kind_of_library_kind;  // KIND_NONE for one that is not in this game.
    int library_kind_count;          // How long that is: the library may grow later.
    uint16_t pile_sizes[PILE_COUNT]; // PILE_OWN: of each stack.
    uint16_t pile_last_counts[PILE_COUNT];
    int treasure_count;
    uint8_t treasure_names[MAX_TREASURES];           // Indexes of Library.treasures.
    uint8_t treasure_of_name[MAX_LIBRARY_TREASURES]; // The inverse.
    // The most that a game can hold, which sizes its state.
    int tile_limit, part_limit, border_limit, stock_size;
} Setup;

// NULL, with the reason, for a combination that cannot be played.
Setup *setup_new(const Library *library, const SetupChoice *choice, Error *error);

// The same setup over `library`, which is its library or a clone of it. NULL without memory.
Setup *setup_clone(const Setup *setup, const Library *library);
void setup_free(Setup *setup);

// The kind that a name means in this game, or KIND_NONE. Ignores letter case.
uint16_t setup_find_kind(const Setup *setup, const char *name);

static inline int setup_stock_index(const Setup *setup, int kind, int seat) {
    const Kind *info = &setup->kinds[kind];
    return info->stock + (info->pile == PILE_OWN ? seat : 0);
}

static inline const char *setup_kind_name(const Setup *setup, int kind) {
    return setup->kinds[kind].tile.name;
}

static inline const char *setup_treasure_name(const Setup *setup, int treasure) {
    return setup->library->treasures[setup->treasure_names[treasure]];
}

#endif
