// What the record reader refuses, and the line that it names.
#include "refusals.h"

#define START "bastide 1\n"
#define LABYRINTH START "sets base labyrinth\ntreasure-gem 0,-1 180 meeple@S\n"

static void versions(void **state) {
    (void)state;
    static const Refused cases[] = {
        {"", 1, "has no line `bastide 1`"},
        {"players 2\nU 1,0 90", 1, "has no line `bastide 1`"},
        {"Title\nbastide 2\nU 1,0 90", 2, "a record of format 2"},
        {START "U 1,0 90\n" START, 3, "a record holds one game"},
    };
    expect_records_refused(cases, COUNT_OF(cases));
}

static void headers(void **state) {
    (void)state;
    static const Refused cases[] = {
        {START "players 2\nplayers 3", 3, "already has a `players` line"},
        {START "U 1,0 90\nseed 1", 3, "the set-up comes before the first move"},
        {START "final 0 0\nplayers 3", 3, "the set-up comes before `final`"},
        {START "status", 2, "a move belongs here, and `status` starts none"},
        {START "1: Final 0 0", 2, "a move belongs here, and `final` starts none"},
        {START "plyers 2", 2, "did you mean \"players\"?"},
        {START "players 7", 2, "1 to 6 players"},
        {START "players 0", 2, "1 to 6 players"},
        {START "players a, b, c, d, e, f, g", 2, "1 to 6 players"},
        {START "players Ada,, Grace", 2, "name is empty"},
        {START "players Ada, 2", 2, "a number goes in double quotes"},
        {START "players \"Ada, Grace", 2, "closing quote is missing"},
        {START "players \"Ada\" Grace", 2, "a comma must follow"},
        {START "players Ada \"Ace\" King", 2, "goes in double quotes"},
        {START "players \u201CKing, Ada\u201D, Grace", 2, "must be straight"},
        {START "players Ada\x1B[2J", 2, "no control characters"},
        {START "sets", 2, "at least one set"},
        {START "sets base rivr\n\nU 1,0 90", 2, "unknown set \"rivr\"; did you mean \"river\"?"},
        {START "sets base winter@2\nplayers 2", 2, "no revision 2 of winter"},
        {START "sets base@new", 2, "a revision is a number"},
        {START "rules famers=off", 2, "did you mean \"farmers\"?"},
        {START "rules farmers=no", 2, "current, first-edition or off"},
        {START "rules farmers=off farmers=off", 2, "given twice"},
        {START "seed -1", 2, "up to 128 bits"},
        {START "seed 1 2", 2, "up to 128 bits"},
        {START "seed 340282366920938463463374607431768211456", 2, "up to 128 bits"},
        {START "tile U 1", 2, "a `set NAME` line must come before"},
        {START "set mine\nstart D\nsets base mine\nU 1,0 90", 3, "the start tile D is not"},
    };
    expect_records_refused(cases, COUNT_OF(cases));
}

// These are blamed on the first line that is not a header.
static void combinations(void **state) {
    (void)state;
    static const Refused cases[] = {
        {START "sets base labyrinth\nplayers 5\ndraw U", 4, "at most 4 players"},
        {START "sets base river river-classic\ndraw U", 3, "both Rivers"},
        {START "sets base base\ndraw U", 3, "named twice"},
        {START "sets abbot", 2, "no land set brings a start tile"},
        {START "set mine\ntile U 1\nsets base mine\ndraw U", 5, "U is in both base and mine"},
        {START "set big\ntile t1 429 | like B\nsets base big\ndraw U", 5, "501 tiles"},
    };
    expect_records_refused(cases, COUNT_OF(cases));
}

static void moves(void **state) {
    (void)state;
    static const Refused cases[] = {
        {START "U", 2, "needs its cell and rotation"},
        {START "U 1 0 90", 2, "\"1\" is not a cell"},
        {START "U 1,99999 90", 2, "is not a cell"},
        {START "U 1,0", 2, "0, 90, 180 or 270"},
        {START "U 1,0 45", 2, "0, 90, 180 or 270"},
        {START "U 1,0 90 meepel@E", 2, "did you mean \"meeple\"?"},
        {START "U 1,0 90 meeple", 2, "needs its spot"},
        {START "U 1,0 90 meeple@NE", 2, "\"NE\" is not a spot"},
        {START "U 1,0 90 meeple@C", 2, "has no monastery or garden"},
        {START "E 0,-1 180 meeple@SSE", 2, "the south edge is a city's"},
        {START "U 1,0 90 meeple@N meeple@E meeple@S", 2, "two figures at most"},
        {START "lab-1 1,0 90", 2, "it belongs to the set labyrinth"},
        {START "draw", 2, "a record names the tile drawn"},
        {START "seed 1\ndraw land", 3, "a record names the tile drawn"},
        {START "draw U V", 2, "one word too many"},
        {START "take gem", 2, "no treasures"},
        {LABYRINTH "take gem", 4, "names the tile that the treasure gave"},
        {LABYRINTH "take gme ?", 4, "did you mean \"gem\"?"},
        {LABYRINTH "take gem ?\nB 0,1 0\nU 1,0 90", 6, "crown is unknown"},
        {START "1:", 2, "has no move"},
        {START "Ada: U 1,0 90", 2, "before the colon comes a seat"},
        {START "2: U 1,0 90", 2, "seat 1 is to move"},
        {START "U 1,0 90 = 0", 2, "must state 2 scores"},
        {START "U 1,0 90 = 0 x", 2, "\"x\" is not a score"},
        {START "\n# A comment\nE 0,-1 180 meeple@S = 2 0", 4, "the scores are 4 0"},
        {START "U 1,0 90 meeple@E\nfinal 0 0", 3, "the final scores are 2 0"},
        {START "2: resign\nU 1,0 90", 3, "the game is over"},
    };
    expect_records_refused(cases, COUNT_OF(cases));
}

static void a_refused_line_takes_back_the_draw_that_it_implied(void **state) {
    (void)state;
    Record *record = support_game("U 1,0 90");
    support_refuse(record, "C 2,0 0", "would meet a road");
    support_refuse(record, "V 2,0 0 = 9 9", "the scores are 0 0");
    assert_int_equal(record->game->phase, PHASE_DRAW);
    assert_int_equal(game_tiles_left(record->game), 70);
    record_free(record);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(versions),
        cmocka_unit_test(headers),
        cmocka_unit_test(combinations),
        cmocka_unit_test(moves),
        cmocka_unit_test(a_refused_line_takes_back_the_draw_that_it_implied),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
