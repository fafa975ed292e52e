// A Move as the public API's one number. No move packs to 0.
#ifndef BASTIDE_PACKED_MOVE_H
#define BASTIDE_PACKED_MOVE_H

#include "move.h"
#include "setup.h"

// Where each field starts. The next one's start gives its width.
enum {
    PACKED_TYPE = 0,
    PACKED_SEAT = 3,
    PACKED_KIND = 6, // Plus two, which wraps KIND_UNKNOWN and KIND_NONE round to 0 and 1.
    PACKED_X = 15,
    PACKED_Y = 26,
    PACKED_ROTATION = 37,
    PACKED_OWN = 39,
    PACKED_ITEM = 40,
    PACKED_ACTION = 44, // Whether there is one. Its verb then takes the place of the figures.
    PACKED_COUNT = 45,
    PACKED_FIGURES = 47,
    PACKED_FIGURE_BITS = 7, // Three for the figure, and four for the area.
    PACKED_REACH = 1023,    // The furthest cell. No landscape gets there.
};

_Static_assert(MAX_KINDS + 2 <= 1 << (PACKED_X - PACKED_KIND), "every kind fits");
_Static_assert((int)MAX_TILES < (int)PACKED_REACH, "every cell fits");
_Static_assert(MAX_TREASURES <= 16 && MAX_AREAS <= 16, "every treasure and area fits");

// A choice takes the place of the figures.
enum {
    PACKED_VERB = PACKED_FIGURES,
    PACKED_CHOSEN_FIGURE = PACKED_VERB + 5,
    PACKED_SPOT = PACKED_CHOSEN_FIGURE + 4,
    PACKED_END = PACKED_SPOT + 5,
};

_Static_assert(VERB_COUNT <= 32 && FIGURE_BARN <= 8 && SPOT_COUNT <= 32, "every choice fits");

static inline uint64_t packed_move(const Move *move) {
    uint64_t bits = (uint64_t)(move->type + 1) << PACKED_TYPE |
                    (uint64_t)move->seat << PACKED_SEAT |
                    (uint64_t)(uint16_t)(move->kind + 2) << PACKED_KIND |
                    (uint64_t)(move->cell.x + PACKED_REACH) << PACKED_X |
                    (uint64_t)(move->cell.y + PACKED_REACH) << PACKED_Y |
                    (uint64_t)move->rotation << PACKED_ROTATION |
                    (uint64_t)move->own << PACKED_OWN | (uint64_t)move->step.count << PACKED_COUNT;
    if (move->type == MOVE_CHOOSE) {
        bits |= (uint64_t)move->choice.item << PACKED_ITEM |
                (uint64_t)(move->choice.verb - VERB_TAKE) << PACKED_VERB |
                (uint64_t)move->choice.figure << PACKED_CHOSEN_FIGURE |
                (uint64_t)move->choice.spot << PACKED_SPOT;
    }
    if (move->step.action) {
        bits |= (uint64_t)1 << PACKED_ACTION;
        bits |= move->step.count ? 0 : (uint64_t)(move->step.action - VERB_RECALL) << PACKED_VERB;
    }
    for (int i = 0; i < move->step.count; i++) {
        Deployment placed = move->step.figures[i];
        bits |= (uint64_t)(placed.figure | placed.area << 3)
                << (PACKED_FIGURES + i * PACKED_FIGURE_BITS);
    }
    return bits;
}

static inline int packed_field(uint64_t bits, int start, int end) {
    return (int)(bits >> start & ((1U << (end - start)) - 1));
}

// Trusts the number.
static inline Move packed_move_open(uint64_t bits) {
    Move move = {
        .type = (uint8_t)(packed_field(bits, PACKED_TYPE, PACKED_SEAT) - 1),
        .seat = (uint8_t)packed_field(bits, PACKED_SEAT, PACKED_KIND),
        .kind = (uint16_t)(packed_field(bits, PACKED_KIND, PACKED_X) - 2),
        .cell = {(int16_t)(packed_field(bits, PACKED_X, PACKED_Y) - PACKED_REACH),
                 (int16_t)(packed_field(bits, PACKED_Y, PACKED_ROTATION) - PACKED_REACH)},
        .rotation = (uint8_t)packed_field(bits, PACKED_ROTATION, PACKED_OWN),
        .own = packed_field(bits, PACKED_OWN, PACKED_ITEM),
        .step = {.count = (uint8_t)packed_field(bits, PACKED_COUNT, PACKED_FIGURES)},
    };
    int verb = move.step.count ? 0 : packed_field(bits, PACKED_VERB, PACKED_CHOSEN_FIGURE);
    if (move.type == MOVE_CHOOSE) {
        move.choice = (Choice){(uint8_t)(VERB_TAKE + verb),
                               (uint8_t)packed_field(bits, PACKED_CHOSEN_FIGURE, PACKED_SPOT),
                               (uint8_t)packed_field(bits, PACKED_SPOT, PACKED_END),
                               (uint8_t)packed_field(bits, PACKED_ITEM, PACKED_ACTION)};
    }
    if (packed_field(bits, PACKED_ACTION, PACKED_COUNT)) {
        move.step.action = (uint8_t)(VERB_RECALL + verb);
    }
    for (int i = 0; i < 2 && i < move.step.count; i++) {
        int start = PACKED_FIGURES + i * PACKED_FIGURE_BITS;
        move.step.figures[i] =
            (Deployment){(uint8_t)packed_field(bits, start, start + 3),
                         (uint8_t)packed_field(bits, start + 3, start + PACKED_FIGURE_BITS)};
    }
    return move;
}

// False for a number that move_parse could not have led to, which the referee may not be given.
bool packed_move_read(const Setup *setup, uint64_t bits, Move *move);

#endif
