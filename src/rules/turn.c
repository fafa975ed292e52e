// The steps of a turn, and the paths between its phases.
#include "awards.h"
#include "sets/sets.h"

#include <string.h>

static void change_stock(Game *game, int kind, int change) {
    const Kind *info = &game->setup->kinds[kind];
    uint16_t *stock = &game->stock[setup_stock_index(game->setup, kind, game->turn.seat)];
    uint16_t *left = info->pile == PILE_OWN ? &game->players[game->turn.seat].own_left
                                            : &game->pile_left[info->pile];
    *stock = (uint16_t)(*stock + change);
    *left = (uint16_t)(*left + change);
}

static void end_turn(Game *game) {
    Turn *turn = &game->turn;
    int seat = turn->seat;
    bool over = game_tiles_left(game) == 0 || game_conceded(game);
    bool extra = turn->earns_extra && !turn->is_extra && !game_seat_out(game, seat) && !over;
    if (!extra && !over) {
        do {
            seat = seat + 1 == game->setup->seat_count ? 0 : seat + 1;
        } while (game_seat_out(game, seat));
    }
    *turn = (Turn){
        .seat = seat, .drawn = KIND_NONE, .crowned = KIND_NONE, .begun = extra, .is_extra = extra};
    game->seat = seat;
    game->phase = over ? PHASE_OVER : PHASE_DRAW;
}

static void offer_treasures_or_end(Game *game, ScoreLog *log) {
    if (game->setup->hooks & HOOK_CARGO && labyrinth_next_choice(game, log)) {
        game->phase = PHASE_TAKE;
    } else {
        end_turn(game);
    }
}

static void score_and_go_on(Game *game, ScoreLog *log) {
    award_turn(game, log);
    offer_treasures_or_end(game, log);
}

void game_draw(Game *game, int kind) {
    Turn *turn = &game->turn;
    if (!turn->begun) {
        turn->begun = true;
        turn->crowned = game->players[turn->seat].crown;
        game->players[turn->seat].crown = KIND_NONE;
    }
    change_stock(game, kind, -1);
    turn->drawn = (uint16_t)kind;
    game->phase = PHASE_PLACE;
}

static void give_up_tile(Turn *turn, int kind) {
    *(turn->drawn == kind ? &turn->drawn : &turn->crowned) = KIND_NONE;
}

void game_discard(Game *game, ScoreLog *log) {
    give_up_tile(&game->turn, game_tile_to_discard(game));
    if (game_tiles_left(game)) {
        game->phase = PHASE_DRAW;
    } else if (game->turn.crowned == KIND_NONE) {
        score_and_go_on(game, log);
    }
}

void game_lay(Game *game, int kind, Placement placement) {
    Board *board = &game->board;
    unsigned hooks = game->setup->hooks;
    Cell cell = board->slots[placement.slot].cell;
    game->phase = game_holds_two(game) ? PHASE_PLACE : PHASE_FIGURE;
    give_up_tile(&game->turn, kind);
    game->turn.laid_count++;
    if (hooks & HOOK_RIVER) {
        river_before_lay(game, kind, placement);
    }
    game->turn.may_complete |=
        board_lay(board, game->setup, kind, placement.slot, placement.rotation, game->seat);
    for (int i = 0; i < game->cloister_count; i++) {
        const Cloister *cloister = &game->cloisters[i];
        board->features[cloister->feature].tally.open -= cell_near(cloister->cell, cell);
    }
    if (hooks & HOOK_BUILDER) {
        traders_builders_after_lay(game);
    }
}

static void deploy(Game *game, Deployment deployment) {
    Board *board = &game->board;
    FeatureId root = game_last_feature(game, deployment.area);
    Feature *feature = &board->features[root];
    feature->figures += figures_one(game->seat, deployment.figure);
    game->supply -= figures_one(game->seat, deployment.figure);
    if (area_is_cloister(feature->tally.type)) {
        int around[8];
        Cell cell = board->tiles[board->count.tiles - 1].cell;
        feature->tally.open = (uint16_t)(8 - board_tiles_around(board, cell, around));
        game->cloisters[game->cloister_count++] = (Cloister){cell, root};
    }
}

void game_finish(Game *game, FigureStep step, ScoreLog *log) {
    memcpy(&game->board.tiles[game->board.count.tiles - 1].step, &step, sizeof step);
    for (int i = 0; i < step.count; i++) {
        deploy(game, step.figures[i]);
    }
    if (step.recall) {
        abbot_recall(game, log);
    }
    score_and_go_on(game, log);
}

void game_take(Game *game, int treasure, int kind, ScoreLog *log) {
    labyrinth_take(game, treasure, kind, log);
    offer_treasures_or_end(game, log);
}

// The tiles in hand go back where they came from, and a first tile of two is scored.
static void abandon_turn(Game *game, ScoreLog *log) {
    Turn *turn = &game->turn;
    if (turn->drawn != KIND_NONE) {
        change_stock(game, turn->drawn, 1);
    }
    if (turn->crowned != KIND_NONE) {
        game->players[turn->seat].crown = turn->crowned;
    }
    turn->drawn = turn->crowned = KIND_NONE;
    score_and_go_on(game, log);
}

void game_withdraw(Game *game, int seat, ScoreLog *log) {
    game->out |= 1U << seat;
    if (game->phase == PHASE_TAKE) {
        offer_treasures_or_end(game, log);
    } else if (seat == game->turn.seat || game_conceded(game)) {
        abandon_turn(game, log);
    }
}

void game_play(Game *game, const Move *move, ScoreLog *log) {
    switch ((MoveType)move->type) {
    case MOVE_DRAW:
        game_draw(game, move->kind);
        break;
    case MOVE_PLACE:
        game_lay(game, move->kind,
                 (Placement){(uint16_t)board_slot_at(&game->board, move->cell), move->rotation});
        if (game->phase == PHASE_FIGURE) {
            game_finish(game, move->step, log);
        }
        break;
    case MOVE_DISCARD:
        game_discard(game, log);
        break;
    case MOVE_TAKE:
        game_take(game, move->treasure, move->kind, log);
        break;
    case MOVE_RESIGN:
    case MOVE_TIMEOUT:
        game_withdraw(game, move->seat, log);
        break;
    }
}
