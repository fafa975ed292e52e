// What a record keeps when it is written: names, seeds, secrets, revisions and own sets.
#include "refusals.h"

#include "decision.h"
#include "record_header.h"
#include "set_lines.h"

static void expect_rewritten(const char *lines, const char *expected) {
    Record *record = support_game(lines);
    expect_written(record, VIEW_ALL, expected);
    record_free(record);
}

static void one_spelling(void **state) {
    (void)state;
    expect_rewritten("rules start-tile=box tiny-city=2\nsets base@1\n"
                     "draw u.garden\nu 1,0 270 MEEPLE@W\nE.garden 0,-1 180 meeple@WSW\ndraw B",
                     "bastide 1\nplayers 2\nsets base\nrules tiny-city=2\n"
                     "1: U 1,0 90 meeple@E = 0 0\n2: E 0,-1 180 meeple@NNW = 0 0\n1: draw B\n");
    expect_rewritten("2: timeout", "bastide 1\nplayers 2\nsets base\n2: timeout\nfinal 0 0\n");
}

static void names_are_quoted_only_when_they_must_be(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"Ada King", "Ada King"},
        {"Zo\u00EB \u674E \U0001F3F0", "Zo\u00EB \u674E \U0001F3F0"},
        {"back\\slash", "back\\slash"},
        {"cmd:./bot = 1: <b>", "cmd:./bot = 1: <b>"},
        {"\u201CAce\u201D", "\u201CAce\u201D"},
        {"\u201CAce", "\"\u201CAce\""},
        {"King, Ada", "\"King, Ada\""},
        {"No #1", "\"No #1\""},
        {"\"Ace\" \\", "\"\\\"Ace\\\" \\\\\""},
        {"42", "\"42\""},
        {"-1", "\"-1\""},
        {" two  spaces ", "\" two  spaces \""},
        {"no\u00A0break", "\"no\u00A0break\""},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Text expected = {0};
        text_printf(&expected, "bastide 1\nplayers %s, Player 2\nsets base\n", cases[i][1]);
        Record *record = support_game("");
        assert_true(record_set_name(record, 0, cases[i][0], NULL));
        expect_written(record, VIEW_ALL, expected.bytes);
        Record *copy = support_game(strchr(expected.bytes, '\n'));
        assert_string_equal(copy->names[0], cases[i][0]);
        record_free(copy);
        record_free(record);
        text_free(&expected);
    }
}

static void a_name_cannot_add_a_line(void **state) {
    (void)state;
    static const char *const names[] = {"Ada\nseed 1", "Ada\rseed 1", "Ada\u2028", "\xFF", ""};
    Record *record = support_game("");
    for (int i = 0; i < COUNT_OF(names); i++) {
        assert_false(record_set_name(record, 0, names[i], NULL));
    }
    expect_written(record, VIEW_ALL, "bastide 1\nplayers 2\nsets base\n");
    record_free(record);
}

static void only_the_whole_view_has_the_seed(void **state) {
    (void)state;
#define HEAD "bastide 1\nplayers 2\nsets base\n"
    expect_rewritten("seed 000", HEAD "seed 0\n");
    expect_rewritten("seed 340282366920938463463374607431768211455",
                     HEAD "seed 340282366920938463463374607431768211455\n");
    Record *record = support_game("seed 18446744073709551618");
    assert_memory_equal(record->seed.words, ((uint32_t[]){2, 0, 1, 0}), sizeof record->seed);
    expect_written(record, 0, HEAD);
    expect_written(record, VIEW_SPECTATOR, HEAD);
    record_free(record);

    record = support_game("");
    record_lend_seed(record, (Seed){{7}});
    expect_written(record, VIEW_ALL, HEAD);
    record_free(record);
}

static void a_crowns_tile_is_secret_until_it_is_laid(void **state) {
    (void)state;
#define UP_TO_TAKE                                                                                 \
    "bastide 1\nplayers 2\nsets base labyrinth\n1: treasure-gem 0,-1 180 meeple@S\n1: take gem "
#define REPLY " = 4 0\n2: B 0,1 0 = 4 0\n"
    Record *record = support_game("sets base labyrinth\ntreasure-gem 0,-1 180 meeple@S\n"
                                  "take gem lab-3\nB 0,1 0\ndraw U");
    expect_written(record, 0, UP_TO_TAKE "lab-3" REPLY "1: draw U\n");
    expect_written(record, 1, UP_TO_TAKE "?" REPLY);
    support_play(record, "U 1,0 90");
    expect_written(record, VIEW_SPECTATOR, UP_TO_TAKE "?" REPLY);
    support_play(record, "lab-3 2,0 90");
    expect_written(record, 1,
                   UP_TO_TAKE "lab-3" REPLY "1: U 1,0 90 = 4 0\n1: lab-3 2,0 90 = 4 0\n");
    record_free(record);
}

static Record *with_second_revision(void) {
    static const char *const lines[] = {"set winter@2", "tile B2 1 | like B"};
    Record *record = record_new();
    for (int i = 0; i < COUNT_OF(lines); i++) {
        SetLineOrigin origin = {.number = i + 1, .builtin = true, .in_set = i > 0};
        assert_true(record_own_library(record, NULL));
        assert_true(set_line_read(record->own_library, lines[i], origin, NULL));
    }
    return record;
}

static void a_bare_name_is_the_first_revision_in_a_record_and_else_the_newest(void **state) {
    (void)state;
    Record *record = with_second_revision();
    support_play(record, "sets base winter");
    assert_true(record_begin(record, NULL));
    assert_int_equal(setup_find_kind(record->setup, "B2"), KIND_NONE);
    expect_written(record, VIEW_ALL, "bastide 1\nplayers 2\nsets base winter\n");
    record_free(record);

    record = with_second_revision();
    assert_true(record_add_set(record, "base", NULL) && record_add_set(record, "winter", NULL));
    assert_true(record_begin(record, NULL));
    assert_int_not_equal(setup_find_kind(record->setup, "B2"), KIND_NONE);
    expect_written(record, VIEW_ALL, "bastide 1\nplayers 2\nsets base winter@2\n");
    record_free(record);
}

static void a_record_carries_the_own_sets_that_it_needs(void **state) {
    (void)state;
    static const char file[] = "set shapes\ntile cap 1|city N|field E S W>N # Lent.\n"
                               "set unused\ntile B 1\n"
                               "SET mine\nbonus mill = 2\ntile cap 2\n"
                               "set mills\npicture mill\n";
    static const char expected[] = "bastide 1\nset shapes\ntile cap 1 | city N | field E S W > N\n"
                                   "set mine\nbonus mill=2\ntile cap 2\nset mills\npicture mill\n"
                                   "players 2\nsets base mine\n1: cap 0,-1 180 meeple@S = 4 0\n";
    Record *record = record_new();
    assert_true(record_add_tiles(record, file, sizeof file - 1, NULL));
    assert_true(record_add_set(record, "base", NULL) && record_add_set(record, "mine", NULL));
    support_play(record, "cap 0,-1 180 meeple@S");
    expect_written(record, VIEW_SPECTATOR, expected);
    record_free(record);
    expect_rewritten(strchr(expected, '\n'), expected);
}

static void header_lines_come_in_any_order(void **state) {
    (void)state;
    expect_rewritten("seed 5\nsets mine\nset mine\nstart D\nplayers 1\ntile D 2",
                     "bastide 1\nset mine\nstart D\ntile D 2\nplayers 1\nsets mine\nseed 5\n");
}

static void expect_same_text(const Record *clone, const Record *record) {
    Text text = {0};
    record_write(record, VIEW_ALL, &text);
    expect_written(clone, VIEW_ALL, text.bytes);
    text_free(&text);
}

static void a_clone_is_the_game_so_far_and_plays_on_alike(void **state) {
    (void)state;
    Rng rng = {7};
    for (int game = 0; game < 10; game++) {
        Record *record = support_random_setup(&rng);
        for (int i = 0; i < 40; i++) {
            support_random_move(record, &rng);
        }
        int count = rng_below(&rng, 41);
        Record *clone = record_clone(record, count);
        record_truncate(record, count);
        assert_int_equal(clone->event_count, record->event_count);
        for (int i = 0; i < 10; i++) {
            Rng same = rng;
            support_random_move(clone, &same);
            support_random_move(record, &rng);
        }
        expect_same_text(clone, record);
        record_free(record);
        record_free(clone);
    }
}

static void own_sets_stay_with_a_record_and_its_clones(void **state) {
    (void)state;
    Record *record = support_game("set mine\ntile mine.1 2 | like U\nsets base mine");
    Record *clone = record_clone(record, 0);
    Text text = {0};
    record_write(record, VIEW_ALL, &text);
    record_free(record);
    expect_written(clone, VIEW_ALL, text.bytes);
    assert_int_equal(library_find_set(library_shared(), "mine", 0), NOT_FOUND);
    record_free(clone);
    text_free(&text);
}

static void a_file_at_the_first_limits_plays_and_is_carried(void **state) {
    (void)state;
    Text lines = {0};
    text_add(&lines, "set first\npicture hill\n");
    for (int i = 1; i < 55; i++) {
        text_printf(&lines, "picture p%d\n", i);
    }
    for (int i = 1; i < 52; i++) {
        text_printf(&lines, "set s%d\ntile t%d 1 | like B | hill | p54\n", i, i);
    }
    text_add(&lines, "sets base s51");
    Record *record = support_game(lines.bytes);
    Text written = {0};
    record_write(record, VIEW_ALL, &written);
    support_expect_part(written.bytes, "picture p54\nset s51\n");
    record_free(support_game(strchr(written.bytes, '\n')));
    Error error;
    assert_true(record_add_set(record, "hills-sheep", NULL));
    assert_false(record_begin(record, &error));
    support_expect_part(error.message, "too many pictures");
    record_free(record);
    text_free(&written);
    text_free(&lines);
}

static void games_read_back_with_a_tile_named_after_each_verb(void **state) {
    (void)state;
    Text lines = {0};
    text_add(&lines, "seed 1\nset verbs\n");
    for (int verb = VERB_TAKE + 1; verb < VERB_COUNT; verb++) {
        text_printf(&lines, "tile %s 1 | monastery | field N E S W\n", verb_rules(verb)->name);
    }
    text_add(&lines, "sets base verbs princess-dragon tower abbey-mayor hills-sheep");
    Rng rng = {1};
    for (int game = 0; game < 3; game++) {
        Record *record = support_game(lines.bytes);
        while (record->game->phase != PHASE_OVER) {
            support_random_move(record, &rng);
        }
        Text written = {0};
        record_write(record, VIEW_ALL, &written);
        Record *copy = support_game(strchr(written.bytes, '\n'));
        expect_written(copy, VIEW_ALL, written.bytes);
        record_free(copy);
        record_free(record);
        text_free(&written);
    }
    text_free(&lines);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_spelling),
        cmocka_unit_test(names_are_quoted_only_when_they_must_be),
        cmocka_unit_test(a_name_cannot_add_a_line),
        cmocka_unit_test(only_the_whole_view_has_the_seed),
        cmocka_unit_test(a_crowns_tile_is_secret_until_it_is_laid),
        cmocka_unit_test(a_bare_name_is_the_first_revision_in_a_record_and_else_the_newest),
        cmocka_unit_test(a_record_carries_the_own_sets_that_it_needs),
        cmocka_unit_test(a_clone_is_the_game_so_far_and_plays_on_alike),
        cmocka_unit_test(own_sets_stay_with_a_record_and_its_clones),
        cmocka_unit_test(a_file_at_the_first_limits_plays_and_is_carried),
        cmocka_unit_test(header_lines_come_in_any_order),
        cmocka_unit_test(games_read_back_with_a_tile_named_after_each_verb),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
