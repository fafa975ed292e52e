// How the search answers decisions, of whatever verb: each seat takes the choice that is judged
// best for it, looking on only through the decisions that it then has itself.
#include "search.h"

#include "chance.h"

void search_play_obvious(Game *game) {
    while (game->phase == PHASE_DECIDE && verb_rules(game->pending)->obvious) {
        Move move = game_choosing(game, (Cell){0, 0}, verb_rules(game->pending)->obvious(game));
        move.kind = chance_is_secret(&move) ? KIND_UNKNOWN : move.kind;
        game_choose(game, &move, NULL);
    }
}

void search_play(Game *game, Move move) {
    move.kind = chance_is_secret(&move) ? KIND_UNKNOWN : move.kind;
    game_play(game, &move, NULL);
    search_play_obvious(game);
}

typedef struct {
    Move move;
    Value value;
    bool found;
} Best;

static Best best_choice(Searcher *searcher, const Game *game, int link, Move *target);

static Value value_of_outcome(Searcher *searcher, const Game *game, Move move, int link) {
    Game *after = search_copy(searcher, game, &searcher->chain_games[link]);
    if (!after) {
        return (Value){0};
    }
    search_play(after, move);
    bool goes_on = after->phase == PHASE_DECIDE && after->seat == move.seat &&
                   after->pending != game->pending && link + 1 < MAX_CHAIN;
    return goes_on ? best_choice(searcher, after, link + 1, NULL).value
                   : search_judge(searcher, after);
}

static Value value_of_choice(Searcher *searcher, const Game *game, Move move, int link) {
    if (!chance_is_open(game, &move) || chance_is_secret(&move)) {
        return value_of_outcome(searcher, game, move, link);
    }
    Outcomes outcomes;
    Value mean = {0};
    chance_outcomes(game, &move, &outcomes);
    for (int i = 0; i < outcomes.count; i++) {
        move.kind = outcomes.items[i].kind;
        Value value = value_of_outcome(searcher, game, move, link);
        value_add(&mean, &value, (float)outcomes.items[i].weight / (float)outcomes.total);
    }
    return mean;
}

static void keep_better(Best *best, const Move *move, const Value *value) {
    if (!best->found ||
        value_utility(value, move->seat) > value_utility(&best->value, move->seat)) {
        *best = (Best){*move, *value, true};
    }
}

// `target` may be NULL. If it is legal here, it stands for all the choices away from the new tile;
// and it becomes the best of them.
static Best best_choice(Searcher *searcher, const Game *game, int link, Move *target) {
    MoveList *list = &searcher->chain_moves[link];
    Cell new_tile = game->board.tiles[game->board.count.tiles - 1].cell;
    Best best = {0};
    Best away = {0};
    list->count = 0;
    if (!game_add_choices(game, list)) {
        search_give_up(searcher);
    }
    bool known = false;
    for (int i = 0; target && i < list->count; i++) {
        known |= move_equal(target, &list->moves[i]);
    }
    for (const Move *move = list->moves; move < list->moves + list->count; move++) {
        bool is_away = !cell_equal(move->cell, new_tile);
        if (!known || !is_away || move_equal(move, target)) {
            Value value = value_of_choice(searcher, game, *move, link);
            keep_better(&best, move, &value);
            if (is_away) {
                keep_better(&away, move, &value);
            }
        }
    }
    if (target && away.found) {
        *target = away.move;
    }
    return best;
}

Value search_glance(Searcher *searcher, Game *game, int seat, int action) {
    search_play_obvious(game);
    if (game->phase != PHASE_DECIDE || game->seat != seat) {
        return search_judge(searcher, game);
    }
    Move *target = game->pending == action ? &searcher->targets[action] : NULL;
    return best_choice(searcher, game, 0, target).value;
}

Value search_glance_at_choice(Searcher *searcher, const Game *game, Move move) {
    return value_of_choice(searcher, game, move, 0);
}

Move search_best_choice(Searcher *searcher, const Game *game) {
    return best_choice(searcher, game, 0, NULL).move;
}
