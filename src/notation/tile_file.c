#include "tile_file.h"

#include "embedded.h"
#include "set_lines.h"
#include "suggest.h"

#include <stdatomic.h>

extern const EmbeddedFile builtin_tile_files[];

static bool read_lines(Library *library, char *text, bool builtin, Error *error) {
    int first_set = library->set_count;
    SetLineOrigin origin = {.number = 1, .builtin = builtin};
    for (char *line; (line = text_next_line(&text)); origin.number++) {
        origin.in_set = library->set_count > first_set;
        if (!set_line_read(library, line, origin, error)) {
            return error_at(error, origin.number);
        }
    }
    if (library->set_count == first_set) {
        error_set(error, "the file holds no set: start one with `set NAME`");
        return error_at(error, 1);
    }
    return set_lines_finish(library, first_set, error);
}

static bool read_file(Library *library, const char *bytes, size_t length, bool builtin,
                      Error *error) {
    Text text = {0};
    bool read =
        text_decode(&text, bytes, length, error) && read_lines(library, text.bytes, builtin, error);
    text_free(&text);
    return read;
}

bool tile_file_read(Library *library, const char *bytes, size_t length, Error *error) {
    return read_file(library, bytes, length, false, error);
}

static Library *read_builtin(void) {
    Library *library = library_new();
    for (const EmbeddedFile *file = builtin_tile_files; library && file->name; file++) {
        if (!read_file(library, file->bytes, file->length, true, NULL)) {
            library_free(library);
            library = NULL;
        }
    }
    return library;
}

const Library *library_shared(void) {
    static Library *_Atomic shared;
    if (!atomic_load(&shared)) {
        // Threads that come at once each read the sets, and the first to finish is kept.
        Library *none = NULL;
        Library *library = read_builtin();
        if (!atomic_compare_exchange_strong(&shared, &none, library)) {
            library_free(library);
        }
    }
    return atomic_load(&shared);
}

Library *library_builtin(void) {
    const Library *shared = library_shared();
    return shared ? library_clone(shared) : NULL;
}

int tile_file_find_set(const Library *library, const char *word, bool newest, Error *error) {
    char name[NAME_SIZE];
    int revision = 0;
    if (!set_name_parse(word, name, &revision, error)) {
        return NOT_FOUND;
    }
    int set = library_find_set(library, name, revision || newest ? revision : 1);
    if (set == NOT_FOUND && library_find_set(library, name, 0) != NOT_FOUND) {
        error_set(error, "this version of Bastide has no revision %d of %s", revision, name);
    } else if (set == NOT_FOUND) {
        Suggestion suggestion = {.typed = name};
        for (int i = 0; i < library->set_count; i++) {
            suggest_offer(&suggestion, library->sets[i].name);
        }
        suggest_fail(&suggestion, "set", error);
    }
    return set;
}
