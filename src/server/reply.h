// Sending answers: their headers, compression, validators and the log line.
#ifndef BASTIDE_REPLY_H
#define BASTIDE_REPLY_H

#include "emit.h"
#include "refusal.h"

#include <event2/http.h>
#include <netinet/in.h>

#define TYPE_JSON "application/json"
#define TYPE_SVG "image/svg+xml"
#define CACHE_BRIEFLY "private, no-cache"
#define CACHE_FOR_A_DAY "max-age=86400"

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
const char *request_header(const Exchange *exchange, const char *name); // NULL if absent.
void reply_header(const Exchange *exchange, const char *name, const char *value);

// Compresses content ahead of time, on any thread. False without memory.
bool reply_compress(const Text *text, Text *gzipped);

// These are all true, so that a handler can end with one. They free the text that they are given.
bool reply_content(const Exchange *exchange, Status status, Content content);
bool reply_text(const Exchange *exchange, const char *type, const char *caching, Text *text);
bool reply_json(const Exchange *exchange, Status status, Emitter *json);

void reply_refusal(const Exchange *exchange, const Refusal *refusal);
void reply_begin_stream(const Exchange *exchange);

#endif
