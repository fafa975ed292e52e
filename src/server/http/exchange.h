// Sending answers: their headers, compression, validators and the log line.
#ifndef BASTIDE_EXCHANGE_H
#define BASTIDE_EXCHANGE_H

#include "connections.h"
#include "content.h"
#include "reply.h"

#include <event2/http.h>
#include <netinet/in.h>

// A request that is owed an answer. It may be copied, and answered later.
typedef struct {
    struct evhttp_request *request;
    Connections *connections;
    Compressor *compressor;
    int64_t began_at; // In microseconds.
    char address[INET6_ADDRSTRLEN];
    char label[96]; // What the log says was asked for. It holds nothing that the client wrote.
} Exchange;

const char *status_phrase(Status status);
const char *exchange_request_header(const Exchange *exchange, const char *name); // NULL if absent.
void exchange_add_header(const Exchange *exchange, const char *name, const char *value);

// Whose request it is. NULL only once a client that nobody listened for has left.
Client *exchange_client(const Exchange *exchange);

// Ends an exchange, unanswered, from the callback that tells of its connection's end.
void exchange_abandon(const Exchange *exchange);

void exchange_send_content(const Exchange *exchange, Status status, Content content);
void exchange_send(const Exchange *exchange, Reply reply); // Frees its body.
void exchange_refuse(const Exchange *exchange, const Refusal *refusal);
void exchange_begin_stream(const Exchange *exchange);

#endif
