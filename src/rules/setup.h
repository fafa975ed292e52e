// What is fixed before a game starts: seats, options, and the tiles in a form that is quick to lay.
// A setup is read-only once made, so any number of games and threads may share it.
#ifndef BASTIDE_SETUP_H
#define BASTIDE_SETUP_H

#include "error.h"
#include "figures.h"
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
// Abbeys lie face up, so a draw names one.
typedef enum { PILE_RIVER, PILE_LAND, PILE_OWN, PILE_TREASURE, PILE_ABBEY, PILE_COUNT } Pile;

// What the game's tiles bring, whatever their sets use.
typedef enum {
    HOOK_CARGO = 1, // Goods or treasures.
    HOOK_BONUS = 2,
    HOOK_STATUE = 4,
    HOOK_STACKS = 8,     // Own stacks or treasure stacks.
    HOOK_ODD_EDGES = 16, // Abbeys, or cities that share an edge.
} Hook;

// The pictures that have a rule, once the module that reads them is in play.
typedef enum {
    SIGN_VOLCANO = 1,
    SIGN_DRAGON = 2,
    SIGN_PORTAL = 4,
    SIGN_TOWER = 8,
    SIGN_HILL = 16,
    SIGN_VINEYARD = 32,
} Sign;

// What the endgame solver may assume. It does so only if every module in play vouches for it.
typedef enum {
    // A figure can only help its owner, and equally on any area of its feature.
    SHORTCUT_FIGURES_HELP = 1,
    // The pile holds just the unseen tiles, loses one at a draw, and ends the game when empty.
    SHORTCUT_PLAIN_PILE = 2,
    // What the last tile gains depends only on what endgame_last.c puts in its key.
    SHORTCUT_LOCAL_GAIN = 4,
    ALL_SHORTCUTS = 7,
} Shortcut;

typedef enum {
    FEATURE_BOOSTED = 1, // Has an inn or a cathedral.
    FEATURE_TWINNED = 2, // Runs over a tile that has another area of its type.
    FEATURE_SCORED = 4,  // Completed, and dealt with.
    FEATURE_SHARED = 8,  // Has half of an edge.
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
    bool shares_edges;
    uint8_t signs;       // Sign
    uint8_t pile;        // Pile
    uint16_t count;      // In the pile at the start; in each stack for PILE_OWN.
    uint16_t last_count; // Of those, how many are drawn last.
    uint16_t stock;      // Where Game.stock counts it; own tiles add the seat.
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
    unsigned uses;      // Uses
    unsigned modules;   // Uses: those, and the modules that the tiles' marks bring into play.
    unsigned hooks;     // Hook
    unsigned shortcuts; // Shortcut
    uint8_t supply[FIGURE_COUNT];         // Each seat's figures.
    uint16_t state_offsets[MODULE_COUNT]; // Of each module's part of Game.states.
    Kind *kinds; // In order of name, so that draws do not depend on the order of the sets.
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
    int tile_limit, part_limit, border_limit, stock_size, states_size;
} Setup;

// NULL, with the reason, for a combination that cannot be played.
Setup *setup_new(const Library *library, const SetupChoice *choice, Error *error);

// The same setup over `library`, which is its library or a clone of it. NULL without memory.
Setup *setup_clone(const Setup *setup, const Library *library);
void setup_free(Setup *setup);

// The kind that a name means in this game, or KIND_NONE. Ignores letter case.
uint16_t setup_find_kind(const Setup *setup, const char *name);

static inline bool pile_is_personal(Pile pile) {
    return pile == PILE_OWN || pile == PILE_ABBEY;
}

static inline int setup_stock_index(const Setup *setup, int kind, int seat) {
    const Kind *info = &setup->kinds[kind];
    return info->stock + (pile_is_personal(info->pile) ? seat : 0);
}

static inline const char *setup_kind_name(const Setup *setup, int kind) {
    return setup->kinds[kind].tile.name;
}

static inline const char *setup_treasure_name(const Setup *setup, int treasure) {
    return setup->library->treasures[setup->treasure_names[treasure]];
}

#endif
