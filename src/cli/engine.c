// `bastide engine`: the protocol on standard input and output.
#include "cli.h"

#include "protocol.h"

#include <stdio.h>
#include <stdlib.h>

// Reads a line, keeping no more of it than shows that it is too long. False at the end.
static bool read_line(char line[MAX_LINE_BYTES + 2], size_t *length) {
    int byte = 0;
    *length = 0;
    while ((byte = getchar_unlocked()) != EOF && byte != '\n') {
        if (*length < MAX_LINE_BYTES + 2) {
            line[(*length)++] = (char)byte;
        }
    }
    *length -= *length > 0 && line[*length - 1] == '\r';
    return byte != EOF || *length > 0;
}

static int run(int argc, char **argv) {
    if (argc > 1) {
        return cli_wrong_call("engine", "unexpected argument \"%s\"", argv[1]);
    }
    Protocol protocol = {.seed = cli_random_seed()};
    Text reply = {0};
    char line[MAX_LINE_BYTES + 2];
    bool written = true;
    for (size_t length; written && !protocol.quit && read_line(line, &length);) {
        text_clear(&reply);
        protocol_answer(&protocol, line, length, &reply);
        written = cli_write_file("-", &reply);
    }
    text_free(&reply);
    protocol_free(&protocol);
    return written ? EXIT_SUCCESS : EXIT_FAILURE;
}

const Command engine_command = {
    .name = "engine",
    .summary = "Speaks the engine protocol on standard input and output",
    .usage = "",
    .details =
        "Every line of a record is a command. The others are status, moves, draw, take, undo,\n"
        "record, go, analyse, solve and quit. A reply ends with `ok` or `error MESSAGE`.\n",
    .example = "printf 'bastide 1\\ndraw U\\ngo ms=100\\n' | bastide engine",
    .run = run,
};
