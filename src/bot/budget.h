// What a search may spend, shared by its threads. The search itself reads no clock.
#ifndef BASTIDE_BUDGET_H
#define BASTIDE_BUDGET_H

#include "bot.h"

typedef struct {
    int64_t start, duration; // In microseconds. A duration of 0 is no limit.
    uint64_t node_limit;     // 0 is no limit.
    const atomic_bool *cancel;
    double share; // How much of both may be used for now, up to 1.
    _Atomic uint64_t nodes;
} Budget;

void budget_start(Budget *budget, const BotOrders *orders);

// Counts nodes, and says whether the share is used up. It is a StopTest.
bool budget_spend(void *budget, int new_nodes);

// About how many positions the whole budget can judge.
double budget_nodes(const Budget *budget);

#endif
