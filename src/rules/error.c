#include "error.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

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

static ErrorArgument keep_argument(Argument given) {
    ErrorArgument kept = {.name = given.name, .is_number = !given.text, .number = given.number};
    if (kept.is_number) {
        (void)snprintf(kept.text, sizeof kept.text, "%" PRId64, given.number);
    } else {
        (void)snprintf(kept.text, sizeof kept.text, "%s", given.text);
        make_printable(kept.text);
    }
    return kept;
}

// The argument whose `{name}` starts `text`, or NULL.
static const ErrorArgument *argument_at(const Error *error, const char *text) {
    for (int i = 0; *text == '{' && i < MAX_ERROR_ARGUMENTS && error->arguments[i].name; i++) {
        size_t length = strlen(error->arguments[i].name);
        if (strncmp(text + 1, error->arguments[i].name, length) == 0 && text[length + 1] == '}') {
            return &error->arguments[i];
        }
    }
    return NULL;
}

static void write_sentence(Error *error, const char *sentence) {
    size_t length = 0;
    while (*sentence && length < sizeof error->message - 1) {
        const ErrorArgument *argument = argument_at(error, sentence);
        if (argument) {
            (void)snprintf(error->message + length, sizeof error->message - length, "%s",
                           argument->text);
            length = strlen(error->message);
            sentence += strlen(argument->name) + strlen("{}");
        } else {
            error->message[length++] = *sentence++;
        }
    }
    make_printable(error->message);
}

void error_set_coded(Error *error, const char *code, const char *sentence, ...) {
    if (!error) {
        return;
    }
    Error made = {.code = code};
    va_list arguments;
    va_start(arguments, sentence);
    for (int i = 0; i < MAX_ERROR_ARGUMENTS; i++) {
        Argument given = va_arg(arguments, Argument);
        if (!given.name) {
            break;
        }
        made.arguments[i] = keep_argument(given);
    }
    va_end(arguments);
    write_sentence(&made, sentence);
    *error = made;
}
