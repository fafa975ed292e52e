// bastide backup: a safe copy of a server's games.
#include "cli.h"

#include "server.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int back_up(const char *folder, const char *file) {
    Error error;
    int64_t games = 0;
    signal(SIGXFSZ, SIG_IGN); // So that a part of a copy is removed.
    if (!server_backup(folder, file, &games, &error)) {
        return cli_bad_input("bastide backup", &error);
    }
    printf("Copied %lld %s to %s, and checked the copy.\n", (long long)games,
           games == 1 ? "game" : "games", file);
    return EXIT_SUCCESS;
}

static int run(int argc, char **argv) {
    static const struct option options[] = {{"data", required_argument, NULL, 'd'}, {0}};
    const char *folder = NULL;
    for (int option; (option = cli_next_option(argc, argv, "", options)) != -1;) {
        if (option != 'd') {
            return EXIT_WRONG_CALL;
        }
        folder = optarg;
    }
    if (optind != argc - 1 || !*argv[optind] || strcmp(argv[optind], "-") == 0) {
        return cli_wrong_call("backup", "it takes the name of one new file");
    }
    Text usual = {0};
    if (!folder && !server_usual_folder(&usual)) {
        return cli_wrong_call("backup", "HOME is not set, so --data must say where games are kept");
    }
    int status = back_up(folder ? folder : usual.bytes, argv[optind]);
    text_free(&usual);
    return status;
}

const Command backup_command = {
    .name = "backup",
    .summary = "Copies the table's games to a new file, also while people play",
    .usage = "[--data DIR] FILE",
    .details = "  --data DIR  Where the games are kept (default: ~/.local/share/bastide)\n",
    .example = "bastide backup games-2026-12.db",
    .run = run,
};
