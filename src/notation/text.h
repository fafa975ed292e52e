// Growing text, and the one place where users' bytes become clean UTF-8.
#ifndef BASTIDE_TEXT_H
#define BASTIDE_TEXT_H

#include "error.h"

#include <stddef.h>

enum {
    MAX_FILE_BYTES = 16 << 20, // Any file that is read.
    MAX_LINE_BYTES = 4096,     // A line of a record, a tile file or the protocol.
};

// Start it all zero, and end with text_free.
typedef struct {
    char *bytes; // Terminated, or NULL while nothing has been added.
    size_t length, capacity;
    bool failed; // Memory ran out, so the text is incomplete. Check once, at the end.
} Text;

void text_add(Text *text, const char *string);
void text_add_bytes(Text *text, const char *bytes, size_t length);
PRINTF_LIKE(2) void text_printf(Text *text, const char *format, ...);

// Makes room for `more` bytes and a terminator, for a caller that writes them itself.
bool text_grow(Text *text, size_t more);
static inline bool text_reserve(Text *text, size_t more) {
    return text->length + more < text->capacity ? !text->failed : text_grow(text, more);
}

void text_clear(Text *text);
void text_free(Text *text);

static inline const char *text_string(const Text *text) {
    return text->bytes ? text->bytes : "";
}

// Writes a number at the end of `digits`, and gives its start. With printf, numbers would take most
// of a view's time.
enum { DIGITS_SIZE = 24 };
static inline const char *text_digits(int64_t value, char digits[DIGITS_SIZE]) {
    char *first = digits + DIGITS_SIZE - 1;
    *first = '\0';
    uint64_t rest = value < 0 ? -(uint64_t)value : (uint64_t)value;
    do {
        *--first = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest);
    if (value < 0) {
        *--first = '-';
    }
    return first;
}

// The length of the UTF-8 character that starts at `bytes`, or 0 if there is none.
int text_character_length(const char *bytes, size_t length);

// Cuts the next line out of decoded text and moves `rest` past it. NULL at the end.
char *text_next_line(char **rest);

// Appends a file as UTF-8 with \n line ends. It reads UTF-8 and UTF-16, with or without a
// byte-order mark, and Windows-1252. Binary data and files over the limit are refused.
bool text_decode(Text *text, const char *bytes, size_t length, Error *error);

#endif
