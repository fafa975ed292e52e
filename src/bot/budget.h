// What a search may spend, shared by its threads. The search itself reads no clock.
#ifndef BASTIDE_BUDGET_H
#define BASTIDE_BUDGET_H

#include "bot.h"

// Whether the search has to leave most of the budget to the endgame solver.
typedef enum { SOLVER_NO, SOLVER_UNDECIDED, SOLVER_YES } SolverPlan;

typedef struct {
    int64_t start, duration; // In microseconds. A duration of 0 is no limit.
    uint64_t node_limit;     // 0 is no limit.
    const atomic_bool *cancel;
    int threads;
    _Atomic uint64_t nodes;
    _Atomic SolverPlan solver;
    double solver_cost; // In the search's nodes.
} Budget;

void budget_start(Budget *budget, const BotOrders *orders);

// Counts nodes, and says whether to stop. It is a StopTest.
bool budget_spend(void *budget, int new_nodes);

// About how many positions the whole budget can judge on one thread, at the speed so far.
double budget_nodes(const Budget *budget);

// The search then stops after a third of the budget, if by its speed so far the whole covers
// `cost`.
void budget_offer_solver(Budget *budget, double cost);

// Ends the search's part, and says whether the solver is to have the rest.
bool budget_take_solver(Budget *budget);

#endif
