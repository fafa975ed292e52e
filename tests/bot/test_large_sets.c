// The bots use the larger expansions' pieces with sense, and know no more than the players.
#include "support.h"

#include "bot.h"
#include "move_text.h"

static void expect_choice(const char *lines, const char *part) {
    Record *record = support_game(lines);
    for (Level level = LEVEL_HARD; level <= LEVEL_MASTER; level++) {
        Move move;
        BotOrders orders = {.level = level, .nodes = 2000};
        assert_true(bot_choose(record->game, &orders, &move, NULL));
        support_expect_part(move_text(record->setup, &move).text, part);
    }
    record_free(record);
}

#define BIG_CITY "F 0,-1 90 meeple@N\nF 0,-2 90\n"

static void the_dragon_is_led_to_a_rival_and_away_from_home(void **state) {
    (void)state;
    expect_choice("sets base princess-dragon\n" BIG_CITY
                  "dragon-A 1,-1 0\nU 1,0 90\nU -1,0 90\ndragon-P 2,0 0\n",
                  "dragon 0,-1");
    expect_choice("sets base princess-dragon\n" BIG_CITY
                  "dragon-A 1,-1 0\nB 2,-1 0\ndragon-P 1,0 0\n",
                  "dragon 2,-1");
}

static void a_tower_takes_a_rivals_knight(void **state) {
    (void)state;
    expect_choice("sets base tower\n" BIG_CITY "tower-B 1,-1 0\ndraw U\n", " floor");
}

// Earlier in a game, the bots keep it for a richer one.
static void the_barn_takes_over_a_field_at_the_end(void **state) {
    (void)state;
    expect_choice("set few\nuses abbey-mayor\nstart D\ntile D 1\ntile E 5\ntile H 1\ntile U 3\n"
                  "tile B 2\nsets few\nE 0,1 180 meeple@N\nE 0,2 0 meeple@S\nE -1,1 180\nE -1,2 0\n"
                  "E -2,1 180\nH -2,2 0\nU -1,0 90\nU 1,0 90\nU -2,0 90\ndraw B\n",
                  " barn");
}

#define SHEPHERD "sets base hills-sheep\nB 0,1 0 shepherd@N\n"
#define GROWS(x, token) "U " x ",0 90\nB " x ",1 0\n" token "\n"

static void a_small_flock_grows_and_a_large_one_is_scored(void **state) {
    (void)state;
    expect_choice(SHEPHERD "graze sheep-1\n" GROWS("1", ""), "graze");
    expect_choice(SHEPHERD "graze sheep-4\n" GROWS("1", "graze sheep-4") GROWS("2", "graze sheep-3")
                      GROWS("3", "graze sheep-3") "U 4,0 90\nU -1,0 90\n",
                  "herd");
}

// The seed alone knows what comes next, and it is no part of a game.
static void neither_a_hill_nor_the_bag_holds_a_secret(void **state) {
    (void)state;
    Record *first = support_game("seed 1\n" SHEPHERD "graze sheep-2\n");
    Record *second = support_game("seed 2\n" SHEPHERD "graze sheep-2\n");
    int unseen = chance_total(first->game, PILE_LAND);
    int left = game_tiles_left(first->game);
    support_play(first, "sheep-M 1,0 90");
    support_play(second, "sheep-M 1,0 90");
    assert_int_equal(game_tiles_left(first->game), left - 2);
    assert_int_equal(chance_total(first->game, PILE_LAND), unseen - 1);
    assert_true(game_key(first->game, 0) == game_key(second->game, 0));
    record_free(first);
    record_free(second);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_dragon_is_led_to_a_rival_and_away_from_home),
        cmocka_unit_test(a_tower_takes_a_rivals_knight),
        cmocka_unit_test(the_barn_takes_over_a_field_at_the_end),
        cmocka_unit_test(a_small_flock_grows_and_a_large_one_is_scored),
        cmocka_unit_test(neither_a_hill_nor_the_bag_holds_a_secret),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
