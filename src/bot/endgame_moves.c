// Which moves the solver tries, in what order, and the room that it tries them in.
#include "endgame_search.h"

#include "chance.h"
#include "scoring.h"

#include <stdlib.h>
#include <string.h>

enum { NODES_BETWEEN_CHECKS = 256 };

static void run_out_of_memory(Solver *solver) {
    solver->stopped = solver->out_of_memory = true;
}

static void check_limits(Solver *solver) {
    const EndgameOrders *orders = solver->orders;
    solver->next_check = solver->nodes + NODES_BETWEEN_CHECKS;
    solver->stopped |= (orders->nodes && solver->nodes >= orders->nodes) ||
                       (orders->stop && orders->stop(orders->context));
}

static Ply *ply_new(const Setup *setup) {
    Ply *ply = calloc(1, sizeof *ply);
    if (ply && !(ply->game = game_new(setup))) {
        free(ply);
        return NULL;
    }
    return ply;
}

Ply *solver_ply(Solver *solver, int depth, const Setup *setup) {
    if (solver->nodes >= solver->next_check) {
        check_limits(solver);
    }
    if (depth >= MAX_PLIES || (!solver->plies[depth] && !(solver->plies[depth] = ply_new(setup)))) {
        run_out_of_memory(solver);
    }
    return solver->stopped ? NULL : solver->plies[depth];
}

void solver_free_plies(Solver *solver) {
    for (int depth = 0; depth < MAX_PLIES; depth++) {
        if (solver->plies[depth]) {
            game_free(solver->plies[depth]->game);
            free(solver->plies[depth]->candidates);
            free(solver->plies[depth]);
        }
    }
}

int solver_lead(const Game *game, int seat) {
    int scores[MAX_SEATS];
    game_final_scores(game, scores, NULL);
    return scores[seat] - scores[!seat];
}

int solver_lead_after(const Game *game, Game *scratch, const Move *move) {
    game_copy(scratch, game);
    if (!chance_is_open(game, move)) {
        game_play(scratch, move, NULL);
    }
    return solver_lead(scratch, game->seat);
}

// Two areas of one tile that belong to one feature are the same place to stand.
static bool same_effect(const Game *game, FigureStep a, FigureStep b) {
    bool same = a.count == b.count && a.recall == b.recall;
    for (int i = 0; same && i < a.count; i++) {
        same = a.figures[i].figure == b.figures[i].figure &&
               game_last_feature(game, a.figures[i].area) ==
                   game_last_feature(game, b.figures[i].area);
    }
    return same;
}

// Whether the deciding seat will never place another figure.
static bool is_last_turn(const Game *game) {
    int left = game_tiles_left(game);
    bool more_turns = game->turn.earns_extra || game->setup->hooks & HOOK_STACKS;
    return left == 0 || (left == 1 && !more_turns);
}

int solver_steps(const Game *game, FigureStep steps[MAX_FIGURE_STEPS]) {
    int count = game_figure_steps(game, steps);
    // A figure that will not be needed again can only help its owner where it stands.
    bool must_place = count > 1 && steps[1].count && is_last_turn(game);
    int kept = 0;
    for (int i = must_place; i < count; i++) {
        int first = 0;
        while (first < kept && !same_effect(game, steps[first], steps[i])) {
            first++;
        }
        steps[kept] = steps[i];
        kept += first == kept;
    }
    return kept;
}

static void add_candidate(Solver *solver, Ply *ply, Move move) {
    if (ply->count == ply->capacity) {
        int capacity = 2 * ply->capacity + 128;
        Candidate *grown = realloc(ply->candidates, (size_t)capacity * sizeof *grown);
        if (!grown) {
            run_out_of_memory(solver);
            return;
        }
        ply->candidates = grown;
        ply->capacity = capacity;
    }
    ply->candidates[ply->count++] = (Candidate){.move = move};
}

static void list_placement(Solver *solver, Ply *ply, const Game *game, int kind,
                           Placement placement) {
    game_copy(ply->game, game);
    game_lay(ply->game, kind, placement);
    if (ply->game->phase != PHASE_FIGURE) {
        add_candidate(solver, ply, game_placing(game, kind, placement, (FigureStep){0}));
        return;
    }
    FigureStep steps[MAX_FIGURE_STEPS];
    for (int i = 0, count = solver_steps(ply->game, steps); i < count; i++) {
        add_candidate(solver, ply, game_placing(game, kind, placement, steps[i]));
    }
}

// Stable, so that the search is the same with every C library.
void solver_sort_candidates(Candidate *candidates, int count) {
    for (int i = 1; i < count; i++) {
        Candidate moved = candidates[i];
        int place = i;
        for (; place > 0 && candidates[place - 1].rank < moved.rank; place--) {
            candidates[place] = candidates[place - 1];
        }
        candidates[place] = moved;
    }
}

void solver_list_moves(Solver *solver, Ply *ply, const Game *game, bool sorted) {
    uint16_t kinds[2];
    int kind_count = game_hand(game, kinds);
    ply->count = 0;
    for (int i = 0; i < kind_count; i++) {
        Placement placements[MAX_PLACEMENTS];
        for (int j = 0, count = game_placements(game, kinds[i], placements); j < count; j++) {
            list_placement(solver, ply, game, kinds[i], placements[j]);
        }
    }
    if (sorted) {
        for (int i = 0; i < ply->count; i++) {
            ply->candidates[i].rank = solver_lead_after(game, ply->game, &ply->candidates[i].move);
        }
        solver->nodes += (uint64_t)ply->count;
        solver_sort_candidates(ply->candidates, ply->count);
    }
}

static bool step_allowed(const Game *game, FigureStep step) {
    FigureStep steps[MAX_FIGURE_STEPS];
    int i = game_figure_steps(game, steps) - 1;
    while (i >= 0 && !figure_step_equal(steps[i], step)) {
        i--;
    }
    return i >= 0;
}

bool solver_try_move(const Game *game, Game *to, const Move *move) {
    bool held = move->kind == game->turn.drawn || move->kind == game->turn.crowned;
    int slot = held ? board_slot_at(&game->board, move->cell) : NOT_FOUND;
    if (slot == NOT_FOUND ||
        !(game_fits(game, move->kind, move->rotation, slot / 64) >> slot % 64 & 1)) {
        return false;
    }
    game_copy(to, game);
    game_lay(to, move->kind, (Placement){(uint16_t)slot, move->rotation});
    if (to->phase != PHASE_FIGURE) {
        return figure_step_equal(move->step, (FigureStep){0});
    }
    if (!step_allowed(to, move->step)) {
        return false;
    }
    game_finish(to, move->step, NULL);
    return true;
}

void killers_promote(Killers *killers, const Move *move) {
    Move promoted = *move;
    int place = 0;
    while (place < killers->count && !move_equal(&killers->moves[place], &promoted)) {
        place++;
    }
    killers->count += place == killers->count && place < KILLER_COUNT;
    place -= place == KILLER_COUNT;
    memmove(&killers->moves[1], &killers->moves[0], (size_t)place * sizeof(Move));
    killers->moves[0] = promoted;
}
