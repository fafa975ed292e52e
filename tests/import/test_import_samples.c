// Other people's files, which are not part of the project: these tests skip without them.
#include "imported.h"

#include <stdio.h>
#include <unistd.h>

static Imported import_sample(const char *name) {
    char path[128];
    snprintf(path, sizeof path, "../shared/%s", name);
    if (access(path, R_OK) != 0) {
        skip();
    }
    Text file = support_file(path);
    Imported imported = imported_bytes(file.bytes, file.length);
    text_free(&file);
    return imported;
}

static void expect_same_moves(const char *log, const char *record) {
    Imported known = import_sample(record);
    expect_game(import_sample(log), strstr(text_string(&known.written), "sets base"), NULL);
    imported_free(&known);
}

static void arena_logs_match_their_records(void **state) {
    (void)state;
    expect_same_moves("imports/arena-1.json", "conformance/human/arena-1.bst");
    expect_same_moves("imports/arena-5.json", "conformance/human/arena-5.bst");
}

static void saves_give_their_own_scores(void **state) {
    (void)state;
    static const char *const saves[][3] = {
        {"imports/city-and-road-scoring.jcz", "7 16", "7 16"},
        {"imports/cloth-scoring-tie.jcz", "0 0", "10 10"},
        {"imports/garden-scoring.jcz", "9 0", "9 4"},
        {"imports/inns-scoring.jcz", "6 0", "6 0"},
    };
    for (size_t i = 0; i < sizeof saves / sizeof *saves; i++) {
        Imported imported = import_sample(saves[i][0]);
        assert_non_null(imported.record);
        support_expect_scores(imported.record, saves[i][1], saves[i][2]);
        imported_free(&imported);
    }
    expect_refusal(import_sample("imports/fairy-empty-city.jcz"), "\"fairy\"");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(arena_logs_match_their_records),
        cmocka_unit_test(saves_give_their_own_scores),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
