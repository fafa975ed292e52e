// The fixed words of records, tile files and the engine protocol.
#ifndef BASTIDE_VOCABULARY_H
#define BASTIDE_VOCABULARY_H

#include "decision.h"
#include "suggest.h"

typedef enum { HEADER_PLAYERS, HEADER_SETS, HEADER_RULES, HEADER_SEED, HEADER_COUNT } HeaderWord;

typedef enum {
    SET_SET,
    SET_USES,
    SET_STANDIN,
    SET_START,
    SET_LAST,
    SET_PICTURE,
    SET_SHOWS,
    SET_BONUS,
    SET_TILE,
    SET_OWN,
    SET_WORD_COUNT,
} SetWord;

extern const char *const header_words[HEADER_COUNT];
extern const char *const set_words[SET_WORD_COUNT];
extern const char *const edge_words[4];
extern const char *const half_words[8];

// `N`, `ESE`, `C`, `inner`, `tower` or `NW`.
const char *spot_word(int spot);

// `draw`, `place`, `take`, `decide` or `over`.
const char *phase_word(const Game *game);

// Offers every word that can start a line or a command.
void vocabulary_offer_line_starts(Suggestion *suggestion);

// Checks the name of a `what`: a set, a tile, a picture or a treasure.
bool vocabulary_check_name(const char *name, const char *what, Error *error);

// The same, and that the name cannot be taken for a command or a reply.
bool vocabulary_check_tile_name(const char *name, Error *error);

#endif
