// `bastide import`: prints another program's game as a record.
#include "cli.h"

#include <stddef.h>

static const char NAME[] = "import";

static int run(int argc, char **argv) {
    static const struct option known[] = {{"output", required_argument, NULL, 'o'}, {0}};
    const char *output = NULL;
    for (int option; (option = cli_next_option(argc, argv, "o:", known)) != -1;) {
        if (option == '?') {
            return EXIT_WRONG_CALL;
        }
        output = optarg;
    }
    if (argc - optind != 1) {
        return cli_wrong_call(NAME, "give one FILE to import");
    }
    Record *record = cli_read_game(argv[optind]);
    if (!record) {
        return EXIT_BAD_INPUT;
    }
    Text text = {0};
    record_write(record, VIEW_ALL, &text);
    bool ok = cli_write_file(output, &text);
    text_free(&text);
    record_free(record);
    return ok ? 0 : EXIT_BAD_INPUT;
}

const Command import_command = {
    .name = NAME,
    .summary = "Prints a Board Game Arena log or a JCloisterZone save as a record",
    .usage = "FILE [-o FILE]",
    .details = "  FILE     A log, a save or a record; - is standard input\n"
               "  -o FILE  Write there, not to standard output\n",
    .example = "bastide import saved.jcz -o game.bst",
    .run = run,
};
