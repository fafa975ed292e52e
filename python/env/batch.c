#include "batch.h"

#include "parallel.h"
#include "prefetch.h"
#include "scoring.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_IDLE_GAMES = 1000, // In a row with nothing to decide, before a lane gives up.
    TASKS_A_THREAD = 4,
};

static const char no_memory[] = "there is not enough memory";

Batch *batch_new(const BatchPlan *plan, const BatchArrays *arrays) {
    const Setup *setup = plan->start->setup;
    Batch *batch = calloc(1, sizeof *batch);
    if (!batch) {
        return NULL;
    }
    batch->plan = *plan;
    batch->arrays = *arrays;
    batch->lanes = calloc((size_t)plan->count, sizeof *batch->lanes);
    bool made = batch->lanes != NULL;
    for (int i = 0; made && i < plan->count; i++) {
        batch->lanes[i].draft.game = game_new(setup);
        batch->lanes[i].legal = calloc((size_t)actions_count(setup), sizeof(uint16_t));
        made = batch->lanes[i].draft.game && batch->lanes[i].legal;
    }
    for (int i = 0; made && i < plan->threads; i++) {
        batch->views[i] = game_new(setup);
        made = batch->views[i] != NULL;
    }
    if (!made) {
        batch_free(batch);
        return NULL;
    }
    return batch;
}

void batch_free(Batch *batch) {
    if (!batch) {
        return;
    }
    for (int i = 0; batch->lanes && i < batch->plan.count; i++) {
        game_free(batch->lanes[i].draft.game);
        free(batch->lanes[i].legal);
        move_list_free(&batch->lanes[i].now.moves);
        move_list_free(&batch->lanes[i].finished.moves);
    }
    for (int i = 0; i < batch->plan.threads; i++) {
        game_free(batch->views[i]);
    }
    free(batch->lanes);
    free(batch);
}

static void note_move(Lane *lane, Move move) {
    lane->turns += move.type == MOVE_PLACE;
    if (!move_list_add(&lane->now.moves, move)) {
        lane->fault = no_memory;
    }
}

static void take_action(Lane *lane, int action) {
    if (draft_add(&lane->draft, action)) {
        draft_finish(&lane->draft, lane->now.seed);
        note_move(lane, lane->draft.move);
    }
}

static void play_bot(const BatchPlan *plan, Lane *lane) {
    Game *game = lane->draft.game;
    BotOrders orders = plan->bots;
    orders.seed = rng_next(&lane->bot_luck);
    Move move;
    if (!bot_choose(game, &orders, &move, NULL)) {
        lane->fault = no_memory;
        return;
    }
    chance_settle(game, lane->now.seed, &move);
    game_play(game, &move, NULL);
    note_move(lane, move);
}

// Plays the bots' moves and forced ones, until the caller has a choice or the game is over.
static void advance(const BatchPlan *plan, Lane *lane) {
    const Game *game = lane->draft.game;
    while (!lane->fault && game->phase != PHASE_OVER) {
        bool is_bot = plan->has_bots && game->seat != lane->learner;
        lane->legal_count = draft_actions(&lane->draft, lane->legal);
        bool only_draws = lane->legal_count == 1 && lane->legal[0] == ACTION_DRAW;
        if (is_bot && !only_draws) {
            play_bot(plan, lane);
        } else if (lane->legal_count == 1) {
            take_action(lane, lane->legal[0]);
        } else {
            return;
        }
    }
    lane->legal_count = 0;
}

// Each seat's lead over its best rival, if the game ended now.
static void find_leads(const Game *game, int leads[MAX_SEATS]) {
    int scores[MAX_SEATS];
    game_final_scores(game, scores, NULL);
    for (int seat = 0; seat < game->setup->seat_count; seat++) {
        int best = 0;
        for (int rival = 0; rival < game->setup->seat_count; rival++) {
            best = rival != seat && scores[rival] > best ? scores[rival] : best;
        }
        leads[seat] = scores[seat] - best;
    }
}

static void begin_game(const Batch *batch, int index) {
    const BatchPlan *plan = &batch->plan;
    Lane *lane = &batch->lanes[index];
    uint32_t seat_count = (uint32_t)plan->start->setup->seat_count;
    for (int idle = 0; !lane->fault && !lane->legal_count; idle++) {
        lane->now.seed = (Seed){
            {(uint32_t)batch->seed, (uint32_t)(batch->seed >> 32), (uint32_t)index, lane->games}};
        lane->now.moves.count = 0;
        lane->learner =
            plan->seat >= 0
                ? plan->seat
                : (int)(((uint32_t)batch->seed + (uint32_t)index + lane->games) % seat_count);
        lane->games++;
        lane->draft.chosen_count = 0;
        game_copy(lane->draft.game, plan->start);
        find_leads(plan->start, lane->leads);
        if (idle == MOST_IDLE_GAMES) {
            lane->fault = "these games end with nothing to decide";
        }
        advance(plan, lane);
    }
}

// Clearing only what was set spares most of a long mask from being touched.
static void write_mask(const Batch *batch, size_t index, uint8_t value) {
    const Lane *lane = &batch->lanes[index];
    uint8_t *mask = batch->arrays.masks + index * (size_t)actions_count(batch->plan.start->setup);
    for (int i = 0, count = lane->legal_count; i < count; i++) {
        mask[lane->legal[i]] = value;
    }
}

// `actor` took the last action, and is shown a game that stays over.
static void publish(const Batch *batch, size_t index, int actor, Game *view) {
    Lane *lane = &batch->lanes[index];
    const Layout *layout = &batch->plan.layout;
    write_mask(batch, index, 1);
    int seat = lane->legal_count ? lane->draft.game->seat : actor;
    batch->arrays.seats[index] = lane->legal_count ? seat : -1;
    observe(layout, &lane->draft, seat, view, &lane->footprint,
            batch->arrays.observations + index * (size_t)layout->length);
}

static void find_rewards(const BatchPlan *plan, Lane *lane, float rewards[MAX_SEATS]) {
    const Game *game = lane->draft.game;
    if (plan->reward_lead) {
        int leads[MAX_SEATS];
        find_leads(game, leads);
        for (int seat = 0; seat < game->setup->seat_count; seat++) {
            rewards[seat] = (float)(leads[seat] - lane->leads[seat]);
            lane->leads[seat] = leads[seat];
        }
    } else if (game->phase == PHASE_OVER) {
        unsigned winners = game_winners(game);
        float won = __builtin_popcount(winners) == 1 ? 1 : 0;
        for (int seat = 0; seat < game->setup->seat_count; seat++) {
            rewards[seat] = winners >> seat & 1 ? won : -1;
        }
    }
}

static void write_rewards(const Batch *batch, size_t index, int actor,
                          const float rewards[MAX_SEATS]) {
    size_t seat_count = (size_t)batch->plan.start->setup->seat_count;
    memcpy(batch->arrays.seat_rewards + index * seat_count, rewards, seat_count * sizeof *rewards);
    batch->arrays.rewards[index] = rewards[actor];
}

static void write_scores(const Batch *batch, size_t index, const int scores[MAX_SEATS]) {
    size_t seat_count = (size_t)batch->plan.start->setup->seat_count;
    memcpy(batch->arrays.scores + index * seat_count, scores, seat_count * sizeof *scores);
}

static void end_game(const Batch *batch, int index) {
    Lane *lane = &batch->lanes[index];
    int scores[MAX_SEATS];
    game_final_scores(lane->draft.game, scores, NULL);
    write_scores(batch, (size_t)index, scores);
    lane->has_finished = true;
    if (batch->plan.restart) {
        History spare = lane->finished;
        lane->finished = lane->now;
        lane->now = spare;
        begin_game(batch, index);
    }
}

static void step_lane(const Batch *batch, int index, Game *view) {
    Lane *lane = &batch->lanes[index];
    float rewards[MAX_SEATS] = {0};
    int actor = lane->draft.game->seat;
    if (lane->legal_count) {
        write_mask(batch, (size_t)index, 0);
        take_action(lane, lane->action);
        advance(&batch->plan, lane);
        find_rewards(&batch->plan, lane, rewards);
        bool over = lane->draft.game->phase == PHASE_OVER;
        batch->arrays.done[index] = over;
        if (over) {
            end_game(batch, index);
        }
        publish(batch, (size_t)index, actor, view);
    }
    write_rewards(batch, (size_t)index, actor, rewards);
}

static void reset_lane(const Batch *batch, int index, Game *view) {
    enum { SAMPLER_STREAM = 100, BOT_STREAM }; // No pile uses them, so they tell of no draw.
    Lane *lane = &batch->lanes[index];
    Seed seed = {{(uint32_t)batch->seed, (uint32_t)(batch->seed >> 32), (uint32_t)index}};
    lane->sampler.state = chance_number(seed, SAMPLER_STREAM, 0);
    lane->bot_luck.state = chance_number(seed, BOT_STREAM, 0);
    write_mask(batch, (size_t)index, 0);
    lane->games = 0;
    lane->turns = 0;
    lane->legal_count = 0;
    lane->has_finished = false;
    lane->fault = NULL;
    begin_game(batch, index);
    batch->arrays.done[index] = false;
    write_rewards(batch, (size_t)index, 0, (float[MAX_SEATS]){0});
    write_scores(batch, (size_t)index, (int[MAX_SEATS]){0});
    publish(batch, (size_t)index, 0, view);
}

typedef struct {
    const Batch *batch;
    void (*work)(const Batch *batch, int index, Game *view);
    int lanes_a_task;
} Round;

static void run_task(void *context, int task, int worker) {
    const Round *round = context;
    int first = task * round->lanes_a_task;
    int end = first + round->lanes_a_task;
    end = end < round->batch->plan.count ? end : round->batch->plan.count;
    for (int i = first; i < end; i++) {
        prefetch_after(round->batch, i, end);
        round->work(round->batch, i, round->batch->views[worker]);
    }
}

static bool run_round(Round round, Error *error) {
    const Batch *batch = round.batch;
    int tasks = batch->plan.threads * TASKS_A_THREAD;
    round.lanes_a_task = (batch->plan.count + tasks - 1) / tasks;
    parallel_run(batch->plan.threads,
                 (batch->plan.count + round.lanes_a_task - 1) / round.lanes_a_task, run_task,
                 &round);
    for (int i = 0; i < batch->plan.count; i++) {
        if (batch->lanes[i].fault) {
            return FAIL(error, "%s", batch->lanes[i].fault);
        }
    }
    return true;
}

bool batch_reset(Batch *batch, uint64_t seed, Error *error) {
    batch->seed = seed;
    return run_round((Round){.batch = batch, .work = reset_lane}, error);
}

bool batch_step(Batch *batch, Error *error) {
    return run_round((Round){.batch = batch, .work = step_lane}, error);
}

bool batch_choose(Batch *batch, const int64_t *actions, Error *error) {
    for (int i = 0; i < batch->plan.count; i++) {
        Lane *lane = &batch->lanes[i];
        int64_t action = actions[i];
        if (lane->legal_count && !actions_include(lane->legal, lane->legal_count, action)) {
            return FAIL(error, "action %" PRId64 " is not legal in game %d", action, i);
        }
        lane->action = (int)action;
    }
    return true;
}

void batch_sample(Batch *batch, int64_t *actions) {
    for (int i = 0; i < batch->plan.count; i++) {
        Lane *lane = &batch->lanes[i];
        actions[i] =
            lane->legal_count ? lane->legal[rng_below(&lane->sampler, lane->legal_count)] : 0;
    }
}

uint64_t batch_turns(const Batch *batch) {
    uint64_t turns = 0;
    for (int i = 0; i < batch->plan.count; i++) {
        turns += batch->lanes[i].turns;
    }
    return turns;
}
