// Tables of bad input, each with the line that is to blame and a part of the message.
#ifndef BASTIDE_TEST_REFUSALS_H
#define BASTIDE_TEST_REFUSALS_H

#include "support.h"
#include "tile_file.h"
#include "words.h"

#include <string.h>

typedef struct {
    const char *text;
    int line;
    const char *reason;
} Refused;

static inline void expect_blame(Refused expected, bool accepted, const Error *error) {
    if (accepted || error->line != expected.line || !strstr(error->message, expected.reason)) {
        fail_msg("%.300s\nexpected %d: %s\ngot %d: %s", expected.text, expected.line,
                 expected.reason, error->line, accepted ? "no refusal" : error->message);
    }
}

static inline void expect_tiles_refused(const Refused *cases, int count) {
    for (int i = 0; i < count; i++) {
        Library *library = library_builtin();
        Error error = {0};
        bool read = tile_file_read(library, cases[i].text, strlen(cases[i].text), &error);
        library_free(library);
        expect_blame(cases[i], read, &error);
    }
}

static inline void expect_records_refused(const Refused *cases, int count) {
    for (int i = 0; i < count; i++) {
        Error error = {0};
        Record *record = record_read(cases[i].text, strlen(cases[i].text), &error);
        bool read = record != NULL;
        record_free(record);
        expect_blame(cases[i], read, &error);
    }
}

// Checks what is written for a viewer.
static inline void expect_written(const Record *record, int viewer, const char *expected) {
    Text text = {0};
    record_write(record, viewer, &text);
    assert_string_equal(text_string(&text), expected);
    text_free(&text);
}

#endif
