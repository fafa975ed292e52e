// What the commands share: their description, reading and writing files, and reporting errors.
#ifndef BASTIDE_CLI_H
#define BASTIDE_CLI_H

#include "emit.h"
#include "record.h"
#include "weights.h"

#include <getopt.h>
#include <stdint.h>

enum { EXIT_BAD_INPUT = 1, EXIT_WRONG_CALL = 2 };

// Each command's file defines one, and main.c lists them.
typedef struct {
    const char *name;
    const char *summary; // One line, for `bastide --help`.
    const char *usage;   // The arguments.
    const char *details; // The options, a line each.
    const char *example;
    int (*run)(int argc, char **argv); // argv[0] is the command's name. main.c answers --help.
} Command;

// getopt_long with our own messages: gives the option's value, -1 at the end, or '?' once it has
// reported a wrong call. `letters` are the short options, as for getopt.
int cli_next_option(int argc, char **argv, const char *letters, const struct option *options);

// Reports a wrong call of a command, and returns EXIT_WRONG_CALL.
PRINTF_LIKE(2) int cli_wrong_call(const char *command, const char *format, ...);

// Reads an option's whole number within bounds. The second reports a failure as a wrong call.
bool cli_parse_number(const char *option, const char *text, int64_t least, int64_t most,
                      int64_t *number, Error *error);
bool cli_number(const char *command, const char *option, const char *text, int64_t least,
                int64_t most, int64_t *number);

// Prints `FILE:LINE: what is wrong`, and returns EXIT_BAD_INPUT.
int cli_bad_input(const char *path, const Error *error);

// These report their own failures. A path of `-` is standard input or output, and so is NULL.
bool cli_read_file(const char *path, Text *bytes);
bool cli_write_file(const char *path, const Text *text);
Record *cli_read_game(const char *path);
bool cli_read_weights(const char *path, Weights *weights);

// Prints and frees what was emitted, and gives the exit status.
int cli_print_json(Emitter *json);

// 128 bits from the system.
Seed cli_random_seed(void);

#endif
