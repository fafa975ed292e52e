#include "budget.h"

#include <float.h>
#include <time.h>

enum { NANOSECONDS_A_MS = 1000000, NANOSECONDS_A_NODE = 2000 };

static int64_t now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (int64_t)time.tv_sec * 1000 * NANOSECONDS_A_MS + time.tv_nsec;
}

void budget_start(Budget *budget, const BotOrders *orders) {
    int ms = orders->ms || orders->nodes ? orders->ms : BOT_DEFAULT_MS;
    *budget = (Budget){now(), (int64_t)ms * NANOSECONDS_A_MS, orders->nodes, orders->cancel, 1, 0};
}

bool budget_spend(void *context, int new_nodes) {
    Budget *budget = context;
    uint64_t nodes = atomic_fetch_add(&budget->nodes, (uint64_t)new_nodes) + (uint64_t)new_nodes;
    return (budget->node_limit && (double)nodes >= budget->share * (double)budget->node_limit) ||
           (budget->duration &&
            (double)(now() - budget->start) >= budget->share * (double)budget->duration) ||
           (budget->cancel && atomic_load(budget->cancel));
}

double budget_nodes(const Budget *budget) {
    double by_time = budget->duration ? (double)budget->duration / NANOSECONDS_A_NODE : DBL_MAX;
    double by_count = budget->node_limit ? (double)budget->node_limit : DBL_MAX;
    return by_time < by_count ? by_time : by_count;
}
