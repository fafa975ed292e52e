// Moves, spots and score events as text.
#ifndef BASTIDE_MOVE_TEXT_H
#define BASTIDE_MOVE_TEXT_H

#include "scoring.h"

typedef struct {
    char text[160];
} MoveText;

// The move in its one spelling, with no seat: `U 1,0 90 meeple@E`, `draw land`, `take gem ?`.
MoveText move_text(const Setup *setup, const Move *move);

// Reads such a line, in any spelling, as a move of the deciding seat. It does not judge the move.
bool move_parse(const Game *game, const char *line, Move *move, Error *error);

// The spot that names an area of a tile lying at `rotation`: `N`, `ESE`, `C` or `inner`.
const char *spot_name(const TileKind *kind, int area, int rotation);

// The area at a spot of a tile lying at `rotation`, or NOT_FOUND with the reason.
int spot_parse(const TileKind *kind, const char *spot, int rotation, Error *error);

// Why points were scored: `City, 4 tiles and 1 pennant`.
MoveText score_event_text(const Setup *setup, const ScoreEvent *event);

// One word for the reason: road, city, field, monastery, garden, recall, fed-city, goods,
// treasures, neighbours, own-stack, crown, or the name of a Bonus.
const char *score_reason_name(const ScoreEvent *event);

#endif
