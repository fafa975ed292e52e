// Each reason, on a small position where it is plainly the difference between two moves.
#include "move_text.h"
#include "review_parts.h"
#include "support.h"

typedef struct {
    const char *lines, *played, *best, *code, *text;
} Case;

// Bo has a city of two tiles and a pennant, which is open at 1,-1.
#define OPEN_CITY "players Bo, Ada\nM 0,-1 180 meeple@S\n"

static const Case cases[] = {
    {OPEN_CITY "B 0,1 0\ndraw E\n", "E 0,2 180", "E 1,-1 270", "misses-closing-city",
     "misses closing a city for 8 points"},
    {OPEN_CITY "draw E\n", "E 1,-1 270", "E 0,1 180", "closes-for-rival-city",
     "closes a city that gives Bo 8 points"},
    // No base tile has a city, two fields and a road, clockwise in that order.
    {OPEN_CITY "W 1,0 180\nB 0,-2 0\nB 0,1 0\nU 2,0 90\nB 1,-2 0\ndraw B\n", "B 2,-1 0", "B 0,2 0",
     "dead-hole-city", "leaves a hole by your city that no remaining tile fits"},
    {OPEN_CITY "W 1,0 180\nB 0,-2 0\nU 2,0 90\nB 1,-2 0\ndraw B\n", "B 0,1 0", "B 2,-1 0",
     "misses-trap-city", "misses making Bo's city impossible to finish"},
    {OPEN_CITY "U 1,0 90\nU 2,0 90\ndraw E\n", "E 0,1 180 meeple@S", "E 2,-1 270 meeple@W",
     "misses-way-in-city", "misses a way into Bo's city"},
    {OPEN_CITY "U 1,0 90\nU 2,0 90\nE 2,-1 270 meeple@W\ndraw G\n", "G 1,-1 0", "G 0,1 0",
     "brings-in-city", "brings Ada into your city"},
    {OPEN_CITY "U 1,0 90\nU 2,0 90\nE 2,-1 270 meeple@W\nB 0,1 0\ndraw G\n", "G 0,2 0", "G 1,-1 0",
     "misses-closing-city", "misses closing a city for 10 points"},
    {OPEN_CITY "U 1,0 90\nU 2,0 90\nE 2,-1 270 meeple@W\nB 0,1 0\ndraw R\n", "R 0,2 180",
     "R 1,-1 0", "misses-joining-city", "misses joining Bo's city"},
    // Turned one way, the tile points the city at the hole that Ada's city also reaches.
    {OPEN_CITY "U 1,0 90\nU 2,0 90\nB 2,-1 0\nB 0,1 0\nE 2,-2 270 meeple@W\ndraw N\n", "N 1,-1 0",
     "N 0,2 180", "lets-join-city", "lets Ada join your city"},
    {"draw B\n", "B 0,1 0", "B 0,1 0 meeple@C", "misses-claiming-monastery",
     "misses claiming a monastery"},
    {"draw U\n", "U 1,0 90 meeple@S", "U 1,0 90", "farmer",
     "gives up a meeple to a field for the rest of the game"},
    {"draw U\n", "U 1,0 90 meeple@E", "U 1,0 90", "ties-up", "ties up a meeple"},
    {"players 1\nB 0,1 0 meeple@C\nB 0,2 0 meeple@C\nB 0,3 0 meeple@C\nB 0,4 0 meeple@C\n"
     "U 0,5 90 meeple@E\nU 0,6 90 meeple@E\ndraw U\n",
     "U 0,7 90 meeple@E", "U 0,7 90", "last-meeple", "spends the last meeple"},
    {"sets base traders-builders\nU 1,0 90 meeple@E\nB 0,1 0\nU 2,0 90 builder@E\nB 0,2 0\ndraw "
     "U\n",
     "U 0,3 90", "U 3,0 90", "misses-extra-tile", "misses the builder's extra tile"},
    {"U 1,0 90 meeple@E\nB 0,1 0\ndraw U\n", "U 0,2 90", "U 2,0 90", "fewer-points",
     "is 1 point worse than the best if the game ended now"},
    {"draw U\n", "U 1,0 90", "U -1,0 90", "", ""},
};

static Move legal_move(Record *record, const char *line) {
    Move move;
    assert_true(move_parse(record->game, line, &move, NULL));
    support_play(record, line);
    record_truncate(record, record->moves.count - 1);
    return move;
}

static void names_the_difference(void **state) {
    (void)state;
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        Record *record = support_game(cases[i].lines);
        Move played = legal_move(record, cases[i].played);
        Move best = legal_move(record, cases[i].best);
        Reason reason;
        assert_true(review_find_reason(record->game, &played, &best, &reason));
        Text words = {0};
        reason_write_code(reason, &words);
        assert_string_equal(text_string(&words), cases[i].code);
        text_clear(&words);
        reason_write_text(reason, record, &words);
        assert_string_equal(text_string(&words), cases[i].text);
        text_free(&words);
        record_free(record);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(names_the_difference)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
