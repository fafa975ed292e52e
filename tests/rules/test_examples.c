// The rulebooks' worked examples and the moves that must be refused, from tests/records.
// A comment says what to expect: `refused`, `over`, `N moves`, or `legal: A; B`.
#include "support.h"

#include "move_text.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>

static void expect_legal(const Record *record, const char *expected) {
    MoveList list = {0};
    Text padded = {0};
    Text wanted = {0};
    assert_true(game_moves(record->game, record->scratch, &list));
    text_printf(&padded, "; %s;", expected);
    for (int i = 0; i < list.count; i++) {
        text_clear(&wanted);
        text_printf(&wanted, "; %s;", move_text(record->setup, &list.moves[i]).text);
        support_expect_part(text_string(&padded), text_string(&wanted));
    }
    int count = 1;
    for (; *expected; expected++) {
        count += *expected == ';';
    }
    assert_int_equal(list.count, count);
    move_list_free(&list);
    text_free(&padded);
    text_free(&wanted);
}

// The count is of the position just before the line's own move, after any draw that it implies.
static void play_counted(Record *record, const char *line, long expected) {
    MoveList list = {0};
    support_play(record, line);
    Move move = record->moves.moves[record->moves.count - 1];
    record_truncate(record, record->moves.count - 1);
    assert_true(game_moves(record->game, record->scratch, &list));
    assert_int_equal(list.count, expected);
    assert_true(record_play(record, move, NULL));
    move_list_free(&list);
}

static void check_line(Record *record, const char *line) {
    const char *comment = strstr(line, "# ") ? strstr(line, "# ") + 2 : "";
    char *after_count = NULL;
    long count = strtol(comment, &after_count, 10);
    if (strcmp(comment, "refused") == 0) {
        assert_true(record_begin(record, NULL));
        support_refuse(record, line, "");
    } else if (strncmp(comment, "legal: ", strlen("legal: ")) == 0) {
        expect_legal(record, comment + strlen("legal: "));
    } else if (strcmp(after_count, " moves") == 0) {
        play_counted(record, line, count);
    } else if (!record_version_line(line)) {
        support_play(record, line);
        assert_true(strcmp(comment, "over") != 0 || record->game->phase == PHASE_OVER);
    }
}

static void every_record_holds(void **state) {
    (void)state;
    glob_t files;
    assert_int_equal(glob("tests/records/*/*.bst", 0, NULL, &files), 0);
    assert_true(files.gl_pathc >= 41);
    for (size_t i = 0; i < files.gl_pathc; i++) {
        print_message("%s\n", files.gl_pathv[i]);
        Text text = support_file(files.gl_pathv[i]);
        Record *record = record_new();
        char *rest = text.bytes;
        for (char *line; (line = text_next_line(&rest));) {
            check_line(record, line);
        }
        record_free(record);
        text_free(&text);
    }
    globfree(&files);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_record_holds)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
