// Turns an HTTP request into one of the application's, and its answer into an HTTP reply.
#ifndef BASTIDE_DISPATCH_H
#define BASTIDE_DISPATCH_H

#include "exchange.h"

// The callback for evhttp, whose context is the server.
void dispatch_request(struct evhttp_request *request, void *context);

// Takes up a request that has waited, from the start.
void dispatch_resume(void *server, const Exchange *exchange);

#endif
