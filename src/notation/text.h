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
void text_clear(Text *text);
void text_free(Text *text);

static inline const char *text_string(const Text *text) {
    return text->bytes ? text->bytes : "";
}

// The length of the UTF-8 character that starts at `bytes`, or 0 if there is none.
int text_character_length(const char *bytes, size_t length);

// Cuts the next line out of decoded text and moves `rest` past it. NULL at the end.
char *text_next_line(char **rest);

// Appends a file as UTF-8 with \n line ends. It reads UTF-8 and UTF-16, with or without a
// byte-order mark, and Windows-1252. Binary data and files over the limit are refused.
bool text_decode(Text *text, const char *bytes, size_t length, Error *error);

#endif
