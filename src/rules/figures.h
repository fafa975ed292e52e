// Figures, counted in one word with a byte for each seat. A feature and the players' supply use
// the same form, so joining features or sending figures home is one addition.
#ifndef BASTIDE_FIGURES_H
#define BASTIDE_FIGURES_H

#include <stdint.h>

typedef enum {
    FIGURE_MEEPLE,
    FIGURE_BIG,
    FIGURE_ABBOT,
    FIGURE_BUILDER,
    FIGURE_PIG,
    FIGURE_COUNT,
} Figure;

// In a seat's byte, bits 0-2 count meeples and bits 3-6 stand for the other figures.
typedef uint64_t Figures;

enum { MEEPLES_EACH = 7 };

#define FIGURES_EACH_SEAT UINT64_C(0x010101010101)
#define FIGURES_FOLLOWERS (FIGURES_EACH_SEAT * 0x1F)

static inline Figures figures_one(int seat, int figure) {
    return (Figures)1 << (8 * seat + (figure == FIGURE_MEEPLE ? 0 : figure + 2));
}

static inline int figures_count(Figures figures, int seat, int figure) {
    unsigned byte = (unsigned)(figures >> 8 * seat);
    return (int)(figure == FIGURE_MEEPLE ? byte & 7 : byte >> (figure + 2) & 1);
}

// Each seat's weight for a majority, a byte each: a big meeple counts as two.
static inline uint64_t figures_strengths(Figures figures) {
    return (figures & FIGURES_EACH_SEAT * 7) + (figures >> 2 & FIGURES_EACH_SEAT * 2) +
           (figures >> 4 & FIGURES_EACH_SEAT);
}

static inline int figures_strength(Figures figures, int seat) {
    return (int)(figures_strengths(figures) >> 8 * seat & 0xFF);
}

// The seats that have or share the majority, a bit each.
static inline unsigned figures_owners(Figures figures) {
    unsigned owners = 0;
    unsigned most = 1;
    unsigned seat_bit = 1;
    for (uint64_t rest = figures_strengths(figures); rest; rest >>= 8, seat_bit <<= 1) {
        unsigned strength = rest & 0xFF;
        owners = (strength > most ? 0 : owners) | (strength >= most ? seat_bit : 0);
        most = strength > most ? strength : most;
    }
    return owners;
}

static inline const char *figure_name(int figure) {
    static const char *const names[FIGURE_COUNT] = {"meeple", "big", "abbot", "builder", "pig"};
    return names[figure];
}

#endif
