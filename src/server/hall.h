// The tables in use. The hall loads them, makes their changes last, tells their watchers, and acts
// for their bots and clocks. All that matters is in the store, so any table may leave memory.
#ifndef BASTIDE_HALL_H
#define BASTIDE_HALL_H

#include "store.h"
#include "streams.h"

typedef struct Hall Hall;

Hall *hall_new(struct event_base *base, Store *store, Streams *streams);
void hall_free(Hall *hall);

// The table as it is on disk, with its clocks up to date. It is valid until the event loop goes on.
Table *hall_open(Hall *hall, const char *id, Refusal *refusal);

// Ends an attempt to change an open table: `changed` is its result, and `refusal` its reason. A
// change gets the next version, and is saved with all others of this round of the event loop,
// since waiting for the disk takes longer than anything else. After false the table may be gone.
bool hall_commit(Hall *hall, Table *table, bool changed, const Refusal *refusal);

// The same for a new table. The hall takes its record, also when it gives NULL.
Table *hall_add(Hall *hall, const Table *table, Refusal *refusal);

// Sends this answer once a table that was just committed or added is on disk, or else a refusal.
// It takes the text, and is always true.
bool hall_reply(Table *table, const Exchange *exchange, Status status, const Emitter *json);

int hall_table_count(const Hall *hall);

#endif
