// Bots thinking about their moves, on worker threads.
#ifndef BASTIDE_BOTS_H
#define BASTIDE_BOTS_H

#include "table.h"
#include "workers.h"

// Called on the event loop with the choice, or with NULL and the reason. It is not called for a
// task that was cancelled, and the table must neither change nor go until one of the two.
typedef void OnBotMove(void *context, Table *table, const Move *move, const Error *error);

typedef struct Bots Bots;

Bots *bots_new(struct event_base *base, OnBotMove *on_move, void *context);
void bots_free(Bots *bots);

bool bots_are_busy(const Bots *bots);

// Starts the bot that decides at a table. NULL if that cannot be done now.
Task *bots_start(Bots *bots, Table *table);

#endif
