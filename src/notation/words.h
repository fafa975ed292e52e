// Splits a line into words, forgiving the spaces and dashes that editors and keyboards put in.
#ifndef BASTIDE_WORDS_H
#define BASTIDE_WORDS_H

#include "text.h"

enum { MAX_WORDS = 256, WORDS_AHEAD = 4 };

typedef struct {
    const char *word[MAX_WORDS +
                     WORDS_AHEAD]; // Empty words follow the last, so that a reader may look ahead.
    int count;
    char buffer[2 * MAX_LINE_BYTES + 2];
} Words;

bool words_check_length(const char *line, Error *error);

// Drops the comment. Each character of `solo` is a word by itself, and one of `glue` joins the
// words on its two sides.
bool words_split(Words *words, const char *line, const char *solo, const char *glue, Error *error);

// The length of the space of any kind at `text`, or 0.
int words_space_length(const char *text);
const char *words_skip_spaces(const char *text);

// The rest of the line if its first word is `keyword`, else NULL.
const char *words_after(const char *line, const char *keyword);

// Comparisons ignore letter case. words_find gives an index or NOT_FOUND.
bool word_is(const char *word, const char *keyword);
int words_find(const char *word, const char *const *keywords, int count);

// Reads a whole number within bounds.
bool word_number(const char *word, int least, int most, int *number);

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof *(array)))

#endif
