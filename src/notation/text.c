#include "text.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool text_grow(Text *text, size_t more) {
    size_t needed = text->length + more + 1;
    if (!text->failed && needed > text->capacity) {
        size_t capacity = needed > 2 * text->capacity ? needed + 64 : 2 * text->capacity;
        char *bytes = realloc(text->bytes, capacity);
        text->failed = !bytes;
        if (bytes) {
            text->bytes = bytes;
            text->capacity = capacity;
        }
    }
    return !text->failed;
}

void text_add_bytes(Text *text, const char *bytes, size_t length) {
    if (text_reserve(text, length)) {
        memcpy(text->bytes + text->length, length ? bytes : "", length);
        text->length += length;
        text->bytes[text->length] = '\0';
    }
}

void text_add(Text *text, const char *string) {
    text_add_bytes(text, string, strlen(string));
}

void text_printf(Text *text, const char *format, ...) {
    // The first try usually fits; otherwise it tells how much room the second needs.
    for (size_t room = 128; text_reserve(text, room);) {
        va_list arguments;
        va_start(arguments, format);
        int length = vsnprintf(text->bytes + text->length, room + 1, format, arguments);
        va_end(arguments);
        text->failed = length < 0;
        if (length >= 0 && (size_t)length <= room) {
            text->length += (size_t)length;
            return;
        }
        text->bytes[text->length] = '\0';
        room = (size_t)length;
    }
}

void text_clear(Text *text) {
    text->length = 0;
    text->failed = false;
    if (text->bytes) {
        text->bytes[0] = '\0';
    }
}

void text_free(Text *text) {
    free(text->bytes);
    *text = (Text){0};
}

char *text_next_line(char **rest) {
    char *line = *rest;
    if (!line || !*line) {
        return NULL;
    }
    char *end = line + strcspn(line, "\n");
    *rest = *end ? end + 1 : end;
    *end = '\0';
    return line;
}
