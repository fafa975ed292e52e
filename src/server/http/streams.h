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
// With a `lease`, in seconds, the stream ends unless one of its seats renews it that often.
bool streams_open(Streams *streams, const Exchange *exchange, const Table *table,
                  const char *tickets, const char *lease, Refusal *refusal);
void streams_renew(Streams *streams, const Table *table, int seat);

// Counts a seat as connected for a while, without a stream.
void streams_note_visit(Streams *streams, const Table *table, int seat);

// Tells all who watch a table of a change that is on disk, and then the one listener, if any.
void streams_announce(Streams *streams, const Table *table);
typedef void OnAnnounce(void *context, const Table *table);
void streams_on_announce(Streams *streams, OnAnnounce *listener, void *context);

// A bit for each seat whose player is there.
unsigned streams_connected(Streams *streams, const Secret *game);

int streams_count(const Streams *streams);

#endif
