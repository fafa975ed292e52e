// The figures that stand on the landscape. Only these functions change the list, so that the
// features' words, the supplies and the list of cloisters stay in step with it.
#ifndef BASTIDE_PIECES_H
#define BASTIDE_PIECES_H

#include "game.h"

// The types of area that a follower may stand on, a bit each.
static inline unsigned follower_ground(const Setup *setup, int figure) {
    enum { LINES = 1 << AREA_ROAD | 1 << AREA_CITY, MONASTERY = 1 << AREA_MONASTERY };
    unsigned fields = (unsigned)(setup->choice.options.farmers != FARMERS_OFF) << AREA_FIELD;
    return figure <= FIGURE_BIG     ? LINES | MONASTERY | fields
           : figure == FIGURE_ABBOT ? MONASTERY | 1 << AREA_GARDEN
           : figure == FIGURE_MAYOR ? 1 << AREA_CITY
           : figure == FIGURE_WAGON ? LINES | MONASTERY
                                    : 0;
}

// Puts a figure from a seat's supply on an area of a tile, or on its tower with OFF_AREA.
Piece *piece_put(Game *game, int seat, int figure, int tile, int area);

// Puts the dragon or the fairy on a tile, or moves it there.
Piece *piece_move_neutral(Game *game, int figure, int tile, int area);

// Sends one figure home, with whatever cannot stay without it. Indexes of the list change.
void piece_remove(Game *game, int index);

// Sends home the figures of a feature that has been scored. Barns and shepherds stay.
void pieces_leave_feature(Game *game, FeatureId root);

// The index of a seat's or a neutral figure, or of the follower that a choice names; or NOT_FOUND.
int piece_find(const Game *game, int seat, int figure);
int piece_chosen(const Game *game, const Move *move);

// Where a figure stands, as a choice names it.
int piece_spot(const Game *game, const Piece *piece);

// The area that a choice names, on the tile that it gives.
int choice_area(const Game *game, const Move *move, int *tile);

// Whether a figure may be put on a tile at all.
bool game_tile_admits(const Game *game, int tile);

// Whether a follower may come to an area from afar: its feature is neither occupied nor completed.
bool game_area_vacant(const Game *game, int tile, int area);

// Each seat's weight in a feature's majority, a byte each; and the seats that it would pay.
uint64_t game_strengths(const Game *game, FeatureId root);
unsigned game_owners(const Game *game, FeatureId root);

static inline FeatureId piece_feature(const Game *game, const Piece *piece) {
    return board_root(&game->board, piece->feature);
}

static inline Cell piece_cell(const Game *game, const Piece *piece) {
    return game->board.tiles[piece->tile].cell;
}

static inline bool feature_has_follower(const Feature *feature, int seat) {
    unsigned mayor = feature->tally.type == AREA_CITY ? HOLDS_MAYOR : 0;
    return figures_hold(feature->figures, seat, HOLDS_STRENGTH | mayor);
}

#endif
