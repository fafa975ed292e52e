// Single statements, for the files of the store that keep something other than games.
#ifndef BASTIDE_STORE_STATEMENT_H
#define BASTIDE_STORE_STATEMENT_H

#include "store.h"

#include <sqlite3.h>

// NULL after a failure, which SQLite's calls on a statement take, and fail with in turn.
sqlite3_stmt *store_prepare(Store *store, const char *sql);

// PUSH_LOOKUP, which runs at each turn and so is kept prepared. Reset it after use.
sqlite3_stmt *store_push_lookup(Store *store);

// Runs a statement that changes something, and frees it. The change is on disk on return.
bool store_write(Store *store, sqlite3_stmt *statement, Refusal *refusal);

#endif
