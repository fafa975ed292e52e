// What follows from people coming to a table: clocks start, and nobody decides for them any more.
#ifndef BASTIDE_PRESENCE_H
#define BASTIDE_PRESENCE_H

#include "table.h"

// The seats that a stream's `as` parameter stands for. `tickets` may be NULL.
unsigned presence_of_tickets(const Table *table, const char *tickets);

// Stops the clocks until everyone has come, if the game has clocks and more than one screen.
void presence_await_all(Table *table);

// The seats that the clocks are waiting for.
unsigned presence_awaited(const Table *table, unsigned present);

// Says whether the table has changed.
bool presence_note(Table *table, unsigned present);

#endif
