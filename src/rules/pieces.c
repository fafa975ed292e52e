#include "pieces.h"

#include "module.h"

#include <string.h>

static void occupy_cloister(Game *game, int tile, FeatureId root) {
    int around[8];
    Cell cell = game->board.tiles[tile].cell;
    game->board.features[root].tally.open =
        (uint16_t)(8 - board_tiles_around(&game->board, cell, around));
    game->cloisters[game->cloister_count++] = (Cloister){cell, root};
}

static void vacate_cloister(Game *game, FeatureId root) {
    Cloister *cloister = game->cloisters;
    while (cloister->feature != root) {
        cloister++;
    }
    *cloister = game->cloisters[--game->cloister_count];
}

Piece *piece_put(Game *game, int seat, int figure, int tile, int area) {
    Piece *piece = &game->pieces[game->piece_count++];
    *piece = (Piece){(uint16_t)tile, 0, (uint8_t)area, (uint8_t)figure, (int8_t)seat, 0};
    if (seat == NO_OWNER) {
        return piece;
    }
    game->players[seat].supply[figure]--;
    if (area != OFF_AREA) {
        piece->feature = board_feature_at(&game->board, tile, area);
        Feature *feature = &game->board.features[piece->feature];
        feature->figures += figures_one(seat, figure);
        if (area_is_cloister(feature->tally.type)) {
            occupy_cloister(game, tile, piece->feature);
        }
    }
    return piece;
}

Piece *piece_move_neutral(Game *game, int figure, int tile, int area) {
    int index = piece_find(game, NO_OWNER, figure);
    if (index == NOT_FOUND) {
        return piece_put(game, NO_OWNER, figure, tile, area);
    }
    game->pieces[index].tile = (uint16_t)tile;
    game->pieces[index].area = (uint8_t)area;
    return &game->pieces[index];
}

static void send_home(Game *game, const Piece *piece) {
    game->players[piece->seat].supply[piece->figure]++;
    if (piece->feature) {
        FeatureId root = piece_feature(game, piece);
        game->board.features[root].figures -= figures_one(piece->seat, piece->figure);
        if (area_is_cloister(game->board.features[root].tally.type)) {
            vacate_cloister(game, root);
        }
    }
}

void piece_remove(Game *game, int index) {
    Piece piece = game->pieces[index];
    game->piece_count--;
    memmove(&game->pieces[index], &game->pieces[index + 1],
            (size_t)(game->piece_count - index) * sizeof piece);
    send_home(game, &piece);
    FOR_MODULES(game->setup, removed, module) {
        module->removed(game, &piece);
    }
}

void pieces_leave_feature(Game *game, FeatureId root) {
    Feature *feature = &game->board.features[root];
    int count = game->piece_count;
    int kept = 0;
    // The same steps for each piece, since a processor cannot predict which ones leave.
    for (int i = 0; i < count; i++) {
        Piece piece = game->pieces[i];
        bool leaves = (piece_feature(game, &piece) == root) & (piece.figure < FIGURE_SHEPHERD);
        game->players[piece.seat & -leaves].supply[piece.figure & -leaves] += leaves;
        game->pieces[kept] = piece;
        kept += !leaves;
    }
    game->piece_count = kept;
    feature->figures &= feature->tally.type == AREA_FIELD ? FIGURES_EACH_SEAT * HOLDS_BARN : 0;
    if (area_is_cloister(feature->tally.type)) {
        vacate_cloister(game, root);
    }
}

int piece_find(const Game *game, int seat, int figure) {
    for (int i = 0; i < game->piece_count; i++) {
        if (game->pieces[i].figure == figure && game->pieces[i].seat == seat) {
            return i;
        }
    }
    return NOT_FOUND;
}

int piece_spot(const Game *game, const Piece *piece) {
    if (piece->figure == FIGURE_BARN) {
        return SPOT_CORNERS + piece->detail;
    }
    return piece->area == OFF_AREA
               ? SPOT_TOWER
               : tile_spot_of(&game_kind_at(game, piece->tile)->tile, piece->area,
                              game->board.tiles[piece->tile].rotation);
}

// A follower goes only to a vacant feature, so no area ever holds two.
int piece_chosen(const Game *game, const Move *move) {
    for (int i = 0; i < game->piece_count; i++) {
        const Piece *piece = &game->pieces[i];
        if (figure_is_follower(piece->figure) && cell_equal(piece_cell(game, piece), move->cell) &&
            piece_spot(game, piece) == move->choice.spot) {
            return i;
        }
    }
    return NOT_FOUND;
}

int choice_area(const Game *game, const Move *move, int *tile) {
    *tile = board_tile_at(&game->board, move->cell);
    return *tile == NOT_FOUND ? NOT_FOUND
                              : tile_area_of(&game_kind_at(game, *tile)->tile, move->choice.spot,
                                             game->board.tiles[*tile].rotation);
}

bool game_tile_admits(const Game *game, int tile) {
    FOR_MODULES(game->setup, bars, module) {
        if (module->bars(game, tile)) {
            return false;
        }
    }
    return true;
}

bool game_area_vacant(const Game *game, int tile, int area) {
    const Board *board = &game->board;
    const Feature *feature = &board->features[board_feature_at(board, tile, area)];
    int around[8];
    if (feature->figures) {
        return false;
    }
    return area_is_cloister(feature->tally.type)
               ? board_tiles_around(board, board->tiles[tile].cell, around) < 8
               : feature->tally.type == AREA_FIELD || feature->tally.open;
}

uint64_t game_strengths(const Game *game, FeatureId root) {
    enum { MOST_PENNANTS = UINT8_MAX - HOLDS_STRENGTH }; // More would change no majority.
    const Feature *feature = &game->board.features[root];
    uint64_t mayors = feature->figures / HOLDS_MAYOR & FIGURES_EACH_SEAT;
    uint64_t pennants = feature->tally.type == AREA_CITY ? feature->tally.shields : 0;
    return figures_strengths(feature->figures) +
           mayors * (pennants < MOST_PENNANTS ? pennants : MOST_PENNANTS);
}

OUT_OF_LINE static unsigned owners_by_modules(const Game *game, FeatureId root) {
    unsigned owners = strongest_seats(game_strengths(game, root));
    FOR_MODULES(game->setup, break_tie, module) {
        owners = owners & (owners - 1) ? module->break_tie(game, root, owners) : owners;
    }
    return owners;
}

unsigned game_owners(const Game *game, FeatureId root) {
    return game->setup->modules ? owners_by_modules(game, root)
                                : figures_owners(game->board.features[root].figures);
}
