#include "view_board.h"

#include "move_text.h"
#include "pieces.h"

void view_kind(Emitter *out, const char *key, const Setup *setup, int kind) {
    if (kind == KIND_NONE) {
        emit_null(out, key);
    } else {
        emit_string(out, key, kind == KIND_UNKNOWN ? "?" : setup_kind_name(setup, kind));
    }
}

static const char *worth_detail(const Setup *setup, const ScoreEvent *worth) {
    if (worth->reason == SCORE_GOODS) {
        return good_name(worth->detail);
    }
    return worth->reason == SCORE_NEIGHBOURS ? setup->library->pictures[worth->detail] : NULL;
}

static void write_worth(Emitter *out, const Setup *setup, const ScoreEvent *worth) {
    emit_string(out, "reason", score_reason_name(worth));
    emit_int(out, "points", worth->points);
    emit_int(out, "count", worth->count);
    emit_int(out, "shields", worth->shields);
    emit_int(out, "treasures", worth->treasures);
    emit_bool(out, "boosted", worth->boosted);
    emit_string(out, "detail", worth_detail(setup, worth));
}

void view_event(Emitter *out, const Game *game, const ScoreEvent *event) {
    int tiles[MAX_TILES];
    emit_object(out, NULL);
    write_worth(out, game->setup, event);
    emit_seat(out, "seat", event->seat);
    emit_bool(out, "final", event->final);
    emit_int_or_null(out, "feature", event->feature != 0, board_root(&game->board, event->feature));
    emit_ints(out, "tiles", tiles, score_event_tiles(game, event, tiles));
    emit_end(out);
}

static void write_figures(Emitter *out, const Game *game, int tile) {
    emit_array(out, "figures");
    for (const Piece *piece = game->pieces; piece < game->pieces + game->piece_count; piece++) {
        if (piece->tile == tile) {
            emit_object(out, NULL);
            emit_seat(out, "seat", piece->seat);
            emit_string(out, "figure", figure_name(piece->figure));
            emit_int(out, "area", piece->area);
            emit_end(out);
        }
    }
    emit_end(out);
}

static void write_tile(Emitter *out, const Game *game, int index) {
    const LaidTile *tile = &game->board.tiles[index];
    emit_object(out, NULL);
    view_kind(out, "kind", game->setup, tile->kind);
    emit_int(out, "x", tile->cell.x);
    emit_int(out, "y", tile->cell.y);
    emit_int(out, "rotation", 90 * tile->rotation);
    emit_seat(out, "seat", tile->seat);
    emit_array(out, "features");
    for (int area = 0; area < game->setup->kinds[tile->kind].area_count; area++) {
        emit_int(out, NULL, board_feature_at(&game->board, index, area));
    }
    emit_end(out);
    write_figures(out, game, index);
    emit_end(out);
}

static void write_feature(Emitter *out, const Game *game, FeatureId root) {
    const Feature *feature = &game->board.features[root];
    ScoreEvent worth = feature_worth(game, root);
    emit_object(out, NULL);
    emit_int(out, "id", root);
    emit_string(out, "type", area_type_name(feature->tally.type));
    emit_bool(out, "completed", feature_completed(game, root));
    emit_seats(out, "owners", game_owners(game, root));
    emit_object(out, "worth");
    write_worth(out, game->setup, &worth);
    emit_end(out);
    if (feature->tally.type == AREA_FIELD) {
        FeatureId cities[MAX_TILES * MAX_TILE_BORDERS];
        int count = field_cities(game, root, cities);
        emit_array(out, "cities");
        for (int i = 0; i < count; i++) {
            emit_int(out, NULL, cities[i]);
        }
        emit_end(out);
    }
    emit_end(out);
}

static void write_features(Emitter *out, const Game *game) {
    const Board *board = &game->board;
    bool written[MAX_TILES * MAX_AREAS + 1] = {false};
    emit_array(out, "features");
    for (int tile = 0; tile < board->count.tiles; tile++) {
        for (int area = 0; area < game->setup->kinds[board->tiles[tile].kind].area_count; area++) {
            FeatureId root = board_feature_at(board, tile, area);
            if (!written[root]) {
                written[root] = true;
                write_feature(out, game, root);
            }
        }
    }
    emit_end(out);
}

void view_landscape(Emitter *out, const Game *game) {
    const uint16_t hand[] = {game->turn.drawn, game->turn.crowned};
    emit_array(out, "hand");
    for (int i = 0; i < 2; i++) {
        if (hand[i] != KIND_NONE && game->phase != PHASE_OVER) {
            view_kind(out, NULL, game->setup, hand[i]);
        }
    }
    emit_end(out);
    emit_int(out, "tilesLeft", game_tiles_left(game));
    emit_object(out, "stacks");
    for (int treasure = 0; treasure < game->setup->treasure_count; treasure++) {
        emit_int(out, setup_treasure_name(game->setup, treasure), game->stack_heights[treasure]);
    }
    emit_end(out);
    emit_array(out, "tiles");
    for (int tile = 0; tile < game->board.count.tiles; tile++) {
        write_tile(out, game, tile);
    }
    emit_end(out);
    write_features(out, game);
}

typedef struct {
    Emitter *out;
    const Game *game;
} EventWriter;

static void write_final_event(void *context, const ScoreEvent *event) {
    const EventWriter *writer = context;
    view_event(writer->out, writer->game, event);
}

void view_final_scoring(Emitter *out, const Game *game) {
    int scores[MAX_SEATS];
    emit_array(out, "finalEvents");
    game_final_scores(game, scores, &(ScoreLog){write_final_event, &(EventWriter){out, game}});
    emit_end(out);
    emit_ints(out, "final", scores, game->setup->seat_count);
}

static int unseen_count(const Game *game, int kind, int seat) {
    return game->setup->kinds[kind].pile == PILE_OWN && seat < 0 ? 0 : game_stock(game, kind, seat);
}

// Adds `count` to each slot in which a kind fits at some rotation.
static void count_fits(const Game *game, int kind, int count, int fits[MAX_SLOTS]) {
    for (int word = 0; word < board_word_count(&game->board); word++) {
        uint64_t slots = 0;
        for (int rotation = 0; rotation < game->setup->kinds[kind].rotation_count; rotation++) {
            slots |= game_fits(game, kind, rotation, word);
        }
        for (; slots; slots &= slots - 1) {
            fits[64 * word + __builtin_ctzll(slots)] += count;
        }
    }
}

void view_aids(Emitter *out, const Game *game, int seat) {
    int fits[MAX_SLOTS] = {0};
    emit_object(out, "aids");
    emit_object(out, "remaining");
    for (int kind = 0; kind < game->setup->kind_count; kind++) {
        int count = unseen_count(game, kind, seat);
        if (count > 0) {
            emit_int(out, setup_kind_name(game->setup, kind), count);
            count_fits(game, kind, count, fits);
        }
    }
    emit_end(out);
    emit_array(out, "holes");
    for (int slot = 0; slot < game->board.count.slots; slot++) {
        if (board_slot_live(&game->board, slot)) {
            emit_object(out, NULL);
            emit_int(out, "x", game->board.slots[slot].cell.x);
            emit_int(out, "y", game->board.slots[slot].cell.y);
            emit_int(out, "fits", fits[slot]);
            emit_end(out);
        }
    }
    emit_end(out);
    emit_end(out);
}
