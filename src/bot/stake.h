// The evaluations' inputs. A position's value for a seat is a sum over its stakes in features,
// plus its standing. Stakes are small and have no padding, so that they can be hashed.
#ifndef BASTIDE_STAKE_H
#define BASTIDE_STAKE_H

#include "outlook.h"

enum { CITY_PARTS = 8, MAX_STAKES = MAX_PROSPECTS + MAX_OCCUPIED, NOBODY = MAX_SEATS };

typedef enum { JOIN_HOSTILE, JOIN_FRIENDLY, JOIN_FREE, JOIN_SORTS } JoinSort;

// The likeliest join of one sort.
typedef struct {
    uint8_t tiles;
    uint8_t mine, rival; // The strengths in the other feature.
    uint8_t worth;       // What it would add.
} JoinChance;

// A seat's part in the turn order and its resources, which every stake repeats.
typedef struct {
    uint8_t supply, rival_supply; // Meeples in hand; for the rivals, the mean.
    uint8_t wait;                 // Turns of others before this seat's next.
    uint8_t draws;                // Its turns left.
    uint8_t tiles_left;
    uint8_t seats;
} Resources;

// A prospect as one seat sees it. A free one is seen by the seat that moves next.
typedef struct {
    uint8_t type;
    uint8_t mine, rival; // Strengths: this seat's, and the greatest of the others'.
    uint8_t followers;   // This seat's.
    uint8_t helper;      // Its builder or pig is there.
    uint8_t abbot;
    uint8_t goods, treasures, boosted;
    uint8_t points_now, points_done;
    uint8_t finish; // Of CERTAIN.
    uint8_t hole_count;
    uint8_t owned_cities_expected, free_cities_expected; // In CITY_PARTS to a city.
    uint8_t open_cities;
    uint8_t fed_mine, fed_rival;
    Hole holes[KEPT_HOLES];
    // At each hole, what other features gain from a tile there: this seat's, and the rivals'.
    uint8_t own_gains[KEPT_HOLES], rival_gains[KEPT_HOLES];
    JoinChance joins[JOIN_SORTS];
    uint8_t hostile_tiles; // Over all hostile joins.
    Resources resources;
} Stake;

_Static_assert(sizeof(Stake) == 64, "stakes are hashed as eight words");

typedef struct {
    float banked; // The score, with what the goods, the own stack and the crown should give.
    Resources resources;
    uint8_t figures[FIGURE_COUNT]; // In hand.
    uint8_t own_left, crown, extra;
    uint8_t monasteries; // Among the unseen tiles.
} Standing;

// A whole position.
typedef struct {
    int seat_count;
    int mover;
    Standing standings[MAX_SEATS];
    int stake_count;
    uint8_t holders[MAX_STAKES]; // A seat, or NOBODY.
    Stake stakes[MAX_STAKES];
} Ledger;

// `outlook` has surveyed `game`.
void ledger_fill(Ledger *ledger, const Outlook *outlook, const Game *game);

#endif
