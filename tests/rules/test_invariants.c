// Seeded random games over random sets, seats and options, checked against plain recounts.
#include "support.h"

#include "pieces.h"

#include <string.h>

enum { GAMES = 48, CHECK_EVERY = 9 };

// A feature found by walking from tile to tile, with none of the board's tables.
typedef struct {
    const Game *game;
    bool seen[MAX_TILES][MAX_AREAS];
    bool covers[MAX_TILES];
    FeatureId root;
    int open, parts, tiles, shields;
    Figures figures;
} Flood;

static int tile_lying_at(const Game *game, Cell cell) {
    for (int tile = 0; tile < game->board.count.tiles; tile++) {
        if (cell_equal(game->board.tiles[tile].cell, cell)) {
            return tile;
        }
    }
    return NOT_FOUND;
}

static const TileKind *kind_of(const Game *game, int tile) {
    return &game->setup->kinds[game->board.tiles[tile].kind].tile;
}

static void flood_from(Flood *flood, int tile, int index);

// `half` is a field's, or NOT_FOUND for a road or a city, which meets all that share the edge.
static void flood_across(Flood *flood, int tile, int side, int half) {
    const Game *game = flood->game;
    int next = tile_lying_at(game, cell_beside(game->board.tiles[tile].cell, side));
    if (next == NOT_FOUND) {
        flood->open += half == NOT_FOUND;
        return;
    }
    const TileKind *kind = kind_of(game, next);
    bool met = kind->enclosed || kind_of(game, tile)->enclosed;
    for (int index = 0; index < kind->area_count; index++) {
        Area area = area_turned(kind->areas[index], game->board.tiles[next].rotation);
        if (half == NOT_FOUND ? area.edges >> (side ^ 2) & 1 || area.shared >> 2 * (side ^ 2) & 3
                              : area.halves >> (half ^ 5) & 1) {
            met = true;
            flood_from(flood, next, index);
        }
    }
    assert_true(met);
}

static void flood_from(Flood *flood, int tile, int index) {
    const Board *board = &flood->game->board;
    const LaidTile *laid = &board->tiles[tile];
    if (flood->seen[tile][index]) {
        return;
    }
    Area area = area_turned(kind_of(flood->game, tile)->areas[index], laid->rotation);
    assert_int_equal(board_feature_at(board, tile, index), flood->root);
    assert_int_equal(area.type, board->features[flood->root].tally.type);
    flood->seen[tile][index] = true;
    flood->tiles += !flood->covers[tile];
    flood->covers[tile] = true;
    flood->parts++;
    flood->shields += area.shields;
    for (int i = 0; i < flood->game->piece_count; i++) {
        const Piece *piece = &flood->game->pieces[i];
        bool here = piece->tile == tile && piece->area == index && piece->seat != NO_OWNER;
        flood->figures += here ? figures_one(piece->seat, piece->figure) : 0;
    }
    for (int side = 0; side < 4; side++) {
        if (area.edges >> side & 1 || area.shared >> 2 * side & 3) {
            flood_across(flood, tile, side, NOT_FOUND);
        }
    }
    for (int half = 0; half < 8; half++) {
        if (area.halves >> half & 1) {
            flood_across(flood, tile, half / 2, half);
        }
    }
}

static void check_feature(Flood *flood, int tile, int area) {
    const Game *game = flood->game;
    memset(flood->covers, 0, sizeof flood->covers);
    flood->open = flood->parts = flood->tiles = flood->shields = 0;
    flood->figures = 0;
    flood->root = board_feature_at(&game->board, tile, area);
    flood_from(flood, tile, area);
    const Feature *feature = &game->board.features[flood->root];
    assert_int_equal(feature->tally.parts, flood->parts);
    assert_int_equal(feature->tally.shields, flood->shields);
    if (area_is_cloister(feature->tally.type)) {
        int near = 0;
        for (int other = 0; other < game->board.count.tiles; other++) {
            near += cell_near(game->board.tiles[other].cell, game->board.tiles[tile].cell);
        }
        assert_int_equal(feature_worth(game, flood->root).count, near);
        assert_true(near < CLOISTER_TILES || !feature->figures);
        return;
    }
    bool completed = feature->tally.type != AREA_FIELD && flood->open == 0;
    assert_true(feature->figures == flood->figures);
    assert_false(completed && flood->figures);
    if (feature->tally.type != AREA_FIELD) {
        assert_int_equal(feature->tally.open, flood->open);
        assert_int_equal(feature_tile_count(&game->board, game->setup, flood->root), flood->tiles);
    }
}

static void check_features(const Game *game) {
    Flood flood = {.game = game};
    for (int tile = 0; tile < game->board.count.tiles; tile++) {
        for (int area = 0; area < kind_of(game, tile)->area_count; area++) {
            if (!flood.seen[tile][area]) {
                check_feature(&flood, tile, area);
            }
        }
    }
}

static void check_slots(const Game *game) {
    const Board *board = &game->board;
    for (int tile = 0; tile < board->count.tiles; tile++) {
        for (int side = 0; side < 4; side++) {
            Cell cell = cell_beside(board->tiles[tile].cell, side);
            int slot = board_slot_at(board, cell);
            assert_int_equal(board_tile_at(board, cell), tile_lying_at(game, cell));
            assert_int_equal(slot == NOT_FOUND, board_tile_at(board, cell) != NOT_FOUND);
            Edge shown = tile_edge(kind_of(game, tile), board->tiles[tile].rotation, side);
            for (Edge edge = EDGE_FIELD; slot != NOT_FOUND && edge <= EDGE_RIVER; edge++) {
                assert_true(board_slot_live(board, slot));
                assert_int_equal(board->words[slot / 64].refuses[side ^ 2][edge] >> slot % 64 & 1,
                                 edge != shown);
            }
        }
    }
}

static void check_conservation(const Record *record) {
    const Game *game = record->game;
    assert_null(game_fault(game));
    int scores[MAX_SEATS] = {0};
    for (int i = 0; i < record->event_count; i++) {
        scores[record->events[i].score.seat] += record->events[i].score.points;
    }
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        assert_int_equal(scores[seat], game->players[seat].score);
    }
}

static int copies_outside_the_piles(const Record *record, int kind) {
    const Game *game = record->game;
    int copies = (game->turn.drawn == kind) + (game->turn.crowned == kind);
    for (int seat = 0; seat < game->setup->seat_count; seat++) {
        copies += game->players[seat].crown == kind;
    }
    for (int i = 0; i < record->moves.count; i++) {
        const Move *move = &record->moves.moves[i];
        copies += (move->type == MOVE_PLACE || move->type == MOVE_DISCARD) && move->kind == kind;
    }
    return copies;
}

static void check_tiles(const Record *record) {
    const Setup *setup = record->setup;
    for (int kind = 0; kind < setup->kind_count; kind++) {
        int stacks = pile_is_personal(setup->kinds[kind].pile) ? setup->seat_count : 1;
        int copies = copies_outside_the_piles(record, kind);
        for (int seat = 0; seat < stacks; seat++) {
            copies += game_stock(record->game, kind, seat);
        }
        assert_int_equal(copies, setup->kinds[kind].count * stacks);
    }
}

static void check_round_trip(const Record *record) {
    Text written = {0};
    Text again = {0};
    record_write(record, VIEW_ALL, &written);
    Record *read = support_game(strchr(text_string(&written), '\n'));
    assert_int_equal(read->moves.count, record->moves.count);
    for (int i = 0; i < read->moves.count; i++) {
        assert_true(move_equal(&read->moves.moves[i], &record->moves.moves[i]));
    }
    record_write(read, VIEW_ALL, &again);
    assert_string_equal(text_string(&again), text_string(&written));
    record_free(read);
    text_free(&written);
    text_free(&again);
}

static void play_and_check(Record *record, Rng *rng) {
    for (int move = 0; record->game->phase != PHASE_OVER; move++) {
        assert_true(move < MAX_MOVES);
        int seat = rng_below(rng, 300 * MAX_SEATS);
        if (seat < MAX_SEATS && seat < record->setup->seat_count &&
            !game_seat_out(record->game, seat)) {
            Move resign = {.type = MOVE_RESIGN, .seat = (uint8_t)seat, .kind = KIND_NONE};
            assert_true(record_play(record, resign, NULL));
        } else {
            support_random_move(record, rng);
        }
        check_conservation(record);
        if (record->game->out || move % CHECK_EVERY == 0) {
            check_tiles(record);
        }
        bool scored = record->game->turn.laid_count == 0;
        if (scored && (move % CHECK_EVERY == 0 || record->game->phase == PHASE_OVER)) {
            check_features(record->game);
            check_slots(record->game);
        }
        if (move == 25) {
            check_round_trip(record);
        }
    }
    check_round_trip(record);
}

static void random_games_hold_the_invariants(void **state) {
    (void)state;
    Rng rng = {2026};
    for (int game = 0; game < GAMES; game++) {
        Record *record = support_random_setup(&rng);
        play_and_check(record, &rng);
        record_free(record);
    }
}

static void every_set_fits_in_one_game(void **state) {
    (void)state;
    Rng rng = {15};
    Record *record = support_game(
        "players 4\nseed 15\nsets winter-edition river abbot inns-cathedrals traders-builders "
        "labyrinth winter spring summer autumn princess-dragon tower abbey-mayor hills-sheep "
        "king-robber\n");
    play_and_check(record, &rng);
    record_free(record);
}

static void a_slip_in_the_bookkeeping_is_found(void **state) {
    (void)state;
    Record *record = support_game("U 1,0 90 meeple@E\n");
    Game *game = record->game;
    game->players[1].supply[FIGURE_MEEPLE]--;
    support_expect_part(game_fault(game), "lost or doubled");
    game->board.features[piece_feature(game, game->pieces)].figures++;
    support_expect_part(game_fault(game), "word differs");
    record_free(record);
}

static void resigning_between_two_tiles_empties_the_hand(void **state) {
    (void)state;
    Record *record = support_game("players 3\nsets base labyrinth\n"
                                  "1: treasure-gem 0,-1 180 meeple@S\n1: take gem lab-3\n"
                                  "2: treasure-gem 0,1 180 meeple@S\n3: U 1,0 90\n"
                                  "1: E 0,2 0\n1: resign\n");
    assert_int_equal(record->game->phase, PHASE_DECIDE);
    assert_int_equal(record->game->turn.crowned, KIND_NONE);
    check_tiles(record);
    record_free(record);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_games_hold_the_invariants),
        cmocka_unit_test(every_set_fits_in_one_game),
        cmocka_unit_test(a_slip_in_the_bookkeeping_is_found),
        cmocka_unit_test(resigning_between_two_tiles_empties_the_hand),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
