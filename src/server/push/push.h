// Telling people who are not at a table that it needs them: whom, when, and how often to try.
#ifndef BASTIDE_PUSH_H
#define BASTIDE_PUSH_H

#include "server.h"
#include "store.h"
#include "streams.h"

typedef struct Push Push;

// It follows what the streams announce. `public_url` may be empty; it and the options' strings must
// outlive it.
Push *push_new(struct event_base *base, Store *store, Streams *streams, const PushOptions *options,
               const char *public_url);
void push_free(Push *push);

// These two are members of Host.
bool push_write_key(Push *push, Emitter *out, Refusal *refusal);
bool push_subscribe(Push *push, const Table *table, int seat, const PushRequest *request,
                    Refusal *refusal);

#endif
