// Reviews in progress and lately finished. They are worked on, a decision at a time, for as long as
// someone keeps asking, with whatever processor time the games leave.
#ifndef BASTIDE_REVIEWS_H
#define BASTIDE_REVIEWS_H

#include "queue.h"
#include "table.h"

typedef struct Reviews Reviews;

// Free it after the queue has stopped.
Reviews *reviews_new(Queue *queue);
void reviews_free(Reviews *reviews);

// Appends what is ready of the table's review as JSON, and sees that the rest is being made.
bool reviews_write(Reviews *reviews, Client *client, const Table *table, Text *out,
                   Refusal *refusal);

#endif
