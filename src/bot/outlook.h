// A position as the evaluations see it: the features that matter, the holes that they still need
// filled, and the features that one tile could join to them.
#ifndef BASTIDE_OUTLOOK_H
#define BASTIDE_OUTLOOK_H

#include "unseen.h"

enum {
    MAX_PROSPECTS = 160, // Every occupied feature, and as many free ones as there is room for.
    KEPT_HOLES = 3,
    KEPT_JOINS = 6,
    NO_SLOT = MAX_SLOTS,
    CERTAIN = 255, // Chances are bytes.
};

// Counts of unseen tiles, up to 255.
typedef struct {
    uint8_t fits;       // 0 makes the hole dead.
    uint8_t closers;    // Fit, and give the feature no new open edge.
    uint8_t carriers;   // Fit, and give it one at most.
    uint8_t killers;    // Could be laid next to the hole now so that nothing fits it.
    uint8_t squeezers;  // The same, so that hardly anything does.
    uint8_t invaders;   // The same, pointing a new feature of this type at it.
    uint8_t neighbours; // Tiles that share an edge with the hole.
} Hole;

typedef struct {
    uint8_t other; // An index of Outlook.prospects.
    uint8_t tiles; // Unseen tiles that would join the two, added up over their common holes.
} Join;

// An occupied feature, or a free one that may be worth taking.
typedef struct {
    Figures figures;
    FeatureId root;
    uint8_t type; // AreaType
    uint8_t join_count;
    int16_t points_now;     // If the game ended now.
    int16_t points_done;    // If it were completed as it is. For a field, with the cities expected.
    int hole_count;         // For a field, the free cells that it touches.
    uint64_t hole_gain;     // What it adds to Outlook.hole_gains at each of its holes.
    float finish;           // The chance that it is completed; 0 with a dead hole, and for a field.
    Hole holes[KEPT_HOLES]; // The hardest first.
    Join joins[KEPT_JOINS];
    uint16_t slots[KEPT_HOLES];  // Where they are; NO_SLOT for a cell that no tile touches.
    uint8_t efforts[KEPT_HOLES]; // What orders the holes.
    // A field's completed and open cities, as bits that only tell cities apart.
    uint64_t done_cities, open_cities;
    float owned_cities_expected,
        free_cities_expected; // A field's chances of more cities, with and without knights.
    uint8_t fed[MAX_SEATS];   // For a city: how many of its fields each seat owns.
} Prospect;

enum { MISS_STEPS = 4, MISS_TABLE_SIZE = 64 }; // Steps to a tile.

typedef struct {
    Unseen *unseen;
    int tiles_left;
    int count;
    Prospect prospects[MAX_PROSPECTS + 1]; // The last takes what concerns no prospect.
    float misses[MISS_TABLE_SIZE];         // The chance that a seat draws none of so many tiles.
    // By slot, a byte a seat: how much the seat's features gain from a tile there.
    uint64_t hole_gains[MAX_SLOTS + 1];
    uint8_t *prospect_of;       // By root feature.
    uint8_t *city_bits;         // By root feature.
    uint8_t city_prospects[64]; // By city bit.
} Outlook;

Outlook *outlook_new(const Setup *setup); // NULL without memory.
void outlook_free(Outlook *outlook);

// Describes a game of that setup, at any moment. It reads no secret.
void outlook_survey(Outlook *outlook, const Game *game);

static inline bool prospect_is_dead(const Prospect *prospect) {
    return prospect->type != AREA_FIELD && prospect->hole_count && !prospect->holes[0].fits;
}

static inline uint8_t capped_byte(int number) {
    return (uint8_t)(number > UINT8_MAX ? UINT8_MAX : number);
}

#endif
