// Finds the command, and answers --help and --version.
#include "cli.h"

#include "suggest.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

extern const Command backup_command;
extern const Command bench_command;
extern const Command engine_command;
extern const Command import_command;
extern const Command match_command;
extern const Command render_command;
extern const Command replay_command;
extern const Command review_command;
extern const Command tiles_command;
extern const Command serve_command;

static const Command *const commands[] = {
// In the order of `bastide --help`.
#if BASTIDE_SERVER
    &serve_command,  &backup_command,
#endif
#if !BASTIDE_ENGINE_ONLY
    &review_command, &replay_command, &render_command,
    &tiles_command,  &import_command, &match_command,
#endif
    &engine_command, &bench_command,  NULL,
};

static void print_overview(FILE *out) {
    (void)fputs("Bastide plays Carcassonne.\n\nUsage: bastide COMMAND [ARGUMENTS]\n\n", out);
    for (const Command *const *command = commands; *command; command++) {
        (void)fprintf(out, "  %-8s %s\n", (*command)->name, (*command)->summary);
    }
    (void)fputs("\n`bastide COMMAND --help` explains a command, and `bastide --version` gives the "
                "version.\n",
                out);
}

static void print_help(const Command *command) {
    printf("Usage: bastide %s %s\n\n%s\n", command->name, command->usage, command->summary);
    if (command->details && *command->details) {
        const char *end = command->details + strlen(command->details) - 1;
        printf("\n%s%s", command->details, *end == '\n' ? "" : "\n");
    }
    printf("\nExample:\n  %s\n", command->example);
}

static const Command *find_command(const char *name) {
    Suggestion suggestion = {.typed = name};
    for (const Command *const *command = commands; *command; command++) {
        if (strcmp(name, (*command)->name) == 0) {
            return *command;
        }
        suggest_offer(&suggestion, (*command)->name);
    }
    Error error;
    suggest_fail(&suggestion, "command", &error);
    (void)fprintf(stderr, "bastide: %s\n`bastide --help` lists the commands.\n", error.message);
    return NULL;
}

static bool asks_for_help(const char *word) {
    return strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0;
}

static int run(int argc, char **argv) {
    bool help = argc > 1 && (asks_for_help(argv[1]) || strcmp(argv[1], "help") == 0);
    if (argc < 2 || (help && argc == 2)) {
        print_overview(help ? stdout : stderr);
        return help ? EXIT_SUCCESS : EXIT_WRONG_CALL;
    }
    if (strcmp(argv[1], "--version") == 0) {
        puts("bastide " BASTIDE_VERSION);
        return EXIT_SUCCESS;
    }
    const Command *command = find_command(argv[help ? 2 : 1]);
    if (!command) {
        return EXIT_WRONG_CALL;
    }
    for (int i = 2; i < argc && strcmp(argv[i], "--") != 0; i++) {
        help |= asks_for_help(argv[i]);
    }
    if (help) {
        print_help(command);
        return EXIT_SUCCESS;
    }
    return command->run(argc - 1, argv + 1);
}

int main(int argc, char **argv) {
    int status = run(argc, argv);
    if ((fflush(stdout) != 0 || ferror(stdout)) && status == EXIT_SUCCESS) {
        (void)fprintf(stderr, "bastide: cannot write the output: %s\n", strerror(errno));
        return EXIT_FAILURE;
    }
    return status;
}
