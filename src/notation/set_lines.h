// The lines of a tile set, as they come in a tile file or a record's header.
#ifndef BASTIDE_SET_LINES_H
#define BASTIDE_SET_LINES_H

#include "library.h"
#include "words.h"

// Where a line comes from.
typedef struct {
    int number;
    bool builtin;
    bool in_set; // A `set` line has come before it, in the same file.
} SetLineOrigin;

// Reads a line that starts with one of set_words, or is empty. A failure changes nothing.
bool set_line_read(Library *library, const char *line, SetLineOrigin origin, Error *error);

// The checks that need whole sets, for those from `first_set` on.
bool set_lines_finish(Library *library, int first_set, Error *error);

// Splits `NAME@REVISION`. The revision is 0 if the word has none.
bool set_name_parse(const char *word, char name[NAME_SIZE], int *revision, Error *error);

#endif
