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
    [LEVEL_HARD] = {.learned = true, .blur = 0.8F},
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

static float appeal(Judge *judge, const Game *after, int seat, const Character *character) {
    const float trap_penalty = 1000;
    Forecast forecast = judge_forecast(judge, after);
    if (!character->self_absorbed) {
        return forecast_value(&forecast, after->setup->seat_count, after->out).margins[seat];
    }
    int traps = after->phase == PHASE_OVER ? 0 : trapped_rivals(judge->outlook, seat);
    return forecast.points[seat] - trap_penalty * (float)traps;
}

bool casual_choose(const Game *game, Level level, const MoveList *moves, Rng *rng, Move *move) {
    if (game->phase == PHASE_DRAW) {
        // Own tiles are spread over the game, so that the stack ends a little before the pile.
        int own = 3 * game->players[game->seat].own_left * game->setup->seat_count / 2;
        *move =
            moves->moves[rng_below(rng, own + game_tiles_left(game)) < own ? moves->count - 1 : 0];
        return true;
    }
    const Character *character = &characters[level];
    Judge *judge = judge_new(game->setup, character->learned);
    Game *after = game_new(game->setup);
    bool ready = judge && after;
    float best = -FLT_MAX;
    for (int i = 0; ready && i < moves->count; i++) {
        game_copy(after, game);
        search_play(after, moves->moves[i]);
        float felt =
            appeal(judge, after, game->seat, character) + character->blur * misjudgement(rng);
        if (felt > best) {
            best = felt;
            *move = moves->moves[i];
        }
    }
    judge_free(judge);
    game_free(after);
    return ready;
}
