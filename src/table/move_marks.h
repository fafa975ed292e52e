// A set of a game's moves, by their index in its record.
#ifndef BASTIDE_MOVE_MARKS_H
#define BASTIDE_MOVE_MARKS_H

#include "emit.h"
#include "json.h"
#include "library.h"

// A tile takes three moves at most: a take, a draw, and its placement or discard.
enum { MOST_MARKED_MOVES = 4 * MAX_TILES };

typedef struct {
    uint64_t words[MOST_MARKED_MOVES / 64 + 1];
} MoveMarks;

bool marks_has(const MoveMarks *marks, int move);
void marks_add(MoveMarks *marks, int64_t move);
void marks_truncate(MoveMarks *marks, int count); // Keeps those of the first `count` moves.

// As a list of indexes, which is left out when it is empty.
void marks_write(Emitter *out, const char *key, const MoveMarks *marks);
void marks_read(const Json *list, MoveMarks *marks);

#endif
