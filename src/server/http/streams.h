// Who watches each game: its event streams, and which seats are there. A watched game need not be
// in memory.
#ifndef BASTIDE_STREAMS_H
#define BASTIDE_STREAMS_H

#include "connections.h"
#include "exchange.h"
#include "table.h"

typedef struct Streams Streams;

// Free it after the connections have closed.
Streams *streams_new(struct event_base *base, Connections *connections);
void streams_free(Streams *streams);

// Answers with a stream. `tickets` is the value of `as`, or NULL for a stream of versions alone.
bool streams_open(Streams *streams, const Exchange *exchange, const Table *table,
                  const char *tickets, Refusal *refusal);

// Counts a seat as connected for a while, without a stream.
void streams_note_visit(Streams *streams, const Table *table, int seat);

// Sends the table's new version to all who watch it.
void streams_announce(Streams *streams, const Table *table);

// A bit for each seat whose player is there.
unsigned streams_connected(Streams *streams, const Table *table);

int streams_count(const Streams *streams);

#endif
