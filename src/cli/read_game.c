// Apart from cli.c, so that the engine alone needs no importer.
#include "cli.h"

#include "import.h"

#include <stdio.h>
#include <string.h>

Record *cli_read_game(const char *path) {
    Text bytes = {0};
    Text notes = {0};
    Record *record = NULL;
    if (cli_read_file(path, &bytes)) {
        Error error;
        record = import_game(text_string(&bytes), bytes.length, &notes, &error);
        if (!record) {
            cli_bad_input(path, &error);
        }
    }
    for (char *rest = notes.bytes; rest && *rest;) {
        (void)fprintf(stderr, "%s: note: %s\n", path ? path : "-", strsep(&rest, "\n"));
    }
    text_free(&notes);
    text_free(&bytes);
    return record;
}
