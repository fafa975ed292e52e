// Counts a reason's outs afresh, by trying every tile in every place.
#include "audit_parts.h"

#include <limits.h>

static int land_stock(const Game *game, int kind) {
    return game->setup->kinds[kind].pile == PILE_LAND ? game_stock(game, kind, 0) : 0;
}

static bool has_barn(const Game *game, FeatureId root) {
    bool found = false;
    for (const Piece *piece = game->pieces; piece < game->pieces + game->piece_count; piece++) {
        found |= piece->figure == FIGURE_BARN && piece_feature(game, piece) == root;
    }
    return found;
}

// The land tiles that can be laid so that the feature is completed, or with a seat, so that it
// holds the feature.
static int count_by_laying(const Played *side, int seat) {
    static Placement placements[MAX_PLACEMENTS];
    Game *trial = game_clone(side->game);
    int count = 0;
    for (int kind = 0; side->root && kind < trial->setup->kind_count; kind++) {
        bool found = false;
        int ways = land_stock(side->game, kind) ? game_placements(side->game, kind, placements) : 0;
        for (int i = 0; i < ways && !found; i++) {
            game_copy(trial, side->game);
            trial->turn.drawn = (uint16_t)kind;
            trial->turn.crowned = KIND_NONE;
            game_lay(trial, kind, placements[i]);
            FeatureId root = board_root(&trial->board, side->root);
            found = seat == NOT_FOUND
                        ? feature_completed(trial, root)
                        : game_owners(trial, root) >> seat & 1 && !has_barn(trial, root);
        }
        count += found ? land_stock(side->game, kind) : 0;
    }
    game_free(trial);
    return count;
}

// Whether the feature needs a tile on an empty cell.
static bool needs(const Played *side, Cell cell) {
    const Board *board = &side->game->board;
    bool is_cloister = area_is_cloister(type_of(side, side->root));
    for (int tile = 0; tile < board->count.tiles; tile++) {
        const LaidTile *laid = &board->tiles[tile];
        const TileKind *kind = &game_kind_at(side->game, tile)->tile;
        for (int area = 0; cell_near(laid->cell, cell) && area < kind->area_count; area++) {
            unsigned edges = area_turned(kind->areas[area], laid->rotation).edges;
            bool leads_there = is_cloister;
            for (int way = 0; way < 4; way++) {
                leads_there |= edges >> way & 1 && cell_equal(cell_beside(laid->cell, way), cell);
            }
            if (leads_there && board_feature_at(board, tile, area) == side->root) {
                return true;
            }
        }
    }
    return false;
}

static int land_fitting(const Game *game, int slot) {
    int count = 0;
    for (int kind = 0; kind < game->setup->kind_count; kind++) {
        bool fits = survey_kind_slots(game, kind, slot / 64) >> slot % 64 & 1;
        count += fits ? land_stock(game, kind) : 0;
    }
    return count;
}

static int count_at_holes(const Played *side, OutsKind kind) {
    const Board *board = &side->game->board;
    int holes = 0;
    int fewest = INT_MAX;
    for (int slot = 0; slot < board->count.slots; slot++) {
        if (board_slot_live(board, slot) && needs(side, board->slots[slot].cell)) {
            int fitting = land_fitting(side->game, slot);
            fewest = fitting < fewest ? fitting : fewest;
            holes++;
        }
    }
    if (area_is_cloister(type_of(side, side->root))) {
        holes = CLOISTER_TILES - worth(side, side->root);
    }
    return kind == OUTS_FITS ? fewest : holes;
}

int standing(const Game *game, int seat, bool as_lead) {
    int scores[MAX_SEATS];
    int rival = 0;
    game_final_scores(game, scores, NULL);
    for (int other = 0; as_lead && other < game->setup->seat_count; other++) {
        rival = other != seat && scores[other] > rival ? scores[other] : rival;
    }
    return scores[seat] - rival;
}

int best_standing(const Game *game, int seat, bool as_lead) {
    MoveList list = {0};
    Game *trial = game_clone(game);
    int most = INT_MIN;
    if (game->seat == seat && game->phase != PHASE_DRAW) {
        game_moves(game, trial, &list);
    }
    for (int i = 0; i < list.count; i++) {
        const Move *move = &list.moves[i];
        if (move->type == MOVE_PLACE ||
            (game->phase == PHASE_DECIDE && !chance_decides(game, move))) {
            game_copy(trial, game);
            game_play(trial, move, NULL);
            int value = standing(trial, seat, as_lead);
            most = value > most ? value : most;
        }
    }
    move_list_free(&list);
    game_free(trial);
    return most == INT_MIN ? standing(game, seat, as_lead) : most;
}

static int count_gaining(const Played *side, int seat, int points) {
    Game *drawn = game_clone(side->game);
    int count = 0;
    for (int kind = 0; kind < drawn->setup->kind_count; kind++) {
        if (land_stock(side->game, kind)) {
            game_copy(drawn, side->game);
            drawn->seat = seat;
            drawn->turn = (Turn){seat, KIND_NONE, KIND_NONE, .begun = true};
            int before = standing(drawn, drawn->seat, false);
            game_draw(drawn, kind);
            count += best_standing(drawn, drawn->seat, false) - before >= points
                         ? land_stock(side->game, kind)
                         : 0;
        }
    }
    game_free(drawn);
    return count;
}

// From the tiles' layouts.
static int count_cities(const Played *side) {
    static bool seen[MAX_TILES * MAX_AREAS + 1];
    const Board *board = &side->game->board;
    int count = 0;
    memset(seen, 0, sizeof seen);
    for (int tile = 0; tile < board->count.tiles; tile++) {
        const Kind *kind = game_kind_at(side->game, tile);
        for (int i = 0; i < kind->border_count; i++) {
            if (board_feature_at(board, tile, kind->borders[i][0]) == side->root) {
                FeatureId city = board_feature_at(board, tile, kind->borders[i][1]);
                count += !seen[city];
                seen[city] = true;
            }
        }
    }
    return count;
}

static int count_outs(const Audit *audit, const Played *side) {
    const Reason *reason = audit->reason;
    switch (reason->outs.kind) {
    case OUTS_CLOSES:
        return count_by_laying(side, NOT_FOUND);
    case OUTS_JOINS:
        return count_by_laying(side, reason->code == REASON_LETS_JOIN ? reason->seat : audit->seat);
    case OUTS_CITIES:
        return count_cities(side);
    case OUTS_GAINS:
        return count_gaining(side, reason->seat == NOT_FOUND ? audit->seat : reason->seat,
                             reason->points);
    default:
        return count_at_holes(side, reason->outs.kind);
    }
}

bool outs_are_right(const Audit *audit) {
    Outs outs = audit->reason->outs;
    int total = 0;
    for (int kind = 0; kind < audit->before->setup->kind_count; kind++) {
        total += land_stock(audit->before, kind);
    }
    return outs.kind == OUTS_NONE ||
           (outs.of == total && outs.played == count_outs(audit, &audit->played) &&
            outs.best == count_outs(audit, &audit->best));
}
