// Many games stepped together. Nothing here touches Python, so it runs without the GIL.
#ifndef BASTIDE_BATCH_H
#define BASTIDE_BATCH_H

#include "bot.h"
#include "observe.h"
#include "rng.h"

typedef struct {
    const Game *start; // Where each game begins. It has no unknown tile, and outlives the batch.
    int count;
    int threads;
    Layout layout;
    bool restart;
    bool reward_lead;
    bool has_bots;
    BotOrders bots;
    int seat; // The one that the bots leave free, or -1 for each in turn.
} BatchPlan;

// The caller's memory, all zero at first, with a row for each game. No game depends on what it
// holds.
typedef struct {
    int16_t *observations;
    uint8_t *masks;
    float *rewards, *seat_rewards;
    uint8_t *done;
    int32_t *seats, *scores;
} BatchArrays;

// A game's seed, and its moves since the start.
typedef struct {
    Seed seed;
    MoveList moves;
} History;

// One of the batch's places, in which a game follows a game.
typedef struct {
    Draft draft;
    History now, finished;
    bool has_finished;
    uint32_t games; // Begun here since the last reset.
    int learner;    // The seat that the bots leave free.
    int action;     // For the next step.
    uint16_t *legal;
    int legal_count; // 0 if the game stays over.
    int leads[MAX_SEATS];
    Rng sampler, bot_luck;
    uint64_t turns;
    const char *fault; // Why it cannot go on, or NULL.
    Footprint footprint;
} Lane;

typedef struct {
    BatchPlan plan;
    BatchArrays arrays;
    uint64_t seed;
    Lane *lanes;
    Game *views[BOT_MAX_THREADS];
} Batch;

// NULL without memory. Reset it before the first step.
Batch *batch_new(const BatchPlan *plan, const BatchArrays *arrays);
void batch_free(Batch *batch);

// These two fail without memory, or if the games leave nothing to decide.
bool batch_reset(Batch *batch, uint64_t seed, Error *error);
bool batch_step(Batch *batch, Error *error);

// Notes each game's action for the next step. Fails if one is not legal.
bool batch_choose(Batch *batch, const int64_t *actions, Error *error);

// A random legal action for each game, or 0 for one that stays over.
void batch_sample(Batch *batch, int64_t *actions);

// The tiles laid since the last reset.
uint64_t batch_turns(const Batch *batch);

#endif
