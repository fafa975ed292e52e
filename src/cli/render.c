// `bastide render`: a game's landscape as SVG.
#include "art.h"
#include "cli.h"

#include <stdlib.h>

static int run(int argc, char **argv) {
    static const struct option options[] = {{"output", required_argument, NULL, 'o'}, {0}};
    const char *output = NULL;
    for (int option; (option = cli_next_option(argc, argv, "o:", options)) != -1; output = optarg) {
        if (option == '?') {
            return EXIT_WRONG_CALL;
        }
    }
    if (optind + 1 != argc) {
        return cli_wrong_call("render", "name one file, or - for standard input");
    }
    Record *record = cli_read_game(argv[optind]);
    if (!record) {
        return EXIT_BAD_INPUT;
    }
    Text svg = {0};
    art_landscape(&svg, record->game, NULL);
    bool written = cli_write_file(output, &svg);
    text_free(&svg);
    record_free(record);
    return written ? EXIT_SUCCESS : EXIT_FAILURE;
}

const Command render_command = {
    .name = "render",
    .summary = "Draws a game as SVG, with the figures that still stand",
    .usage = "FILE [-o FILE]",
    .details = "  FILE     A record, or another program's game; - is standard input\n"
               "  -o FILE  Write there, not to standard output\n"
               "\nThe seats are red, blue, yellow, green, black and pink, in that order.\n",
    .example = "bastide render game.bst -o game.svg",
    .run = run,
};
