// What the importers' tests share. Their JSON is written with ' for ".
#ifndef BASTIDE_IMPORTED_H
#define BASTIDE_IMPORTED_H

#include "import.h"
#include "support.h"

#include <string.h>

typedef struct {
    Record *record;
    Text written, notes;
    Error error;
} Imported;

static inline Imported imported_bytes(const char *bytes, size_t length) {
    Imported imported = {0};
    imported.record = import_game(bytes, length, &imported.notes, &imported.error);
    if (imported.record) {
        record_write(imported.record, VIEW_ALL, &imported.written);
    }
    return imported;
}

static inline Imported imported_json(const char *json) {
    Text text = {0};
    for (; *json; json++) {
        text_add_bytes(&text, *json == '\'' ? "\"" : json, 1);
    }
    Imported imported = imported_bytes(text_string(&text), text.length);
    text_free(&text);
    return imported;
}

static inline void imported_free(Imported *imported) {
    record_free(imported->record);
    text_free(&imported->written);
    text_free(&imported->notes);
}

// The record must end with `ending`, and the notes hold `note`, or be empty if that is NULL.
static inline void expect_game(Imported imported, const char *ending, const char *note) {
    assert_string_equal(imported.error.message, "");
    size_t length = imported.written.length;
    size_t skipped = length > strlen(ending) ? length - strlen(ending) : 0;
    assert_string_equal(text_string(&imported.written) + skipped, ending);
    if (note) {
        support_expect_part(text_string(&imported.notes), note);
    } else {
        assert_string_equal(text_string(&imported.notes), "");
    }
    imported_free(&imported);
}

static inline void expect_refusal(Imported imported, const char *reason) {
    assert_null(imported.record);
    assert_int_equal(imported.notes.length, 0);
    support_expect_part(imported.error.message, reason);
    imported_free(&imported);
}

// A whole seeded game with no figures, in which the all-city tile is discarded after move 1.
static inline Record *game_with_discard(void) {
    Record *record = support_game("seed 7\nE 0,-1 180\ndiscard C\n");
    MoveList legal = {0};
    while (record->game->phase != PHASE_OVER) {
        assert_true(game_moves(record->game, record->scratch, &legal));
        assert_true(record_play(record, legal.moves[0], NULL));
    }
    move_list_free(&legal);
    return record;
}

#endif
