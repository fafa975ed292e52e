// Hints and analysis, on threads of their own so that no bot's move waits for them.
#ifndef BASTIDE_ANALYSES_H
#define BASTIDE_ANALYSES_H

#include "exchange.h"
#include "job.h"
#include "workers.h"

enum { ANALYSIS_THREADS = 4 };

// Answers the exchange later. It takes the job, also when it refuses.
bool analyses_answer(Workers *analysts, const Exchange *exchange, Job *job, Refusal *refusal);

#endif
