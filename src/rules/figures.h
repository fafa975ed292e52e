// The sorts of figure, and the word in which a feature sums up those that stand on it.
#ifndef BASTIDE_FIGURES_H
#define BASTIDE_FIGURES_H

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    FIGURE_MEEPLE,
    FIGURE_BIG,
    FIGURE_ABBOT,
    FIGURE_BUILDER,
    FIGURE_PIG,
    FIGURE_MAYOR,
    FIGURE_WAGON,
    FIGURE_SHEPHERD,
    FIGURE_BARN,
    FIGURE_COUNT,                 // Of those that belong to a seat.
    FIGURE_DRAGON = FIGURE_COUNT, // The rest are neutral.
    FIGURE_FAIRY,
    FIGURE_TOWER,
} Figure;

enum { MEEPLES_EACH = 7 };

// A cache of Game.pieces with a byte for each seat, so that joining features is one addition. A
// feature is occupied unless it is zero.
typedef uint64_t Figures;

// A seat's byte. It has one of each flagged figure, so the flags never carry.
enum {
    HOLDS_STRENGTH = 0x0F, // Of the followers whose strength is fixed.
    HOLDS_BIG = 0x10,
    HOLDS_ABBOT = 0x20,
    HOLDS_HELPER = 0x40, // The builder; in a field, the pig.
    HOLDS_MAYOR = 0x80,  // In a city.
    HOLDS_BARN = 0x80,   // In a field.
};

#define FIGURES_EACH_SEAT UINT64_C(0x010101010101)

// What one of a seat's figures adds to its feature's word. The shepherd occupies nothing.
static inline Figures figures_one(int seat, int figure) {
    static const uint8_t bytes[FIGURE_COUNT] = {[FIGURE_MEEPLE] = 1,
                                                [FIGURE_BIG] = HOLDS_BIG + 2,
                                                [FIGURE_ABBOT] = HOLDS_ABBOT + 1,
                                                [FIGURE_BUILDER] = HOLDS_HELPER,
                                                [FIGURE_PIG] = HOLDS_HELPER,
                                                [FIGURE_MAYOR] = HOLDS_MAYOR,
                                                [FIGURE_WAGON] = 1,
                                                [FIGURE_BARN] = HOLDS_BARN};
    return (Figures)bytes[figure] << 8 * seat;
}

static inline bool figures_hold(Figures figures, int seat, unsigned flags) {
    return figures >> 8 * seat & flags;
}

// Each seat's weight for a majority, a byte each, without its mayor: see game_strengths.
static inline uint64_t figures_strengths(Figures figures) {
    return figures & FIGURES_EACH_SEAT * HOLDS_STRENGTH;
}

static inline int figures_strength(Figures figures, int seat) {
    return (int)(figures >> 8 * seat & HOLDS_STRENGTH);
}

// The seats that have or share the greatest of such weights, a bit each.
static inline unsigned strongest_seats(uint64_t strengths) {
    unsigned owners = 0;
    unsigned most = 1;
    unsigned seat_bit = 1;
    for (uint64_t rest = strengths; rest; rest >>= 8, seat_bit <<= 1) {
        unsigned strength = rest & 0xFF;
        owners = (strength > most ? 0 : owners) | (strength >= most ? seat_bit : 0);
        most = strength > most ? strength : most;
    }
    return owners;
}

// The majority by the word alone. game_owners also knows of mayors and hills.
static inline unsigned figures_owners(Figures figures) {
    return strongest_seats(figures_strengths(figures));
}

static inline bool figure_is_follower(int figure) {
    return figure <= FIGURE_ABBOT || figure == FIGURE_MAYOR || figure == FIGURE_WAGON;
}

static inline const char *figure_name(int figure) {
    static const char *const names[] = {"meeple", "big",      "abbot", "builder", "pig",   "mayor",
                                        "wagon",  "shepherd", "barn",  "dragon",  "fairy", "tower"};
    return names[figure];
}

#endif
