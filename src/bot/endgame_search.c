// Alpha-beta over the rest of the game, with Ballard's Star1 and Star2 pruning at chance nodes.
// Each function works in the ply at its `depth`, and leaves the shallower ones alone.
#include "endgame_search.h"

#include "chance.h"

#include <math.h>

// What chance may give, and what is known of each outcome's value.
typedef struct {
    Move move;
    int count;
    Bounds mean;
    struct Outcome {
        uint16_t kind;
        double share;
        Bounds bounds;
    } outcomes[MAX_KINDS];
} Lottery;

static double position_value(Solver *solver, int depth, Game *game, int seat, Bounds window);

static bool reaches(double value, double bound) {
    return value >= bound - VALUE_TOLERANCE;
}

static bool settled(Bounds bounds, Bounds window) {
    return reaches(bounds.low, window.high) || reaches(window.low, bounds.high) ||
           reaches(bounds.low, bounds.high);
}

// The one of two settled bounds that a search of the window answers with.
static double settled_value(Bounds bounds, Bounds window) {
    return reaches(bounds.low, window.high) ? bounds.low : bounds.high;
}

// Adds what the result of searching a window proves.
static void narrow(Bounds *bounds, double value, Bounds window) {
    bounds->high = reaches(value, window.high) ? bounds->high : fmin(bounds->high, value);
    bounds->low = reaches(window.low, value) ? bounds->low : fmax(bounds->low, value);
}

static Bounds above(Bounds window, double best) {
    return (Bounds){best > window.low ? best : window.low, window.high};
}

static double lead_value(const Solver *solver, int lead) {
    return solver->orders->aim == AIM_WIN ? (lead > 0) - (lead < 0) : lead;
}

static bool holds_last_tile(const Game *game) {
    return !game_tiles_left(game) && game->turn.crowned == KIND_NONE && !game->turn.laid_count &&
           solver_may_assume(game, ALL_SHORTCUTS);
}

// The state of a choice among placing moves.
typedef struct {
    Bounds window;
    double value;
    Move move;
} Best;

// Takes in the value of a move that has been played in `ply`, and says whether it is enough.
static bool consider(Solver *solver, int depth, int seat, const Move *move, Best *best) {
    solver->nodes++;
    double value = position_value(solver, depth + 1, solver->plies[depth]->game, seat,
                                  above(best->window, best->value));
    if (!reaches(best->value, value)) {
        best->value = value;
        best->move = *move;
    }
    return solver->stopped || reaches(value, best->window.high);
}

static bool is_killer(const Killers *killers, const Move *move) {
    bool found = false;
    for (int i = 0; i < killers->count; i++) {
        found |=
            cell_equal(killers->moves[i].cell, move->cell) && move_equal(&killers->moves[i], move);
    }
    return found;
}

static void try_listed(Solver *solver, int depth, const Game *game, const Killers *tried,
                       bool probing, Best *best) {
    Ply *ply = solver->plies[depth];
    // With one tile to come, ranking a move costs as much as refuting it.
    solver_list_moves(solver, ply, game, game_tiles_left(game) > 1 || probing);
    for (int i = 0; i < ply->count; i++) {
        const Move *move = &ply->candidates[i].move;
        if (!is_killer(tried, move)) {
            game_copy(ply->game, game);
            game_play(ply->game, move, NULL);
            if (consider(solver, depth, game->seat, move, best) || probing) {
                return;
            }
        }
    }
}

// Says whether one of a placement's steps was enough.
static bool try_placement(Solver *solver, int depth, const Game *game, Placement placement,
                          Best *best) {
    StepWalk walk;
    step_walk_start(&walk, game, solver->plies[depth]->game, placement);
    for (const FigureStep *step; (step = step_walk_next(&walk));) {
        Move move = game_placing(game, game->turn.drawn, placement, *step);
        if (consider(solver, depth, game->seat, &move, best)) {
            return true;
        }
    }
    return false;
}

// The last tile but one is searched only where its ceiling leaves hope.
static void try_under_ceilings(Solver *solver, int depth, const Game *game, Best *best) {
    Placement placements[MAX_PLACEMENTS];
    KnownGain gains[MAX_PLACEMENTS];
    IdleReplies replies;
    int count = game_placements(game, game->turn.drawn, placements);
    int lead = solver_lead(game, game->seat);
    solver_find_gains(solver, depth, game, lead, placements, count, gains);
    idle_replies_find(game, &replies);
    for (int i = 0; i < count; i++) {
        double ceiling = lead_value(solver, lead + gains[i].gain);
        if (reaches(above(best->window, best->value).low, ceiling) &&
            idle_reply_survives(game, &replies, placements[i].slot)) {
            best->value = fmax(best->value, ceiling);
        } else if (try_placement(solver, depth, game, placements[i], best)) {
            return;
        }
    }
}

// How many of the killer moves are worth trying before any other.
static int killers_to_try(const Solver *solver, const Game *game, const Killers *killers,
                          Bounds window) {
    if (!holds_last_tile(game)) {
        return killers->count;
    }
    // The last tile has a quick way to its best move, so a killer pays only by ending the search.
    // A win can do that in any window, but no lead reaches a window that is open above.
    bool may_be_enough = solver->orders->aim == AIM_WIN || window.high < solver->limit;
    return may_be_enough && killers->count > 0 ? 1 : 0;
}

// Says whether one of them was enough. For a probe, any that is legal is.
static bool try_killers(Solver *solver, int depth, const Game *game, const Killers *killers,
                        bool probing, Best *best) {
    int count = killers_to_try(solver, game, killers, best->window);
    for (int i = 0; i < count; i++) {
        Move move = killers->moves[i];
        move.seat = (uint8_t)game->seat;
        if (!solver_try_move(game, solver->plies[depth]->game, &move)) {
            continue;
        }
        if (consider(solver, depth, game->seat, &move, best) || probing) {
            return true;
        }
    }
    return false;
}

static void try_others(Solver *solver, int depth, const Game *game, const Killers *tried,
                       bool probing, Best *best) {
    if (holds_last_tile(game)) {
        int lead = 0;
        solver_last_tile(solver, depth, game, &lead, &best->move);
        best->value = lead_value(solver, lead);
    } else if (!probing && idle_replies_apply(game)) {
        try_under_ceilings(solver, depth, game, best);
    } else {
        try_listed(solver, depth, game, tried, probing, best);
    }
}

// The value of a game with a tile in hand. A probe tries one move, and so gives a lower bound.
static double hand_value(Solver *solver, int depth, const Game *game, Bounds window, bool probing) {
    Ply *ply = solver_ply(solver, depth, game->setup);
    if (!ply) {
        return 0;
    }
    if (!game_hand_fits(game)) {
        game_copy(ply->game, game);
        game_discard(ply->game, NULL);
        return position_value(solver, depth + 1, ply->game, game->seat, window);
    }
    Killers *killers = &ply->killers[game_tile_to_discard(game) % KILLER_KINDS];
    Best best = {.window = window, .value = -INFINITY};
    bool has_quick_way = holds_last_tile(game) || idle_replies_apply(game);
    bool skips_killers = ply->fell_short && has_quick_way && !probing;
    if (skips_killers || !try_killers(solver, depth, game, killers, probing, &best)) {
        try_others(solver, depth, game, killers, probing, &best);
    }
    ply->fell_short = reaches(window.low, best.value);
    // Below the window the values are only bounds, and do not tell which move was best.
    bool is_known_best = holds_last_tile(game) || !ply->fell_short;
    if (!solver->stopped && best.move.type == MOVE_PLACE && (is_known_best || !killers->count)) {
        killers_promote(killers, &best.move);
    }
    return best.value;
}

static void list_outcomes(const Solver *solver, const Game *game, Lottery *lottery) {
    Outcomes outcomes;
    chance_outcomes(game, &lottery->move, &outcomes);
    lottery->mean = (Bounds){-solver->limit, solver->limit};
    lottery->count = outcomes.count;
    for (int i = 0; i < outcomes.count; i++) {
        double share = (double)outcomes.items[i].weight / outcomes.total;
        lottery->outcomes[i] = (struct Outcome){outcomes.items[i].kind, share, lottery->mean};
    }
}

// Searches one outcome only as closely as could still move the mean across the window.
static void search_outcome(Solver *solver, int depth, const Game *game, Lottery *lottery, int index,
                           Bounds window, bool probing) {
    struct Outcome *outcome = &lottery->outcomes[index];
    Bounds before = outcome->bounds;
    Bounds own = {
        fmax(before.low, before.high + (window.low - lottery->mean.high) / outcome->share),
        fmin(before.high, before.low + (window.high - lottery->mean.low) / outcome->share)};
    Ply *ply = solver_ply(solver, depth, game->setup);
    if (!ply || reaches(before.low, before.high)) {
        return;
    }
    lottery->move.kind = outcome->kind;
    game_copy(ply->game, game);
    game_play(ply->game, &lottery->move, NULL);
    double value = probing ? hand_value(solver, depth + 1, ply->game, own, true)
                           : position_value(solver, depth + 1, ply->game, game->seat, own);
    narrow(&outcome->bounds, value, own);
    outcome->bounds.high = probing ? before.high : outcome->bounds.high;
    lottery->mean.low += outcome->share * (outcome->bounds.low - before.low);
    lottery->mean.high += outcome->share * (outcome->bounds.high - before.high);
}

static double chance_value(Solver *solver, int depth, const Game *game, Move move, Bounds window) {
    Lottery lottery;
    lottery.move = move;
    list_outcomes(solver, game, &lottery);
    // One good reply to each tile is often enough to refute the move that led here.
    bool probes = move.type == MOVE_DRAW && lottery.count > 1 && window.high < solver->limit;
    for (int probing = probes; probing >= 0; probing--) {
        for (int i = 0; i < lottery.count && !settled(lottery.mean, window); i++) {
            search_outcome(solver, depth, game, &lottery, i, window, probing);
        }
    }
    return settled_value(lottery.mean, window);
}

double solver_move_value(Solver *solver, int depth, const Game *game, const Move *move,
                         Bounds window) {
    if (chance_is_open(game, move)) {
        return chance_value(solver, depth, game, *move, window);
    }
    Ply *ply = solver_ply(solver, depth, game->setup);
    if (!ply) {
        return 0;
    }
    solver->nodes++;
    game_copy(ply->game, game);
    game_play(ply->game, move, NULL);
    return position_value(solver, depth + 1, ply->game, game->seat, window);
}

// The best of the ways to draw, or of the answers to a decision.
static double choice_value(Solver *solver, int depth, const Game *game, Bounds window) {
    Ply *ply = solver_ply(solver, depth, game->setup);
    if (!ply) {
        return 0;
    }
    solver_list_choices(solver, ply, game);
    double best = -INFINITY;
    for (int i = 0; i < ply->choices.count && !reaches(best, window.high); i++) {
        const Move *move = &ply->choices.moves[i];
        best = fmax(best, solver_move_value(solver, depth, game, move, above(window, best)));
    }
    return best;
}

static double remembered_value(Solver *solver, int depth, const Game *game, Bounds window) {
    uint64_t key = game_key(game, solver->root_tiles);
    KnownPosition *known = &solver->positions[key & solver->position_mask];
    Bounds bounds = known->key == key ? known->bounds : (Bounds){-solver->limit, solver->limit};
    if (!settled(bounds, window)) {
        Bounds unknown = {fmax(window.low, bounds.low), fmin(window.high, bounds.high)};
        narrow(&bounds, choice_value(solver, depth, game, unknown), unknown);
        *known = (KnownPosition){key, bounds};
    }
    return settled_value(bounds, window);
}

static double draw_value(Solver *solver, int depth, Game *game, Bounds window) {
    if (game_tiles_left(game) == 1 && !game_may_draw_own(game) &&
        solver_may_assume(game, SHORTCUT_PLAIN_PILE)) {
        game_draw(game, chance_pick(game, game_common_pile(game), 0));
        return hand_value(solver, depth, game, window, false);
    }
    return game->turn.laid_count ? choice_value(solver, depth, game, window)
                                 : remembered_value(solver, depth, game, window);
}

// The value for `seat`. The game may be overwritten.
static double position_value(Solver *solver, int depth, Game *game, int seat, Bounds window) {
    bool closing = game->phase != PHASE_PLACE && !game_tiles_left(game);
    if (game->phase == PHASE_OVER || (closing && solver_may_assume(game, ALL_SHORTCUTS))) {
        return lead_value(solver, solver_closing_lead(solver, depth, game, seat));
    }
    if (seat != game->seat) {
        return -position_value(solver, depth, game, game->seat,
                               (Bounds){-window.high, -window.low});
    }
    switch (game->phase) {
    case PHASE_DRAW:
        return draw_value(solver, depth, game, window);
    case PHASE_PLACE:
        return hand_value(solver, depth, game, window, false);
    default:
        return choice_value(solver, depth, game, window);
    }
}
