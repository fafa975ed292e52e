// Bots thinking about their moves, on worker threads.
#ifndef BASTIDE_BOTS_H
#define BASTIDE_BOTS_H

#include "queue.h"
#include "table.h"

// Called on the event loop with the choice, or with NULL and the reason. It is not called for work
// that was cancelled, and the table must neither change nor go until one of the two.
typedef void OnBotMove(void *context, Table *table, const Move *move, const Error *error);

// Whether a client may have another game that waits for a bot. `refusal` may be NULL.
bool bots_check_room(const Queue *queue, const Client *client, Refusal *refusal);

// Starts the bot that decides at a table, at a client's cost. NULL if that cannot be done now.
Work *bots_start(Queue *queue, Client *client, Table *table, OnBotMove *on_move, void *context);

#endif
