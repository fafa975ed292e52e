#include "casual.h"

#include "search.h"

#include <float.h>

typedef struct {
    bool learned;
    bool self_absorbed; // Thinks of its own points only, and never traps a rival.
    float blur;         // The standard deviation of its misjudgements, in points.
} Character;

static const Character characters[LEVEL_COUNT] = {
    [LEVEL_EASY] = {.self_absorbed = true, .blur = 1.6F},
    [LEVEL_MEDIUM] = {.blur = 1.5F},
    [LEVEL_HARD] = {.learned = true, .blur = 1.1F},
};

// Nearly normal, with a standard deviation of 1.
static float misjudgement(Rng *rng) {
    float sum = 0;
    for (int i = 0; i < 3; i++) {
        sum += 2 * rng_unit(rng) - 1;
    }
    return sum;
}

// How many features with a rival's follower can no longer be completed.
static int trapped_rivals(const Outlook *outlook, int seat) {
    int count = 0;
    for (int i = 0; i < outlook->count; i++) {
        const Prospect *prospect = &outlook->prospects[i];
        count += prospect_is_dead(prospect) && prospect->figures & ~((Figures)0xFF << 8 * seat);
    }
    return count;
}

static Value own_points(Judge *judge, const Game *game) {
    const float trap_penalty = 1000;
    Forecast forecast = judge_forecast(judge, game);
    Value value = {0};
    for (int seat = 0; seat < game->setup->seat_count; seat++) {
        int traps = forecast.spread > 0 ? trapped_rivals(judge->outlook, seat) : 0;
        value.margins[seat] = forecast.points[seat] - trap_penalty * (float)traps;
    }
    return value;
}

// Own tiles are spread over the game, so that the stack ends a little before the pile.
static Move choose_pile(const Game *game, const MoveList *moves, Rng *rng) {
    int own = 3 * game->players[game->seat].own_left * game->setup->seat_count / 2;
    return moves
        ->moves[rng_below(rng, own + game_tiles_left(game)) < own && game_may_draw_own(game)];
}

// An abbey is weighed against a few of the tiles that a draw could give, or against passing.
static void judge_beginnings(Searcher *searcher, const Game *game, Candidates *list) {
    for (int i = 0; i < list->count; i++) {
        Candidate *candidate = &list->items[i];
        candidate->value = search_move(searcher, game, &candidate->move, (Plan){1, 1, 8});
    }
}

bool casual_choose(const Game *game, const BotOrders *orders, const MoveList *moves, Rng *rng,
                   Move *move) {
    bool drawing = game->phase == PHASE_DRAW;
    if (drawing && moves->moves[moves->count - 1].own) {
        *move = choose_pile(game, moves, rng);
        return true;
    }
    const Character *character = &characters[orders->level];
    Searcher *searcher = searcher_new(game->setup, character->learned);
    if (!searcher) {
        return false;
    }
    judge_prefer_weights(searcher->judge, orders->weights);
    searcher->evaluate = character->self_absorbed ? own_points : judge_value;
    Candidates list = {0};
    search_judge_moves(searcher, game, &list);
    if (drawing) {
        judge_beginnings(searcher, game, &list);
    }
    float best = -FLT_MAX;
    for (int i = 0; i < list.count; i++) {
        float felt = list.items[i].value.margins[game->seat] + character->blur * misjudgement(rng);
        if (felt > best) {
            best = felt;
            *move = list.items[i].move;
        }
    }
    bool chosen = !searcher->failed;
    candidates_free(&list);
    searcher_free(searcher);
    return chosen;
}
