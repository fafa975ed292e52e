#include "budget.h"

#include "stopwatch.h"

#include <float.h>

#define SEARCH_SHARE 0.35

void budget_start(Budget *budget, const BotOrders *orders) {
    int ms = orders->ms || orders->nodes ? orders->ms : BOT_DEFAULT_MS;
    *budget = (Budget){.start = stopwatch_us(),
                       .duration = (int64_t)ms * 1000,
                       .node_limit = orders->nodes,
                       .cancel = orders->cancel,
                       .threads = orders->threads > 1 ? orders->threads : 1};
}

// How much of the nearer limit has been used, from 0 up.
static double share_used(const Budget *budget, uint64_t nodes) {
    double by_count = budget->node_limit ? (double)nodes / (double)budget->node_limit : 0;
    double by_time =
        budget->duration ? (double)(stopwatch_us() - budget->start) / (double)budget->duration : 0;
    return by_count > by_time ? by_count : by_time;
}

double budget_nodes(const Budget *budget) {
    double by_count = budget->node_limit ? (double)budget->node_limit : DBL_MAX;
    int64_t elapsed = budget->duration ? stopwatch_us() - budget->start : 0;
    if (elapsed == 0) {
        return by_count;
    }
    double by_time =
        (double)budget->nodes / budget->threads * (double)budget->duration / (double)elapsed;
    return by_time < by_count ? by_time : by_count;
}

// Decides once, so that the threads agree.
static bool plans_solver(Budget *budget) {
    SolverPlan undecided = SOLVER_UNDECIDED;
    if (budget->solver == SOLVER_UNDECIDED) {
        SolverPlan plan = budget->solver_cost < budget_nodes(budget) ? SOLVER_YES : SOLVER_NO;
        atomic_compare_exchange_strong(&budget->solver, &undecided, plan);
    }
    return budget->solver == SOLVER_YES;
}

bool budget_spend(void *context, int new_nodes) {
    Budget *budget = context;
    uint64_t nodes = atomic_fetch_add(&budget->nodes, (uint64_t)new_nodes) + (uint64_t)new_nodes;
    double used = share_used(budget, nodes);
    return used >= 1 || (used >= SEARCH_SHARE && plans_solver(budget)) ||
           (budget->cancel && atomic_load(budget->cancel));
}

void budget_offer_solver(Budget *budget, double cost) {
    budget->solver_cost = cost;
    budget->solver = SOLVER_UNDECIDED;
}

bool budget_take_solver(Budget *budget) {
    bool planned = plans_solver(budget);
    budget->solver = SOLVER_NO;
    return planned;
}
