// The part of a review that the endgame solver settles.
#include "review_parts.h"

#include "endgame.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

// Only a game's last few decisions are solved, so each may take several times the usual budget.
enum { NODES_PER_SEARCH_NODE = 20, ALWAYS_SOLVED_TILES = 3 };

static bool is_cancelled(void *context) {
    const BotOrders *orders = context;
    return orders->cancel && atomic_load(orders->cancel);
}

// Sets up a search within a decision's budget, and says whether it is likely to finish.
static bool plan_search(const Game *game, BotOrders *orders, EndgameOrders *solve) {
    solve->stop = is_cancelled;
    solve->context = orders;
    if (!endgame_solvable(game, NULL)) {
        return false;
    }
    // A treasure could bring one more tile, of any kind.
    if (endgame_tiles(game) + (game->pile_left[PILE_TREASURE] > 0) <= ALWAYS_SOLVED_TILES &&
        game->setup->shortcuts == ALL_SHORTCUTS) {
        return true;
    }
    solve->nodes = orders->nodes * NODES_PER_SEARCH_NODE;
    return endgame_cost(game, solve->aim, solve->best_only) <= (double)solve->nodes;
}

// Orders the moves by their chance to win, and then by their margin.
static bool combine(const Solution *wins, const Solution *margins, int depth, Analysis *analysis) {
    analysis->moves = calloc((size_t)wins->count, sizeof(RatedMove));
    for (int i = 0; analysis->moves && i < wins->count; i++) {
        const SolvedMove *margin = margins->moves;
        while (!move_equal(&margin->move, &wins->moves[i].move)) {
            margin++;
        }
        analysis->moves[analysis->count++] = (RatedMove){.move = margin->move,
                                                         .win = (float)wins->moves[i].value,
                                                         .margin = (float)margin->value,
                                                         .depth = depth,
                                                         .exact = true};
    }
    rated_moves_sort(analysis->moves, analysis->count, rated_move_is_better);
    return analysis->moves != NULL;
}

// The margins go first, since they take longer and so are likelier to run out of nodes.
static bool solve_both(const Game *game, EndgameOrders *solve, Solution *margins, Solution *wins) {
    if (!endgame_solve(game, solve, margins, NULL)) {
        return false;
    }
    if (!margins->finished) {
        return true;
    }
    solve->aim = AIM_WIN;
    return endgame_solve(game, solve, wins, NULL);
}

bool review_solve(const Game *game, BotOrders *orders, Analysis *analysis) {
    EndgameOrders solve = {.aim = AIM_MARGIN};
    if (!plan_search(game, orders, &solve)) {
        return true;
    }
    Solution margins = {0};
    Solution wins = {0};
    bool ran = solve_both(game, &solve, &margins, &wins);
    if (ran && wins.finished) {
        ran = combine(&wins, &margins, endgame_tiles(game), analysis);
    }
    solution_free(&margins);
    solution_free(&wins);
    return ran;
}

// Puts the proved chances in, keeps the estimates below the best one, and brings that to the front.
static void take_chances(const Solution *solution, Analysis *analysis) {
    RatedMove *moves = analysis->moves;
    for (int i = 0; i < analysis->count; i++) {
        moves[i].win = fminf(moves[i].win, (float)solution->moves[0].value);
        for (int j = 0; j < solution->count; j++) {
            if (move_equal(&solution->moves[j].move, &moves[i].move)) {
                moves[i].win = (float)solution->moves[j].value;
                moves[i].exact = true;
            }
        }
        if (move_equal(&solution->moves[0].move, &moves[i].move)) {
            RatedMove best = moves[i];
            memmove(&moves[1], &moves[0], (size_t)i * sizeof *moves);
            moves[0] = best;
        }
    }
}

bool review_prove(const Game *game, BotOrders *orders, const Move *played, Analysis *analysis) {
    EndgameOrders solve = {.aim = AIM_WIN,
                           .best_only = true,
                           .preferred = &analysis->moves[0].move,
                           .preferred_count = 1,
                           .keep = played};
    Solution solution = {0};
    bool ran = !plan_search(game, orders, &solve) || endgame_solve(game, &solve, &solution, NULL);
    if (solution.finished) {
        take_chances(&solution, analysis);
    }
    solution_free(&solution);
    return ran;
}

// With one point less, whatever chance remains was a chance to win outright.
static bool find_last_chance(const Game *game, ReasonCode *turning) {
    enum { MOST_NODES = 2000000 };
    Game *poorer = game_clone(game);
    if (!poorer) {
        return false;
    }
    poorer->players[game->seat].score--;
    Solution solution;
    EndgameOrders orders = {.aim = AIM_WIN, .best_only = true, .nodes = MOST_NODES};
    bool ran = endgame_solve(poorer, &orders, &solution, NULL);
    if (solution.finished) {
        *turning = solution.moves[0].value > 0 ? REASON_LAST_CHANCE : REASON_LAST_TIE;
    }
    solution_free(&solution);
    game_free(poorer);
    return ran;
}

bool review_find_turning_point(const Game *game, Decision *decision) {
    if (decision->win_loss > 0 && decision->top[0].win == 1) {
        decision->turning = REASON_SURE_WIN;
        return true;
    }
    return decision->win_loss == 0 || decision->played.win > 0 ||
           find_last_chance(game, &decision->turning);
}
