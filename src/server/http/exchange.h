// Sending answers: their headers, compression, validators and the log line.
#ifndef BASTIDE_EXCHANGE_H
#define BASTIDE_EXCHANGE_H

#include "reply.h"

#include <event2/http.h>
#include <netinet/in.h>

// A request that is owed an answer. It may be copied, and answered later.
typedef struct {
    struct evhttp_request *request;
    int64_t began_at; // In microseconds.
    char client[INET6_ADDRSTRLEN];
    char label[96]; // What the log says was asked for. It holds nothing that the client wrote.
} Exchange;

typedef struct {
    const char *type, *caching;
    const char *bytes;
    size_t length;
    Text *gzipped; // For content that never changes: where its compressed form is kept.
} Content;

const char *status_phrase(Status status);
const char *exchange_request_header(const Exchange *exchange, const char *name); // NULL if absent.
void exchange_add_header(const Exchange *exchange, const char *name, const char *value);

// Compresses content ahead of time, on any thread. False without memory.
bool content_compress(const Text *text, Text *gzipped);

void exchange_send_content(const Exchange *exchange, Status status, Content content);
void exchange_send(const Exchange *exchange, Reply reply); // Frees its body.
void exchange_refuse(const Exchange *exchange, const Refusal *refusal);
void exchange_begin_stream(const Exchange *exchange);

#endif
