// Takes a request through the checks that all routes share, and to its handler.
#include "call.h"

#include "stopwatch.h"
#include "table_setup.h"
#include "view.h"
#include "words.h"

#include <event2/buffer.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

enum {
    POST = 1,  // Otherwise GET or HEAD.
    JSON = 2,  // The body is a JSON object.
    GAME = 4,  // The first star is a game's id.
    TOKEN = 8, // The caller must have one.
};

typedef struct {
    const char *path; // A star stands for any letters up to a slash, or up to the ending after it.
    unsigned traits;
    Handler *handler;
} Route;

static const Route routes[] = {
    {"/api/games", POST | JSON, api_create},
    {"/api/games/check", POST | JSON, api_check},
    {"/api/games/*", GAME, api_view},
    {"/api/games/*/moves", POST | JSON | GAME | TOKEN, api_move},
    {"/api/games/*/actions", POST | JSON | GAME | TOKEN, api_act},
    {"/api/games/*/events", GAME, api_events},
    {"/api/games/*/presence", POST | GAME | TOKEN, api_presence},
    {"/api/games/*/record", GAME, api_record},
    {"/api/games/*/join", POST | JSON | GAME, api_join},
    {"/api/games/*/rematch", POST | GAME | TOKEN, api_rematch},
    {"/api/games/*/analysis", GAME, api_analysis},
    {"/api/games/*/review", GAME, api_review},
    {"/api/games/*/tiles", GAME, api_tiles},
    {"/api/games/*/tiles/*/*.svg", GAME, api_tile_picture},
    {"/api/games/*/landscape.svg", GAME, api_landscape},
    {"/api/summaries", POST | JSON, api_summaries},
    {"/api/imports", POST, api_import},
    {"/api/sets", 0, api_sets},
    {"/api/sets/check", POST | JSON, api_check_sets},
    {"/api/sets/*/*/*.svg", 0, api_set_picture},
    {"/api/symbols/*.svg", 0, api_symbol},
    {"/api/health", 0, api_health},
    {"/api/server", 0, api_server},
};

static const Route page_route = {"(page)", 0, page_file};

static bool path_matches(const char *pattern, const char *path, char words[][WORD_SIZE]) {
    while (*pattern) {
        if (*pattern != '*') {
            if (*pattern++ != *path++) {
                return false;
            }
            continue;
        }
        size_t ending = strcspn(++pattern, "/");
        size_t length = strcspn(path, "/");
        if (length <= ending || length - ending >= WORD_SIZE) {
            return false;
        }
        snprintf(*words++, WORD_SIZE, "%.*s", (int)(length - ending), path);
        path += length - ending;
    }
    return !*path;
}

static const Route *find_route(Call *call, const char *path) {
    if (strncmp(path, "/api/", strlen("/api/")) != 0) {
        snprintf(call->words[0], WORD_SIZE, "%s", strchr(path, '.') ? path + 1 : "index.html");
        return &page_route;
    }
    for (int i = 0; i < COUNT_OF(routes); i++) {
        if (path_matches(routes[i].path, path, call->words)) {
            return &routes[i];
        }
    }
    return NULL;
}

static const char *method_name(const Call *call) {
    switch (evhttp_request_get_command(call->exchange.request)) {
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

static bool check_method(Call *call, const Route *route) {
    enum evhttp_cmd_type method = evhttp_request_get_command(call->exchange.request);
    bool head = method == EVHTTP_REQ_HEAD && route->handler != api_events;
    if (route->traits & POST ? method == EVHTTP_REQ_POST : method == EVHTTP_REQ_GET || head) {
        return true;
    }
    const char *allowed = route->traits & POST ? "POST" : "GET";
    reply_header(&call->exchange, "Allow", allowed);
    return REFUSE(&call->refusal, STATUS_WRONG_METHOD, "this address takes only %s", allowed);
}

static bool identify(Call *call, bool required) {
    const char *header = request_header(&call->exchange, "Authorization");
    const size_t scheme = strlen("Bearer ");
    // Another scheme is for a proxy in front, which may ask for a password.
    if (!header || strncasecmp(header, "Bearer ", scheme) != 0) {
        return !required || REFUSE(&call->refusal, STATUS_UNAUTHORIZED,
                                   "this needs a token, sent as \"Authorization: Bearer TOKEN\"");
    }
    return table_identify(call->table, header + scheme, &call->caller) ||
           REFUSE(&call->refusal, STATUS_UNAUTHORIZED, "that token is not one of this game's");
}

// The log names a game by the start of its id, which is not enough to watch it.
static bool open_game(Call *call, const Route *route) {
    call->table = hall_open(call->server->hall, call->words[0], &call->refusal);
    if (!call->table) {
        return false;
    }
    snprintf(call->exchange.label, sizeof call->exchange.label, "%s /api/games/%.8s%s",
             method_name(call), call->table->id.text, strchr(route->path, '*') + 1);
    return identify(call, route->traits & TOKEN);
}

static bool read_json(Call *call) {
    if (call->length > MAX_JSON_BYTES) {
        return REFUSE(&call->refusal, STATUS_TOO_LARGE, "a JSON body may have at most %d kB",
                      MAX_JSON_BYTES >> 10);
    }
    call->body = request_body(call->bytes, call->length, &call->refusal.error);
    return call->body || call_malformed(call);
}

static bool dispatch(Call *call) {
    struct evhttp_request *request = call->exchange.request;
    const struct evhttp_uri *uri = evhttp_request_get_evhttp_uri(request);
    const char *path = evhttp_uri_get_path(uri);
    const char *query = evhttp_uri_get_query(uri);
    const Route *route = path && *path == '/' ? find_route(call, path) : NULL;
    snprintf(call->exchange.label, sizeof call->exchange.label, "%s %s", method_name(call),
             route ? route->path : "(unknown)");
    if (!address_check_request(&call->server->address, &call->exchange, &call->refusal)) {
        return false;
    }
    if (!route) {
        return REFUSE(&call->refusal, STATUS_NOT_FOUND, "the API has no such address");
    }
    if (evhttp_parse_query_str(query ? query : "", &call->query) != 0 && route != &page_route) {
        return REFUSE(&call->refusal, STATUS_BAD_REQUEST, "a query is NAME=VALUE&NAME=VALUE");
    }
    struct evbuffer *input = evhttp_request_get_input_buffer(request);
    call->length = evbuffer_get_length(input);
    call->bytes = call->length ? (const char *)evbuffer_pullup(input, -1) : "";
    if (!call->bytes) {
        return REFUSE_NO_MEMORY(&call->refusal);
    }
    return check_method(call, route) && (!(route->traits & GAME) || open_game(call, route)) &&
           (!(route->traits & JSON) || read_json(call)) && route->handler(call);
}

void routes_answer(struct evhttp_request *request, void *server) {
    Call call = {server, .exchange = {request, .began_at = stopwatch_us()}, .caller.seat = NO_SEAT};
    if (!connections_begin_answer(call.server->connections, request)) {
        evhttp_send_error(request, STATUS_BUSY, NULL);
        return;
    }
    address_name_client(&call.server->address, &call.exchange);
    if (!dispatch(&call)) {
        reply_refusal(&call.exchange, &call.refusal);
    }
    evhttp_clear_headers(&call.query);
    json_release(call.body);
}

bool call_position(Call *call, int *at) {
    const char *text = evhttp_find_header(&call->query, "at");
    *at = AT_PRESENT;
    if (text) {
        word_number(text, 0, INT_MAX, at);
    }
    return !text || table_check_position(call->table, *at, &call->refusal);
}
