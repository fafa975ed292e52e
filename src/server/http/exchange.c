#include "exchange.h"

#include "journal.h"
#include "stopwatch.h"

#include <event2/buffer.h>
#include <stdlib.h>
#include <string.h>

// About what it costs the event loop to read a request and write its reply, which no clock is on.
enum { EXCHANGE_US = 50, BYTES_A_MICROSECOND = 1000 };

static const char policy[] =
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; "
    "connect-src 'self'; worker-src 'self'; manifest-src 'self'; base-uri 'none'; form-action "
    "'none'; "
    "frame-ancestors 'none'";

// NULL for those that evhttp knows.
const char *status_phrase(Status status) {
    switch (status) {
    case STATUS_BAD_REQUEST:
        return "Bad Request";
    case STATUS_TOO_SLOW:
        return "Request Timeout";
    case STATUS_TOO_LARGE:
        return "Content Too Large";
    case STATUS_ILLEGAL:
        return "Unprocessable Content";
    case STATUS_TOO_MANY:
        return "Too Many Requests";
    case STATUS_BUSY:
        return "Service Unavailable";
    case STATUS_CANNOT_SAVE:
        return "Insufficient Storage";
    default:
        return NULL;
    }
}

const char *exchange_request_header(const Exchange *exchange, const char *name) {
    return evhttp_find_header(evhttp_request_get_input_headers(exchange->request), name);
}

Client *exchange_client(const Exchange *exchange) {
    return connections_client(exchange->connections, exchange->request);
}

// When the client leaves, evhttp parts the request from the connection and leaves it to us.
void exchange_abandon(const Exchange *exchange) {
    if (!evhttp_request_get_connection(exchange->request)) {
        evhttp_request_free(exchange->request);
    }
}

void exchange_add_header(const Exchange *exchange, const char *name, const char *value) {
    evhttp_add_header(evhttp_request_get_output_headers(exchange->request), name, value);
}

static void add_headers(const Exchange *exchange, const Content *content) {
    exchange_add_header(exchange, "Content-Type", content->type);
    exchange_add_header(exchange, "Cache-Control", content->caching);
    exchange_add_header(exchange, "Content-Security-Policy", policy);
    exchange_add_header(exchange, "X-Content-Type-Options", "nosniff");
    exchange_add_header(exchange, "Referrer-Policy", "same-origin");
    exchange_add_header(exchange, "Cross-Origin-Resource-Policy", "same-origin");
}

static void log_reply(const Exchange *exchange, Status status, size_t length) {
    journal("%s %s %d %zu %.1fms", exchange->address, exchange->label, status, length,
            (double)(stopwatch_us() - exchange->began_at) / 1000);
}

// Tags the content, and says whether the client has it already.
static bool client_has(const Exchange *exchange, const Content *content) {
    ContentTag tag = content_tag(content);
    exchange_add_header(exchange, "ETag", tag.text);
    exchange_add_header(exchange, "Vary", "Accept-Encoding, Authorization, Bastide-Token");
    const char *known = exchange_request_header(exchange, "If-None-Match");
    return known && strstr(known, tag.text + strlen("W/"));
}

static void end_loan(const void *bytes, size_t length, void *argument) {
    (void)bytes, (void)length;
    Loan *loan = argument;
    loan->end(loan->context);
    free(loan);
}

static bool lend_body(struct evbuffer *body, Content *content) {
    if (!content->loan.end) {
        return evbuffer_add_reference(body, content->bytes, content->length, NULL, NULL) == 0;
    }
    Loan *loan = malloc(sizeof *loan);
    if (!loan || evbuffer_add_reference(body, content->bytes, content->length, end_loan, loan)) {
        free(loan);
        return false;
    }
    *loan = content->loan;
    content->loan.end = NULL;
    return true;
}

static bool add_body(const Exchange *exchange, Content *content) {
    struct evbuffer *body = evhttp_request_get_output_buffer(exchange->request);
    if (!content->length || evhttp_request_get_command(exchange->request) == EVHTTP_REQ_HEAD) {
        return true;
    }
    return content->loan.offered ? lend_body(body, content)
                                 : evbuffer_add(body, content->bytes, content->length) == 0;
}

void exchange_send_content(const Exchange *exchange, Status status, Content content) {
    enum evhttp_cmd_type method = evhttp_request_get_command(exchange->request);
    if (status == STATUS_OK && method != EVHTTP_REQ_POST && client_has(exchange, &content)) {
        status = STATUS_NOT_MODIFIED;
        content.length = 0;
    }
    Text scratch = {0};
    bool compressed = content_takes_gzip(exchange_request_header(exchange, "Accept-Encoding")) &&
                      content_compress(&content, exchange->compressor, &scratch);
    if (!add_body(exchange, &content)) {
        status = STATUS_BUSY; // What was asked has been done, so the client should ask again.
    } else if (compressed) {
        exchange_add_header(exchange, "Content-Encoding", "gzip");
    }
    if (content.loan.end) {
        content.loan.end(content.loan.context);
    }
    Client *client = exchange_client(exchange);
    if (client) {
        client_charge_loop(client, EXCHANGE_US + (int64_t)content.length / BYTES_A_MICROSECOND);
    }
    add_headers(exchange, &content);
    connections_reply(exchange->connections, exchange->request, status, !content.loan.offered);
    log_reply(exchange, status, content.length);
    text_free(&scratch);
}

void exchange_send(const Exchange *exchange, Reply reply) {
    Content content = {reply.type, reply.caching, text_string(&reply.body),
                       .length = reply.body.length};
    if (reply.body.failed) {
        reply.status = STATUS_FAULT;
        content =
            (Content){TYPE_JSON, "no-store", INCOMPLETE_JSON, .length = strlen(INCOMPLETE_JSON)};
    } else if (reply.status == STATUS_UNAUTHORIZED) {
        exchange_add_header(exchange, "WWW-Authenticate", "Bearer");
    } else if (reply.status == STATUS_TOO_MANY || reply.status == STATUS_BUSY) {
        exchange_add_header(exchange, "Retry-After", "5");
    }
    exchange_send_content(exchange, reply.status, content);
    text_free(&reply.body);
}

void exchange_refuse(const Exchange *exchange, const Refusal *refusal) {
    exchange_send(exchange, reply_refusal(refusal));
}

void exchange_begin_stream(const Exchange *exchange) {
    // HTTP/1.0 has no chunks, so only closing can end its stream. With keep-alive, evhttp would
    // state a length of 0. In HTTP/1.1 the header makes no difference to a reply that never ends.
    while (evhttp_remove_header(evhttp_request_get_input_headers(exchange->request),
                                "Connection") == 0) {
    }
    exchange_add_header(exchange, "X-Accel-Buffering",
                        "no"); // Or nginx would hold the events back.
    add_headers(exchange, &(Content){.type = "text/event-stream", .caching = "no-store"});
    log_reply(exchange, STATUS_OK, 0);
    evhttp_send_reply_start(exchange->request, STATUS_OK, NULL);
}
