// The trainer: self-play makes lessons, and gradient descent learns from them.
#ifndef BASTIDE_TRAIN_H
#define BASTIDE_TRAIN_H

#include "record.h"
#include "rng.h"
#include "search.h"

// A position between turns, and what it should be valued at.
typedef struct {
    float points[MAX_SEATS];
    float wins[MAX_SEATS];
    bool explored; // A random move followed, so what came after says nothing about it.
    int seat_count, mover, stake_count;
    Standing standings[MAX_SEATS];
    struct {
        uint8_t holder;
        Stake stake;
    } stakes[];
} Lesson;

typedef struct {
    Lesson *lessons[2 * MAX_TILES];
    int count;
} GameLessons;

// Ends the program if `memory` is NULL.
void *needed(void *memory);

// selfplay.c: plays `game` from its start, choosing the move that the searcher's judge likes best.
void selfplay_game(Searcher *searcher, Game *game, Rng *rng, GameLessons *out);
void game_lessons_clear(GameLessons *game);

// The mean lead of the first searcher over the second, on pairs of games with the same draws.
double selfplay_duel(Searcher *first, Searcher *second, Game *game, int pairs);

// learn.c
typedef struct {
    Weights weights;
    Weights gradient, momentum, variance;
    float momentum_decay, variance_decay; // Adam's powers of its two rates.
    double squared_error;
    int64_t studied;
    Ledger ledger;
    StakePass passes[MAX_STAKES];
} Learner;

// Random inner layers and empty last ones, so that it starts as the hand-made evaluation.
void learner_start(Learner *learner, Rng *rng);
void learner_study(Learner *learner, const Lesson *lesson);
void learner_step(Learner *learner, float rate);

#endif
