// The tables in use. The cache loads them, makes their changes last, tells their watchers, and acts
// for their bots and clocks. All that matters is in the store, so any table may leave memory.
#ifndef BASTIDE_TABLE_CACHE_H
#define BASTIDE_TABLE_CACHE_H

#include "store.h"
#include "streams.h"

typedef struct TableCache TableCache;

TableCache *table_cache_new(struct event_base *base, Store *store, Streams *streams);
void table_cache_free(TableCache *cache);

// The table as it is on disk, with its clocks up to date. It is valid until the event loop goes on.
Table *table_cache_open(TableCache *cache, const char *id, Refusal *refusal);

// Gives a changed table its next version, and saves it with all others of this round of the event
// loop, since waiting for the disk takes longer than anything else.
void table_cache_save(TableCache *cache, Table *table);

// The same for a new table. The cache takes its record, also when it gives NULL.
Table *table_cache_add(TableCache *cache, const Table *table, Refusal *refusal);

// Drops a table that has no unsaved change, so that it is loaded afresh.
void table_cache_forget(TableCache *cache, Table *table);

// Sends this reply once a table that was just saved or added is on disk, or else a refusal.
void table_cache_reply(Table *table, const Exchange *exchange, Reply reply);

int table_cache_count(const TableCache *cache);

#endif
