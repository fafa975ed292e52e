// How a bot thinks about its move at a table.
#ifndef BASTIDE_BOT_TURN_H
#define BASTIDE_BOT_TURN_H

#include "table.h"

// For a table that awaits a bot. A host with a queue of bots gives each a `slowdown` above 1, and
// it then thinks that many times less, so that every table still gets its move in time.
BotOrders bot_turn_orders(const Table *table, int slowdown);

#endif
