// The bot's front door: choose a move, or rate them all, within a budget. It hides what the
// deciding seat may not know before it looks. Calls share no state, so any thread may make them.
#ifndef BASTIDE_BOT_H
#define BASTIDE_BOT_H

#include "game.h"
#include "weights.h"

#include <stdatomic.h>

typedef enum {
    LEVEL_RANDOM,
    LEVEL_GREEDY,
    LEVEL_EASY,
    LEVEL_MEDIUM,
    LEVEL_HARD,
    LEVEL_MASTER,
    LEVEL_COUNT,
} Level;

enum { BOT_DEFAULT_MS = 1000, BOT_MAX_THREADS = 64 };

typedef struct {
    Level level;
    int ms;         // 0: no time limit, or BOT_DEFAULT_MS if there is no node limit either.
    uint64_t nodes; // 0: no node limit. With only this limit and one thread, the result is fixed.
    int threads;    // 0 means 1.
    uint64_t seed;  // Breaks ties, and drives the mistakes of the weaker levels.
    const atomic_bool *cancel; // May be NULL. Once true, the search answers with what it has.
    bool handmade; // `master` searches with the hand-made evaluation instead of the learned one.
    const Weights *weights; // For `master` and `hard`. NULL: the compiled-in ones.
} BotOrders;

// For the deciding seat.
typedef struct {
    Move move;
    float win;    // The chance to win, a tie counting half.
    float margin; // The expected final lead over the best rival.
    int depth;    // Turns looked ahead. Values compare well only at one depth.
    bool exact;   // `win` comes from the endgame solver.
} RatedMove;

typedef bool RatedOrder(const RatedMove *a, const RatedMove *b);

// By winning chance, and then by lead.
bool rated_move_is_better(const RatedMove *a, const RatedMove *b);

// Equal moves keep their order, which qsort would leave to the C library.
void rated_moves_sort(RatedMove *moves, int count, RatedOrder *is_better);

typedef struct {
    RatedMove *moves; // Every legal move, best first.
    int count;
    uint64_t nodes;
} Analysis;

const char *level_name(Level level);
bool level_parse(const char *name, Level *level); // Ignores letter case.

// One of game_moves. Fails when the game is over, the seat's own crown is unknown, or memory
// runs out.
bool bot_choose(const Game *game, const BotOrders *orders, Move *move, Error *error);

// Rates the legal moves as `master` does. `keep`, which may be NULL, is a move that is searched
// as deeply as the best one. Free the result with analysis_free.
bool bot_analyse(const Game *game, const BotOrders *orders, const Move *keep, Analysis *analysis,
                 Error *error);
void analysis_free(Analysis *analysis);

#endif
