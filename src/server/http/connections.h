// What evhttp 2.1 lacks: caps on connections and on the bytes that they hold, shared fairly among
// clients; a deadline for a whole request; and refusals in JSON.
#ifndef BASTIDE_CONNECTIONS_H
#define BASTIDE_CONNECTIONS_H

#include "clients.h"

#include <event2/http.h>

typedef struct Connections Connections;

// Also sets the process's limit on open files. Free it after `http`.
Connections *connections_new(struct evhttp *http, Clients *clients);
void connections_free(Connections *connections);

// Tells that a request has wholly arrived, and from whom. False if it must not be acted on.
bool connections_begin_answer(Connections *connections, struct evhttp_request *request,
                              const char *address);

// Whose request it is, or NULL once its connection has closed.
Client *connections_client(const Connections *connections, struct evhttp_request *request);

// Counts the request as an event stream, if there is room or another client must make some.
bool connections_add_stream(Connections *connections, struct evhttp_request *request,
                            Refusal *refusal);

// Sends the request's headers and body. If that is a copy, it counts until the client has taken it.
void connections_reply(Connections *connections, struct evhttp_request *request, Status status,
                       bool is_copy);

// Writes what it can of a reply that has begun, at once.
void connections_flush(struct evhttp_request *request);

// Listens for the end of the request's connection, and then calls back, just once. NULL stops that.
void connections_on_close(Connections *connections, struct evhttp_request *request,
                          void (*callback)(void *context), void *context);

#endif
