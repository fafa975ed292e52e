#include "bot.h"

#include "chance.h"
#include "greedy.h"

#include <math.h>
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

bool bot_choose(const Game *game, const BotOrders *orders, Move *move, Error *error) {
    if (game->phase == PHASE_OVER) {
        return FAIL(error, "the game is over");
    }
    Game *scratch = game_new(game->setup);
    MoveList moves = {0};
    Rng rng = {orders->seed};
    bool listed = scratch && game_moves(game, scratch, &moves);
    if (listed) {
        *move = orders->level == LEVEL_RANDOM ? moves.moves[rng_below(&rng, moves.count)]
                                              : greedy_choose(game, scratch, &moves, &rng);
    }
    move_list_free(&moves);
    game_free(scratch);
    return listed || FAIL_NO_MEMORY(error);
}

static int compare_rated(const void *a, const void *b) {
    float difference = ((const RatedMove *)b)->margin - ((const RatedMove *)a)->margin;
    return (difference > 0) - (difference < 0);
}

bool bot_analyse(const Game *game, const BotOrders *orders, const Move *keep, Analysis *analysis,
                 Error *error) {
    (void)orders;
    (void)keep;
    Game *scratch = game_new(game->setup);
    MoveList moves = {0};
    bool listed = scratch && game_moves(game, scratch, &moves) && moves.count;
    *analysis = (Analysis){.moves = calloc((size_t)moves.count + 1, sizeof(RatedMove))};
    for (int i = 0; listed && analysis->moves && i < moves.count; i++) {
        Move move = moves.moves[i];
        game_copy(scratch, game);
        if (!chance_is_open(game, &move)) {
            game_play(scratch, &move, NULL);
        }
        float lead = (float)final_lead(scratch, game->seat);
        analysis->moves[analysis->count++] =
            (RatedMove){move, 1 / (1 + expf(-lead / 10)), lead, 1, false};
    }
    if (analysis->count) {
        qsort(analysis->moves, (size_t)analysis->count, sizeof(RatedMove), compare_rated);
    }
    move_list_free(&moves);
    game_free(scratch);
    return analysis->count || FAIL(error, "the game is over");
}

void analysis_free(Analysis *analysis) {
    free(analysis->moves);
    *analysis = (Analysis){0};
}
