// Faults that other implementations have shipped.
#include "support.h"

static void expect_game(const char *lines, const char *scores, const char *final) {
    Record *record = support_game(lines);
    support_expect_scores(record, scores, final);
    record_free(record);
}

// Three corners lead from one of I's cities round to the other, and three curves do so for a road.
#define CITY_RING "N 1,1 270\nN 1,2 0\nN 0,2 90\n"
#define ROAD_RING "V 1,1 0\nV 1,2 90\nV 0,2 180\n"

static void a_tile_counts_once_in_a_city(void **state) {
    (void)state;
    expect_game("I 0,1 180 meeple@E\n" CITY_RING, "8 0", "8 0");
    expect_game("I 0,1 180 meeple@E\nN 1,1 270\nN 1,2 0\nR 0,2 0\n", "0 0", "4 0");
}

static void a_tile_counts_once_in_a_road(void **state) {
    (void)state;
    expect_game("W 0,1 0 meeple@E\n" ROAD_RING, "4 0", "4 0");
}

static void a_road_loop_completes(void **state) {
    (void)state;
    Record *record = support_game("V 0,1 270 meeple@E\n" ROAD_RING);
    support_expect_scores(record, "4 0", "4 0");
    assert_int_equal(game_supply(record->game, 0, FIGURE_MEEPLE), MEEPLES_EACH);
    record_free(record);
}

static void an_enclosed_field_waits_for_the_end(void **state) {
    (void)state;
    Record *record = support_game("sets base inns-cathedrals\ninns-H 0,-1 0 meeple@inner\n");
    support_expect_scores(record, "0 0", "3 0");
    assert_int_equal(game_supply(record->game, 0, FIGURE_MEEPLE), MEEPLES_EACH - 1);
    record_free(record);
}

static void a_field_joined_through_the_new_tile_is_occupied(void **state) {
    (void)state;
    Record *record = support_game("A -1,0 270\nE 0,1 90\nE 1,1 270 meeple@N\n");
    support_refuse(record, "U 1,0 90 meeple@NNW", "that field already holds a follower");
    support_play(record, "U 1,0 90 meeple@E");
    record_free(record);
}

static void a_city_pays_a_field_once(void **state) {
    (void)state;
    expect_game("I 0,1 180 meeple@N\n" CITY_RING, "0 0", "3 0");
}

static void a_diagonal_completes_a_monastery(void **state) {
    (void)state;
    Record *record = support_game("B 0,1 0 meeple@C\nU 1,0 90\nU -1,0 90\nB 1,1 0\nB -1,1 0\n"
                                  "B 0,2 0\nE 1,2 180\n");
    support_expect_scores(record, "0 0", "8 0");
    support_play(record, "E -1,2 180");
    support_expect_scores(record, "9 0", "9 0");
    record_free(record);
}

static void a_discard_keeps_the_turn(void **state) {
    (void)state;
    Record *record = support_game("1: E 0,-1 180\n2: discard C\n");
    assert_int_equal(record->game->phase, PHASE_DRAW);
    assert_int_equal(record->game->seat, 1);
    assert_int_equal(game_tiles_left(record->game), 69);
    record_free(record);
}

static void an_unplaceable_last_tile_ends_the_game(void **state) {
    (void)state;
    Record *record = support_game("set few\nstart B\ntile B 2\ntile C 1\nsets few\n"
                                  "1: B 1,0 0 meeple@C\n2: discard C\n");
    assert_int_equal(record->game->phase, PHASE_OVER);
    support_expect_scores(record, "0 0", "2 0");
    assert_int_equal(game_winners(record->game), 1);
    record_free(record);
}

static void a_tied_majority_pays_both_in_full(void **state) {
    (void)state;
    const char *two_knights = "N 0,-1 180 meeple@S\nD 1,0 0 meeple@N\n";
    Record *record = support_game(two_knights);
    support_play(record, "N 1,-1 270");
    support_expect_scores(record, "8 8", "8 8");
    record_free(record);
    record = support_game(two_knights);
    support_play(record, "R 1,-1 180");
    support_expect_scores(record, "0 0", "4 4");
    assert_int_equal(game_winners(record->game), 3);
    record_free(record);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tile_counts_once_in_a_city),
        cmocka_unit_test(a_tile_counts_once_in_a_road),
        cmocka_unit_test(a_road_loop_completes),
        cmocka_unit_test(an_enclosed_field_waits_for_the_end),
        cmocka_unit_test(a_field_joined_through_the_new_tile_is_occupied),
        cmocka_unit_test(a_city_pays_a_field_once),
        cmocka_unit_test(a_diagonal_completes_a_monastery),
        cmocka_unit_test(a_discard_keeps_the_turn),
        cmocka_unit_test(an_unplaceable_last_tile_ends_the_game),
        cmocka_unit_test(a_tied_majority_pays_both_in_full),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
