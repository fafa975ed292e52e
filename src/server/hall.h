// The tables in use. The hall loads them, makes their changes last, tells their watchers, and acts
// for their bots and clocks. All that matters is in the store, so any table may leave memory.
#ifndef BASTIDE_HALL_H
#define BASTIDE_HALL_H

#include "store.h"
#include "streams.h"

typedef struct Hall Hall;

Hall *hall_new(struct event_base *base, Store *store, Streams *streams);
void hall_free(Hall *hall);

// The table with its clocks up to date. It is valid until the event loop goes on.
Table *hall_open(Hall *hall, const char *id, Refusal *refusal);

// Ends an attempt to change an open table: `changed` is its result, and `refusal` its reason. A
// change is saved and announced. After false, the table must not be used again.
bool hall_commit(Hall *hall, Table *table, bool changed, Refusal *refusal);

// Saves a new table and takes its record, in either case. `follows`, which may be NULL, is an open
// table that has it as its rematch, and is committed with it.
bool hall_add(Hall *hall, Table *table, Table *follows, Refusal *refusal);

int hall_table_count(const Hall *hall);

#endif
