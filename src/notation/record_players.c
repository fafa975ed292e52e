// Players' names: the one free text in a record, and so the one place that needs quoting.
#include "record_header.h"

#include "words.h"

#include <stdio.h>
#include <string.h>

static bool check_name(const char *name, Error *error) {
    size_t length = strlen(name);
    if (length == 0 || length >= PLAYER_NAME_SIZE) {
        return length ? FAIL(error, "a name may take %d bytes at most", PLAYER_NAME_SIZE - 1)
                      : FAIL(error, "a player's name is empty");
    }
    for (size_t at = 0; at < length;) {
        int size = text_character_length(name + at, length - at);
        unsigned char first = (unsigned char)name[at];
        bool control = first < ' ' || first == 0x7F ||
                       (first == 0xC2 && (unsigned char)name[at + 1] < 0xA0) ||
                       strncmp(name + at, "\xE2\x80\xA8", 3) == 0 ||
                       strncmp(name + at, "\xE2\x80\xA9", 3) == 0;
        if (size == 0 || control) {
            return FAIL_AS(error, "name-has-controls",
                           "a name is one line of UTF-8 text, with no control characters");
        }
        at += (size_t)size;
    }
    return true;
}

static bool check_count(int count, Error *error) {
    return (count >= 1 && count <= MAX_SEATS) ||
           FAIL(error, "a game has 1 to %d players", MAX_SEATS);
}

bool record_set_name(Record *record, int seat, const char *name, Error *error) {
    if (seat < 0 || seat >= record->choice.seat_count) {
        return FAIL(error, "there is no seat %d in this game", seat + 1);
    }
    if (!check_name(name, error)) {
        return false;
    }
    memmove(record->names[seat], name, strlen(name) + 1);
    for (int other = 0; other < record->choice.seat_count; other++) {
        if (!record->names[other][0]) {
            (void)snprintf(record->names[other], PLAYER_NAME_SIZE, "Player %d", other + 1);
        }
    }
    return true;
}

bool record_set_players(Record *record, int count, const char *const *names, Error *error) {
    bool valid = check_count(count, error);
    for (int seat = 0; valid && names && seat < count; seat++) {
        valid = !names[seat] || check_name(names[seat], error);
    }
    if (!valid || !record_reopen(record, error)) {
        return false;
    }
    record->choice.seat_count = count;
    memset(record->names, 0, sizeof record->names);
    for (int seat = 0; names && seat < count; seat++) {
        if (names[seat]) {
            record_set_name(record, seat, names[seat], NULL);
        }
    }
    return true;
}

static bool ends_name(char letter) {
    return !letter || letter == ',' || letter == '#';
}

static bool is_number(const char *name) {
    const char *digits = name + (*name == '-' || *name == '+');
    return *digits && !digits[strspn(digits, "0123456789")];
}

// A word processor's quotes, opened and not closed: they were meant to hold a comma or a #.
static bool opens_curly_quote(const char *name) {
    size_t size = strlen("\u201C");
    bool opens = strncmp(name, "\u201C", size) == 0 || strncmp(name, "\u201E", size) == 0;
    return opens && !strstr(name + size, "\u201D") && !strstr(name + size, "\u201C");
}

// These two copy a name to `name`, and return where the line goes on, or NULL.
static const char *read_quoted(const char *at, char *name, Error *error) {
    for (at++; *at && *at != '"'; at++) {
        at += *at == '\\' && (at[1] == '"' || at[1] == '\\');
        *name++ = *at;
    }
    *name = '\0';
    if (!*at) {
        error_set(error, "a name's closing quote is missing");
        return NULL;
    }
    at = words_skip_spaces(at + 1);
    if (!ends_name(*at)) {
        error_set(error, "a comma must follow a quoted name; a quote inside one is written \\\"");
        return NULL;
    }
    return at;
}

static const char *read_bare(const char *at, char *name, Error *error) {
    while (!ends_name(*at)) {
        if (*at == '"') {
            error_set(error, "a name that holds a quote goes in double quotes, with \\\" inside");
            return NULL;
        }
        *name++ = *at++;
        const char *next = words_skip_spaces(at);
        if (next != at && !ends_name(*next)) {
            *name++ = ' ';
        }
        at = next;
    }
    *name = '\0';
    return at;
}

bool record_players_read(Record *record, const char *text, Error *error) {
    char buffer[MAX_LINE_BYTES + MAX_SEATS + 2];
    const char *names[MAX_SEATS + 1];
    char *name = buffer;
    int count = 0;
    for (const char *at = text; count == 0 || *at++ == ','; name += strlen(name) + 1) {
        at = words_skip_spaces(at);
        bool quoted = *at == '"';
        at = (quoted ? read_quoted : read_bare)(at, name, error);
        if (!at || !check_count(count + 1, error)) {
            return false;
        }
        if (!quoted && opens_curly_quote(name)) {
            return FAIL(error, "the quotes around a name must be straight ones: \"");
        }
        if (!quoted && is_number(name)) {
            if (count > 0 || *at == ',') {
                return FAIL(error, "a name that is a number goes in double quotes");
            }
            word_number(name, 1, MAX_SEATS, &count);
            return record_set_players(record, count, NULL, error);
        }
        names[count++] = name;
    }
    return record_set_players(record, count, names, error);
}

// Also when reading it bare would change its spaces.
static bool needs_quotes(const char *name) {
    for (const char *at = name; *at; at++) {
        bool plain_space = *at == ' ' && at > name && at[1] && at[1] != ' ';
        if (strchr(",#\"", *at) || (words_space_length(at) && !plain_space)) {
            return true;
        }
    }
    return is_number(name) || opens_curly_quote(name);
}

static void write_name(const char *name, Text *out) {
    if (!needs_quotes(name)) {
        text_add(out, name);
        return;
    }
    text_add(out, "\"");
    for (; *name; name++) {
        text_add(out, *name == '"' || *name == '\\' ? "\\" : "");
        text_add_bytes(out, name, 1);
    }
    text_add(out, "\"");
}

void record_players_write(const Record *record, Text *out) {
    if (!record->names[0][0]) {
        text_printf(out, "players %d\n", record->choice.seat_count);
        return;
    }
    for (int seat = 0; seat < record->choice.seat_count; seat++) {
        text_add(out, seat ? ", " : "players ");
        write_name(record->names[seat], out);
    }
    text_add(out, "\n");
}
