// `bastide engine`: the protocol on standard input and output.
#include "cli.h"

#include "line_stream.h"
#include "protocol.h"

#include <stdio.h>
#include <stdlib.h>

static int run(int argc, char **argv) {
    if (argc > 1) {
        return cli_wrong_call("engine", "unexpected argument \"%s\"", argv[1]);
    }
    Protocol protocol = {.seed = cli_random_seed()};
    Text reply = {0};
    LineStream input = {0};
    bool written = true;
    for (int byte = 0; written && !protocol.quit && byte != EOF;) {
        byte = getchar_unlocked();
        if (line_stream_add(&input, byte)) {
            text_clear(&reply);
            protocol_answer(&protocol, input.line, input.length, &reply);
            written = cli_write_file("-", &reply);
        }
    }
    text_free(&reply);
    protocol_free(&protocol);
    return written ? EXIT_SUCCESS : EXIT_FAILURE;
}

const Command engine_command = {
    .name = "engine",
    .summary = "Speaks the engine protocol on standard input and output",
    .usage = "",
    .details = "Every line of a record is a command, and `help` lists the others.\n"
               "A reply ends with `ok` or `error MESSAGE`.\n",
    .example = "printf 'bastide 1\\ndraw U\\ngo ms=100\\n' | bastide engine",
    .run = run,
};
