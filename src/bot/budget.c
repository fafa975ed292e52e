#include "budget.h"

#include "stopwatch.h"

#include <float.h>

enum { MICROSECONDS_A_NODE = 2 };

void budget_start(Budget *budget, const BotOrders *orders) {
    int ms = orders->ms || orders->nodes ? orders->ms : BOT_DEFAULT_MS;
    *budget = (Budget){stopwatch_us(), (int64_t)ms * 1000, orders->nodes, orders->cancel, 1, 0};
}

bool budget_spend(void *context, int new_nodes) {
    Budget *budget = context;
    uint64_t nodes = atomic_fetch_add(&budget->nodes, (uint64_t)new_nodes) + (uint64_t)new_nodes;
    return (budget->node_limit && (double)nodes >= budget->share * (double)budget->node_limit) ||
           (budget->duration &&
            (double)(stopwatch_us() - budget->start) >= budget->share * (double)budget->duration) ||
           (budget->cancel && atomic_load(budget->cancel));
}

double budget_nodes(const Budget *budget) {
    double by_time = budget->duration ? (double)budget->duration / MICROSECONDS_A_NODE : DBL_MAX;
    double by_count = budget->node_limit ? (double)budget->node_limit : DBL_MAX;
    return by_time < by_count ? by_time : by_count;
}
