#include "bots.h"

#include "bot_turn.h"
#include "server_limits.h"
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
    Task task;
    const Bots *bots;
    Table *table;   // For the event loop only.
    Record *record; // The worker's own copy.
    BotOrders orders;
    bool chosen;
    Move move;
    Error error;
} BotTurn;

static void think(Task *task) {
    BotTurn *turn = (BotTurn *)task;
    turn->chosen = bot_choose(turn->record->game, &turn->orders, &turn->move, &turn->error);
}

static void finish_turn(Task *task) {
    BotTurn *turn = (BotTurn *)task;
    if (!task->cancel) {
        turn->bots->on_move(turn->bots->context, turn->table, turn->chosen ? &turn->move : NULL,
                            &turn->error);
    }
    record_free(turn->record);
    free(turn);
}

bool bots_are_busy(const Bots *bots) {
    return workers_load(bots->quick) + workers_load(bots->deep) >= MAX_WAITING_BOTS;
}

Task *bots_start(Bots *bots, Table *table) {
    BotTurn *turn = bots_are_busy(bots) ? NULL : malloc(sizeof *turn);
    if (!turn) {
        return NULL;
    }
    *turn = (BotTurn){{.run = think, .finish = finish_turn}, bots, .table = table};
    turn->orders = bot_turn_orders(table, 1 + workers_load(bots->deep) / bots->deep_threads);
    turn->orders.cancel = &turn->task.cancel;
    turn->record = record_clone(table->record, table->record->moves.count);
    if (!turn->record ||
        !workers_add(turn->orders.level <= LEVEL_EASY ? bots->quick : bots->deep, &turn->task)) {
        record_free(turn->record);
        free(turn);
        return NULL;
    }
    return &turn->task;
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
