// The steps of a turn, and the paths between its phases.
#include "sets/sets.h"

#include <assert.h>

// Turn.stage: each module has its say before the scoring, and again after it.
enum { STAGE_SCORING = MODULE_COUNT, STAGE_END = 2 * MODULE_COUNT + 1 };

static void change_stock(Game *game, int kind, int change) {
    const Kind *info = &game->setup->kinds[kind];
    uint16_t *stock = &game->stock[setup_stock_index(game->setup, kind, game->turn.seat)];
    uint16_t *left = info->pile == PILE_OWN ? &game->players[game->turn.seat].own_left
                                            : &game->pile_left[info->pile];
    *stock = (uint16_t)(*stock + change);
    *left = (uint16_t)(*left + change);
}

static int seat_after(const Game *game, int seat) {
    do {
        seat = seat + 1 == game->setup->seat_count ? 0 : seat + 1;
    } while (game_seat_out(game, seat));
    return seat;
}

static void begin_turn(Game *game, int seat, bool extra, Phase phase) {
    game->turn = (Turn){
        .seat = seat, .drawn = KIND_NONE, .crowned = KIND_NONE, .begun = extra, .is_extra = extra};
    game->seat = seat;
    game->phase = phase;
}

OUT_OF_LINE static void tell_turn_begins(Game *game, ScoreLog *log) {
    FOR_MODULES(game->setup, turn_begins, module) {
        module->turn_begins(game, log);
    }
}

// Once the pile is empty, each seat in turn has one chance to lay an abbey.
OUT_OF_LINE static void end_late_turn(Game *game, bool extra, ScoreLog *log) {
    int seat = game->turn.seat;
    bool goes_on = game->setup->pile_sizes[PILE_ABBEY] && !game_conceded(game);
    if (goes_on && extra && game_has_abbey_move(game, seat)) {
        begin_turn(game, seat, true, PHASE_DRAW);
        return;
    }
    while (goes_on && !game->players[seat_after(game, seat)].had_last_turn) {
        seat = seat_after(game, seat);
        game->players[seat].had_last_turn = true;
        if (game_has_abbey_move(game, seat)) {
            begin_turn(game, seat, false, PHASE_DRAW);
            tell_turn_begins(game, log);
            return;
        }
    }
    begin_turn(game, game->turn.seat, false, PHASE_OVER);
}

static void end_turn(Game *game, ScoreLog *log) {
    int seat = game->turn.seat;
    bool extra = game->turn.earns_extra && !game->turn.is_extra && !game_seat_out(game, seat);
    if (game_tiles_left(game) == 0 || game_conceded(game)) {
        end_late_turn(game, extra, log);
        return;
    }
    begin_turn(game, extra ? seat : seat_after(game, seat), extra, PHASE_DRAW);
    if (game->setup->modules && !extra) {
        tell_turn_begins(game, log);
    }
}

// Whether the stage has asked a seat to decide.
static bool run_stage(Game *game, int stage, ScoreLog *log) {
    if (stage == STAGE_SCORING) {
        award_turn(game, log);
        return false;
    }
    int index = stage < STAGE_SCORING ? stage : stage - STAGE_SCORING - 1;
    if (!(game->setup->modules >> index & 1)) {
        return false;
    }
    bool (*run)(Game *, ScoreLog *) =
        stage < STAGE_SCORING ? modules[index]->before_scoring : modules[index]->after_scoring;
    return run && run(game, log);
}

// Plays what is left of a turn after its figure step, up to the next decision.
OUT_OF_LINE static void run_stages(Game *game, ScoreLog *log) {
    Turn *turn = &game->turn;
    game->pending = VERB_NONE;
    game->seat = turn->seat;
    for (; turn->stage < STAGE_END; turn->stage++, turn->asked = 0) {
        if (run_stage(game, turn->stage, log)) {
            turn->asked++;
            return;
        }
    }
    end_turn(game, log);
}

static void score_and_go_on(Game *game, ScoreLog *log) {
    if (game->setup->modules) {
        run_stages(game, log);
    } else {
        award_turn(game, log);
        end_turn(game, log);
    }
}

void game_draw(Game *game, int kind) {
    Turn *turn = &game->turn;
    // An abbey is laid alone, so the crown keeps its tile.
    if (!turn->begun && game->setup->kinds[kind].pile != PILE_ABBEY) {
        turn->crowned = game->players[turn->seat].crown;
        game->players[turn->seat].crown = KIND_NONE;
    }
    change_stock(game, kind, -1);
    turn->begun = turn->drew = true;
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

OUT_OF_LINE static void tell_laid(Game *game) {
    FOR_MODULES(game->setup, laid, module) {
        module->laid(game);
    }
}

void game_lay(Game *game, int kind, Placement placement) {
    Board *board = &game->board;
    const Setup *setup = game->setup;
    Cell cell = board->slots[placement.slot].cell;
    game->phase = game_holds_two(game) ? PHASE_PLACE : PHASE_FIGURE;
    give_up_tile(&game->turn, kind);
    game->turn.laid_count++;
    if (setup->modules & USES_RIVER) {
        river_before_lay(game, kind, placement);
    }
    if (setup->hooks & HOOK_ODD_EDGES) {
        board_lay_odd(board, setup, kind, placement.slot, placement.rotation, game->seat);
        game->turn.may_complete = true;
    } else {
        game->turn.may_complete |=
            board_lay(board, setup, kind, placement.slot, placement.rotation, game->seat);
    }
    for (int i = 0; i < game->cloister_count; i++) {
        const Cloister *cloister = &game->cloisters[i];
        board->features[cloister->feature].tally.open -= cell_near(cloister->cell, cell);
    }
    if (setup->modules) {
        tell_laid(game);
    }
}

OUT_OF_LINE static void act(Game *game, int verb, ScoreLog *log) {
    if (!verb_rules(verb)->list) {
        verb_rules(verb)->play(game, NULL, log);
    } else if (game_ask(game, game->seat, verb)) {
        return;
    }
    run_stages(game, log);
}

void game_finish(Game *game, FigureStep step, ScoreLog *log) {
    for (int i = 0; i < step.count; i++) {
        piece_put(game, game->seat, step.figures[i].figure, game->board.count.tiles - 1,
                  step.figures[i].area);
    }
    if (step.action) {
        act(game, step.action, log);
    } else {
        score_and_go_on(game, log);
    }
}

void game_choose(Game *game, const Move *move, ScoreLog *log) {
    bool is_aside = game->phase == PHASE_PLACE;
    game->pending = VERB_NONE;
    verb_rules(move->choice.verb)->play(game, move, log);
    if (!is_aside && !game->pending) {
        run_stages(game, log);
    }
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
    if (game->phase == PHASE_DECIDE) {
        if (seat == game->seat || game_conceded(game)) {
            run_stages(game, log);
        }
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
    case MOVE_CHOOSE:
        game_choose(game, move, log);
        break;
    case MOVE_RESIGN:
    case MOVE_TIMEOUT:
        game_withdraw(game, move->seat, log);
        break;
    }
    assert(!game_fault(game));
}
