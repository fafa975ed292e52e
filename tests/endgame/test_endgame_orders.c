// What the solver refuses, how it is steered and stopped, and `solve` in the protocol.
#include "endgame.h"
#include "protocol.h"
#include "support.h"

#include <string.h>

// The start tile's city can be closed by either cap. The straight road can only run on.
#define SMALL_SET                                                                                  \
    "sets small\nrules farmers=off\nset small\nstart D\ntile D 1\ntile E 2\ntile U 1\n"

static void expect_reply(const char *lines, const char *command, const char *part) {
    Protocol protocol = {.record = support_game(lines)};
    Text reply = {0};
    protocol_answer(&protocol, command, strlen(command), &reply);
    support_expect_part(text_string(&reply), part);
    text_free(&reply);
    protocol_free(&protocol);
}

static Record *random_endgame(int tiles) {
    Record *record = support_game("seed 3\n");
    Rng rng = {3};
    while (record->game->phase != PHASE_PLACE || endgame_tiles(record->game) > tiles) {
        support_random_move(record, &rng);
    }
    return record;
}

// With the last tile, seat 1 has a road of 2 and can close a city for 4.
static void answers_with_exact_values(void **state) {
    (void)state;
    const char *last = SMALL_SET "U 1,0 90 meeple@E\nE 0,1 180\ndraw E\n";
    expect_reply(last, "solve margin best", "6.000000 E ");
    expect_reply(last, "solve margin", "6.000000 E 0,-1 180 meeple@S\n");
    expect_reply(last, "solve margin", "\n2.000000 E 0,-1 180\n");
    expect_reply(last, "SOLVE WIN BEST", "1.000000 ");
    expect_reply(SMALL_SET "U 1,0 90\nE 0,-1 180\n", "solve margin", "1.000000 draw land\nok\n");
    expect_reply("sets small\nrules farmers=off\nset small\nstart U\ntile U 1\ntile C 1\ndraw C\n",
                 "solve win", "0.500000 discard C\nok\n");
}

static void refuses_clearly(void **state) {
    (void)state;
    expect_reply("", "solve win", "error too many tiles are left to solve: 71");
    expect_reply("players 3\n" SMALL_SET, "solve win", "error only a game of two seats");
    expect_reply(SMALL_SET "2: resign\n", "solve win", "error the game is over");
    expect_reply(SMALL_SET "tile V 3\n", "solve margin best", "only `solve win best` is in reach");
    expect_reply(SMALL_SET, "solve", "error `solve` takes `win` or `margin`");
    expect_reply(SMALL_SET, "solve win bets", "error `solve` takes `win` or `margin`");
    expect_reply(SMALL_SET, "solve margn", "did you mean \"margin\"");
}

static void refuses_a_rivals_hidden_tile(void **state) {
    (void)state;
    Record *record = support_game(SMALL_SET);
    Game *game = record->game;
    Error error;
    game->players[0].crown = setup_find_kind(record->setup, "E");
    assert_true(endgame_solvable(game, NULL));
    game->players[1].crown = game->players[0].crown;
    assert_false(endgame_solvable(game, &error));
    support_expect_part(error.message, "hidden tile");
    record_free(record);
}

static void equal_moves_fall_to_the_preferred_one(void **state) {
    (void)state;
    Record *record = random_endgame(2);
    record->game->players[record->game->seat].score += 500;
    MoveList list = {0};
    assert_true(game_moves(record->game, record->scratch, &list));
    for (int first = 0; first < list.count; first += 7) {
        EndgameOrders orders = {.best_only = true,
                                .preferred = &list.moves[first],
                                .preferred_count = list.count - first};
        Solution solution;
        assert_true(endgame_solve(record->game, &orders, &solution, NULL));
        assert_true(move_equal(&solution.moves[0].move, &list.moves[first]));
        assert_true(solution.moves[0].value == 1);
        solution_free(&solution);
    }
    move_list_free(&list);
    record_free(record);
}

static bool stop_at_third_call(void *calls) {
    return ++*(int *)calls >= 3;
}

static void stops_when_told(void **state) {
    (void)state;
    Record *record = random_endgame(5);
    int calls = 0;
    const EndgameOrders limits[] = {
        {.aim = AIM_MARGIN, .nodes = 1000},
        {.aim = AIM_MARGIN, .stop = stop_at_third_call, .context = &calls},
    };
    for (int i = 0; i < COUNT_OF(limits); i++) {
        Solution solution;
        assert_true(endgame_solve(record->game, &limits[i], &solution, NULL));
        assert_false(solution.finished);
        assert_int_equal(solution.count, 0);
        assert_in_range(solution.nodes, 500, 2000);
    }
    assert_int_equal(calls, 3);
    record_free(record);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(answers_with_exact_values),
        cmocka_unit_test(refuses_clearly),
        cmocka_unit_test(refuses_a_rivals_hidden_tile),
        cmocka_unit_test(equal_moves_fall_to_the_preferred_one),
        cmocka_unit_test(stops_when_told),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
