// Reads a move in any of its spellings.
#include "move_text.h"

#include "vocabulary.h"
#include "words.h"

#include <stdio.h>
#include <string.h>

static int area_named(const TileKind *kind, const char *spot, Error *error) {
    for (int i = 0; i < kind->area_count; i++) {
        if (word_is(spot, spot_name(kind, i, 0))) {
            return i;
        }
    }
    error_set(error, "the tile %s has no %s", kind->name,
              word_is(spot, "C") ? "monastery or garden" : "inner field");
    return NOT_FOUND;
}

int spot_parse(const TileKind *kind, const char *spot, int rotation, Error *error) {
    int side = words_find(spot, edge_words, 4);
    int half = words_find(spot, half_words, 8);
    if (word_is(spot, "C") || word_is(spot, "inner")) {
        return area_named(kind, spot, error);
    }
    if (side == NOT_FOUND && half == NOT_FOUND) {
        error_set(error,
                  "\"%.60s\" is not a spot: write an edge (N), a half-edge (NNW), C or inner",
                  spot);
        return NOT_FOUND;
    }
    int area = NOT_FOUND;
    if (half != NOT_FOUND) {
        area = tile_area_at(kind, rotation, 0, 1U << half);
        if (area == NOT_FOUND) {
            error_set(error, "there is no field at %s: the %s edge is a city's, spot %s",
                      half_words[half], side_name(half / 2), edge_words[half / 2]);
        }
    } else {
        bool field = tile_edge(kind, rotation, side) == EDGE_FIELD;
        area = tile_area_at(kind, rotation, 1U << side, field ? 1U << 2 * side : 0);
        if (area == NOT_FOUND) {
            error_set(error, "nothing stands on the water at the %s edge", side_name(side));
        }
    }
    return area;
}

static bool read_kind(const Setup *setup, const char *name, bool starts_line, uint16_t *kind,
                      Error *error) {
    *kind = setup_find_kind(setup, name);
    if (*kind != KIND_NONE) {
        return true;
    }
    if (!*name) {
        return FAIL(error, "the line must name a tile");
    }
    int known = library_find_kind(setup->library, name);
    if (known != NOT_FOUND) {
        return FAIL(error, "the tile %s is not in this game: it belongs to the set %s", name,
                    setup->library->sets[setup->library->kinds[known].set].name);
    }
    Suggestion suggestion = {.typed = name};
    if (starts_line) {
        vocabulary_offer_line_starts(&suggestion);
    }
    for (int i = 0; i < setup->kind_count; i++) {
        suggest_offer(&suggestion, setup_kind_name(setup, i));
    }
    if (suggestion.best && suggestion.distance == 0) {
        return FAIL(error, "a move belongs here, and `%s` starts none", suggestion.best);
    }
    return suggest_fail(&suggestion, starts_line ? "word" : "tile", error);
}

// Cuts a word at `separator`, and gives what follows it, or NULL.
static const char *split_word(const char *word, char separator, char *before, size_t size) {
    const char *found = strchr(word, separator);
    if (!found || (size_t)(found - word) >= size) {
        return NULL;
    }
    (void)snprintf(before, size, "%.*s", (int)(found - word), word);
    return found + 1;
}

static bool read_cell(const char *word, Cell *cell, Error *error) {
    char x_word[16];
    const char *y_word = split_word(word, ',', x_word, sizeof x_word);
    int x = 0;
    int y = 0;
    if (!y_word || !word_number(x_word, -INT16_MAX, INT16_MAX, &x) ||
        !word_number(y_word, -INT16_MAX, INT16_MAX, &y)) {
        return *word ? FAIL(error, "\"%.60s\" is not a cell: write x,y as in 1,-2", word)
                     : FAIL(error, "the tile needs its cell and rotation, as in U 1,0 90");
    }
    *cell = (Cell){(int16_t)x, (int16_t)y};
    return true;
}

static bool read_figure(const TileKind *kind, const char *word, Move *move, Error *error) {
    const char *known[FIGURE_COUNT + 1] = {[FIGURE_COUNT] = "recall"};
    for (int figure = 0; figure < FIGURE_COUNT; figure++) {
        known[figure] = figure_name(figure);
    }
    char name[NAME_SIZE];
    const char *spot = split_word(word, '@', name, sizeof name);
    int figure = suggest_choose(spot ? name : word, known, FIGURE_COUNT + 1, "figure", error);
    if (figure == NOT_FOUND) {
        return false;
    }
    FigureStep *step = &move->step;
    if (figure == FIGURE_COUNT) {
        bool plain = !spot && !step->recall;
        step->recall = true;
        return plain || FAIL(error, "`recall` comes once, and takes no spot");
    }
    if (!spot || step->count == 2) {
        return spot ? FAIL(error, "a tile takes two figures at most")
                    : FAIL(error, "the figure needs its spot, as in %s@N", known[figure]);
    }
    int area = spot_parse(kind, spot, move->rotation, error);
    int place = step->count++;
    if (place == 1 && area < step->figures[0].area) {
        step->figures[place--] = step->figures[0];
    }
    step->figures[place] = (Deployment){(uint8_t)figure, (uint8_t)area};
    return area != NOT_FOUND;
}

static bool read_placement(const Setup *setup, const Words *words, Move *move, Error *error) {
    move->type = MOVE_PLACE;
    if (!read_kind(setup, words->word[0], true, &move->kind, error) ||
        !read_cell(words->word[1], &move->cell, error)) {
        return false;
    }
    const Kind *kind = &setup->kinds[move->kind];
    int degrees = 0;
    if (!word_number(words->word[2], 0, 270, &degrees) || degrees % 90) {
        return FAIL(error, "after the cell comes the rotation: 0, 90, 180 or 270");
    }
    // Spots are named as the tile lies, so they mean the same at an equal rotation.
    move->rotation = (uint8_t)(degrees / 90 % kind->rotation_count);
    bool read = true;
    for (int i = 3; read && i < words->count; i++) {
        read = read_figure(&kind->tile, words->word[i], move, error);
    }
    return read;
}

static bool read_draw(const Setup *setup, const char *word, Move *move, Error *error) {
    move->own = word_is(word, "own");
    if (!*word || move->own || word_is(word, "land")) {
        return true;
    }
    bool read = read_kind(setup, word, false, &move->kind, error);
    move->own = read && setup->kinds[move->kind].pile == PILE_OWN;
    return read;
}

static bool read_take(const Setup *setup, const Words *words, Move *move, Error *error) {
    const char *names[MAX_TREASURES];
    for (int i = 0; i < setup->treasure_count; i++) {
        names[i] = setup_treasure_name(setup, i);
    }
    if (!setup->treasure_count || words->count < 2) {
        return FAIL(error, setup->treasure_count ? "`take` must name a treasure"
                                                 : "this game has no treasures to take");
    }
    int treasure = suggest_choose(words->word[1], names, setup->treasure_count, "treasure", error);
    const char *tile = words->word[2];
    move->treasure = (uint8_t)treasure;
    move->kind = word_is(tile, "?") ? KIND_UNKNOWN : KIND_NONE;
    return treasure != NOT_FOUND &&
           (!*tile || word_is(tile, "?") || read_kind(setup, tile, false, &move->kind, error));
}

bool move_parse(const Game *game, const char *line, Move *move, Error *error) {
    static const char *const keywords[] = {
        [MOVE_DRAW] = "draw", [MOVE_PLACE] = "",        [MOVE_DISCARD] = "discard",
        [MOVE_TAKE] = "take", [MOVE_RESIGN] = "resign", [MOVE_TIMEOUT] = "timeout"};
    static const int most_words[] = {[MOVE_DRAW] = 2,
                                     [MOVE_DISCARD] = 2,
                                     [MOVE_TAKE] = 3,
                                     [MOVE_RESIGN] = 1,
                                     [MOVE_TIMEOUT] = 1};
    const Setup *setup = game->setup;
    Words words;
    *move = (Move){.seat = (uint8_t)game->seat, .kind = KIND_NONE};
    if (!words_split(&words, line, "", ",@", error)) {
        return false;
    }
    int type = words_find(words.word[0], keywords, COUNT_OF(keywords));
    if (type == NOT_FOUND || type == MOVE_PLACE) {
        return words.count ? read_placement(setup, &words, move, error)
                           : FAIL(error, "the line has no move");
    }
    if (words.count > most_words[type]) {
        return FAIL(error, "\"%.60s\" is one word too many for `%s`", words.word[most_words[type]],
                    keywords[type]);
    }
    move->type = (uint8_t)type;
    switch (type) {
    case MOVE_DRAW:
        return read_draw(setup, words.word[1], move, error);
    case MOVE_DISCARD:
        return read_kind(setup, words.word[1], false, &move->kind, error);
    case MOVE_TAKE:
        return read_take(setup, &words, move, error);
    default:
        return true;
    }
}
