#include "bots.h"

#include "system.h"

#include <stdlib.h>

enum {
    QUICK_THREADS = 2,
    LEAST_DEEP_THREADS = 8, // Bots think by the clock, so several share a core rather than queue.
};

struct Bots {
    Workers *quick, *deep; // Apart, so that a weak bot never waits for a strong one.
    int deep_threads;
    OnBotMove *on_move;
    void *context;
};

typedef struct {
    Job job;
    const Bots *bots;
    Table *table;   // For the event loop only.
    Record *record; // The worker's own copy.
    BotOrders orders;
    bool chosen;
    Move move;
    Error error;
} BotTurn;

static void think(Job *job) {
    BotTurn *turn = (BotTurn *)job;
    turn->chosen = bot_choose(turn->record->game, &turn->orders, &turn->move, &turn->error);
}

static void finish_turn(Job *job) {
    BotTurn *turn = (BotTurn *)job;
    if (!job->cancel) {
        turn->bots->on_move(turn->bots->context, turn->table, turn->chosen ? &turn->move : NULL,
                            &turn->error);
    }
    record_free(turn->record);
    free(turn);
}

static int thinking_ms(const Bots *bots, const Table *table) {
    static const int by_level[LEVEL_COUNT] = {
        [LEVEL_RANDOM] = 100, [LEVEL_GREEDY] = 100, [LEVEL_EASY] = 100,
        [LEVEL_MEDIUM] = 300, [LEVEL_HARD] = 600,   [LEVEL_MASTER] = BOT_DEFAULT_MS,
    };
    const Game *game = table->record->game;
    const Seat *seat = &table->state.seats[game->seat];
    // With a queue, each bot thinks less, so that every table still gets its move in time.
    int64_t ms = by_level[seat->kind.level] / (1 + workers_load(bots->deep) / bots->deep_threads);
    if (table_clock_runs(table)) {
        int turns_left = game_tiles_left(game) / table->state.seat_count + 1;
        int64_t share = seat->clock_ms / (2 * turns_left + 2);
        ms = share < ms ? share : ms;
    }
    return ms > 0 ? (int)ms : 1;
}

bool bots_are_busy(const Bots *bots) {
    return workers_load(bots->quick) + workers_load(bots->deep) >= MAX_WAITING_BOTS;
}

Job *bots_start(Bots *bots, Table *table) {
    BotTurn *turn = bots_are_busy(bots) ? NULL : malloc(sizeof *turn);
    if (!turn) {
        return NULL;
    }
    Level level = table->state.seats[table->record->game->seat].kind.level;
    *turn = (BotTurn){{.run = think, .finish = finish_turn}, bots, .table = table};
    turn->orders = (BotOrders){level, .ms = thinking_ms(bots, table),
                               .seed = secret_seed().words[0], .cancel = &turn->job.cancel};
    turn->record = record_clone(table->record, table->record->moves.count);
    if (!turn->record || !workers_add(level <= LEVEL_EASY ? bots->quick : bots->deep, &turn->job)) {
        record_free(turn->record);
        free(turn);
        return NULL;
    }
    return &turn->job;
}

Bots *bots_new(struct event_base *base, OnBotMove *on_move, void *context) {
    Bots *bots = malloc(sizeof *bots);
    if (!bots) {
        return NULL;
    }
    int cores = system_core_count();
    int deep_threads = cores > LEAST_DEEP_THREADS ? cores : LEAST_DEEP_THREADS;
    *bots = (Bots){workers_new(base, QUICK_THREADS, NICE_QUICK),
                   workers_new(base, deep_threads, NICE_THINKING), deep_threads, on_move, context};
    if (!bots->quick || !bots->deep) {
        bots_free(bots);
        return NULL;
    }
    return bots;
}

void bots_free(Bots *bots) {
    if (bots) {
        workers_free(bots->quick);
        workers_free(bots->deep);
        free(bots);
    }
}
