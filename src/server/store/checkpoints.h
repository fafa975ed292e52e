// Copies the database's log into the database on a thread of its own. SQLite would do that in a
// commit, and every move would wait for it.
#ifndef BASTIDE_CHECKPOINTS_H
#define BASTIDE_CHECKPOINTS_H

#include "store.h"

#include <event2/event.h>

typedef struct Checkpoints Checkpoints;

// Free it before the store.
Checkpoints *checkpoints_new(struct event_base *base, Store *store);
void checkpoints_free(Checkpoints *checkpoints);

// Starts one if the log is long enough.
void checkpoints_consider(Checkpoints *checkpoints);

#endif
