#include "cli.h"

#include "suggest.h"
#include "system.h"

#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int cli_wrong_call(const char *command, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    (void)fprintf(stderr, "bastide %s: ", command);
    (void)vfprintf(stderr, format, arguments);
    (void)fprintf(stderr, "\n`bastide %s --help` explains the command.\n", command);
    va_end(arguments);
    return EXIT_WRONG_CALL;
}

static void report_unknown_option(char **argv, const struct option *options) {
    const char *word = argv[optind - 1];
    if (strncmp(word, "--", 2) != 0) {
        cli_wrong_call(argv[0], "unknown option -%c", optopt);
        return;
    }
    Suggestion suggestion = {.typed = word + 2};
    for (; options->name; options++) {
        suggest_offer(&suggestion, options->name);
    }
    if (suggestion.best) {
        cli_wrong_call(argv[0], "unknown option %s; did you mean --%s?", word, suggestion.best);
    } else {
        cli_wrong_call(argv[0], "unknown option %s", word);
    }
}

int cli_next_option(int argc, char **argv, const char *letters, const struct option *options) {
    char quiet_letters[32];
    (void)snprintf(quiet_letters, sizeof quiet_letters, ":%s", letters);
    int option = getopt_long(argc, argv, quiet_letters, options, NULL);
    if (option == ':') {
        cli_wrong_call(argv[0], "%s needs a value", argv[optind - 1]);
    } else if (option == '?') {
        report_unknown_option(argv, options);
    }
    return option == ':' ? '?' : option;
}

bool cli_parse_number(const char *option, const char *text, int64_t least, int64_t most,
                      int64_t *number, Error *error) {
    char *end = NULL;
    errno = 0;
    int64_t value = strtoll(text, &end, 10);
    if (errno || end == text || *end || value < least || value > most) {
        return FAIL(error, "%s%s takes a whole number from %" PRId64 " to %" PRId64 ", not \"%s\"",
                    *option == '-' ? "" : "--", option, least, most, text);
    }
    *number = value;
    return true;
}

bool cli_number(const char *command, const char *option, const char *text, int64_t least,
                int64_t most, int64_t *number) {
    Error error;
    bool sound = cli_parse_number(option, text, least, most, number, &error);
    if (!sound) {
        cli_wrong_call(command, "%s", error.message);
    }
    return sound;
}

static bool is_standard_stream(const char *path) {
    return !path || strcmp(path, "-") == 0;
}

int cli_bad_input(const char *path, const Error *error) {
    const char *name = path ? path : "-";
    if (error->line) {
        (void)fprintf(stderr, "%s:%d: %s\n", name, error->line, error->message);
    } else {
        (void)fprintf(stderr, "%s: %s\n", name, error->message);
    }
    return EXIT_BAD_INPUT;
}

static bool report_failure(const char *path, const char *action, int cause) {
    Error error;
    error_set(&error, "cannot %s the file: %s", action, strerror(cause));
    cli_bad_input(path, &error);
    return false;
}

bool cli_read_file(const char *path, Text *bytes) {
    FILE *file = is_standard_stream(path) ? stdin : fopen(path, "rb");
    if (!file) {
        return report_failure(path, "read", errno);
    }
    // One byte past the limit is enough for text_decode to refuse an endless input.
    char block[1 << 14];
    for (size_t size = sizeof block; size == sizeof block && bytes->length <= MAX_FILE_BYTES;) {
        size = fread(block, 1, sizeof block, file);
        text_add_bytes(bytes, block, size);
        if (bytes->failed) {
            break;
        }
    }
    int cause = bytes->failed ? ENOMEM : ferror(file) ? errno : 0;
    if (file != stdin) {
        (void)fclose(file);
    }
    return !cause || report_failure(path, "read", cause);
}

bool cli_write_file(const char *path, const Text *text) {
    if (text->failed) {
        return report_failure(path, "write", ENOMEM);
    }
    FILE *file = is_standard_stream(path) ? stdout : fopen(path, "wb");
    if (!file) {
        return report_failure(path, "write", errno);
    }
    bool written = fwrite(text_string(text), 1, text->length, file) == text->length;
    written &= (file == stdout ? fflush(file) : fclose(file)) == 0;
    return written || report_failure(path, "write", errno);
}

bool cli_read_weights(const char *path, Weights *weights) {
    Text bytes = {0};
    Error error;
    bool sound = cli_read_file(path, &bytes);
    if (sound && !weights_read(weights, text_string(&bytes), bytes.length, &error)) {
        cli_bad_input(path, &error);
        sound = false;
    }
    text_free(&bytes);
    return sound;
}

int cli_print_json(Emitter *json) {
    text_add(&json->text, "\n");
    bool written = cli_write_file(NULL, &json->text);
    text_free(&json->text);
    return written ? EXIT_SUCCESS : EXIT_FAILURE;
}

Seed cli_random_seed(void) {
    Seed seed;
    system_random(&seed, sizeof seed);
    return seed;
}
