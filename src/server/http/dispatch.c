#include "dispatch.h"

#include "analyses.h"
#include "pacing.h"
#include "routes.h"
#include "server_host.h"
#include "server_limits.h"
#include "server_parts.h"
#include "site.h"
#include "stopwatch.h"
#include "system.h"
#include "uploads.h"

#include <event2/buffer.h>
#include <event2/keyvalq_struct.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

typedef struct {
    Server *server;
    Exchange exchange;
    struct evkeyvalq query;
    Request request;
    Refusal refusal;
    bool stays_on_loop; // A worker has tried it, and could not answer.
} Incoming;

static const char *method_name(struct evhttp_request *request) {
    switch (evhttp_request_get_command(request)) {
    case EVHTTP_REQ_GET:
        return "GET";
    case EVHTTP_REQ_HEAD:
        return "HEAD";
    case EVHTTP_REQ_POST:
        return "POST";
    default:
        return "OTHER";
    }
}

// A proxy in front may ask for a password, and then needs Authorization for itself.
static const char *token_of(const Exchange *exchange) {
    const char *own = exchange_request_header(exchange, "Bastide-Token");
    if (own) {
        return own;
    }
    const char *header = exchange_request_header(exchange, "Authorization");
    const size_t scheme = strlen("Bearer ");
    return header && strncasecmp(header, "Bearer ", scheme) == 0 ? header + scheme : NULL;
}

static const char *find_parameter(const void *query, const char *name) {
    return evhttp_find_header(query, name);
}

static bool read_request(Incoming *incoming) {
    struct evhttp_request *http = incoming->exchange.request;
    const char *query = evhttp_uri_get_query(evhttp_request_get_evhttp_uri(http));
    if (evhttp_parse_query_str(query ? query : "", &incoming->query) != 0) {
        return REFUSE(&incoming->refusal, STATUS_BAD_REQUEST, "a query is NAME=VALUE&NAME=VALUE");
    }
    Request *request = &incoming->request;
    struct evbuffer *input = evhttp_request_get_input_buffer(http);
    request->parameter = find_parameter;
    request->query = &incoming->query;
    request->token = token_of(&incoming->exchange);
    request->length = evbuffer_get_length(input);
    return true;
}

static bool has_many_values(const Request *request) {
    size_t count = 0;
    for (size_t i = 0; request->length <= MAX_JSON_BYTES && i < request->length; i++) {
        count += request->body[i] == ',' || request->body[i] == '[' || request->body[i] == '{';
    }
    return count > MAX_BODY_VALUES;
}

static bool read_body(Incoming *incoming) {
    Request *request = &incoming->request;
    struct evbuffer *input = evhttp_request_get_input_buffer(incoming->exchange.request);
    request->body = request->length ? (const char *)evbuffer_pullup(input, -1) : "";
    if (!request->body) {
        return REFUSE_NO_MEMORY(&incoming->refusal);
    }
    return request->length <= LONG_BODY_BYTES || incoming->stays_on_loop ||
           !has_many_values(request) ||
           REFUSE(&incoming->refusal, STATUS_TOO_LARGE, "this body may have at most %d values",
                  MAX_BODY_VALUES);
}

// The log names a game by the start of its id, which is not enough to watch it.
static void write_label(Incoming *incoming, const char *pattern, const char *game) {
    char *label = incoming->exchange.label;
    const size_t size = sizeof incoming->exchange.label;
    if (*game) {
        snprintf(label, size, "%s /api/games/%.8s%s", incoming->request.method, game,
                 strchr(pattern, '*') + 1);
    } else {
        snprintf(label, size, "%s %s", incoming->request.method, pattern ? pattern : "(unknown)");
    }
}

static bool deliver(Incoming *incoming, Answer *answer) {
    Server *server = incoming->server;
    const Exchange *exchange = &incoming->exchange;
    Refusal *refusal = &incoming->refusal;
    if (answer->allowed) {
        exchange_add_header(exchange, "Allow", answer->allowed);
    }
    switch (answer->kind) {
    case ANSWER_WHEN_SAVED:
        table_cache_reply(server->tables, answer->table, exchange, answer->reply);
        return true;
    case ANSWER_BY_JOB:
        return answer->job.kind == JOB_PICTURE
                   ? pictures_answer(server->pictures, exchange, &answer->job, refusal)
                   : analyses_answer(server->queue, exchange, &answer->job, refusal);
    case ANSWER_BY_STREAM:
        return streams_open(server->streams, exchange, answer->table,
                            find_parameter(&incoming->query, "as"),
                            find_parameter(&incoming->query, "lease"), refusal);
    default:
        exchange_send(exchange, answer->reply);
        return true;
    }
}

static void answer_request(Server *server, const Exchange *exchange, bool stays_on_loop);

static void on_upload_read(void *context, const Exchange *exchange, Answer *answer, Table *made) {
    Incoming incoming = {context, .exchange = *exchange};
    if (!answer) {
        answer_request(incoming.server, exchange, true);
        return;
    }
    if (made->record) {
        answer->table = table_cache_add(incoming.server->tables, exchange_client(exchange), made,
                                        &incoming.refusal);
    }
    if (made->record && !answer->table) {
        text_free(&answer->reply.body);
        exchange_refuse(exchange, &incoming.refusal);
    } else if (!deliver(&incoming, answer)) {
        exchange_refuse(exchange, &incoming.refusal);
    }
}

static bool answer_by_route(Incoming *incoming, const char *pattern) {
    Server *server = incoming->server;
    const Request *request = &incoming->request;
    ServerHost host = server_host(server, exchange_client(&incoming->exchange));
    if (!incoming->stays_on_loop && pattern && strcmp(request->method, "POST") == 0 &&
        uploads_takes(pattern, request->length)) {
        return uploads_read(server->queue, &host.host, &incoming->exchange, pattern, on_upload_read,
                            server, &incoming->refusal);
    }
    if (!read_body(incoming)) {
        return false;
    }
    Answer answer;
    routes_answer(&host.host, request, &answer);
    if (host.awaited) {
        text_free(&answer.reply.body);
        return wait_list_add(host.awaited, &incoming->exchange, &incoming->refusal);
    }
    if (pattern) {
        write_label(incoming, pattern, answer.game.text);
    }
    return deliver(incoming, &answer);
}

static bool answer_incoming(Incoming *incoming) {
    Server *server = incoming->server;
    const char *own_pattern = site_pattern(incoming->request.path);
    const char *pattern = own_pattern ? own_pattern : routes_pattern(incoming->request.path);
    write_label(incoming, pattern, "");
    if (!address_check_request(&server->address, &incoming->exchange, &incoming->refusal)) {
        return false;
    }
    if (own_pattern) {
        return site_answer(server, &incoming->exchange, incoming->request.path, &incoming->refusal);
    }
    return (!pattern || read_request(incoming)) && answer_by_route(incoming, pattern);
}

static void answer_request(Server *server, const Exchange *exchange, bool stays_on_loop) {
    const char *path = evhttp_uri_get_path(evhttp_request_get_evhttp_uri(exchange->request));
    Incoming incoming = {
        server, *exchange,
        .request = {.method = method_name(exchange->request), .path = path ? path : ""},
        .stays_on_loop = stays_on_loop};
    if (!answer_incoming(&incoming)) {
        exchange_refuse(&incoming.exchange, &incoming.refusal);
    }
    evhttp_clear_headers(&incoming.query);
}

static void answer_and_charge(void *server, const Exchange *exchange) {
    Client *client = NULL;
    client_keep(&client, exchange_client(exchange));
    int64_t began = system_thread_time();
    answer_request(server, exchange, false);
    client_charge_loop(client, system_thread_time() - began);
    client_keep(&client, NULL);
}

void dispatch_resume(void *server, const Exchange *exchange) {
    pacing_admit(((Server *)server)->base, exchange, (Resume){answer_and_charge, server});
}

void dispatch_request(struct evhttp_request *request, void *context) {
    Server *server = context;
    Exchange exchange = {request, server->connections, server->compressor,
                         .began_at = stopwatch_us(), .label = "-"};
    address_name_client(&server->address, &exchange);
    if (!connections_begin_answer(server->connections, request, exchange.address)) {
        evhttp_send_error(request, STATUS_BUSY, NULL);
        return;
    }
    client_note_request(exchange_client(&exchange));
    dispatch_resume(server, &exchange);
}
