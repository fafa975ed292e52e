// What evhttp 2.1 lacks: a cap on connections, a deadline for a whole request, a cap on all the
// requests that are still arriving, and refusals in JSON.
#ifndef BASTIDE_CONNECTIONS_H
#define BASTIDE_CONNECTIONS_H

#include <event2/http.h>
#include <stdbool.h>

typedef struct Connections Connections;

// Also sets the process's limit on open files. Free it after `http`.
Connections *connections_new(struct evhttp *http);
void connections_free(Connections *connections);

// MAX_CONNECTIONS, or fewer if the system allows too few open files.
int connections_most(const Connections *connections);

// Tells that a request has wholly arrived. False if it must not be acted on.
bool connections_begin_answer(Connections *connections, struct evhttp_request *request);

// Calls back, just once, when the request's connection closes.
void connections_on_close(Connections *connections, struct evhttp_request *request,
                          void (*callback)(void *context), void *context);

#endif
