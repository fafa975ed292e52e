#include "bot.h"

#include "casual.h"
#include "greedy.h"
#include "think.h"

#include <stdlib.h>

const char *level_name(Level level) {
    static const char *const names[LEVEL_COUNT] = {"random", "greedy", "easy",
                                                   "medium", "hard",   "master"};
    return names[level];
}

bool level_parse(const char *name, Level *level) {
    for (int i = 0; i < LEVEL_COUNT; i++) {
        if (name_compare(name, level_name((Level)i)) == 0) {
            *level = (Level)i;
            return true;
        }
    }
    return false;
}

// The game as the deciding seat knows it, or NULL.
static Game *own_view(const Game *game, Error *error) {
    if (game->phase == PHASE_OVER) {
        error_set(error, "the game is over");
        return NULL;
    }
    if (game->phase == PHASE_DRAW && game_crown_unknown(game)) {
        error_set(error, "the tile in seat %d's own crown is unknown", game->seat + 1);
        return NULL;
    }
    Game *view = game_clone(game);
    if (!view) {
        (void)FAIL_NO_MEMORY(error);
        return NULL;
    }
    game_hide(view, game->seat);
    return view;
}

static ThinkOrders think_orders(const BotOrders *orders, Budget *budget) {
    int threads = orders->threads < BOT_MAX_THREADS ? orders->threads : BOT_MAX_THREADS;
    return (ThinkOrders){.budget = budget,
                         .learned = !orders->handmade,
                         .weights = orders->weights,
                         .threads = threads > 1 ? threads : 1};
}

static bool master_choose(const Game *view, const BotOrders *orders, Budget *budget, Move *move) {
    ThinkOrders thinking = think_orders(orders, budget);
    Candidates list = {0};
    bool thought = think(view, &thinking, &list);
    if (thought) {
        *move = list.items[0].move;
    }
    candidates_free(&list);
    return thought;
}

bool bot_choose(const Game *game, const BotOrders *orders, Move *move, Error *error) {
    Budget budget;
    budget_start(&budget, orders);
    Game *view = own_view(game, error);
    if (!view) {
        return false;
    }
    Game *scratch = game_new(view->setup);
    MoveList moves = {0};
    Rng rng = {orders->seed};
    bool chosen = scratch && game_moves(view, scratch, &moves);
    if (chosen && (moves.count == 1 || orders->level == LEVEL_RANDOM)) {
        *move = moves.moves[rng_below(&rng, moves.count)];
    } else if (chosen && orders->level == LEVEL_GREEDY) {
        *move = greedy_choose(view, scratch, &moves, &rng);
    } else if (chosen) {
        chosen = orders->level == LEVEL_MASTER ? master_choose(view, orders, &budget, move)
                                               : casual_choose(view, orders, &moves, &rng, move);
    }
    move_list_free(&moves);
    game_free(scratch);
    game_free(view);
    return chosen || FAIL_NO_MEMORY(error);
}

bool rated_move_is_better(const RatedMove *a, const RatedMove *b) {
    return a->win != b->win ? a->win > b->win : a->margin > b->margin;
}

void rated_moves_sort(RatedMove *moves, int count, RatedOrder *is_better) {
    for (int i = 1; i < count; i++) {
        RatedMove moved = moves[i];
        int place = i;
        for (; place > 0 && is_better(&moved, &moves[place - 1]); place--) {
            moves[place] = moves[place - 1];
        }
        moves[place] = moved;
    }
}

static bool report(const Candidates *list, const Game *game, Analysis *analysis) {
    int seat = game->seat;
    analysis->moves = calloc((size_t)list->count, sizeof *analysis->moves);
    if (!analysis->moves) {
        return false;
    }
    for (int i = 0; i < list->count; i++) {
        const Candidate *candidate = &list->items[i];
        analysis->moves[analysis->count++] = (RatedMove){.move = candidate->move,
                                                         .win = candidate->value.wins[seat],
                                                         .margin = candidate->value.margins[seat],
                                                         .depth = candidate->depth,
                                                         .exact = candidate->stage == STAGE_EXACT};
    }
    // The move that the bot would play stays first.
    rated_moves_sort(analysis->moves + 1, analysis->count - 1, rated_move_is_better);
    return true;
}

bool bot_analyse(const Game *game, const BotOrders *orders, const Move *keep, Analysis *analysis,
                 Error *error) {
    Budget budget;
    budget_start(&budget, orders);
    *analysis = (Analysis){0};
    Game *view = own_view(game, error);
    if (!view) {
        return false;
    }
    ThinkOrders thinking = think_orders(orders, &budget);
    thinking.keep = keep;
    thinking.solve_all = true;
    Candidates list = {0};
    bool rated = think(view, &thinking, &list) && report(&list, view, analysis);
    analysis->nodes = budget.nodes;
    candidates_free(&list);
    game_free(view);
    return rated || FAIL_NO_MEMORY(error);
}

void analysis_free(Analysis *analysis) {
    free(analysis->moves);
    *analysis = (Analysis){0};
}
