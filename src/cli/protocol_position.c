// The engine protocol's `position`: the table as one line of JSON.
#include "protocol.h"

#include "emit.h"
#include "move_text.h"
#include "survey.h"
#include "vocabulary.h"

static const char *kind_word(const Setup *setup, uint16_t kind) {
    if (kind == KIND_NONE) {
        return NULL;
    }
    return kind == KIND_UNKNOWN ? "?" : setup_kind_name(setup, kind);
}

static void write_cell(Emitter *out, Cell cell) {
    emit_int(out, "x", cell.x);
    emit_int(out, "y", cell.y);
}

static void write_words(Emitter *out, const char *key, unsigned bits, const char *const *words) {
    emit_array(out, key);
    for (; bits; bits &= bits - 1) {
        emit_string(out, NULL, words[__builtin_ctz(bits)]);
    }
    emit_end(out);
}

static void write_tokens(Emitter *out, const Game *game, int seat) {
    SeatTokens tokens;
    bool prisoners = false;
    survey_tokens(game, seat, &tokens);
    emit_object(out, "tokens");
    for (const SeatToken *token = tokens.items; token < tokens.items + tokens.count; token++) {
        if (token->owner == NO_OWNER) {
            emit_int(out, token->name, token->count);
        }
        prisoners |= token->owner != NO_OWNER;
    }
    emit_end(out);
    if (!prisoners) {
        return;
    }
    emit_array(out, "prisoners");
    for (const SeatToken *token = tokens.items; token < tokens.items + tokens.count; token++) {
        for (int i = 0; token->owner != NO_OWNER && i < token->count; i++) {
            emit_object(out, NULL);
            emit_string(out, "figure", token->name);
            emit_seat(out, "seat", token->owner);
            emit_end(out);
        }
    }
    emit_end(out);
}

static void write_player(Emitter *out, const Game *game, int seat, int final) {
    emit_object(out, NULL);
    emit_int(out, "score", game->players[seat].score);
    emit_int(out, "final", final);
    emit_bool(out, "out", game_seat_out(game, seat));
    emit_object(out, "supply");
    for (int figure = 0; figure < FIGURE_COUNT; figure++) {
        if (figure <= FIGURE_PIG || game->setup->supply[figure]) {
            emit_int(out, figure_name(figure), game_supply(game, seat, figure));
        }
    }
    emit_end(out);
    write_tokens(out, game, seat);
    emit_string(out, "crown", kind_word(game->setup, survey_crown(game, seat)));
    emit_end(out);
}

static void write_players(Emitter *out, const Game *game) {
    int finals[MAX_SEATS];
    game_final_scores(game, finals, NULL);
    emit_array(out, "players");
    for (int seat = 0; seat < game->setup->seat_count; seat++) {
        write_player(out, game, seat, finals[seat]);
    }
    emit_end(out);
}

static void write_stacks(Emitter *out, const Game *game) {
    Stack stacks[MAX_STACKS];
    int count = survey_stacks(game, stacks);
    emit_array(out, "stacks");
    for (int i = 0; i < count; i++) {
        emit_object(out, NULL);
        emit_string(out, "pile", pile_name(stacks[i].pile));
        emit_string(out, "treasure", stacks[i].treasure);
        emit_seat(out, "seat", stacks[i].seat);
        emit_int(out, "height", stacks[i].height);
        emit_end(out);
    }
    emit_end(out);
}

static void write_area(Emitter *out, const Setup *setup, const Area *area) {
    const char *symbols[MAX_AREA_SYMBOLS];
    int symbol_count = survey_symbols(setup, area, symbols);
    emit_object(out, NULL);
    emit_string(out, "terrain", area_type_name(area->type));
    write_words(out, "sides", area->edges, edge_words);
    write_words(out, "halves", area->halves, half_words);
    write_words(out, "borders", area->borders, edge_words);
    emit_int(out, "shields", area->shields);
    emit_bool(out, "boosted", area->boosted);
    emit_array(out, "symbols");
    for (int i = 0; i < symbol_count; i++) {
        emit_string(out, NULL, symbols[i]);
    }
    emit_end(out);
    emit_end(out);
}

static void write_kinds(Emitter *out, const Game *game) {
    emit_object(out, "kinds");
    for (int i = 0; i < game->setup->kind_count; i++) {
        const Kind *kind = &game->setup->kinds[i];
        emit_object(out, kind->tile.name);
        emit_string(out, "pile", pile_name(kind->pile));
        emit_int(out, "unseen", game_stock(game, i, game->seat));
        emit_array(out, "edges");
        for (int side = 0; side < 4; side++) {
            emit_string(out, NULL, edge_name(kind->facings[0].edges[side]));
        }
        emit_end(out);
        emit_array(out, "areas");
        for (int area = 0; area < kind->area_count; area++) {
            write_area(out, game->setup, &kind->tile.areas[area]);
        }
        emit_end(out);
        emit_end(out);
    }
    emit_end(out);
}

static void write_tiles(Emitter *out, const Game *game) {
    emit_array(out, "tiles");
    for (int i = 0; i < game->board.count.tiles; i++) {
        const LaidTile *tile = &game->board.tiles[i];
        int features[MAX_AREAS];
        emit_object(out, NULL);
        emit_string(out, "kind", kind_word(game->setup, tile->kind));
        write_cell(out, tile->cell);
        emit_int(out, "rotation", 90 * tile->rotation);
        emit_seat(out, "seat", tile->seat);
        emit_ints(out, "features", features, survey_tile_features(game, i, features));
        emit_end(out);
    }
    emit_end(out);
}

static void write_figures(Emitter *out, const Game *game) {
    emit_array(out, "figures");
    for (const Piece *piece = game->pieces; piece < game->pieces + game->piece_count; piece++) {
        bool on_tile = piece->area == OFF_AREA && piece->figure == FIGURE_DRAGON;
        emit_object(out, NULL);
        emit_string(out, "figure", figure_name(piece->figure));
        emit_seat(out, "seat", piece->seat);
        write_cell(out, piece_cell(game, piece));
        emit_string(out, "spot", on_tile ? NULL : spot_word(piece_spot(game, piece)));
        emit_int(out, "feature", piece_feature(game, piece));
        if (piece->figure == FIGURE_TOWER) {
            emit_int(out, "floors", piece->detail);
        }
        emit_end(out);
    }
    emit_end(out);
}

static void write_feature(Emitter *out, const Game *game, FeatureId root) {
    FeatureSurvey survey = survey_feature(game, root);
    uint64_t strengths = game_strengths(game, root);
    emit_object(out, NULL);
    emit_int(out, "id", root);
    emit_string(out, "terrain", area_type_name(survey.type));
    emit_bool(out, "completed", survey.completed);
    emit_bool(out, "boosted", survey.boosted);
    emit_seats(out, "owners", game_owners(game, root));
    emit_array(out, "strengths");
    for (int seat = 0; seat < game->setup->seat_count; seat++) {
        emit_int(out, NULL, (int)(strengths >> 8 * seat & 0xFF));
    }
    emit_end(out);
    emit_int(out, "openEnds", survey.open);
    emit_int(out, "tiles", survey.tiles);
    emit_int(out, "shields", survey.shields);
    emit_int(out, "goods", survey.goods);
    emit_int(out, "treasures", survey.treasures);
    emit_int(out, "cities", survey.cities);
    emit_int(out, "completedCities", survey.completed_cities);
    emit_int(out, "points", survey.points);
    emit_int(out, "pointsCompleted", survey.points_completed);
    emit_end(out);
}

static void write_hole(Emitter *out, const Game *game, int index) {
    const Slot *slot = &game->board.slots[index];
    emit_object(out, NULL);
    write_cell(out, slot->cell);
    emit_array(out, "edges");
    for (int side = 0; side < 4; side++) {
        emit_string(out, NULL, slot->sides >> side & 1 ? edge_name(slot_need(slot, side)) : NULL);
    }
    emit_end(out);
    emit_array(out, "features");
    for (int side = 0; side < 4; side++) {
        emit_array(out, NULL);
        for (int port = 3 * side; port < 3 * side + 3; port++) {
            emit_int(out, NULL, board_root(&game->board, slot->ports[port]));
        }
        emit_end(out);
    }
    emit_end(out);
    emit_int(out, "fits", survey_slot_fits(game, index));
    emit_end(out);
}

static void write_position(Emitter *out, const Game *game) {
    bool over = game->phase == PHASE_OVER;
    emit_object(out, NULL);
    emit_string(out, "phase", phase_word(game));
    emit_seat(out, "seat", over ? -1 : game->seat);
    emit_seats(out, "winners", over ? game_winners(game) : 0);
    emit_string(out, "drawn", kind_word(game->setup, game->turn.drawn));
    write_players(out, game);
    write_stacks(out, game);
    write_kinds(out, game);
    write_tiles(out, game);
    write_figures(out, game);
    emit_array(out, "features");
    for (FeatureId id = 0; (id = survey_next_feature(&game->board, id + 1));) {
        write_feature(out, game, id);
    }
    emit_end(out);
    emit_array(out, "holes");
    for (int slot = 0; slot < game->board.count.slots; slot++) {
        if (board_slot_live(&game->board, slot)) {
            write_hole(out, game, slot);
        }
    }
    emit_end(out);
    emit_end(out);
}

bool protocol_position(Protocol *protocol, const Words *words, Text *reply, Error *error) {
    (void)words;
    Emitter out = {0};
    write_position(&out, protocol->record->game);
    bool written = !out.text.failed;
    if (written) {
        text_printf(reply, "%s\n", out.text.bytes);
    }
    text_free(&out.text);
    return written || FAIL_NO_MEMORY(error);
}
