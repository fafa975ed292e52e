#include "match/standings.h"
#include "support.h"

#include <math.h>

static void add_pair(Standings *standings, int first_lead, int second_lead) {
    Showing games[2][2];
    for (int game = 0; game < 2; game++) {
        int lead = game ? second_lead : first_lead;
        int share = lead > 0 ? WHOLE_WIN : lead == 0 ? WHOLE_WIN / 2 : 0;
        games[game][0] = (Showing){.share = share, .lead = lead};
        games[game][1] = (Showing){.share = WHOLE_WIN - share, .lead = -lead};
    }
    standings_add_deck(standings, (Showing *[]){games[0], games[1]});
}

// A game's lead is the deck's luck for the first seat, plus noise, plus the player's `edge`.
static void add_random_pair(Standings *standings, Rng *rng, int edge) {
    int luck = rng_below(rng, 41) - 20;
    int first = edge + luck + rng_below(rng, 41) - 20;
    add_pair(standings, first, edge - luck + rng_below(rng, 41) - 20);
}

static void expect_near(double value, double expected) {
    assert_true(fabs(value - expected) < 0.005);
}

static void the_lead_has_students_interval_over_decks(void **state) {
    (void)state;
    Standings standings = {.player_count = 2};
    add_pair(&standings, 30, -28);
    assert_true(isnan(standings_lead(&standings, 0).low));
    for (int mean = 2; mean <= 6; mean++) {
        add_pair(&standings, 2 * mean, 0);
    }
    // The decks' means are 1 to 6, and t is 2.571 for five degrees of freedom.
    Estimate lead = standings_lead(&standings, 0);
    expect_near(lead.mean, 3.5);
    expect_near(lead.high, 3.5 + 2.571 * sqrt(3.5 / 6));
    expect_near(standings_lead(&standings, 1).low, -lead.high);
    expect_near(standings_win_rate(&standings, 0).mean, 8.5 / 12);
    assert_int_equal(standings.sums[0][SUM_WON], 6);
    assert_int_equal(standings.sums[0][SUM_DRAWN], 5);
    assert_int_equal(standings.sums[0][SUM_LOST], 1);
}

static void a_clean_sweep_is_not_certainty(void **state) {
    (void)state;
    Standings standings = {.player_count = 2};
    for (int deck = 0; deck < 10; deck++) {
        add_pair(&standings, 5, 5);
    }
    expect_near(standings_win_rate(&standings, 0).low, 10 / (10 + 2.262 * 2.262));
    expect_near(standings_win_rate(&standings, 0).high, 1);
    assert_int_equal(standings_sprt(&standings, &(SprtBounds){false, 0.5, 0.53}).verdict,
                     VERDICT_OPEN);
}

static void intervals_cover_the_truth_95_times_in_100(void **state) {
    (void)state;
    Rng rng = {1};
    int leads = 0;
    int rates = 0;
    for (int match = 0; match < 2000; match++) {
        Standings standings = {.player_count = 2};
        for (int deck = 0; deck < 50; deck++) {
            add_random_pair(&standings, &rng, 0);
        }
        Estimate lead = standings_lead(&standings, 0);
        Estimate rate = standings_win_rate(&standings, 0);
        leads += lead.low <= 0 && lead.high >= 0;
        rates += rate.low <= 0.5 && rate.high >= 0.5;
    }
    assert_in_range(leads, 1870, 1930);
    assert_in_range(rates, 1870, 1940);
}

static int passes_in_400(int edge, SprtBounds bounds) {
    Rng rng = {2};
    int passes = 0;
    for (int match = 0; match < 400; match++) {
        Standings standings = {.player_count = 2};
        while (standings_sprt(&standings, &bounds).verdict == VERDICT_OPEN) {
            add_random_pair(&standings, &rng, edge);
        }
        passes += standings_sprt(&standings, &bounds).verdict == VERDICT_PASSED;
    }
    return passes;
}

static void the_sequential_test_errs_about_once_in_20(void **state) {
    (void)state;
    assert_in_range(passes_in_400(0, (SprtBounds){true, 0, 2}), 6, 30);
    assert_in_range(passes_in_400(2, (SprtBounds){true, 0, 2}), 370, 394);
    assert_in_range(passes_in_400(0, (SprtBounds){false, 0.5, 0.53}), 6, 30);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_lead_has_students_interval_over_decks),
        cmocka_unit_test(a_clean_sweep_is_not_certainty),
        cmocka_unit_test(intervals_cover_the_truth_95_times_in_100),
        cmocka_unit_test(the_sequential_test_errs_about_once_in_20),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
