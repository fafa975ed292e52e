// A move: one line of a record. Seats count from 0 here, and from 1 in all text.
#ifndef BASTIDE_MOVE_H
#define BASTIDE_MOVE_H

#include "sets/list.h"

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    int16_t x, y; // x grows east and y south.
} Cell;

typedef struct {
    uint8_t figure; // Figure
    uint8_t area;   // An index of the kind's areas.
} Deployment;

// Step 2 of a turn. All zero places nothing.
typedef struct {
    uint8_t count;  // Two only beside a statue, in rising order of area.
    uint8_t action; // A Verb that takes the place of any figure. Its target is chosen next.
    Deployment figures[2];
} FigureStep;

// The answer to a decision. With Move.cell, the parts that the verb's form names are its target,
// and the others are zero.
typedef struct {
    uint8_t verb;   // Verb
    uint8_t figure; // Figure
    uint8_t spot;   // Spot
    uint8_t item;   // A treasure or a seat.
} Choice;

typedef enum {
    MOVE_DRAW,
    MOVE_PLACE,
    MOVE_DISCARD,
    MOVE_CHOOSE,
    MOVE_RESIGN,
    MOVE_TIMEOUT,
} MoveType;

typedef struct {
    uint8_t type; // MoveType
    uint8_t seat;
    // The tile drawn, placed or discarded, or what chance gave to a choice. KIND_NONE leaves it to
    // chance, and stays in a choice that chance has no part in.
    uint16_t kind;
    Cell cell;
    uint8_t rotation; // Below the kind's rotation_count.
    bool own;         // A draw from the seat's own stack.
    Choice choice;
    FigureStep step;
} Move;

// A growing list. Start it all zero, reuse it freely, and end with move_list_free.
typedef struct {
    Move *moves;
    int count, capacity;
} MoveList;

static inline bool move_withdraws(const Move *move) {
    return move->type == MOVE_RESIGN || move->type == MOVE_TIMEOUT;
}

bool figure_step_equal(FigureStep a, FigureStep b);
bool move_equal(const Move *a, const Move *b);
bool move_list_add(MoveList *list, Move move); // False without memory.
void move_list_free(MoveList *list);

#endif
