#include "bots.h"

#include "bot_turn.h"
#include "footprint.h"

#include <stdlib.h>

typedef struct {
    Work work;
    OnBotMove *on_move;
    void *context;
    Table *table;   // For the event loop only.
    Record *record; // The worker's own copy.
    BotOrders orders;
    bool chosen;
    Move move;
    Error error;
} BotTurn;

static bool begin(Work *work) {
    BotTurn *turn = (BotTurn *)work;
    turn->orders = bot_turn_orders(turn->table, queue_crowding(work));
    turn->orders.cancel = &work->task.cancel;
    turn->record = record_clone(turn->table->record, turn->table->record->moves.count);
    return turn->record;
}

static void think(Work *work) {
    BotTurn *turn = (BotTurn *)work;
    turn->chosen = bot_choose(turn->record->game, &turn->orders, &turn->move, &turn->error);
}

static void finish(Work *work) {
    BotTurn *turn = (BotTurn *)work;
    if (!work->task.cancel) {
        turn->on_move(turn->context, turn->table, turn->chosen ? &turn->move : NULL, &turn->error);
    }
    record_free(turn->record);
    free(turn);
}

bool bots_check_room(const Queue *queue, const Client *client, Refusal *refusal) {
    return queue_check_room(queue, client, WORK_QUICK_BOT, refusal);
}

Work *bots_start(Queue *queue, Client *client, Table *table, OnBotMove *on_move, void *context) {
    BotTurn *turn = bots_check_room(queue, client, NULL) ? malloc(sizeof *turn) : NULL;
    if (!turn) {
        return NULL;
    }
    // Only `master` searches. The other levels take milliseconds, and never wait for it.
    bool searches = table->state.seats[table->record->game->seat].kind.level == LEVEL_MASTER;
    Work work = {.kind = searches ? WORK_MASTER_BOT : WORK_QUICK_BOT,
                 .bytes = record_footprint(table->record),
                 .begin = begin,
                 .run = think,
                 .finish = finish};
    *turn = (BotTurn){work, on_move, context, .table = table};
    error_set(&turn->error, "there is no memory or no thread for its bot");
    queue_add(queue, &turn->work, client);
    return &turn->work;
}
