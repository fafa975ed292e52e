#include "exchange.h"

#include "journal.h"
#include "stopwatch.h"

#include <event2/buffer.h>
#include <stdio.h>
#include <string.h>
#define ZLIB_CONST
#include <zlib.h>

enum { LEAST_GZIPPED_BYTES = 1024, GZIP_WINDOW = 15 + 16, GZIP_MEMORY = 8 };

static const char policy[] =
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; "
    "connect-src 'self'; worker-src 'self'; base-uri 'none'; form-action 'none'; "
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

static bool exchange_request_header_has(const Exchange *exchange, const char *name,
                                        const char *part) {
    const char *value = exchange_request_header(exchange, name);
    return value && strstr(value, part);
}

void exchange_add_header(const Exchange *exchange, const char *name, const char *value) {
    evhttp_add_header(evhttp_request_get_output_headers(exchange->request), name, value);
}

static void begin_reply(const Exchange *exchange, Status status, const Content *content) {
    exchange_add_header(exchange, "Content-Type", content->type);
    exchange_add_header(exchange, "Cache-Control", content->caching);
    exchange_add_header(exchange, "Content-Security-Policy", policy);
    exchange_add_header(exchange, "X-Content-Type-Options", "nosniff");
    exchange_add_header(exchange, "Referrer-Policy", "same-origin");
    exchange_add_header(exchange, "Cross-Origin-Resource-Policy", "same-origin");
    journal("%s %s %d %zu %.1fms", exchange->client, exchange->label, status, content->length,
            (double)(stopwatch_us() - exchange->began_at) / 1000);
}

static bool gzip(const Content *content, int level, Text *out) {
    z_stream stream = {.next_in = (const Bytef *)content->bytes, .avail_in = (uInt)content->length};
    int result =
        deflateInit2(&stream, level, Z_DEFLATED, GZIP_WINDOW, GZIP_MEMORY, Z_DEFAULT_STRATEGY);
    while (result == Z_OK) {
        char part[16 << 10];
        stream.next_out = (Bytef *)part;
        stream.avail_out = sizeof part;
        result = deflate(&stream, Z_FINISH);
        text_add_bytes(out, part, sizeof part - stream.avail_out);
    }
    deflateEnd(&stream);
    if (result != Z_STREAM_END || out->failed) {
        text_free(out);
    }
    return out->length > 0;
}

bool content_compress(const Text *text, Text *gzipped) {
    return gzip(&(Content){.bytes = text_string(text), .length = text->length},
                Z_DEFAULT_COMPRESSION, gzipped);
}

static void compress_content(const Exchange *exchange, Content *content, Text *scratch) {
    if (content->length < LEAST_GZIPPED_BYTES ||
        !exchange_request_header_has(exchange, "Accept-Encoding", "gzip")) {
        return;
    }
    Text *out = content->gzipped ? content->gzipped : scratch;
    if (out->length || gzip(content, content->gzipped ? Z_BEST_COMPRESSION : Z_BEST_SPEED, out)) {
        exchange_add_header(exchange, "Content-Encoding", "gzip");
        content->bytes = out->bytes;
        content->length = out->length;
    }
}

// Tags the content, and says whether the client has it already.
static bool client_has(const Exchange *exchange, const Content *content) {
    char tag[48];
    snprintf(tag, sizeof tag, "W/\"%lx-%zx\"",
             crc32_z(0, (const Bytef *)content->bytes, content->length), content->length);
    exchange_add_header(exchange, "ETag", tag);
    exchange_add_header(exchange, "Vary", "Accept-Encoding, Authorization, Bastide-Token");
    return exchange_request_header_has(exchange, "If-None-Match", tag + strlen("W/"));
}

void exchange_send_content(const Exchange *exchange, Status status, Content content) {
    enum evhttp_cmd_type method = evhttp_request_get_command(exchange->request);
    if (status == STATUS_OK && method != EVHTTP_REQ_POST && client_has(exchange, &content)) {
        status = STATUS_NOT_MODIFIED;
        content.length = 0;
    }
    Text scratch = {0};
    compress_content(exchange, &content, &scratch);
    if (method != EVHTTP_REQ_HEAD) {
        evbuffer_add(evhttp_request_get_output_buffer(exchange->request), content.bytes,
                     content.length);
    }
    begin_reply(exchange, status, &content);
    evhttp_send_reply(exchange->request, (int)status, status_phrase(status), NULL);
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
    exchange_add_header(exchange, "X-Accel-Buffering",
                        "no"); // Or nginx would hold the events back.
    begin_reply(exchange, STATUS_OK,
                &(Content){.type = "text/event-stream", .caching = "no-store"});
    evhttp_send_reply_start(exchange->request, STATUS_OK, NULL);
}
