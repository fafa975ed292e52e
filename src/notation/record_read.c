// Reads a record's lines, and checks the seats and scores that they state.
#include "record.h"

#include "move_text.h"
#include "record_header.h"
#include "words.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

static bool check_scores(const Record *record, const char *text, const int *scores,
                         const char *what, Error *error) {
    Words words;
    if (!words_split(&words, text, "", "", error)) {
        return false;
    }
    int seat_count = record->setup->seat_count;
    if (words.count != seat_count) {
        return FAIL(error, "the line must state %d %s, one for each seat, and has %d", seat_count,
                    what, words.count);
    }
    for (int seat = 0; seat < seat_count; seat++) {
        int stated = 0;
        if (!word_number(words.word[seat], INT_MIN, INT_MAX, &stated)) {
            return FAIL(error, "\"%.60s\" is not a score", words.word[seat]);
        }
        if (stated != scores[seat]) {
            Text actual = {0};
            record_write_scores(scores, seat_count, &actual);
            error_set(error, "the %s are%s, but the line gives seat %d %d", what,
                      text_string(&actual), seat + 1, stated);
            text_free(&actual);
            return false;
        }
    }
    return true;
}

static bool check_chance(const Game *game, const Move *move, ChanceMode mode, Error *error) {
    if (!chance_is_secret(move) && !chance_decides(game, move)) {
        return true;
    }
    const Bag *bag = chance_bag(move);
    if (bag && mode == CHANCE_NAMED && move->kind == KIND_NONE) {
        return FAIL(error, "a record names the token drawn, such as %s", bag->names[0]);
    }
    if (mode == CHANCE_SEED && move->kind != KIND_NONE) {
        return FAIL(error, "chance picks the %s, so the move may not name it",
                    bag ? "token" : "tile");
    }
    if (mode == CHANCE_NAMED && chance_is_open(game, move)) {
        return FAIL(error, move->type == MOVE_DRAW
                               ? "a record names the tile drawn, as in `draw U`"
                               : "a record names the tile that the treasure gave, or ? if unknown");
    }
    return true;
}

static bool play_move(Record *record, Move move, ChanceMode mode, Error *error) {
    bool uses_tile = move.type == MOVE_PLACE || move.type == MOVE_DISCARD;
    if (uses_tile && record->game->phase == PHASE_DRAW && mode != CHANCE_SEED) {
        Move draw = {.type = MOVE_DRAW,
                     .seat = move.seat,
                     .kind = move.kind,
                     .own = record->setup->kinds[move.kind].pile == PILE_OWN};
        if (!record_play(record, draw, error)) {
            return false;
        }
    }
    return check_chance(record->game, &move, mode, error) && record_play(record, move, error);
}

static bool read_seat(const char *text, Move *move, Error *error) {
    Words words;
    int seat = 0;
    if (!words_split(&words, text, "", "", error) || words.count != 1 ||
        !word_number(words.word[0], 1, MAX_SEATS, &seat)) {
        return FAIL(error, "before the colon comes a seat from 1 to %d, not \"%.60s\"", MAX_SEATS,
                    text);
    }
    move->seat = (uint8_t)(seat - 1);
    return true;
}

// Cuts `text` at a separator, and gives what follows, or NULL.
static char *cut_at(char *text, char separator) {
    char *found = strchr(text, separator);
    if (found) {
        *found++ = '\0';
    }
    return found;
}

static bool read_move_line(Record *record, const char *line, ChanceMode mode, Error *error) {
    char text[MAX_LINE_BYTES + 1];
    (void)snprintf(text, sizeof text, "%s", line);
    cut_at(text, '#');
    const char *stated = cut_at(text, '=');
    const char *after_seat = cut_at(text, ':');
    Move move;
    Move seated = {.seat = (uint8_t)record->game->seat};
    if ((after_seat && !read_seat(text, &seated, error)) ||
        !move_parse(record->game, after_seat ? after_seat : text, &move, error)) {
        return false;
    }
    move.seat = seated.seat;
    if (!play_move(record, move, mode, error)) {
        return false;
    }
    int scores[MAX_SEATS];
    game_scores(record->game, scores);
    return !stated || check_scores(record, stated, scores, "scores", error);
}

static bool read_final(Record *record, const char *text, ChanceMode mode, Error *error) {
    // Each costs a whole final scoring, so a file may not have many more than a game has moves.
    enum { MAX_FINAL_LINES = 4 * MAX_TILES };
    if (mode == CHANCE_NAMED && record->final_lines == MAX_FINAL_LINES) {
        return FAIL(error, "the record has more than the limit of %d `final` lines",
                    MAX_FINAL_LINES);
    }
    int scores[MAX_SEATS];
    game_final_scores(record->game, scores, NULL);
    bool agrees = check_scores(record, text, scores, "final scores", error);
    record->final_lines += agrees && mode == CHANCE_NAMED;
    return agrees;
}

bool record_line(Record *record, const char *line, ChanceMode mode, Error *error) {
    if (!words_check_length(line, error)) {
        return false;
    }
    char first = *words_skip_spaces(line);
    if (!first || first == '#') {
        return true;
    }
    if (record_header_takes(line)) {
        return record->final_lines && !record->moves.count
                   ? FAIL(error, "the set-up comes before `final`")
                   : record_header_read(record, line, error);
    }
    if (words_after(line, "bastide")) {
        return FAIL(error, "a record holds one game, and here another starts");
    }
    if (!record_begin(record, error)) {
        return false;
    }
    const char *final = words_after(line, "final");
    if (final) {
        return read_final(record, final, mode, error);
    }
    int before = record->moves.count;
    bool read = read_move_line(record, line, mode, error);
    if (!read) {
        record_truncate(record, before);
    }
    return read;
}

int record_version_line(const char *line) {
    const char *rest = words_after(line, "bastide");
    Words words;
    int version = 0;
    if (rest && words_split(&words, rest, "", "", NULL) && words.count == 1) {
        word_number(words.word[0], 1, INT_MAX, &version);
    }
    return version;
}

bool record_check_version(int version, Error *error) {
    return version == RECORD_VERSION ||
           FAIL(error, "this is a record of format %d, and this Bastide reads only format %d",
                version, RECORD_VERSION);
}

// Moves `text` past the title and the `bastide 1` line.
static bool skip_title(Record *record, char **text, Error *error) {
    int other_version = 0;
    int other_line = 1;
    for (char *line; (line = text_next_line(text));) {
        int version = record_version_line(line);
        record->line_number++;
        if (version == RECORD_VERSION) {
            return true;
        }
        // A title may read "Bastide 2026", so this counts only if no better line follows.
        if (version && !other_version) {
            other_version = version;
            other_line = record->line_number;
        }
    }
    if (other_version) {
        record_check_version(other_version, error);
    } else {
        error_set(error, "this is not a game record: it has no line `bastide %d`", RECORD_VERSION);
    }
    return error_at(error, other_line);
}

static bool read_lines(Record *record, char *text, Error *error) {
    bool read = skip_title(record, &text, error);
    for (char *line; read && (line = text_next_line(&text));) {
        record->line_number++;
        read = record_line(record, line, CHANCE_NAMED, error);
    }
    return (read && record_begin(record, error)) || error_at(error, record->line_number);
}

Record *record_read(const char *bytes, size_t length, Error *error) {
    Record *record = record_new();
    Text text = {0};
    bool read =
        record ? text_decode(&text, bytes, length, error) && read_lines(record, text.bytes, error)
               : FAIL_NO_MEMORY(error);
    text_free(&text);
    if (!read) {
        record_free(record);
    }
    return read ? record : NULL;
}
