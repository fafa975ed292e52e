// Refusals are in a player's words, and games stay whole when seats leave or sets are extreme.
#include "support.h"

#include "move_text.h"

#include <string.h>

#define ALL_FIGURES "sets base abbot inns-cathedrals traders-builders winter\n"
#define CROWNED "sets base labyrinth\ntreasure-gem 0,-1 180 meeple@S\ntake gem lab-3\nB 0,1 0\n"

static void refusals_give_their_reason(void **state) {
    (void)state;
    static const char *const cases[][3] = {
        {"E 0,1 90\n", "U 1,1 90", "the road on the west side would meet a city"},
        {"", "D 0,0 0", "a tile already lies at 0,0"},
        {"", "B 1,1 0", "share no edge"},
        {"", "B 30000,-30000 0", "share no edge"},
        {"", "discard U", "fits somewhere"},
        {"", "2: U 1,0 90", "seat 1 is to move"},
        {"X 1,0 0\n", "X 2,0 0", "no X tile is left"},
        {"draw U\n", "V 1,0 0", "does not hold the tile V"},
        {"draw U\n", "draw V", "already holds a tile"},
        {"", "U 1,0 90 big@E", "without the big meeple"},
        {"", "U 1,0 90 recall", "without the abbot"},
        {"rules farmers=off\n", "U 1,0 90 meeple@N", "without farmers"},
        {ALL_FIGURES, "U 1,0 90 abbot@E", "only on a monastery or in a garden"},
        {ALL_FIGURES, "U.garden 1,0 90 big@C", "only an abbot"},
        {ALL_FIGURES, "U 1,0 90 builder@E", "one's own follower"},
        {ALL_FIGURES, "U 1,0 90 pig@N", "the pig needs a field"},
        {ALL_FIGURES, "U 1,0 90 recall", "not on the board"},
        {ALL_FIGURES, "U 1,0 90 meeple@E meeple@N", "next to a statue"},
        {ALL_FIGURES "winter-1 1,0 0\n", "U 2,0 90 big@E big@N", "only one big meeple"},
        {ALL_FIGURES "winter-1 1,0 0\n", "U 2,0 90 meeple@E big@W", "one and the same feature"},
        {"sets base river\n", "U 1,0 90", "river tiles are laid before U"},
        {"sets base river\n", "draw river-L", "drawn last"},
        {"sets base river\n", "river-D -1,0 0", "must continue the river"},
        {"sets base river\nriver-G 0,1 0\n", "river-E -1,1 180", "bend the same way"},
        {"sets base river\n", "river-D 0,1 0 meeple@N", "on the water"},
        {CROWNED, "lab-3 1,0 90", "first draw the turn's other tile"},
        {CROWNED "draw U\n", "U 1,0 90 meeple@E", "only the second"},
        {"sets base labyrinth\ntreasure-gem 0,-1 180 meeple@S\n", "U 1,0 90", "choose a treasure"},
        {"2: resign\n", "U 1,0 90", "the game is over"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        Record *record = support_game(cases[i][0]);
        support_refuse(record, cases[i][1], cases[i][2]);
        record_free(record);
    }
}

static void impossible_combinations_give_their_reason(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"bastide 1\nplayers 5\nsets base labyrinth", "at most 4 players"},
        {"bastide 1\nsets base river river-classic", "both Rivers"},
        {"bastide 1\nplayers 6", "needs Inns & Cathedrals"},
        {"bastide 1\nsets base winter-edition", "both bring a start tile"},
        {"bastide 1\nsets river abbot", "no land set"},
        {"bastide 1\nset more\ntile U 3\nsets base more", "in both base and more"},
        {"bastide 1\nset more\ntile wild-1 429\nsets base more", "501 tiles"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        Error error;
        assert_null(record_read(cases[i][0], strlen(cases[i][0]), &error));
        support_expect_part(error.message, cases[i][1]);
    }
}

static void a_seat_that_is_out_is_skipped_and_cannot_win(void **state) {
    (void)state;
    Record *record = support_game("players 3\n1: E 0,-1 180 meeple@S\n1: resign\n2: U 1,0 90\n"
                                  "3: U 2,0 90\n2: draw X\n");
    support_refuse(record, "1: timeout", "already out");
    support_play(record, "2: timeout");
    assert_int_equal(record->game->phase, PHASE_OVER);
    assert_int_equal(game_winners(record->game), 1 << 2);
    assert_int_equal(game_stock(record->game, setup_find_kind(record->setup, "X"), 0), 1);
    record_free(record);
}

static void a_line_of_every_tile_fits_on_the_table(void **state) {
    (void)state;
    for (int side = 0; side < 4; side++) {
        Record *record = support_game("set line\nstart B\ntile B 500\nsets line\n");
        Move move = {.type = MOVE_PLACE};
        for (int i = 1; i < MAX_TILES; i++) {
            move.cell = cell_beside(move.cell, side);
            support_play(record, move_text(record->setup, &move).text);
        }
        assert_int_equal(record->game->phase, PHASE_OVER);
        assert_int_equal(board_tile_at(&record->game->board, move.cell), MAX_TILES - 1);
        record_free(record);
    }
}

static void events_name_the_seat_the_tiles_and_the_sum(void **state) {
    (void)state;
    Record *record = support_game("U 1,0 90\nF 0,-1 90 meeple@N\nG 0,-2 90\nE 0,-3 180\n");
    assert_int_equal(record->event_count, 1);
    const ScoreEvent *event = &record->events[0].score;
    assert_int_equal(event->seat, 1);
    assert_int_equal(event->points, 10);
    assert_string_equal(score_event_text(record->setup, event).text, "City, 4 tiles and 1 pennant");
    int tiles[MAX_TILES];
    const int expected[] = {0, 2, 3, 4};
    assert_int_equal(score_event_tiles(record->game, event, tiles), 4);
    assert_memory_equal(tiles, expected, sizeof expected);
    record_free(record);
}

// RFC 8439, appendix A.1: the zero key's first two blocks start 76 b8 e0 ad... and 9f 07 e7 be...
static void draws_come_from_chacha20(void **state) {
    (void)state;
    assert_true(chance_number((Seed){0}, 0, 0) == UINT64_C(0x903DF1A0ADE0B876));
    assert_true(chance_number((Seed){0}, 0, 1) == UINT64_C(0x7A385155BEE7079F));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(refusals_give_their_reason),
        cmocka_unit_test(impossible_combinations_give_their_reason),
        cmocka_unit_test(a_seat_that_is_out_is_skipped_and_cannot_win),
        cmocka_unit_test(a_line_of_every_tile_fits_on_the_table),
        cmocka_unit_test(events_name_the_seat_the_tiles_and_the_sum),
        cmocka_unit_test(draws_come_from_chacha20),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
