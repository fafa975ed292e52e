#include "support.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// cmocka's failures jump away, but are not declared so. The abort tells the static analyser.
#define STOP(...)                                                                                  \
    do {                                                                                           \
        fail_msg(__VA_ARGS__);                                                                     \
        abort();                                                                                   \
    } while (0)

Record *support_game(const char *lines) {
    Text text = {0};
    Error error;
    text_printf(&text, "bastide 1\n%s", lines);
    Record *record = record_read(text.bytes, text.length, &error);
    text_free(&text);
    if (!record) {
        STOP("line %d: %s", error.line - 1, error.message);
    }
    return record;
}

void support_add_large_sets(Text *line, int one_in, Rng *rng) {
    static const char *const sets[] = {"princess-dragon", "tower", "abbey-mayor", "hills-sheep",
                                       "king-robber"};
    for (size_t i = 0; i < sizeof sets / sizeof *sets; i++) {
        text_printf(line, " %s", rng_below(rng, one_in) ? "" : sets[i]);
    }
}

Record *support_random_setup(Rng *rng) {
    static const char *const rivers[] = {"", "", " river", " river-classic"};
    static const char *const others[] = {"abbot",  "traders-builders", "winter",
                                         "autumn", "spring",           "summer"};
    static const char *const farmers[] = {"current", "current", "first-edition", "off"};
    bool inns = rng_below(rng, 2);
    bool labyrinth = rng_below(rng, 2);
    Text header = {0};
    text_printf(&header, "players %d\n", 1 + rng_below(rng, labyrinth ? 4 : inns ? 6 : 5));
    text_printf(&header, "seed %d\n", rng_below(rng, 1000000));
    text_printf(&header, "rules farmers=%s", farmers[rng_below(rng, 4)]);
    text_add(&header, rng_below(rng, 2) ? " tiny-city=2" : "");
    text_add(&header, rng_below(rng, 2) ? " start-tile=bag" : "");
    text_add(&header, rng_below(rng, 4) ? "\nsets base" : "\nsets winter-edition");
    text_printf(&header, "%s%s%s", rivers[rng_below(rng, 4)], inns ? " inns-cathedrals" : "",
                labyrinth ? " labyrinth" : "");
    for (size_t i = 0; i < sizeof others / sizeof *others; i++) {
        text_printf(&header, " %s", rng_below(rng, 2) ? others[i] : "");
    }
    support_add_large_sets(&header, 3, rng);
    Record *record = support_game(text_string(&header));
    text_free(&header);
    return record;
}

void support_play(Record *record, const char *line) {
    Error error;
    if (!record_line(record, line, CHANCE_EITHER, &error)) {
        STOP("%s: %s", line, error.message);
    }
}

void support_refuse(Record *record, const char *line, const char *reason) {
    Text before = {0};
    Text after = {0};
    Error error;
    record_write(record, VIEW_ALL, &before);
    if (record_line(record, line, CHANCE_EITHER, &error)) {
        STOP("%s was not refused", line);
    }
    support_expect_part(error.message, reason);
    record_write(record, VIEW_ALL, &after);
    assert_string_equal(before.bytes, after.bytes);
    text_free(&before);
    text_free(&after);
}

void support_random_move(Record *record, Rng *rng) {
    MoveList list = {0};
    Error error;
    if (!game_moves(record->game, record->scratch, &list) || list.count == 0) {
        STOP("%s", "there is no legal move");
    }
    if (!record_play(record, list.moves[rng_below(rng, list.count)], &error)) {
        STOP("a listed move was refused: %s", error.message);
    }
    move_list_free(&list);
}

static void expect_numbers(const int *scores, int seat_count, const char *expected) {
    Text text = {0};
    record_write_scores(scores, seat_count, &text);
    assert_string_equal(text.bytes + 1, expected);
    text_free(&text);
}

void support_expect_scores(const Record *record, const char *scores, const char *final) {
    int numbers[MAX_SEATS];
    game_scores(record->game, numbers);
    expect_numbers(numbers, record->setup->seat_count, scores);
    game_final_scores(record->game, numbers, NULL);
    expect_numbers(numbers, record->setup->seat_count, final);
}

void support_expect_part(const char *text, const char *part) {
    if (!strstr(text, part)) {
        STOP("\"%s\" does not hold \"%s\"", text, part);
    }
}

Text support_file(const char *path) {
    FILE *file = fopen(path, "rb");
    if (!file) {
        STOP("cannot read %s", path);
    }
    Text text = {0};
    char block[4096];
    for (size_t size = sizeof block; size == sizeof block;) {
        size = fread(block, 1, sizeof block, file);
        text_add_bytes(&text, block, size);
    }
    (void)fclose(file);
    return text;
}
