// Which moves the solver tries, in what order, and the room that it tries them in.
#include "endgame_search.h"

#include "chance.h"
#include "grow.h"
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
            move_list_free(&solver->plies[depth]->choices);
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
    bool same = a.count == b.count && a.action == b.action;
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
    return solver_may_assume(game, SHORTCUT_PLAIN_PILE) &&
           (left == 0 || (left == 1 && !more_turns));
}

// Drops from the legal steps of `game` those that cannot be better than one that is kept.
static int prune_steps(const Game *game, FigureStep *steps, int count) {
    if (!solver_may_assume(game, SHORTCUT_FIGURES_HELP)) {
        return count;
    }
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

void step_walk_start(StepWalk *walk, const Game *game, Game *after, Placement placement) {
    int legal = game_try_placement(game, after, game->turn.drawn, placement, walk->steps);
    walk->game = game;
    walk->after = after;
    walk->placement = placement;
    walk->next = 0;
    walk->count = prune_steps(after, walk->steps, legal);
}

const FigureStep *step_walk_next(StepWalk *walk) {
    if (walk->next == walk->count) {
        return NULL;
    }
    // For the first step, the tile still lies there from listing them.
    if (walk->next > 0) {
        game_copy(walk->after, walk->game);
        game_lay(walk->after, walk->game->turn.drawn, walk->placement);
    }
    const FigureStep *step = &walk->steps[walk->next++];
    game_finish(walk->after, *step, NULL);
    return step;
}

static void add_candidate(Solver *solver, Ply *ply, Move move) {
    Candidate *items = list_make_room(ply->candidates, ply->count, &ply->capacity, sizeof *items);
    if (!items) {
        run_out_of_memory(solver);
        return;
    }
    ply->candidates = items;
    ply->candidates[ply->count++] = (Candidate){.move = move};
}

typedef struct {
    Solver *solver;
    Ply *ply;
} Listing;

static bool list_placing(void *context, Placing *placing) {
    const Listing *listing = context;
    int count = prune_steps(placing->laid, placing->steps, placing->step_count);
    for (int i = 0; i < count; i++) {
        placing->move.step = placing->steps[i];
        add_candidate(listing->solver, listing->ply, placing->move);
    }
    return true;
}

static bool list_aside(void *context, const Move *move) {
    const Listing *listing = context;
    add_candidate(listing->solver, listing->ply, *move);
    return true;
}

void solver_list_choices(Solver *solver, Ply *ply, const Game *game) {
    if (!game_moves(game, ply->game, &ply->choices)) {
        run_out_of_memory(solver);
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
    Listing listing = {solver, ply};
    ply->count = 0;
    game_each_placing(game, ply->game, list_placing, &listing);
    game_each_choice(game, list_aside, &listing);
    if (sorted) {
        for (int i = 0; i < ply->count; i++) {
            ply->candidates[i].rank = solver_lead_after(game, ply->game, &ply->candidates[i].move);
        }
        solver->nodes += (uint64_t)ply->count;
        solver_sort_candidates(ply->candidates, ply->count);
    }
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
    if (!game_step_allowed(to, move->step)) {
        return false;
    }
    if (to->phase == PHASE_FIGURE) {
        game_finish(to, move->step, NULL);
    }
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
