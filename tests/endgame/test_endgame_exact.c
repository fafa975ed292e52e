// The solver against a search that tries every move and prunes nothing, on random endgames.
#include "endgame.h"
#include "support.h"

#include <math.h>
#include <stdio.h>

// For seat 0, by Aim.
typedef struct {
    double of[2];
} Values;

static Values brute_position(const Game *game);

static Values brute_move(const Game *game, Game *next, Move move) {
    if (!chance_is_open(game, &move)) {
        game_copy(next, game);
        game_play(next, &move, NULL);
        return brute_position(next);
    }
    Outcomes outcomes;
    chance_outcomes(game, &move, &outcomes);
    Values mean = {0};
    for (int i = 0; i < outcomes.count; i++) {
        move.kind = outcomes.items[i].kind;
        Values values = brute_move(game, next, move);
        for (int aim = 0; aim < 2; aim++) {
            mean.of[aim] += values.of[aim] * outcomes.items[i].weight / outcomes.total;
        }
    }
    return mean;
}

static Values brute_position(const Game *game) {
    if (game->phase == PHASE_OVER) {
        int scores[MAX_SEATS];
        game_final_scores(game, scores, NULL);
        int lead = scores[0] - scores[1];
        return (Values){{[AIM_WIN] = lead ? lead > 0 : 0.5, [AIM_MARGIN] = lead}};
    }
    Game *next = game_new(game->setup);
    MoveList list = {0};
    assert_true(game_moves(game, next, &list));
    Values best = brute_move(game, next, list.moves[0]);
    for (int i = 1; i < list.count; i++) {
        Values values = brute_move(game, next, list.moves[i]);
        for (int aim = 0; aim < 2; aim++) {
            best.of[aim] = (game->seat ? fmin : fmax)(best.of[aim], values.of[aim]);
        }
    }
    move_list_free(&list);
    game_free(next);
    return best;
}

static double for_mover(const Game *game, Values values, int aim) {
    return game->seat ? (aim == AIM_WIN) - values.of[aim] : values.of[aim];
}

static double solved_value(const Solution *solution, const Move *move) {
    for (int i = 0; i < solution->count; i++) {
        if (move_equal(&solution->moves[i].move, move)) {
            return solution->moves[i].value;
        }
    }
    return NAN;
}

static void check_against_brute_force(const Game *game) {
    Game *next = game_new(game->setup);
    MoveList list = {0};
    assert_true(game_moves(game, next, &list));
    Solution all[2];
    for (int aim = 0; aim < 2; aim++) {
        assert_true(endgame_solve(game, &(EndgameOrders){.aim = (Aim)aim}, &all[aim], NULL));
        assert_int_equal(all[aim].count, list.count);
    }
    for (int i = 0; i < list.count; i++) {
        Values values = brute_move(game, next, list.moves[i]);
        for (int aim = 0; aim < 2; aim++) {
            double expected = for_mover(game, values, aim);
            assert_true(fabs(solved_value(&all[aim], &list.moves[i]) - expected) < 1e-7);
            assert_true(all[aim].moves[0].value > expected - 1e-7);
        }
    }
    for (int aim = 0; aim < 2; aim++) {
        Solution best;
        const SolvedMove *kept = &all[aim].moves[list.count / 2];
        EndgameOrders orders = {.aim = (Aim)aim, .best_only = true, .keep = &kept->move};
        assert_true(endgame_solve(game, &orders, &best, NULL));
        assert_true(fabs(best.moves[0].value - all[aim].moves[0].value) < 1e-7);
        assert_true(fabs(solved_value(&all[aim], &best.moves[0].move) - best.moves[0].value) <
                    1e-7);
        assert_true(fabs(solved_value(&best, &kept->move) - kept->value) < 1e-7);
        solution_free(&best);
        solution_free(&all[aim]);
    }
    move_list_free(&list);
    game_free(next);
}

// Takes random tiles out of a pile until `keep` are left.
static void thin_pile(Game *game, Pile pile, int seat, int keep, Rng *rng) {
    uint16_t *left = pile == PILE_OWN ? &game->players[seat].own_left : &game->pile_left[pile];
    while (*left > keep) {
        int kind = rng_below(rng, game->setup->kind_count);
        const Kind *info = &game->setup->kinds[kind];
        if (info->pile == pile && game_stock(game, kind, seat) > info->last_count) {
            game->stock[setup_stock_index(game->setup, kind, seat)]--;
            --*left;
        }
    }
}

// Prefers cells with many neighbours, which makes features join, close and change hands.
static void play_compactly(Record *record, Rng *rng) {
    const Game *game = record->game;
    MoveList list = {0};
    assert_true(game_moves(game, record->scratch, &list));
    Move best = list.moves[0];
    int most = -1;
    for (int tries = 0; tries < 12; tries++) {
        Move move = list.moves[rng_below(rng, list.count)];
        int around[8];
        int count =
            move.type == MOVE_PLACE ? board_tiles_around(&game->board, move.cell, around) : 0;
        if (count > most) {
            best = move;
            most = count;
        }
    }
    assert_true(record_play(record, best, NULL));
    move_list_free(&list);
}

typedef struct {
    int laid;  // Tiles on the table, at least.
    int tiles; // Still to lay.
    int games;
} Size;

// A short game of real tiles: a few are played, and the piles are then cut down.
static void check_random_endgame(const char *header, Size size, Rng *rng) {
    char lines[256];
    (void)snprintf(lines, sizeof lines, "%s\nseed %d\n", header, rng_below(rng, 1 << 30));
    Record *record = support_game(lines);
    Game *game = record->game;
    Phase phase = rng_below(rng, 4) ? PHASE_PLACE : PHASE_DRAW;
    while (game->board.count.tiles < size.laid || game->players[!game->seat].crown != KIND_NONE ||
           (game->phase != phase && game->phase != PHASE_DECIDE)) {
        play_compactly(record, rng);
    }
    game->withheld = 0;
    thin_pile(game, PILE_TREASURE, 0, 2, rng);
    int owner = size.tiles > 2 ? rng_below(rng, 3) : NOT_FOUND;
    for (int seat = 0; seat < 2; seat++) {
        thin_pile(game, PILE_OWN, seat, seat == owner, rng);
    }
    for (int keep = size.tiles; keep > 0 && endgame_tiles(game) > size.tiles; keep--) {
        thin_pile(game, PILE_LAND, 0, game->pile_left[PILE_RIVER] ? 0 : keep, rng);
        thin_pile(game, PILE_RIVER, 0, keep, rng);
    }
    // A level game, so that the aim to win has something to decide.
    int scores[MAX_SEATS];
    game_final_scores(game, scores, NULL);
    game->players[0].score += scores[1] + rng_below(rng, 5);
    game->players[1].score += scores[0] + rng_below(rng, 5);
    check_against_brute_force(game);
    record_free(record);
}

static void check_sizes(const char *header, const Size *sizes, int count) {
    Rng rng = {1};
    for (int i = 0; i < count; i++) {
        for (int game = 0; game < sizes[i].games; game++) {
            check_random_endgame(header, sizes[i], &rng);
        }
    }
}

static void check_sets(const char *header) {
    static const Size sizes[] = {{40, 1, 4}, {30, 2, 6}, {14, 2, 6}, {8, 3, 2}};
    check_sizes(header, sizes, 4);
}

static void base_game(void **state) {
    (void)state;
    check_sets("sets base");
}

// Only here is the last tile but one left unsearched under a ceiling.
static void base_game_under_ceilings(void **state) {
    (void)state;
    check_sizes("sets base", (Size[]){{6, 3, 8}, {12, 3, 2}}, 2);
    check_sizes("sets base\nrules farmers=first-edition", (Size[]){{7, 3, 2}}, 1);
}

// A set may have a cathedral without the module, and then the last tile can harm whoever lays it.
static void the_last_tile_spoils_its_own_city(void **state) {
    (void)state;
    Record *record = support_game("sets own\nrules farmers=off\nset own\nstart cap\n"
                                  "tile cap 1 | city N | field E S W > N\n"
                                  "tile wall 1 | city N S pennant | field E > N | field W > N\n"
                                  "tile meadow 2 | field N E S W\n"
                                  "tile church 1 | city N E S W cathedral\n"
                                  "1: meadow 0,1 0\n2: wall 0,-1 0 meeple@N\n");
    record->game->players[0].score = 1;
    check_against_brute_force(record->game);
    record_free(record);
}

static void old_rules(void **state) {
    (void)state;
    check_sets("sets base traders-builders\nrules farmers=first-edition tiny-city=2");
}

static void big_meeples_and_abbots(void **state) {
    (void)state;
    check_sets("sets base abbot inns-cathedrals");
}

static void builders_and_treasures(void **state) {
    (void)state;
    check_sets("sets base traders-builders labyrinth");
}

static void seasons(void **state) {
    (void)state;
    check_sets("sets base abbot winter autumn spring");
}

static void large_sets_in_any_mix(void **state) {
    (void)state;
    static const char *const others[] = {"", " abbot", " traders-builders", " inns-cathedrals"};
    Rng rng = {15};
    for (int game = 0; game < 24; game++) {
        Text header = {0};
        text_printf(&header, "sets base%s", others[rng_below(&rng, 4)]);
        support_add_large_sets(&header, 2, &rng);
        check_random_endgame(text_string(&header), game % 3 ? (Size){16, 1, 1} : (Size){4, 2, 1},
                             &rng);
        text_free(&header);
    }
}

// Few moves a turn, so that every move can be tried much deeper.
static void long_endgames(void **state) {
    (void)state;
    check_sizes("sets base river", (Size[]){{5, 4, 3}}, 1);
    check_sizes("sets base river\nrules farmers=off", (Size[]){{3, 5, 3}, {3, 6, 1}}, 2);
    check_sizes("sets base\nrules farmers=off", (Size[]){{2, 4, 2}}, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(base_game),
        cmocka_unit_test(base_game_under_ceilings),
        cmocka_unit_test(the_last_tile_spoils_its_own_city),
        cmocka_unit_test(old_rules),
        cmocka_unit_test(big_meeples_and_abbots),
        cmocka_unit_test(builders_and_treasures),
        cmocka_unit_test(seasons),
        cmocka_unit_test(large_sets_in_any_mix),
        cmocka_unit_test(long_endgames),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
