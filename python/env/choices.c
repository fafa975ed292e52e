#include "choices.h"

#include <string.h>

// The actions that make a choice, and how many there are.
static int spell(const Game *game, const Move *move, uint16_t actions[MAX_CHOICE_ACTIONS]) {
    Choice choice = move->choice;
    if (choice.verb == VERB_TAKE || choice.verb == VERB_PASS) {
        actions[0] = (uint16_t)(choice.verb == VERB_TAKE ? ACTION_TAKE + choice.item : ACTION_PASS);
        return 1;
    }
    unsigned form = verb_rules(choice.verb)->form;
    int start = actions_verb_start(game->setup);
    int count = 0;
    actions[count++] = (uint16_t)(start + choice.verb);
    if (form & FORM_CELL) {
        actions[count++] =
            (uint16_t)(start + TARGET_TILE + board_tile_at(&game->board, move->cell));
    }
    if (form & FORM_SPOT) {
        actions[count++] = (uint16_t)(start + TARGET_SPOT + choice.spot);
    }
    if (form & FORM_FIGURE) {
        actions[count++] = (uint16_t)(start + TARGET_FIGURE + choice.figure);
    }
    if (form & FORM_SEAT) {
        int after = (choice.item - game->seat + game->setup->seat_count) % game->setup->seat_count;
        actions[count++] = (uint16_t)(start + TARGET_SEAT + after);
    }
    return count;
}

// The same, but 0 for a choice that does not begin with the actions chosen.
static int spell_if_reachable(const Draft *draft, const Move *move,
                              uint16_t actions[MAX_CHOICE_ACTIONS]) {
    int count = spell(draft->game, move, actions);
    size_t bytes = (size_t)draft->chosen_count * sizeof *actions;
    return count >= draft->chosen_count && memcmp(actions, draft->chosen, bytes) == 0 ? count : 0;
}

typedef struct {
    const Draft *draft;
    uint16_t *legal;
    int count;
} NextActions;

static bool list_next(void *context, const Move *move) {
    NextActions *next = context;
    uint16_t actions[MAX_CHOICE_ACTIONS];
    int place = next->draft->chosen_count;
    if (spell_if_reachable(next->draft, move, actions) > place &&
        !actions_include(next->legal, next->count, actions[place])) {
        next->legal[next->count++] = actions[place];
    }
    return true;
}

int choices_list(const Draft *draft, uint16_t *legal) {
    NextActions next = {draft, legal, 0};
    game_each_choice(draft->game, list_next, &next);
    return next.count;
}

static bool stop_if_whole(void *context, const Move *move) {
    Draft *draft = context;
    uint16_t actions[MAX_CHOICE_ACTIONS];
    if (spell_if_reachable(draft, move, actions) != draft->chosen_count) {
        return true;
    }
    draft->move = *move;
    draft->chosen_count = 0;
    return false;
}

bool choices_add(Draft *draft, int action) {
    draft->chosen[draft->chosen_count++] = (uint16_t)action;
    return !game_each_choice(draft->game, stop_if_whole, draft);
}
