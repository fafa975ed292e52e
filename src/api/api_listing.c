// A position's lists of moves.
#include "api.h"

#include "packed_move.h"

#include <stdlib.h>

static int refuse(BastideError *error, const Error *fault) {
    api_report(error, fault);
    return -1;
}

static bool may_list(const BastidePosition *position, const BastideMove **moves,
                     BastideError *error) {
    return api_given(position, "the position", error) &&
           api_given(moves, "the place for the list", error);
}

// Packs a list and hands it out. It is whole if `listed`.
static int publish(const MoveList *list, bool listed, Listing *listing, const BastideMove **moves,
                   BastideError *error) {
    if (listed && list->count > listing->capacity) {
        BastideMove *grown = realloc(listing->moves, (size_t)list->capacity * sizeof *grown);
        listed = grown != NULL;
        if (grown) {
            listing->moves = grown;
            listing->capacity = list->capacity;
        }
    }
    if (!listed) {
        Error fault;
        (void)FAIL_NO_MEMORY(&fault);
        return refuse(error, &fault);
    }
    for (int i = 0; i < list->count; i++) {
        listing->moves[i] = packed_move(&list->moves[i]);
    }
    *moves = listing->moves;
    return list->count;
}

int bastide_moves(BastidePosition *position, const BastideMove **moves, BastideError *error) {
    if (!may_list(position, moves, error)) {
        return -1;
    }
    Error fault;
    if (!api_check_known(position->game, &fault)) {
        return refuse(error, &fault);
    }
    bool listed = game_moves(position->game, position->scratch, &position->list);
    return publish(&position->list, listed, &position->choices, moves, error);
}

int bastide_bare_moves(BastidePosition *position, const BastideMove **moves, BastideError *error) {
    if (!may_list(position, moves, error)) {
        return -1;
    }
    const Game *game = position->game;
    if (game->phase != PHASE_PLACE || !api_check_known(game, NULL) || !game_hand_fits(game)) {
        return bastide_moves(position, moves, error);
    }
    uint16_t kinds[2];
    Placement placements[MAX_PLACEMENTS];
    int kind_count = game_hand(game, kinds);
    bool listed = true;
    position->list.count = 0;
    for (int k = 0; k < kind_count; k++) {
        int count = game_placements(game, kinds[k], placements);
        for (int i = 0; listed && i < count; i++) {
            listed = move_list_add(&position->list,
                                   game_placing(game, kinds[k], placements[i], (FigureStep){0}));
        }
    }
    listed = listed && game_add_choices(game, &position->list);
    return publish(&position->list, listed, &position->choices, moves, error);
}

int bastide_figure_moves(BastidePosition *position, BastideMove bare, const BastideMove **moves,
                         BastideError *error) {
    if (!may_list(position, moves, error)) {
        return -1;
    }
    const Game *game = position->game;
    Move move;
    Error fault;
    if (!api_judge(game, position->scratch, bare, &move, &fault)) {
        return refuse(error, &fault);
    }
    FigureStep steps[MAX_FIGURE_STEPS];
    int count = 1;
    steps[0] = (FigureStep){0};
    if (move.type == MOVE_PLACE) {
        Placement placement = {(uint16_t)board_slot_at(&game->board, move.cell), move.rotation};
        count = game_try_placement(game, position->scratch, move.kind, placement, steps);
    }
    bool listed = true;
    position->list.count = 0;
    for (int i = 0; listed && i < count; i++) {
        move.step = steps[i];
        listed = move_list_add(&position->list, move);
    }
    return publish(&position->list, listed, &position->details, moves, error);
}

int bastide_outcomes(BastidePosition *position, BastideMove move, const BastideMove **moves,
                     const int **weights, BastideError *error) {
    if (!may_list(position, moves, error)) {
        return -1;
    }
    const Game *game = position->game;
    MoveList *list = &position->list;
    Move outcome;
    Error fault;
    if (!api_judge(game, position->scratch, move, &outcome, &fault)) {
        return refuse(error, &fault);
    }
    if (weights) {
        *weights = position->weights;
    }
    list->count = 0;
    if (!chance_is_open(game, &outcome)) {
        position->weights[0] = 1;
        return publish(list, move_list_add(list, outcome), &position->details, moves, error);
    }
    Outcomes outcomes;
    chance_outcomes(game, &outcome, &outcomes);
    bool listed = true;
    for (int i = 0; listed && i < outcomes.count; i++) {
        outcome.kind = outcomes.items[i].kind;
        position->weights[i] = outcomes.items[i].weight;
        listed = move_list_add(list, outcome);
    }
    return publish(&position->list, listed, &position->details, moves, error);
}
