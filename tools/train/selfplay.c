#include "train.h"

#include "chance.h"

#include <stdlib.h>

// The share of moves made at random, so that the network also sees what follows a mistake.
#define EXPLORATION 0.015F
// How much of a target comes from later in the game rather than from the next position.
#define POINTS_LAMBDA 0.7F
#define WINS_LAMBDA 0.95F

static Lesson *make_lesson(Judge *judge, const Game *game) {
    Forecast forecast = judge_forecast(judge, game);
    Value value = forecast_value(&forecast, game->setup->seat_count, 0);
    const Ledger *ledger = &judge->ledger;
    int stake_count = game->phase == PHASE_OVER ? 0 : ledger->stake_count;
    Lesson *lesson =
        needed(calloc(1, sizeof *lesson + (size_t)stake_count * sizeof *lesson->stakes));
    memcpy(lesson->points, forecast.points, sizeof lesson->points);
    memcpy(lesson->wins, value.wins, sizeof lesson->wins);
    memcpy(lesson->standings, ledger->standings, sizeof lesson->standings);
    lesson->seat_count = ledger->seat_count;
    lesson->mover = ledger->mover;
    lesson->stake_count = stake_count;
    for (int i = 0; i < stake_count; i++) {
        lesson->stakes[i].holder = ledger->holders[i];
        lesson->stakes[i].stake = ledger->stakes[i];
    }
    return lesson;
}

// Replaces each position's own value by its TD(lambda) return, and drops the final position.
static void back_up(GameLessons *game) {
    Lesson *last = game->lessons[--game->count];
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        float points = last->points[seat];
        float wins = last->wins[seat];
        for (int i = game->count - 1; i >= 0; i--) {
            Lesson *lesson = game->lessons[i];
            float own_points = lesson->points[seat];
            float own_wins = lesson->wins[seat];
            lesson->points[seat] = points;
            lesson->wins[seat] = wins;
            points = own_points + (lesson->explored ? 0 : POINTS_LAMBDA * (points - own_points));
            wins = own_wins + (lesson->explored ? 0 : WINS_LAMBDA * (wins - own_wins));
        }
    }
    free(last);
}

static void settle_chance(const Game *game, Move *move, Rng *rng) {
    if (chance_is_open(game, move)) {
        Pile pile = chance_pile(game, move);
        move->kind = chance_pick(game, pile, rng_below(rng, chance_total(game, pile)));
    }
}

static Move choose(Searcher *searcher, const Game *game, bool explore, Rng *rng) {
    if (game->phase == PHASE_DRAW) {
        // Weighing the two piles would cost more than the rest of the game.
        bool own = game_may_draw_own(game) && rng_below(rng, 4) == 0;
        return (Move){
            .type = MOVE_DRAW, .seat = (uint8_t)game->seat, .kind = KIND_NONE, .own = own};
    }
    Candidates *list = &searcher->lists[0];
    search_judge_moves(searcher, game, list);
    needed(searcher->failed ? NULL : list);
    const Candidate *best = &list->items[explore ? rng_below(rng, list->count) : 0];
    for (int i = 1; i < list->count && !explore; i++) {
        best = list->items[i].utility > best->utility ? &list->items[i] : best;
    }
    return best->move;
}

void selfplay_game(Searcher *searcher, Game *game, Rng *rng, GameLessons *out) {
    game_reset(game);
    for (bool turn_ended = true; game->phase != PHASE_OVER;) {
        if (turn_ended) {
            out->lessons[out->count++] = make_lesson(searcher->judge, game);
        }
        bool explore = game->phase == PHASE_PLACE && rng_unit(rng) < EXPLORATION;
        Move move = choose(searcher, game, explore, rng);
        settle_chance(game, &move, rng);
        game_play(game, &move, NULL);
        out->lessons[out->count - 1]->explored |= explore;
        turn_ended = game->phase == PHASE_DRAW && move.type != MOVE_DISCARD;
    }
    out->lessons[out->count++] = make_lesson(searcher->judge, game);
    back_up(out);
}

void game_lessons_clear(GameLessons *game) {
    while (game->count > 0) {
        free(game->lessons[--game->count]);
    }
}

double selfplay_duel(Searcher *first, Searcher *second, Game *game, int pairs) {
    double lead = 0;
    for (int i = 0; i < 2 * pairs; i++) {
        Rng rng = {(uint64_t)i / 2};
        for (game_reset(game); game->phase != PHASE_OVER;) {
            Move move = choose(game->seat == i % 2 ? first : second, game, false, &rng);
            settle_chance(game, &move, &rng);
            game_play(game, &move, NULL);
        }
        lead += judge_value(first->judge, game).margins[i % 2];
    }
    return lead / (2 * pairs);
}
