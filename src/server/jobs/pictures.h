// Answers that need drawing. A tile takes milliseconds and a whole set far longer, so they are made
// on worker threads, once for all who ask, and kept while there is room.
#ifndef BASTIDE_PICTURES_H
#define BASTIDE_PICTURES_H

#include "exchange.h"
#include "job.h"
#include "queue.h"

typedef struct Pictures Pictures;

// Free it after the queue has stopped and the connections have closed.
Pictures *pictures_new(Queue *queue);
void pictures_free(Pictures *pictures);

// Answers the exchange, now or later. It takes the job, also when it refuses.
bool pictures_answer(Pictures *pictures, const Exchange *exchange, Job *job, Refusal *refusal);

#endif
