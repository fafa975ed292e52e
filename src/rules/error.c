#include "error.h"

#include <stdarg.h>
#include <stdio.h>

// The length of the whole UTF-8 character at `text`, or 0 if it is broken or cut short.
static int character_length(const unsigned char *text) {
    int length = *text < 0x80 ? 1 : *text < 0xC2 ? 0 : *text < 0xE0 ? 2 : *text < 0xF0 ? 3 : 4;
    for (int i = 1; i < length; i++) {
        if ((text[i] & 0xC0) != 0x80) {
            return 0;
        }
    }
    return *text > 0xF4 ? 0 : length;
}

// Messages quote users' words, which may hold anything and may have been cut anywhere.
static void make_printable(char *message) {
    for (unsigned char *at = (unsigned char *)message; *at;) {
        int length = character_length(at);
        if (length == 0 || *at < ' ' || *at == 0x7F) {
            *at++ = '?';
        } else {
            at += length;
        }
    }
}

void error_set(Error *error, const char *format, ...) {
    if (!error) {
        return;
    }
    Error made = {0}; // The arguments may point into the old message.
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(made.message, sizeof made.message, format, arguments);
    va_end(arguments);
    make_printable(made.message);
    *error = made;
}
