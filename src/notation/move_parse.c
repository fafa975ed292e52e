// Reads a move in any of its spellings.
#include "move_text.h"

#include "chance.h"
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
              word_is(spot, "C")       ? "monastery or garden"
              : word_is(spot, "inner") ? "inner field"
                                       : "second inner field");
    return NOT_FOUND;
}

int spot_parse(const TileKind *kind, const char *spot, int rotation, Error *error) {
    int side = words_find(spot, edge_words, 4);
    int half = words_find(spot, half_words, 8);
    if (word_is(spot, "C") || word_is(spot, "inner") || word_is(spot, "inner2")) {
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
        area = tile_area_of(kind, side, rotation);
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

static bool read_cell(const char *word, const char *missing, Cell *cell, Error *error) {
    char x_word[16];
    const char *y_word = split_word(word, ',', x_word, sizeof x_word);
    int x = 0;
    int y = 0;
    if (!y_word || !word_number(x_word, -INT16_MAX, INT16_MAX, &x) ||
        !word_number(y_word, -INT16_MAX, INT16_MAX, &y)) {
        return *word ? FAIL(error, "\"%.60s\" is not a cell: write x,y as in 1,-2", word)
                     : FAIL(error, "%s", missing);
    }
    *cell = (Cell){(int16_t)x, (int16_t)y};
    return true;
}

// The words that may follow a rotation: the figures, then the actions with their verbs.
typedef struct {
    const char *words[FIGURE_COUNT + VERB_COUNT];
    uint8_t meanings[FIGURE_COUNT + VERB_COUNT];
    int figure_count, count;
} StepWords;

static StepWords step_words(const Setup *setup) {
    StepWords known = {0};
    for (int figure = 0; figure < FIGURE_BARN; figure++) {
        if (figure <= FIGURE_PIG || setup->supply[figure]) {
            known.words[known.count] = figure_name(figure);
            known.meanings[known.count++] = (uint8_t)figure;
        }
    }
    known.figure_count = known.count;
    for (int verb = VERB_RECALL; verb < VERB_COUNT; verb++) {
        if (verb == VERB_RECALL || (verb_rules(verb)->is_action && verb_in_play(setup, verb))) {
            known.words[known.count] = verb_rules(verb)->name;
            known.meanings[known.count++] = (uint8_t)verb;
        }
    }
    return known;
}

static bool read_figure(const Setup *setup, const TileKind *kind, const char *word, Move *move,
                        Error *error) {
    StepWords known = step_words(setup);
    char name[NAME_SIZE];
    const char *spot = split_word(word, '@', name, sizeof name);
    int found = suggest_choose(spot ? name : word, known.words, known.count, "figure", error);
    if (found == NOT_FOUND) {
        return false;
    }
    FigureStep *step = &move->step;
    if (found >= known.figure_count) {
        bool plain = !spot && !step->action;
        step->action = known.meanings[found];
        return plain || FAIL(error, "`%s` comes once, and takes no spot", known.words[found]);
    }
    int figure = known.meanings[found];
    if (!spot || step->count == 2) {
        return spot ? FAIL(error, "a tile takes two figures at most")
                    : FAIL(error, "the figure needs its spot, as in %s@N", known.words[found]);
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
        !read_cell(words->word[1], "the tile needs its cell and rotation, as in U 1,0 90",
                   &move->cell, error)) {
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
        read = read_figure(setup, &kind->tile, words->word[i], move, error);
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

static bool read_treasure(const Setup *setup, const char *word, Choice *choice, Error *error) {
    const char *names[MAX_TREASURES];
    for (int i = 0; i < setup->treasure_count; i++) {
        names[i] = setup_treasure_name(setup, i);
    }
    if (!setup->treasure_count || !*word) {
        return FAIL(error, setup->treasure_count ? "`take` must name a treasure"
                                                 : "this game has no treasures to take");
    }
    int treasure = suggest_choose(word, names, setup->treasure_count, "treasure", error);
    choice->item = (uint8_t)treasure;
    return treasure != NOT_FOUND;
}

static bool read_chosen_figure(const char *word, Choice *choice, Error *error) {
    const char *names[FIGURE_COUNT];
    for (int figure = 0; figure < FIGURE_COUNT; figure++) {
        names[figure] = figure_name(figure);
    }
    if (!*word) {
        return FAIL(error, "`%s` must name a figure", verb_rules(choice->verb)->name);
    }
    int figure = suggest_choose(word, names, FIGURE_COUNT, "figure", error);
    choice->figure = (uint8_t)figure;
    return figure != NOT_FOUND;
}

// Any spot of an area stands for the one that is written for it.
static bool read_chosen_spot(const Game *game, const char *word, Move *move, Error *error) {
    int tile = board_tile_at(&game->board, move->cell);
    if (!word || !*word) {
        return FAIL(error, "`%s` needs a spot too, such as N or C",
                    verb_rules(move->choice.verb)->name);
    }
    if (tile == NOT_FOUND) {
        return FAIL(error, "no tile lies at %d,%d", move->cell.x, move->cell.y);
    }
    for (int spot = SPOT_TOWER; spot < SPOT_COUNT; spot++) {
        if (word_is(word, spot_word(spot))) {
            move->choice.spot = (uint8_t)spot;
            return true;
        }
    }
    const TileKind *kind = &game_kind_at(game, tile)->tile;
    int rotation = game->board.tiles[tile].rotation;
    int area = spot_parse(kind, word, rotation, error);
    move->choice.spot = (uint8_t)(area == NOT_FOUND ? 0 : tile_spot_of(kind, area, rotation));
    return area != NOT_FOUND;
}

static bool read_chosen_seat(const Setup *setup, const char *word, Choice *choice, Error *error) {
    int seat = 0;
    if (!word_number(word, 1, setup->seat_count, &seat)) {
        return FAIL(error, "`%s` ends with a seat from 1 to %d", verb_rules(choice->verb)->name,
                    setup->seat_count);
    }
    choice->item = (uint8_t)(seat - 1);
    return true;
}

static bool read_target(const Game *game, const char *const *word, Move *move, Error *error) {
    unsigned form = verb_rules(move->choice.verb)->form;
    Choice *choice = &move->choice;
    if (form & FORM_CELL &&
        !read_cell(*word++, "the choice needs its cell, as in 1,-2", &move->cell, error)) {
        return false;
    }
    char name[NAME_SIZE];
    const char *spot = form & FORM_SPOT ? split_word(*word, '@', name, sizeof name) : NULL;
    if (form & FORM_FIGURE && !read_chosen_figure(spot ? name : *word, choice, error)) {
        return false;
    }
    if (form & FORM_SPOT) {
        return read_chosen_spot(game, form & FORM_FIGURE ? spot : *word, move, error);
    }
    word += (form & FORM_FIGURE) != 0;
    return form & FORM_SEAT
               ? read_chosen_seat(game->setup, *word, choice, error)
               : !(form & FORM_TREASURE) || read_treasure(game->setup, *word, choice, error);
}

static bool read_outcome(const Setup *setup, const char *word, Move *move, Error *error) {
    const Bag *bag = chance_bag(move);
    if (!*word) {
        return true;
    }
    if (bag) {
        int sort = suggest_choose(word, bag->names, bag->sort_count, "token", error);
        move->kind = (uint16_t)sort;
        return sort != NOT_FOUND;
    }
    move->kind = KIND_UNKNOWN;
    return word_is(word, "?") || read_kind(setup, word, false, &move->kind, error);
}

static bool check_word_count(const Words *words, int most, const char *keyword, Error *error) {
    return words->count <= most ||
           FAIL(error, "\"%.60s\" is one word too many for `%s`", words->word[most], keyword);
}

static bool read_choice(const Game *game, const Words *words, int verb, Move *move, Error *error) {
    const VerbRules *rules = verb_rules(verb);
    move->type = MOVE_CHOOSE;
    move->choice.verb = (uint8_t)verb;
    // A figure and its spot are one word.
    unsigned parts = rules->form & FORM_SPOT ? rules->form & ~(unsigned)FORM_FIGURE : rules->form;
    int end = 1 + __builtin_popcount(parts);
    bool by_chance = rules->bag || rules->gives_tile;
    return check_word_count(words, end + by_chance, rules->name, error) &&
           read_target(game, &words->word[1], move, error) &&
           read_outcome(game->setup, words->word[end], move, error);
}

// A player's own tile may be older than a verb of its name. In a game that has both, only a
// placement has a cell and then a number.
static bool lays_tile_named(const Setup *setup, const Words *words, int verb) {
    int degrees = 0;
    bool has_rotation =
        strchr(words->word[1], ',') && word_number(words->word[2], 0, 270, &degrees);
    return setup_find_kind(setup, words->word[0]) != KIND_NONE &&
           (has_rotation || !verb_in_play(setup, verb));
}

static int find_verb(const Setup *setup, const Words *words) {
    for (int verb = VERB_TAKE; verb < VERB_COUNT; verb++) {
        if (word_is(words->word[0], verb_rules(verb)->name)) {
            return lays_tile_named(setup, words, verb) ? VERB_NONE : verb;
        }
    }
    return VERB_NONE;
}

bool move_parse(const Game *game, const char *line, Move *move, Error *error) {
    static const char *const keywords[] = {
        [MOVE_DRAW] = "draw", [MOVE_PLACE] = "",        [MOVE_DISCARD] = "discard",
        [MOVE_CHOOSE] = "",   [MOVE_RESIGN] = "resign", [MOVE_TIMEOUT] = "timeout"};
    const Setup *setup = game->setup;
    Words words;
    *move = (Move){.seat = (uint8_t)game->seat, .kind = KIND_NONE};
    if (!words_split(&words, line, "", ",@", error)) {
        return false;
    }
    if (!words.count) {
        return FAIL(error, "the line has no move");
    }
    int type = words_find(words.word[0], keywords, COUNT_OF(keywords));
    if (type == NOT_FOUND) {
        int verb = find_verb(setup, &words);
        return verb ? read_choice(game, &words, verb, move, error)
                    : read_placement(setup, &words, move, error);
    }
    move->type = (uint8_t)type;
    if (!check_word_count(&words, move_withdraws(move) ? 1 : 2, keywords[type], error)) {
        return false;
    }
    return type == MOVE_DRAW
               ? read_draw(setup, words.word[1], move, error)
               : move_withdraws(move) || read_kind(setup, words.word[1], false, &move->kind, error);
}
