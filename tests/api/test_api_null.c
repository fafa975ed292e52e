// The public API answers a NULL pointer with a failure.
#include "support.h"

#include <bastide/bastide.h>

static BastideError error;

// Also clears the error, so that each call has to set its own.
static void expect_null(bool failed, const char *what) {
    assert_true(failed);
    support_expect_part(error.message, what);
    support_expect_part(error.message, " is NULL");
    error = (BastideError){0};
}

static void a_null_game(void **state) {
    (void)state;
    expect_null(!bastide_game_read(NULL, 9, &error), "the record");
    expect_null(!bastide_game_write(NULL, 0, &error), "the game");
    expect_null(!bastide_game_set_name(NULL, 0, "Ada", &error), "the game");
    expect_null(!bastide_game_play(NULL, 1, &error), "the game");
    expect_null(!bastide_position_new(NULL, 0, &error), "the game");
    assert_null(bastide_position_new(NULL, 0, NULL));
    assert_null(bastide_game_name(NULL, 0));
    assert_int_equal(bastide_game_length(NULL), -1);
    assert_int_equal(bastide_game_move(NULL, 0), BASTIDE_NO_MOVE);
    assert_null(bastide_game_event(NULL, 0));
    bastide_game_set_seed(NULL, 1, 2);
    bastide_game_rewind(NULL, 0);
}

static void reading_a_null_position(void **state) {
    (void)state;
    int scores[BASTIDE_MAX_SEATS] = {1};
    int finals[BASTIDE_MAX_SEATS] = {1};
    bastide_scores(NULL, scores);
    bastide_final_scores(NULL, finals);
    assert_int_equal(scores[0] + finals[0], 0);
    assert_int_equal(bastide_phase(NULL), BASTIDE_PHASE_OVER);
    assert_int_equal(bastide_seat(NULL), -1);
    assert_int_equal(bastide_seat_count(NULL), -1);
    assert_int_equal(bastide_winners(NULL), 0);
    assert_int_equal(bastide_supply(NULL, 0, "meeple"), -1);
    assert_null(bastide_tile_name(NULL, 0));
    assert_int_equal(bastide_tile_unseen(NULL, 0), -1);
    assert_int_equal(bastide_tiles_left(NULL), -1);
    assert_int_equal(bastide_tile_at(NULL, 0, 0, NULL), BASTIDE_NO_TILE);
    assert_int_equal(bastide_tile_drawn(NULL), BASTIDE_NO_TILE);
    assert_int_equal(bastide_tile_crowned(NULL, 0), BASTIDE_NO_TILE);
    assert_int_equal(bastide_tile_edge(NULL, 0, 0, 0), BASTIDE_NO_TERRAIN);
    assert_null(bastide_tile_area(NULL, 0, 0, 0));
    assert_null(bastide_laid_tile(NULL, 0));
    assert_null(bastide_figure(NULL, 0));
    assert_null(bastide_feature(NULL, 0));
    assert_null(bastide_hole(NULL, 0));
    assert_null(bastide_tokens(NULL, 0));
    assert_null(bastide_stack(NULL, 0));
}

static void playing_on_a_null_position(void **state) {
    (void)state;
    const BastideMove *moves;
    BastideMoveParts parts;
    uint64_t random = 0;
    expect_null(!bastide_position_clone(NULL, &error), "the position");
    expect_null(bastide_moves(NULL, &moves, &error) == -1, "the position");
    expect_null(bastide_bare_moves(NULL, &moves, &error) == -1, "the position");
    expect_null(bastide_figure_moves(NULL, 1, &moves, &error) == -1, "the position");
    expect_null(bastide_outcomes(NULL, 1, &moves, NULL, &error) == -1, "the position");
    expect_null(!bastide_play(NULL, 1, &error), "the position");
    expect_null(!bastide_move_parse(NULL, 0, "draw", &error), "the position");
    expect_null(!bastide_bot_choose(NULL, NULL, &error), "the position");
    expect_null(bastide_bot_rate(NULL, NULL, NULL, 0, &error) == -1, "the position");
    assert_false(bastide_position_copy(NULL, NULL));
    assert_false(bastide_play_listed(NULL, 1));
    assert_int_equal(bastide_play_random(NULL, &random), BASTIDE_NO_MOVE);
    assert_string_equal(bastide_move_text(NULL, 1).text, "");
    assert_false(bastide_move_parts(NULL, 1, &parts));
    bastide_guess_secrets(NULL, &random);
}

static void any_other_null(void **state) {
    (void)state;
    BastideGame *game = bastide_game_new(2, NULL, NULL, NULL, NULL);
    BastidePosition *position = bastide_position_new(game, 0, NULL);
    BastideMove draw = bastide_move_parse(position, 0, "draw", NULL);
    expect_null(!bastide_game_set_name(game, 0, NULL, &error), "the name");
    expect_null(!bastide_move_parse(position, 0, NULL, &error), "the move's text");
    expect_null(bastide_moves(position, NULL, &error) == -1, "the list");
    expect_null(bastide_bare_moves(position, NULL, &error) == -1, "the list");
    expect_null(bastide_figure_moves(position, draw, NULL, &error) == -1, "the list");
    expect_null(bastide_outcomes(position, draw, NULL, NULL, &error) == -1, "the list");
    expect_null(bastide_bot_rate(position, NULL, NULL, 1, &error) == -1, "the ratings");
    assert_int_equal(bastide_bot_rate(position, &(BastideBotOptions){.nodes = 1}, NULL, 0, NULL),
                     1);
    assert_int_equal(bastide_supply(position, 0, NULL), -1);
    assert_false(bastide_position_copy(position, NULL));
    assert_false(bastide_position_copy(NULL, position));
    assert_false(bastide_move_parts(position, draw, NULL));
    assert_int_equal(bastide_play_random(position, NULL), BASTIDE_NO_MOVE);
    bastide_guess_secrets(position, NULL);
    bastide_scores(position, NULL);
    bastide_final_scores(position, NULL);
    assert_int_equal(bastide_phase(position), BASTIDE_PHASE_DRAW);
    bastide_position_free(position);
    bastide_game_free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_null_game),
        cmocka_unit_test(reading_a_null_position),
        cmocka_unit_test(playing_on_a_null_position),
        cmocka_unit_test(any_other_null),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
