#include "think.h"

#include "curves.h"
#include "endgame.h"
#include "parallel.h"

#include <stdlib.h>

// One pass: the best `count` candidates so far, within `reach` of the best one, under a plan.
typedef struct {
    Plan plan;
    int count;
    float reach;
} Pass;

// A pass of the same plan as the one before only widens it.
static const Pass move_passes[] = {
    {{1, 1, 0}, 12, 1e9F}, // These two matter only for the first of two tiles.
    {{1, 1, 0}, 48, 1e9F}, {{2, 1, 0}, 10, 10}, {{2, 1, 0}, 24, 6}, {{3, 1, 0}, 3, 3},
    {{3, 1, 0}, 8, 3},     {{3, 3, 0}, 5, 3},   {{4, 1, 0}, 4, 2},  {{4, 3, 0}, 4, 2},
    {{5, 2, 0}, 3, 2},     {{6, 2, 0}, 3, 2},
};

static const Pass draw_passes[] = {
    {{1, 1, 8}, 3, 1e9F}, {{1, 1, 24}, 3, 1e9F}, {{1, 1, 0}, 3, 1e9F},
    {{2, 1, 0}, 3, 1e9F}, {{3, 1, 0}, 3, 1e9F},
};

enum { MAX_TASKS = 2 * MAX_THREADS };

typedef struct {
    const Game *game;
    const ThinkOrders *orders;
    Searcher *searchers[MAX_THREADS];
    Candidates *list;
    // The pass under way.
    Plan plan;
    int task_count;
    struct {
        Candidate *candidate;
        Value value;
        bool done;
    } tasks[MAX_TASKS];
} Thinker;

static void search_task(void *context, int task, int worker) {
    Thinker *thinker = context;
    Searcher *searcher = thinker->searchers[worker];
    if (!searcher->stopped) {
        thinker->tasks[task].value = search_move(
            searcher, thinker->game, &thinker->tasks[task].candidate->move, thinker->plan);
    }
    thinker->tasks[task].done = !searcher->stopped;
}

static bool is_kept(const Thinker *thinker, const Candidate *candidate) {
    return thinker->orders->keep && move_equal(&candidate->move, thinker->orders->keep);
}

static void add_task(Thinker *thinker, Candidate *candidate, int stage) {
    if (candidate->stage < stage) {
        thinker->tasks[thinker->task_count++].candidate = candidate;
    }
}

// The best and the kept move go first: nothing can be compared until they are done.
// Gives how many such tasks there are.
static int choose_tasks(Thinker *thinker, const Pass *pass, int stage) {
    Candidate *items = thinker->list->items;
    thinker->task_count = 0;
    for (int i = 0; i < thinker->list->count; i++) {
        if (i == 0 || is_kept(thinker, &items[i])) {
            add_task(thinker, &items[i], stage);
        }
    }
    int essential = thinker->task_count;
    int least = thinker->orders->threads > 2 ? thinker->orders->threads : 2;
    for (int i = 1; i < thinker->list->count && (i < pass->count || i < least); i++) {
        if ((i < least || items[i].utility >= items[0].utility - pass->reach) &&
            !is_kept(thinker, &items[i])) {
            add_task(thinker, &items[i], stage);
        }
    }
    return essential;
}

// A deeper look moves all values by much the same amount. The moves that it leaves out are moved
// along, and held below the best one, so that values stay comparable.
static void shift_unsearched(Candidates *list, int stage, int seat, float margin, float win) {
    const Value *best = &list->items[0].value;
    for (int i = 1; i < list->count; i++) {
        Candidate *candidate = &list->items[i];
        if (candidate->stage < stage) {
            Value *value = &candidate->value;
            value->margins[seat] =
                clamped(value->margins[seat] + margin, -1e9F, best->margins[seat]);
            value->wins[seat] = clamped(value->wins[seat] + win, 0, best->wins[seat]);
            candidate->utility = value_utility(value, seat);
        }
    }
}

// False if the budget ran out.
static bool run_pass(Thinker *thinker, const Pass *pass, int stage) {
    int seat = thinker->game->seat;
    int essential = choose_tasks(thinker, pass, stage);
    thinker->plan = pass->plan;
    parallel_run(thinker->orders->threads, thinker->task_count, search_task, thinker);
    int done = 0;
    float margin = 0;
    float win = 0;
    for (int i = 0; i < essential; i++) {
        if (!thinker->tasks[i].done) {
            return false;
        }
    }
    for (int i = 0; i < thinker->task_count; i++) {
        Candidate *candidate = thinker->tasks[i].candidate;
        if (thinker->tasks[i].done) {
            const Value *value = &thinker->tasks[i].value;
            margin += value->margins[seat] - candidate->value.margins[seat];
            win += value->wins[seat] - candidate->value.wins[seat];
            done++;
            candidate->value = *value;
            candidate->utility = value_utility(value, seat);
            candidate->stage = stage;
            candidate->depth = pass->plan.depth;
        }
    }
    candidates_sort(thinker->list);
    if (essential) {
        shift_unsearched(thinker->list, stage, seat, margin / (float)done, win / (float)done);
        candidates_sort(thinker->list);
    }
    return done == thinker->task_count;
}

static void deepen(Thinker *thinker) {
    const Game *game = thinker->game;
    bool drawing = game->phase == PHASE_DRAW;
    const Pass *passes = drawing ? draw_passes : move_passes;
    size_t count = drawing ? sizeof draw_passes / sizeof(Pass) : sizeof move_passes / sizeof(Pass);
    int stage = 0;
    for (size_t i = drawing || game_holds_two(game) ? 0 : 2; i < count; i++) {
        stage += stage == 0 || memcmp(&passes[i].plan, &passes[i - 1].plan, sizeof(Plan)) != 0;
        int limit = thinker->orders->depth_limit;
        if ((limit && passes[i].plan.depth > limit) || !run_pass(thinker, &passes[i], stage)) {
            return;
        }
    }
}

static bool stop_solving(void *budget) {
    return budget_spend(budget, 0);
}

static void take_solution(Candidates *list, const Solution *solution, int seat) {
    for (int i = 0; i < list->count; i++) {
        Candidate *candidate = &list->items[i];
        float *win = &candidate->value.wins[seat];
        *win = clamped(*win, 0, (float)solution->moves[0].value);
        candidate->order = i;
        for (int j = 0; j < solution->count; j++) {
            if (move_equal(&solution->moves[j].move, &candidate->move)) {
                candidate->utility = *win = (float)solution->moves[j].value;
                candidate->stage = STAGE_EXACT;
            }
        }
    }
    candidates_sort(list); // Equal chances stay in the search's order.
}

// The solver's nodes are cheaper than the search's by about this much.
enum { SOLVER_NODES_A_NODE = 4 };

static bool solve(const Game *game, const ThinkOrders *orders, Candidates *list) {
    Budget *budget = orders->budget;
    Move *preferred = malloc((size_t)list->count * sizeof *preferred);
    if (!preferred) {
        return false;
    }
    for (int i = 0; i < list->count; i++) {
        preferred[i] = list->items[i].move;
    }
    uint64_t left = budget->node_limit > budget->nodes ? budget->node_limit - budget->nodes : 1;
    EndgameOrders endgame = {
        .aim = AIM_WIN,
        .best_only = !orders->solve_all || endgame_cost(game, AIM_WIN, false) >
                                               SOLVER_NODES_A_NODE * budget_nodes(budget) / 2,
        .keep = orders->keep,
        .preferred = preferred,
        .preferred_count = list->count,
        .nodes = budget->node_limit ? SOLVER_NODES_A_NODE * left : 0,
        .stop = stop_solving,
        .context = budget,
    };
    Solution solution = {0};
    bool solved = endgame_solve(game, &endgame, &solution, NULL);
    budget->nodes += solution.nodes / SOLVER_NODES_A_NODE;
    if (solved && solution.finished) {
        take_solution(list, &solution, game->seat);
    }
    solution_free(&solution);
    free(preferred);
    return solved;
}

bool think(const Game *game, const ThinkOrders *orders, Candidates *list) {
    Thinker thinker = {.game = game, .orders = orders, .list = list};
    // The search still goes first: it orders the solver's moves, and answers if that runs out.
    if (!orders->depth_limit && endgame_solvable(game, NULL)) {
        budget_offer_solver(orders->budget,
                            endgame_cost(game, AIM_WIN, true) / SOLVER_NODES_A_NODE);
    }
    bool sound = true;
    for (int i = 0; i < orders->threads && sound; i++) {
        Searcher *searcher = thinker.searchers[i] = searcher_new(game->setup, orders->learned);
        sound = searcher != NULL;
        if (sound) {
            searcher->stop = budget_spend;
            searcher->context = orders->budget;
        }
    }
    if (sound) {
        search_judge_moves(thinker.searchers[0], game, list);
        candidates_sort(list);
    }
    if (sound && list->count) {
        deepen(&thinker);
    }
    for (int i = 0; i < orders->threads && thinker.searchers[i]; i++) {
        budget_spend(orders->budget, thinker.searchers[i]->new_nodes);
        sound &= !thinker.searchers[i]->failed;
        searcher_free(thinker.searchers[i]);
    }
    bool solvable = budget_take_solver(orders->budget);
    return sound && (!solvable || !list->count || solve(game, orders, list));
}
