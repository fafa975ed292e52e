// Errors as values: a sentence for the user, and the input line that it is about.
#ifndef BASTIDE_ERROR_H
#define BASTIDE_ERROR_H

#include <stdbool.h>

#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

typedef struct {
    int line; // From 1, or 0 when no line is to blame.
    char message[320];
} Error;

// Writes the message, as valid UTF-8 on one line, and clears the line number. `error` may be NULL.
PRINTF_LIKE(2) void error_set(Error *error, const char *format, ...);

// The same as an expression that is false, so that a check can end with `return FAIL(...)`.
#define FAIL(...) (error_set(__VA_ARGS__), false)
#define FAIL_NO_MEMORY(error) FAIL(error, "there is not enough memory")

// Blames a line for the error that has been set, unless one is blamed already. Returns false.
static inline bool error_at(Error *error, int line) {
    if (error && !error->line) {
        error->line = line;
    }
    return false;
}

#endif
