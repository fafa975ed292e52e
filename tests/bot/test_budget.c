// A time budget follows the speed that the search shows. The start is moved, so no test waits.
#include "support.h"

#include "budget.h"

enum { HOUR_MS = 3600 * 1000, SOLVER_COST = 1000 };

// A budget that has run for half of its time.
static void start_half_used(Budget *budget, int threads) {
    budget_start(budget, &(BotOrders){.ms = HOUR_MS, .threads = threads});
    budget->start -= budget->duration / 2;
    budget_offer_solver(budget, SOLVER_COST);
}

static void a_fast_device_hands_over_to_the_solver(void **state) {
    (void)state;
    Budget budget;
    start_half_used(&budget, 1);
    assert_true(budget_spend(&budget, 600));
    assert_true(budget_take_solver(&budget));
    assert_false(budget_spend(&budget, 0));
}

static void a_slow_device_keeps_searching(void **state) {
    (void)state;
    Budget budget;
    start_half_used(&budget, 1);
    assert_false(budget_spend(&budget, 400));
    assert_false(budget_spend(&budget, 400));
    assert_false(budget_take_solver(&budget));
}

static void the_solver_has_one_thread(void **state) {
    (void)state;
    Budget budget;
    start_half_used(&budget, 2);
    assert_false(budget_spend(&budget, 600));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fast_device_hands_over_to_the_solver),
        cmocka_unit_test(a_slow_device_keeps_searching),
        cmocka_unit_test(the_solver_has_one_thread),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
