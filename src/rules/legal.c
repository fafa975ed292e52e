// What may be done now: placements, figure steps and whole moves.
#include "sets/sets.h"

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
    bool farmers = game->setup->choice.options.farmers != FARMERS_OFF;
    int types = 1 << AREA_ROAD | 1 << AREA_CITY | 1 << AREA_MONASTERY | farmers << AREA_FIELD;
    for (int area = 0; area < kind->area_count; area++) {
        bool vacant = game->board.features[game_last_feature(game, area)].figures == 0;
        // Written either way and kept only if legal, to spare the processor a guess.
        step_list_add(list, figure, area);
        list->count -= !(vacant & types >> kind->tallies[area].type);
    }
}

int game_figure_steps(const Game *game, FigureStep steps[MAX_FIGURE_STEPS]) {
    StepList list = {steps, 1};
    steps[0] = (FigureStep){0};
    if (figures_count(game->supply, game->seat, FIGURE_MEEPLE)) {
        add_follower_steps(game, FIGURE_MEEPLE, &list);
    }
    if (game->setup->hooks) {
        if (figures_count(game->supply, game->seat, FIGURE_BIG)) {
            add_follower_steps(game, FIGURE_BIG, &list);
        }
        abbot_add_steps(game, &list);
        seasons_add_pairs(game, &list);
        traders_builders_add_steps(game, &list);
    }
    return list.count;
}

static bool add_placements(const Game *game, Game *scratch, uint16_t kind, MoveList *list) {
    Placement placements[MAX_PLACEMENTS];
    FigureStep steps[MAX_FIGURE_STEPS];
    int placement_count = game_placements(game, kind, placements);
    for (int i = 0; i < placement_count; i++) {
        int step_count = 1;
        steps[0] = (FigureStep){0};
        if (!game_holds_two(game)) {
            game_copy(scratch, game);
            game_lay(scratch, kind, placements[i]);
            step_count = game_figure_steps(scratch, steps);
        }
        for (int j = 0; j < step_count; j++) {
            if (!move_list_add(list, game_placing(game, kind, placements[i], steps[j]))) {
                return false;
            }
        }
    }
    return true;
}

static bool add_hand_moves(const Game *game, Game *scratch, MoveList *list) {
    if (!game_hand_fits(game)) {
        return move_list_add(list, (Move){.type = MOVE_DISCARD,
                                          .seat = (uint8_t)game->seat,
                                          .kind = game_tile_to_discard(game)});
    }
    uint16_t kinds[2];
    int count = game_hand(game, kinds);
    bool added = true;
    for (int i = 0; added && i < count; i++) {
        added = add_placements(game, scratch, kinds[i], list);
    }
    return added;
}

static bool add_draws(const Game *game, MoveList *list) {
    Move move = {.type = MOVE_DRAW, .seat = (uint8_t)game->seat, .kind = KIND_NONE};
    bool added = move_list_add(list, move);
    move.own = true;
    return added && (!game_may_draw_own(game) || move_list_add(list, move));
}

static bool add_takes(const Game *game, MoveList *list) {
    Move move = {.type = MOVE_TAKE, .seat = (uint8_t)game->seat, .kind = KIND_NONE};
    bool added = true;
    for (unsigned rest = game->players[game->seat].offered; added && rest; rest &= rest - 1) {
        move.treasure = (uint8_t)__builtin_ctz(rest);
        added = move_list_add(list, move);
    }
    return added;
}

bool game_moves(const Game *game, Game *scratch, MoveList *list) {
    list->count = 0;
    switch (game->phase) {
    case PHASE_DRAW:
        return add_draws(game, list);
    case PHASE_PLACE:
        return add_hand_moves(game, scratch, list);
    case PHASE_TAKE:
        return add_takes(game, list);
    default:
        return true;
    }
}
