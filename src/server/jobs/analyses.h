// Hints and analysis, for as long as the client waits for them.
#ifndef BASTIDE_ANALYSES_H
#define BASTIDE_ANALYSES_H

#include "exchange.h"
#include "job.h"
#include "queue.h"

// Answers the exchange later. It takes the job, also when it refuses.
bool analyses_answer(Queue *queue, const Exchange *exchange, Job *job, Refusal *refusal);

#endif
