// A move: one line of a record. Seats count from 0 here, and from 1 in all text.
#ifndef BASTIDE_MOVE_H
#define BASTIDE_MOVE_H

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
    uint8_t count; // Two only beside a statue, in rising order of area.
    bool recall;   // Takes the abbot back instead.
    Deployment figures[2];
} FigureStep;

typedef enum {
    MOVE_DRAW,
    MOVE_PLACE,
    MOVE_DISCARD,
    MOVE_TAKE,
    MOVE_RESIGN,
    MOVE_TIMEOUT,
} MoveType;

typedef struct {
    uint8_t type; // MoveType
    uint8_t seat;
    // The tile drawn, placed, discarded or put in the crown. In a draw or a take, KIND_NONE leaves
    // it to chance, and stays in a take from an empty stack.
    uint16_t kind;
    Cell cell;
    uint8_t rotation; // Below the kind's rotation_count.
    bool own;         // A draw from the seat's own stack.
    uint8_t treasure; // The one taken.
    FigureStep step;
} Move;

// A growing list. Start it all zero, reuse it freely, and end with move_list_free.
typedef struct {
    Move *moves;
    int count, capacity;
} MoveList;

bool figure_step_equal(FigureStep a, FigureStep b);
bool move_equal(const Move *a, const Move *b);
bool move_list_add(MoveList *list, Move move); // False without memory.
void move_list_free(MoveList *list);

#endif
