// Hints and analysis, on threads of their own so that no bot's move waits for them.
#ifndef BASTIDE_ANALYSES_H
#define BASTIDE_ANALYSES_H

#include "reply.h"
#include "table.h"
#include "workers.h"

enum { ANALYSIS_THREADS = 4 };

// Answers the exchange later, with every move after the first `at` rated. `keep` may be NULL.
bool analysis_answer(Workers *analysts, const Exchange *exchange, const Table *table, int at,
                     const char *keep, Refusal *refusal);

#endif
