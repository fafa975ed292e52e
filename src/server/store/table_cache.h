// The tables in use. The cache loads them, makes their changes last, tells their watchers, and acts
// for their bots and clocks. All that matters is in the store, so any table may leave memory.
#ifndef BASTIDE_TABLE_CACHE_H
#define BASTIDE_TABLE_CACHE_H

#include "streams.h"
#include "table_loader.h"

typedef struct TableCache TableCache;

// What it works with. All must outlive it.
typedef struct {
    struct event_base *base;
    Store *store;
    Streams *streams;
    Queue *queue;
    Client *house;
    Resume resume; // For a request that has waited for its table.
} TableCacheParts;

TableCache *table_cache_new(TableCacheParts parts);

// To end: empty it, which saves all changes and cancels the bots; stop the queue; and free it.
void table_cache_empty(TableCache *cache);
void table_cache_free(TableCache *cache);

// The table as it is on disk, with its clocks up to date. It is valid until the event loop goes on.
// A long one is refused while it is being read: see table_loader_waiting.
Table *table_cache_open(TableCache *cache, Client *client, const char *id, Refusal *refusal);
TableLoader *table_cache_loader(const TableCache *cache);

// Gives a changed table its next version, and saves it with all others of this round of the event
// loop, since waiting for the disk takes longer than anything else. The client pays for that, and
// for the bots' moves that follow.
void table_cache_save(TableCache *cache, Client *client, Table *table);

// The same for a new table. The cache takes its record, also when it gives NULL.
Table *table_cache_add(TableCache *cache, Client *client, const Table *table, Refusal *refusal);

// For Host.view_memo. Only the last few tables that were viewed have one.
Text *table_cache_memo(TableCache *cache, const Table *table);

// Writes the summary of a game, unless there is none or it is damaged.
void table_cache_summary(TableCache *cache, Client *client, const char *id, Emitter *out);

// Drops a table that has no unsaved change, so that it is loaded afresh.
void table_cache_forget(TableCache *cache, Table *table);

// Sends this reply once a table that was just saved or added is on disk, or else a refusal.
void table_cache_reply(TableCache *cache, Table *table, const Exchange *exchange, Reply reply);

int table_cache_count(const TableCache *cache);

#endif
