// Whole games are played with no allocation.
#include "support.h"

#include "playout.h"

static volatile int allocations;

// The linker sends the program's calls here: see CMakeLists.txt.
#define COUNTED(name, parameters, arguments)                                                       \
    void *real_##name parameters __asm__("__real_" #name);                                         \
    void *wrap_##name parameters __asm__("__wrap_" #name);                                         \
    void *wrap_##name parameters {                                                                 \
        allocations++;                                                                             \
        return real_##name arguments;                                                              \
    }

COUNTED(malloc, (size_t size), (size))
COUNTED(calloc, (size_t count, size_t size), (count, size))
COUNTED(realloc, (void *old, size_t size), (old, size))
COUNTED(aligned_alloc, (size_t alignment, size_t size), (alignment, size))

static void a_game_allocates_nothing(void **state) {
    (void)state;
    Record *record =
        support_game("players 4\nsets base abbot inns-cathedrals traders-builders winter");
    int before = allocations;
    assert_true(before > 0);
    Rng rng = {1};
    int scores[MAX_SEATS];
    for (int game = 0; game < 20; game++) {
        playout_from_start(record->game, &rng, scores);
        game_copy(record->scratch, record->game);
        assert_int_equal(record->scratch->phase, PHASE_OVER);
    }
    assert_int_equal(allocations, before);
    record_free(record);
}

static void random_games_average_the_known_score(void **state) {
    (void)state;
    enum { GAMES = 8000 }; // The mean's standard error is then 0.07.
    Record *record = support_game("");
    Rng rng = {1};
    int points = 0;
    for (int game = 0; game < GAMES; game++) {
        int scores[MAX_SEATS];
        playout_from_start(record->game, &rng, scores);
        points += scores[0] + scores[1];
    }
    assert_in_range(points * 10 / GAMES, 2 * 192, 2 * 196);
    record_free(record);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_allocates_nothing),
        cmocka_unit_test(random_games_average_the_known_score),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
