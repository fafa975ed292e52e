// The messages that the seats of a game send each other.
#ifndef BASTIDE_STORE_TALK_H
#define BASTIDE_STORE_TALK_H

#include "host.h"
#include "store.h"

// Part of a released migration, so it never changes.
#define TALK_SCHEMA                                                                                \
    "CREATE TABLE talk (game TEXT NOT NULL, number INTEGER NOT NULL, seat INTEGER NOT NULL,"       \
    "                   reaction INTEGER NOT NULL, text TEXT NOT NULL, time INTEGER NOT NULL,"     \
    "                   PRIMARY KEY (game, number)) WITHOUT ROWID;"                                \
    "CREATE TRIGGER talk_goes AFTER DELETE ON games"                                               \
    "  BEGIN DELETE FROM talk WHERE game = old.id; END;"

// These two are members of Host.
bool store_add_message(Store *store, const Table *table, const Message *message, Refusal *refusal);
void store_write_messages(Store *store, const Table *table, int count, unsigned muted,
                          Emitter *out);

#endif
