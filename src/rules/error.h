// Errors as values: a sentence for the user, and the input line that it is about. One that a player
// can meet also has a code and arguments, from which a client words it in its own way.
#ifndef BASTIDE_ERROR_H
#define BASTIDE_ERROR_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

enum { MAX_ERROR_ARGUMENTS = 3 };

typedef struct {
    const char *name; // NULL in an unused place.
    bool is_number;
    int64_t number;
    char text[256];
} ErrorArgument;

typedef struct {
    int line; // From 1, or 0 when no line is to blame.
    char message[320];
    const char *code; // May be NULL.
    ErrorArgument arguments[MAX_ERROR_ARGUMENTS];
} Error;

// Writes the message, as valid UTF-8 on one line, and clears the line number. `error` may be NULL.
PRINTF_LIKE(2) void error_set(Error *error, const char *format, ...);

// The same as an expression that is false, so that a check can end with `return FAIL(...)`.
#define FAIL(...) (error_set(__VA_ARGS__), false)

// An argument as a caller gives it: a text, or a number if that is NULL.
typedef struct {
    const char *name, *text;
    int64_t number;
} Argument;

#define WITH_TEXT(name, text) ((Argument){name, text, 0})
#define WITH_NUMBER(name, number) ((Argument){name, NULL, number})

// Sets an error with a code. Arguments follow, up to one with no name, and each `{name}` in the
// sentence stands for one of them. The code and the names must be literals.
void error_set_coded(Error *error, const char *code, const char *sentence, ...);

// FAIL_AS(error, "colour-taken", "{name} plays red", WITH_TEXT("name", name)). Always false.
#define FAIL_AS(error, code, ...) (error_set_coded(error, code, __VA_ARGS__, (Argument){0}), false)
#define FAIL_NO_MEMORY(error) FAIL_AS(error, "no-memory", "there is not enough memory")

static inline bool error_is_no_memory(const Error *error) {
    return error->code && strcmp(error->code, "no-memory") == 0;
}

// Blames a line for the error that has been set, unless one is blamed already. Returns false.
static inline bool error_at(Error *error, int line) {
    if (error && !error->line) {
        error->line = line;
    }
    return false;
}

#endif
