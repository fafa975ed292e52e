// What may be done now: placements, figure steps and whole moves.
#include "module.h"

int game_placements(const Game *game, int kind, Placement placements[MAX_PLACEMENTS]) {
    int count = 0;
    for (int word = 0; word < board_word_count(&game->board); word++) {
        for (uint8_t rotation = 0; rotation < game->setup->kinds[kind].rotation_count; rotation++) {
            for (uint64_t fits = game_fits(game, kind, rotation, word); fits; fits &= fits - 1) {
                placements[count++] =
                    (Placement){(uint16_t)(64 * word + __builtin_ctzll(fits)), rotation};
            }
        }
    }
    return count;
}

bool game_kind_fits(const Game *game, int kind) {
    for (int word = 0; word < board_word_count(&game->board); word++) {
        for (int rotation = 0; rotation < game->setup->kinds[kind].rotation_count; rotation++) {
            if (game_fits(game, kind, rotation, word)) {
                return true;
            }
        }
    }
    return false;
}

bool game_hand_fits(const Game *game) {
    uint16_t kinds[2];
    int count = game_hand(game, kinds);
    return (count > 0 && game_kind_fits(game, kinds[0])) ||
           (count > 1 && game_kind_fits(game, kinds[1]));
}

static void add_follower_steps(const Game *game, int figure, StepList *list) {
    const Kind *kind = game_last_kind(game);
    unsigned types = follower_ground(game->setup, figure);
    for (int area = 0; area < kind->area_count; area++) {
        bool vacant = game->board.features[game_last_feature(game, area)].figures == 0;
        // Written either way and kept only if legal, to spare the processor a guess.
        step_list_add(list, figure, area);
        list->count -= !(vacant & types >> kind->tallies[area].type);
    }
}

OUT_OF_LINE static int add_all_steps(const Game *game, StepList list) {
    bool admits = game_tile_admits(game, game->board.count.tiles - 1);
    for (int figure = 0; admits && figure < FIGURE_COUNT; figure++) {
        if (game_supply(game, game->seat, figure) && figure_is_follower(figure)) {
            add_follower_steps(game, figure, &list);
        }
    }
    FOR_MODULES(game->setup, add_steps, module) {
        module->add_steps(game, &list);
    }
    return list.count;
}

int game_figure_steps(const Game *game, FigureStep steps[MAX_FIGURE_STEPS]) {
    StepList list = {steps, 1};
    steps[0] = (FigureStep){0};
    if (game->setup->modules) {
        return add_all_steps(game, list);
    }
    if (game_supply(game, game->seat, FIGURE_MEEPLE)) {
        add_follower_steps(game, FIGURE_MEEPLE, &list);
    }
    return list.count;
}

static int steps_after_laying(const Game *game, FigureStep steps[MAX_FIGURE_STEPS]) {
    steps[0] = (FigureStep){0};
    return game->phase == PHASE_FIGURE ? game_figure_steps(game, steps) : 1;
}

bool game_step_allowed(const Game *game, FigureStep step) {
    FigureStep steps[MAX_FIGURE_STEPS];
    for (int i = steps_after_laying(game, steps) - 1; i >= 0; i--) {
        if (figure_step_equal(steps[i], step)) {
            return true;
        }
    }
    return false;
}

int game_try_placement(const Game *game, Game *laid, int kind, Placement placement,
                       FigureStep steps[MAX_FIGURE_STEPS]) {
    game_copy(laid, game);
    game_lay(laid, kind, placement);
    return steps_after_laying(laid, steps);
}

bool game_each_placing(const Game *game, Game *scratch, bool (*visit)(void *context, Placing *),
                       void *context) {
    uint16_t kinds[2];
    Placement placements[MAX_PLACEMENTS];
    Placing placing;
    placing.laid = scratch;
    for (int i = 0, kind_count = game_hand(game, kinds); i < kind_count; i++) {
        for (int j = 0, count = game_placements(game, kinds[i], placements); j < count; j++) {
            placing.move = game_placing(game, kinds[i], placements[j], (FigureStep){0});
            placing.step_count =
                game_try_placement(game, scratch, kinds[i], placements[j], placing.steps);
            if (!visit(context, &placing)) {
                return false;
            }
        }
    }
    return true;
}

static bool add_placing(void *list, Placing *placing) {
    bool added = true;
    for (int i = 0; added && i < placing->step_count; i++) {
        placing->move.step = placing->steps[i];
        added = move_list_add(list, placing->move);
    }
    return added;
}

static bool add_hand_moves(const Game *game, Game *scratch, MoveList *list) {
    if (!game_hand_fits(game)) {
        return move_list_add(list, (Move){.type = MOVE_DISCARD,
                                          .seat = (uint8_t)game->seat,
                                          .kind = game_tile_to_discard(game)});
    }
    return game_each_placing(game, scratch, add_placing, list);
}

static bool add_draws(const Game *game, MoveList *list) {
    Move move = {.type = MOVE_DRAW, .seat = (uint8_t)game->seat, .kind = KIND_NONE};
    bool added = !game_tiles_left(game) || move_list_add(list, move);
    move.own = true;
    added = added && (!game_may_draw_own(game) || move_list_add(list, move));
    move.own = false;
    bool abbeys = game->setup->pile_sizes[PILE_ABBEY] && !game->turn.drew;
    for (move.kind = 0; added && abbeys && move.kind < game->setup->kind_count; move.kind++) {
        added = !game_may_lay_abbey(game, game->seat, move.kind) || move_list_add(list, move);
    }
    return added;
}

static bool add_choice(void *list, const Move *move) {
    return move_list_add(list, *move);
}

bool game_add_choices(const Game *game, MoveList *list) {
    return game_each_choice(game, add_choice, list);
}

bool game_moves(const Game *game, Game *scratch, MoveList *list) {
    list->count = 0;
    return (game->phase != PHASE_DRAW || add_draws(game, list)) &&
           (game->phase != PHASE_PLACE || add_hand_moves(game, scratch, list)) &&
           game_add_choices(game, list);
}
