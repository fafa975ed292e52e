// The root of the search: ever deeper passes over ever fewer candidates, then the exact endgame.
#ifndef BASTIDE_THINK_H
#define BASTIDE_THINK_H

#include "budget.h"
#include "search.h"

typedef struct {
    Budget *budget;
    bool learned; // Which evaluation.
    int threads;
    int depth_limit;  // In turns; 0 for none.
    const Move *keep; // May be NULL. Searched as deeply as the best move.
    bool solve_all;   // In the endgame, find every move's exact value if there is time.
} ThinkOrders;

// Rates the legal moves of a game that holds no secret from the deciding seat, best first.
// Those whose winning chance is proved have the stage STAGE_EXACT.
// False without memory. Free the list with candidates_free either way.
bool think(const Game *game, const ThinkOrders *orders, Candidates *list);

enum { STAGE_EXACT = 100 };

#endif
