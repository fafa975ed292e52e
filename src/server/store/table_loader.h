// Reads games from the store: a short one at once, a long one on a worker. It remembers those that
// are damaged.
#ifndef BASTIDE_TABLE_LOADER_H
#define BASTIDE_TABLE_LOADER_H

#include "queue.h"
#include "store.h"
#include "wait_list.h"

typedef struct TableLoader TableLoader;

// Takes a table that a worker has read, with its record.
typedef void OnTableRead(void *context, const Table *table);

// Free it after the queue has stopped. `resume` is for the requests that wait for a table.
TableLoader *table_loader_new(Store *store, Queue *queue, Resume resume, OnTableRead *on_read,
                              void *context);
void table_loader_free(TableLoader *loader);

// Gives the table and its record, or refuses. A long game is refused as busy while it is read.
bool table_loader_load(TableLoader *loader, Client *client, const char *id, Table *table,
                       Refusal *refusal);

// The requests that wait for a game that is being read, or NULL if it is not.
WaitList *table_loader_waiting(TableLoader *loader, const char *id);

// Notes a game that cannot be read or saved, until it can. The log tells of each one once.
void table_loader_note_damage(TableLoader *loader, const char *id, const char *cause);
bool table_loader_is_damaged(TableLoader *loader, const char *id);
int table_loader_damaged_count(const TableLoader *loader);

#endif
