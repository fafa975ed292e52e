// Through seeded random games, the quick ways of the public API agree with the judged ones.
#include "support.h"

#include <bastide/bastide.h>

static bool holds(const BastideMove *moves, int count, BastideMove move) {
    while (count > 0 && moves[count - 1] != move) {
        count--;
    }
    return count > 0;
}

// Both listings give the same moves in the same order, and `played` is an outcome of one.
static void check_listings(BastidePosition *position, BastidePosition *twin, BastideMove played) {
    const BastideMove *all = NULL;
    const BastideMove *bare = NULL;
    int all_count = bastide_moves(position, &all, NULL);
    int bare_count = bastide_bare_moves(twin, &bare, NULL);
    int seen = 0;
    bool listed = holds(all, all_count, played);
    for (int i = 0; i < bare_count; i++) {
        const BastideMove *moves = NULL;
        const int *weights = NULL;
        int count = bastide_figure_moves(twin, bare[i], &moves, NULL);
        assert_in_range(count, 1, all_count - seen);
        assert_memory_equal(moves, all + seen, (size_t)count * sizeof *moves);
        seen += count;
        count = bastide_outcomes(twin, bare[i], &moves, &weights, NULL);
        listed |= holds(moves, count, played);
    }
    assert_int_equal(seen, all_count);
    assert_true(listed);
}

// A number near a real move is judged like any other, and does no harm.
static void check_corruptions(BastidePosition *before, BastidePosition *trial, BastideMove move) {
    for (int bit = 0; bit < 64; bit++) {
        BastideMove changed = move ^ (uint64_t)1 << bit;
        BastideMoveParts parts;
        bastide_position_copy(trial, before);
        if (bastide_play(trial, changed, NULL)) {
            assert_true(bastide_move_parts(before, changed, &parts));
            BastideMoveText text = bastide_move_text(before, changed);
            assert_int_equal(bastide_move_parse(before, parts.seat, text.text, NULL), changed);
        }
    }
}

static void expect_same_scores(const BastidePosition *a, const BastidePosition *b) {
    int first[BASTIDE_MAX_SEATS];
    int second[BASTIDE_MAX_SEATS];
    bastide_final_scores(a, first);
    bastide_final_scores(b, second);
    assert_memory_equal(first, second, sizeof first);
}

static void play_through(int seats, const char *sets, uint64_t random) {
    BastideGame *game = bastide_game_new(seats, sets, NULL, NULL, NULL);
    BastidePosition *quick = bastide_position_new(game, BASTIDE_REFEREE, NULL);
    BastidePosition *trusting = bastide_position_clone(quick, NULL);
    BastidePosition *spare = bastide_position_clone(quick, NULL);
    for (BastideMove move; (move = bastide_play_random(quick, &random));) {
        assert_true(bastide_position_copy(spare, trusting));
        check_listings(trusting, spare, move);
        check_corruptions(trusting, spare, move);
        BastideMoveText text = bastide_move_text(quick, move);
        assert_int_equal(bastide_move_parse(quick, bastide_seat(trusting), text.text, NULL), move);
        assert_true(bastide_play_listed(trusting, move));
        assert_true(bastide_game_play(game, move, NULL));
        expect_same_scores(quick, trusting);
    }
    assert_int_equal(bastide_seat(trusting), -1);
    int scores[BASTIDE_MAX_SEATS];
    bastide_final_scores(quick, scores);
    const BastideEvent *event = NULL;
    for (int i = 0; (event = bastide_game_event(game, i)); i++) {
        scores[event->seat] -= event->points;
    }
    assert_memory_equal(scores, ((int[BASTIDE_MAX_SEATS]){0}), sizeof scores);
    bastide_position_free(quick);
    bastide_position_free(trusting);
    bastide_position_free(spare);
    bastide_game_free(game);
}

static void quick_and_judged_play_agree(void **state) {
    (void)state;
    play_through(2, "base", 1);
    play_through(2, "base labyrinth", 2);
    play_through(4, "base river abbot inns-cathedrals traders-builders labyrinth winter", 3);
}

static void outcomes_are_the_pile(void **state) {
    (void)state;
    BastideGame *game = bastide_game_new(2, NULL, NULL, NULL, NULL);
    BastidePosition *position = bastide_position_new(game, 0, NULL);
    const BastideMove *moves = NULL;
    const BastideMove *outcomes = NULL;
    const int *weights = NULL;
    BastideError error;
    assert_int_equal(bastide_moves(position, &moves, NULL), 1);
    assert_false(bastide_play_listed(position, moves[0]));
    assert_false(bastide_play(position, moves[0], &error));
    support_expect_part(error.message, "play one of its outcomes");
    assert_int_equal(bastide_outcomes(position, moves[0], &outcomes, &weights, NULL), 24);
    assert_string_equal(bastide_move_text(position, outcomes[21]).text, "draw V");
    assert_int_equal(weights[21], 9);
    assert_string_equal(bastide_move_text(position, moves[0]).text, "draw land");

    BastideGame *other = bastide_game_new(2, NULL, NULL, NULL, NULL);
    BastidePosition *stranger = bastide_position_new(other, 0, NULL);
    assert_false(bastide_position_copy(stranger, position));
    bastide_position_free(stranger);
    bastide_position_free(position);
    bastide_game_free(other);
    bastide_game_free(game);
}

static void a_spectator_can_play_any_moment_out(void **state) {
    (void)state;
    BastideGame *game = bastide_game_new(3, "base labyrinth", NULL, NULL, NULL);
    BastidePosition *truth = bastide_position_new(game, BASTIDE_REFEREE, NULL);
    uint64_t random = 4;
    int secrets = 0;
    for (BastideMove move; (move = bastide_play_random(truth, &random));) {
        assert_true(bastide_game_play(game, move, NULL));
        BastidePosition *view = bastide_position_new(game, BASTIDE_SPECTATOR, NULL);
        secrets += bastide_tile_crowned(view, bastide_seat(view)) == BASTIDE_SECRET_TILE;
        while (bastide_play_random(view, &random)) {
        }
        assert_int_equal(bastide_tiles_left(view), 0);
        bastide_position_free(view);
    }
    assert_true(secrets > 0);
    bastide_position_free(truth);
    bastide_game_free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(quick_and_judged_play_agree),
        cmocka_unit_test(outcomes_are_the_pile),
        cmocka_unit_test(a_spectator_can_play_any_moment_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
