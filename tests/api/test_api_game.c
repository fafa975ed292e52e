// The public API's games: setting up, reading, playing, writing and events.
#include "support.h"

#include <bastide/bastide.h>
#include <string.h>

static BastideGame *game_of(const char *record) {
    BastideGame *game = bastide_game_read(record, strlen(record), NULL);
    assert_non_null(game);
    return game;
}

static bool play(BastideGame *game, const char *text, BastideError *error) {
    BastidePosition *position = bastide_position_new(game, BASTIDE_REFEREE, NULL);
    BastideMove move = bastide_move_parse(position, bastide_seat(position), text, error);
    bastide_position_free(position);
    return move && bastide_game_play(game, move, error);
}

static void setting_up(void **state) {
    (void)state;
    BastideGame *game =
        bastide_game_new(3, "base mine", "farmers=off", "set mine\nuses abbot", NULL);
    bastide_game_set_seed(game, 2, 1);
    assert_string_equal(bastide_game_name(game, 0), "");
    assert_true(bastide_game_set_name(game, 1, "King, Ada", NULL));
    assert_string_equal(bastide_game_name(game, 1), "King, Ada");
    assert_null(bastide_game_name(game, 3));
    assert_string_equal(
        bastide_game_write(game, BASTIDE_REFEREE, NULL),
        "bastide 1\nset mine\nuses abbot\nplayers Player 1, \"King, Ada\", Player 3\n"
        "sets base mine\nrules farmers=off\nseed 18446744073709551618\n");
    assert_null(strstr(bastide_game_write(game, 0, NULL), "seed"));
    bastide_game_free(game);
}

static void errors_are_values(void **state) {
    (void)state;
    BastideError error;
    assert_null(bastide_game_new(5, "base labyrinth", NULL, NULL, &error));
    support_expect_part(error.message, "at most 4 players");
    assert_null(bastide_game_new(2, "base rivr", NULL, NULL, &error));
    support_expect_part(error.message, "did you mean \"river\"?");
    assert_null(bastide_game_new(2, NULL, NULL, "set mine\ntile", &error));
    assert_int_equal(error.line, 2);
    assert_null(bastide_game_new(-1, NULL, NULL, NULL, NULL));
    assert_null(bastide_game_read("bastide 1\nC 1,0 0", 17, &error));
    assert_int_equal(error.line, 2);

    BastideGame *game = bastide_game_new(2, NULL, NULL, NULL, NULL);
    assert_null(bastide_game_write(game, 2, &error));
    assert_null(bastide_position_new(game, -3, &error));
    support_expect_part(error.message, "the viewer is a seat from 0 to 1");
    assert_false(play(game, "draw", &error));
    support_expect_part(error.message, "no seed");
    assert_true(play(game, "draw C", &error));
    assert_false(play(game, "C 1,0 0", &error));
    assert_string_equal(error.message, "the city on the west side would meet a road");
    assert_false(play(game, "C 5000,0 0", &error));
    assert_false(bastide_game_play(game, BASTIDE_NO_MOVE, &error));
    assert_int_equal(bastide_game_length(game), 1);
    bastide_game_free(game);
}

static void a_seed_leaves_no_tile_unknown(void **state) {
    (void)state;
    BastideError error;
    BastideGame *game = game_of("bastide 1\nsets base labyrinth\ntreasure-gem 0,-1 180 meeple@S");
    assert_true(play(game, "take gem ?", NULL));
    bastide_game_rewind(game, 2);
    bastide_game_set_seed(game, 1, 0);
    assert_false(play(game, "take gem ?", &error));
    support_expect_part(error.message, "seed picks the tile");
    assert_true(play(game, "take gem", NULL));
    bastide_game_free(game);
}

static void rewinding_brings_the_same_tile(void **state) {
    (void)state;
    BastideGame *game = game_of("bastide 1\nseed 9\nU 1,0 90");
    assert_true(play(game, "draw land", NULL));
    BastideMove drawn = bastide_game_move(game, 2);
    assert_int_not_equal(drawn, BASTIDE_NO_MOVE);
    bastide_game_rewind(game, 2);
    assert_int_equal(bastide_game_move(game, 2), BASTIDE_NO_MOVE);
    assert_true(play(game, "draw land", NULL));
    assert_int_equal(bastide_game_move(game, 2), drawn);
    bastide_game_free(game);
}

static void events_explain_the_scores(void **state) {
    (void)state;
    BastideGame *game = game_of("bastide 1\nE 0,-1 180 meeple@S\nU 1,0 90 meeple@E");
    const BastideEvent *event = bastide_game_event(game, 0);
    assert_true(event->seat == 0 && event->points == 4 && event->move == 1);
    assert_string_equal(event->reason, "city");
    assert_string_equal(event->text, "City, 2 tiles");
    assert_int_equal(event->cell_count, 2);
    assert_int_equal(event->cells[0].y + event->cells[1].y, -1);
    event = bastide_game_event(game, 1);
    assert_true(event->seat == 1 && event->points == 2 && event->move == -1);
    assert_null(bastide_game_event(game, 2));
    assert_null(bastide_game_event(game, -1));
    bastide_game_free(game);
}

static void a_position_tells_what_is_on_the_table_and_outlives_its_game(void **state) {
    (void)state;
    BastideGame *game = game_of("bastide 1\nE 0,-1 180 meeple@S\nU 1,0 90 meeple@E\ndraw U");
    BastidePosition *position = bastide_position_new(game, 0, NULL);
    bastide_game_free(game);
    int scores[BASTIDE_MAX_SEATS];
    bastide_scores(position, scores);
    assert_memory_equal(scores, ((int[BASTIDE_MAX_SEATS]){4, 0}), sizeof scores);
    bastide_final_scores(position, scores);
    assert_memory_equal(scores, ((int[BASTIDE_MAX_SEATS]){4, 2}), sizeof scores);
    assert_int_equal(bastide_winners(position), 1);
    assert_int_equal(bastide_phase(position), BASTIDE_PHASE_PLACE);
    assert_int_equal(bastide_supply(position, 1, "meeple"), 6);
    assert_int_equal(bastide_supply(position, 1, "pig"), 0);
    assert_int_equal(bastide_tiles_left(position), 68);
    int rotation = 0;
    int drawn = bastide_tile_drawn(position);
    assert_string_equal(bastide_tile_name(position, drawn), "U");
    assert_int_equal(bastide_tile_unseen(position, drawn), 6);
    assert_int_equal(bastide_tile_at(position, 1, 0, &rotation), drawn);
    assert_int_equal(rotation, 90);
    assert_int_equal(bastide_tile_at(position, 65537, 0, NULL), BASTIDE_NO_TILE);
    assert_null(bastide_tile_name(position, 24));

    BastideMoveParts parts;
    BastideMove move = bastide_move_parse(position, 0, "u -1, 0 270 meeple@s", NULL);
    assert_string_equal(bastide_move_text(position, move).text, "U -1,0 90 meeple@ESE");
    assert_true(bastide_move_parts(position, move, &parts));
    assert_true(parts.type == BASTIDE_MOVE_PLACE && parts.tile == drawn && parts.cell.x == -1 &&
                parts.rotation == 90 && parts.figure_count == 1);
    assert_string_equal(parts.figures[0].feature, "field");
    bastide_position_free(position);
}

static void a_view_keeps_secrets(void **state) {
    (void)state;
    BastideGame *game = game_of("bastide 1\nsets base labyrinth\ntreasure-gem 0,-1 180 meeple@S\n"
                                "take gem lab-3\nB 0,1 0\ndraw U");
    BastidePosition *own = bastide_position_new(game, 0, NULL);
    BastidePosition *rival = bastide_position_new(game, 1, NULL);
    int secret = bastide_tile_crowned(own, 0);
    assert_string_equal(bastide_tile_name(own, secret), "lab-3");
    assert_int_equal(bastide_tile_crowned(rival, 0), BASTIDE_SECRET_TILE);
    assert_int_equal(bastide_tile_unseen(rival, secret), bastide_tile_unseen(own, secret) + 1);

    const BastideMove *moves = NULL;
    BastideError error;
    uint64_t random = 1;
    assert_int_equal(bastide_bare_moves(rival, &moves, &error), -1);
    support_expect_part(error.message, "this view does not know");
    assert_int_equal(bastide_bot_choose(rival, NULL, NULL), BASTIDE_NO_MOVE);
    bastide_guess_secrets(rival, &random);
    support_expect_part(bastide_tile_name(rival, bastide_tile_crowned(rival, 0)), "lab-");
    assert_true(bastide_moves(rival, &moves, NULL) > 0);
    bastide_position_free(own);
    bastide_position_free(rival);
    bastide_game_free(game);
}

static void the_bot_chooses_and_rates(void **state) {
    (void)state;
    BastideGame *game = game_of("bastide 1\ndraw E");
    BastidePosition *position = bastide_position_new(game, 0, NULL);
    BastideBotOptions options = {.level = "greedy", .nodes = 200};
    BastideError error;
    assert_string_equal(
        bastide_move_text(position, bastide_bot_choose(position, &options, NULL)).text,
        "E 0,-1 180 meeple@S");
    const BastideMove *moves = NULL;
    BastideRating best[2];
    assert_int_equal(bastide_bot_rate(position, &options, best, 2, NULL),
                     bastide_moves(position, &moves, NULL));
    assert_true(best[0].win > 0 && best[0].win < 1 && best[0].move != best[1].move);
    assert_true(bastide_game_play(game, best[0].move, NULL));
    options.level = "wizard";
    assert_int_equal(bastide_bot_choose(position, &options, &error), BASTIDE_NO_MOVE);
    support_expect_part(error.message, "unknown level");
    options = (BastideBotOptions){.reserved = {0, 1}};
    assert_int_equal(bastide_bot_rate(position, &options, best, 2, NULL), -1);
    bastide_position_free(position);
    bastide_game_free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(setting_up),
        cmocka_unit_test(errors_are_values),
        cmocka_unit_test(a_seed_leaves_no_tile_unknown),
        cmocka_unit_test(rewinding_brings_the_same_tile),
        cmocka_unit_test(events_explain_the_scores),
        cmocka_unit_test(a_position_tells_what_is_on_the_table_and_outlives_its_game),
        cmocka_unit_test(a_view_keeps_secrets),
        cmocka_unit_test(the_bot_chooses_and_rates),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
