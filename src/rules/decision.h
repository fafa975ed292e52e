// Decisions beyond laying a tile. Each is a verb with a target, so that whoever lists, plays,
// writes or draws one needs to know nothing of its expansion.
#ifndef BASTIDE_DECISION_H
#define BASTIDE_DECISION_H

#include "game.h"

// The parts of a verb's target, in the order in which they are written.
typedef enum {
    FORM_CELL = 1,
    FORM_FIGURE = 2,
    FORM_SPOT = 4,
    FORM_SEAT = 8,      // In Choice.item.
    FORM_TREASURE = 16, // The same.
} Form;

// Takes the legal choices as a verb lists them.
typedef struct {
    const Game *game;
    bool (*visit)(void *context, const Move *move); // False ends the listing.
    void *context;
    bool ended;
} Offer;

enum { MAX_BAG_SORTS = 8 };

// Tokens that are drawn at random. Move.kind names the sort that came.
typedef struct {
    int sort_count;
    const char *names[MAX_BAG_SORTS];
    int (*count)(const Game *game, int sort); // How many are in the bag now.
} Bag;

typedef struct {
    const char *name;
    unsigned form;       // Form
    Uses module;         // 0 for a verb of the core.
    bool is_action;      // May take the place of a figure.
    const char *task;    // For refusals: "seat 1 has to ... first".
    const char *refusal; // Why a target is not among those listed.
    const char *absent;  // Why the verb cannot be used now. May be NULL.
    // The answers to this decision, which may have other verbs. NULL if the verb is no decision.
    void (*list)(const Game *game, Offer *offer);
    // It may ask for a further decision. `move` is NULL for an action that has no target.
    void (*play)(Game *game, const Move *move, ScoreLog *log);
    // What chance adds, if anything: a token from a bag, or a secret tile of PILE_TREASURE.
    const Bag *bag;
    bool (*gives_tile)(const Game *game, const Move *move);
    // An answer that is so nearly always right that a search need try no other. May be NULL.
    Choice (*obvious)(const Game *game);
} VerbRules;

const VerbRules *verb_rules(int verb);

static inline bool verb_in_play(const Setup *setup, int verb) {
    return !verb_rules(verb)->module || setup->modules & verb_rules(verb)->module;
}

// Calls `visit` with each legal MOVE_CHOOSE, until it gives false. Outside PHASE_DECIDE they are
// what a seat may do aside from drawing or laying, such as paying a ransom.
bool game_each_choice(const Game *game, bool (*visit)(void *context, const Move *move),
                      void *context);

bool game_add_choices(const Game *game, MoveList *list); // False without memory.

// Whether a choice is among them, whatever chance gave it.
bool game_choice_allowed(const Game *game, const Move *move);
int game_choice_count(const Game *game);

static inline Move game_choosing(const Game *game, Cell cell, Choice choice) {
    return (Move){.type = MOVE_CHOOSE,
                  .seat = (uint8_t)game->seat,
                  .kind = KIND_NONE,
                  .cell = cell,
                  .choice = choice};
}

// Something that a seat holds, besides its figures in hand.
typedef struct {
    const char *name;
    int count;
    int owner;  // A prisoner's seat, or NO_OWNER.
    int figure; // A prisoner's.
} SeatToken;

typedef struct {
    int count;
    SeatToken items[MAX_SEATS * FIGURE_COUNT];
} SeatTokens;

void game_tokens(const Game *game, int seat, SeatTokens *tokens);

// The word that `uses` has for a module, or NULL for one that only tiles bring into play.
const char *module_name(int module);

#endif
