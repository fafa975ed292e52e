// Long requests that make a game or check a file. Reading one can take a second, so its route runs
// on a worker, with a host that only notes the game that it makes.
#ifndef BASTIDE_UPLOADS_H
#define BASTIDE_UPLOADS_H

#include "exchange.h"
#include "queue.h"
#include "routes.h"

// Called on the event loop. With an answer, `made` is the table that must be added before it is
// sent, or has no record; the callee takes both. With none, the route needed the server's own host,
// and the request must be answered again.
typedef void OnUploadRead(void *context, const Exchange *exchange, Answer *answer, Table *made);

// `pattern` is from routes_pattern.
bool uploads_takes(const char *pattern, size_t length);

// Of the host, only the tiles are used.
bool uploads_read(Queue *queue, const Host *host, const Exchange *exchange, const char *pattern,
                  OnUploadRead *on_read, void *context, Refusal *refusal);

#endif
