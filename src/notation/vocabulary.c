#include "vocabulary.h"

#include "library.h"
#include "words.h"

#include <stdio.h>
#include <string.h>

const char *const header_words[HEADER_COUNT] = {"players", "sets", "rules", "seed"};
const char *const set_words[SET_WORD_COUNT] = {"set",     "uses",  "standin", "start", "last",
                                               "picture", "shows", "bonus",   "tile",  "own"};
const char *const edge_words[4] = {"N", "E", "S", "W"};
const char *const half_words[8] = {"NNW", "NNE", "ENE", "ESE", "SSE", "SSW", "WSW", "WNW"};

const char *spot_word(int spot) {
    static const char *const others[] = {"C", "inner", "inner2", "tower", "NW", "NE", "SE", "SW"};
    return spot < SPOT_HALVES     ? edge_words[spot]
           : spot < SPOT_CLOISTER ? half_words[spot - SPOT_HALVES]
                                  : others[spot - SPOT_CLOISTER];
}

const char *phase_word(const Game *game) {
    static const char *const words[] = {[PHASE_DRAW] = "draw",
                                        [PHASE_PLACE] = "place",
                                        [PHASE_DECIDE] = "decide",
                                        [PHASE_OVER] = "over"};
    return game->pending == VERB_TAKE ? "take" : words[game->phase];
}

static const char *const command_words[] = {
    "bastide", "final", "draw",   "take", "discard", "resign",  "timeout", "status",
    "moves",   "undo",  "record", "quit", "go",      "analyse", "solve",   "legal"};

// Format 1 lets a tile have these names.
static const char *const unreserved_commands[] = {"help", "position"};

void vocabulary_offer_line_starts(Suggestion *suggestion) {
    suggest_offer_all(suggestion, unreserved_commands, COUNT_OF(unreserved_commands));
    suggest_offer_all(suggestion, header_words, HEADER_COUNT);
    suggest_offer_all(suggestion, command_words, COUNT_OF(command_words));
    suggest_offer_all(suggestion, set_words, SET_WORD_COUNT);
}

bool vocabulary_check_name(const char *name, const char *what, Error *error) {
#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
    if (!*name) {
        return FAIL(error, "the %s has no name", what);
    }
    if (!strchr(LETTERS, *name) || name[strspn(name, LETTERS "0123456789-.")]) {
        return FAIL(error,
                    "\"%.60s\" cannot name a %s: use letters, digits, - and ., and start "
                    "with a letter",
                    name, what);
    }
    if (strlen(name) >= NAME_SIZE) {
        return FAIL(error, "the name of a %s may have %d characters at most", what, NAME_SIZE - 1);
    }
    return true;
}

bool vocabulary_check_tile_name(const char *name, Error *error) {
    char start[sizeof "error"];
    (void)snprintf(start, sizeof start, "%.5s", name);
    if (word_is(start, "error") || word_is(name, "land") || word_is(name, "ok") ||
        words_find(name, header_words, HEADER_COUNT) != NOT_FOUND ||
        words_find(name, set_words, SET_WORD_COUNT) != NOT_FOUND ||
        words_find(name, command_words, COUNT_OF(command_words)) != NOT_FOUND) {
        return FAIL(error,
                    "a tile may not be named \"%.60s\": records or the engine protocol use "
                    "that word",
                    name);
    }
    return vocabulary_check_name(name, "tile", error);
}
