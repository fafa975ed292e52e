// The database: one row of text for each game, on disk before a save returns.
#ifndef BASTIDE_STORE_H
#define BASTIDE_STORE_H

#include "stored_table.h"

typedef struct Store Store;

// Makes the folder if need be. Refuses one that another server uses, or a newer version's. On a
// full disk it opens for reading, and is not healthy.
Store *store_open(const char *folder, Error *error);
void store_close(Store *store);

// Leaves the server's address where a second server on this folder will find and name it.
void store_sign(Store *store, const char *address);

// Milliseconds that servers have run on this database. Game clocks follow it, so they stand still
// while no server runs, and while nothing can be saved. store_save_uptime bounds what a crash takes
// off it, and finds out when a failing disk works again.
int64_t store_uptime(const Store *store);
void store_save_uptime(Store *store);

// False from a failed write until one succeeds.
bool store_is_healthy(const Store *store);

// Saves all of the tables or none.
bool store_save(Store *store, const Table *const *tables, int count, Refusal *refusal);

// A game's state and record, as text. The caller frees `row`, also after a refusal.
bool store_read(Store *store, const char *id, StoredTable *row, Refusal *refusal);

// The same as a table. The caller frees `table->record`.
bool store_load(Store *store, const char *id, Table *table, Refusal *refusal);

// Writes the game's summary, if there is such a game. False if that is damaged.
bool store_summary(Store *store, const char *id, Emitter *out);

typedef struct {
    Secret id;
    bool for_bot; // Rather than for a time.
} DueGame;

// Lists games whose wake time has come, in order of id from just after `after`.
int store_due(Store *store, const char *after, DueGame *games, int most);

// For checkpoints.c. Only store_copy_log may be called on another thread.
bool store_log_is_long(const Store *store);
void store_copy_log(const Store *store);
void store_end_log_copy(Store *store);

#endif
