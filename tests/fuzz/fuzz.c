#include "fuzz.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void fuzz_fail(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    (void)vfprintf(stderr, format, arguments);
    va_end(arguments);
    (void)fputc('\n', stderr);
    abort();
}

Rng fuzz_rng(const uint8_t *data, size_t size) {
    Rng rng = {size};
    for (size_t i = 0; i < size; i++) {
        rng.state = rng.state * 31 + data[i];
    }
    return rng;
}

void fuzz_check_error(const Error *error) {
    const char *at = error->message;
    do {
        int length = text_character_length(at, strlen(at));
        if (length == 0 || (unsigned char)*at < ' ') {
            fuzz_fail("not one line of UTF-8: \"%s\"", error->message);
        }
        at += length;
    } while (*at);
}

static void check_view(const Record *record, int viewer) {
    Text first = {0};
    Text second = {0};
    Error error;
    record_write(record, viewer, &first);
    Record *copy = record_read(first.bytes, first.length, &error);
    if (!copy) {
        fuzz_fail("line %d cannot be read back: %s\n%s", error.line, error.message, first.bytes);
    }
    record_write(copy, VIEW_ALL, &second);
    if (strcmp(first.bytes, second.bytes) != 0) {
        fuzz_fail("written as\n%sand then as\n%s", first.bytes, second.bytes);
    }
    record_free(copy);
    text_free(&first);
    text_free(&second);
}

void fuzz_check_record(const Record *record) {
    check_view(record, VIEW_ALL);
    if (record->setup->pile_sizes[PILE_TREASURE]) {
        check_view(record, VIEW_SPECTATOR);
        check_view(record, 0);
    }
}

void fuzz_play(Record *record, Rng *rng, int count) {
    const Game *game = record->game;
    MoveList list = {0};
    Error error;
    record_lend_seed(record, (Seed){{(uint32_t)rng_next(rng)}});
    for (; count > 0 && game->phase != PHASE_OVER; count--) {
        if (game->phase == PHASE_DRAW && game_crown_unknown(game)) {
            break;
        }
        if (!game_moves(game, record->scratch, &list) || list.count == 0) {
            fuzz_fail("the game is not over, but has no legal move");
        }
        if (!record_play(record, list.moves[rng_below(rng, list.count)], &error)) {
            fuzz_fail("a listed move is refused: %s", error.message);
        }
    }
    move_list_free(&list);
}
