#include "crowd.h"

#include "emit.h"
#include "record.h"
#include "rng.h"
#include "secrets.h"
#include "stopwatch.h"

#include <event2/buffer.h>
#include <event2/event.h>
#include <event2/http.h>
#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

enum { PATIENCE_SECONDS = 30, VIEW_HEAD_BYTES = 12 << 10 };

typedef struct Crowd Crowd;
typedef struct Pair Pair;

typedef struct {
    Pair *pair;
    Secret token;
    struct evhttp_connection *stream, *line;
    long version;
    char move[80]; // Its next one, if it decides.
} Browser;

struct Pair {
    Crowd *crowd;
    Secret id;
    Browser seats[2];
    Browser *awaiting; // The seat that has yet to see the move that was due at `due_at`.
    int64_t due_at;
};

struct Crowd {
    CrowdPlan plan;
    int port;
    struct event_base *base;
    Pair *pairs;
    Rng rng;
    int unanswered, sent, total;
    int64_t began_at;
    double *latencies;
    int measured;
    Error *error;
    bool failed;
};

static void fail(Crowd *crowd, const char *what, struct evhttp_request *reply) {
    if (!crowd->failed) {
        error_set(crowd->error, "%s (status %d)", what,
                  reply ? evhttp_request_get_response_code(reply) : 0);
    }
    crowd->failed = true;
}

static void send_request(Browser *browser, struct evhttp_connection *connection,
                         struct evhttp_request *request, const char *route, const char *body) {
    char text[128];
    struct evkeyvalq *headers = evhttp_request_get_output_headers(request);
    snprintf(text, sizeof text, "Bearer %s", browser->token.text);
    evhttp_add_header(headers, "Authorization", text);
    evhttp_add_header(headers, "Host", "localhost");
    evhttp_add_header(headers, "Accept-Encoding", "gzip");
    evbuffer_add(evhttp_request_get_output_buffer(request), body, strlen(body));
    const char *id = browser->pair->id.text;
    snprintf(text, sizeof text, "/api/games%s%s%s", *id ? "/" : "", id, route);
    evhttp_make_request(connection, request, *body ? EVHTTP_REQ_POST : EVHTTP_REQ_GET, text);
}

static void ask(Browser *browser, const char *route, const char *body,
                void (*on_reply)(struct evhttp_request *, void *)) {
    browser->pair->crowd->unanswered++;
    send_request(browser, browser->line, evhttp_request_new(on_reply, browser), route, body);
}

static struct evbuffer *body_of(Crowd *crowd, struct evhttp_request *reply) {
    crowd->unanswered--;
    if (!reply || evhttp_request_get_response_code(reply) / 100 != 2) {
        fail(crowd, "a request failed", reply);
        return NULL;
    }
    return evhttp_request_get_input_buffer(reply);
}

// Parsing whole views would take more of the machine than the server does.
static void inflate_head(struct evbuffer *body, char head[VIEW_HEAD_BYTES]) {
    z_stream stream = {.next_in = evbuffer_pullup(body, -1),
                       .avail_in = (uInt)evbuffer_get_length(body),
                       .next_out = (Bytef *)head,
                       .avail_out = VIEW_HEAD_BYTES - 1};
    inflateInit2(&stream, 15 + 16);
    inflate(&stream, Z_SYNC_FLUSH);
    head[stream.total_out] = '\0';
    inflateEnd(&stream);
}

static void pick_move(Browser *browser, const char *view) {
    const char *list = strstr(view, "\"moves\":[");
    const char *at = list ? list + strlen("\"moves\":[") : "";
    browser->move[0] = '\0';
    for (int seen = 1; *at == '"' && strchr(at + 1, '"'); seen++) {
        int length = (int)strcspn(++at, "\"");
        if (rng_below(&browser->pair->crowd->rng, seen) == 0) {
            snprintf(browser->move, sizeof browser->move, "%.*s", length, at);
        }
        at += length + 1 + (at[length + 1] == ',');
    }
}

static void on_view(struct evhttp_request *reply, void *argument) {
    Browser *browser = argument;
    Pair *pair = browser->pair;
    struct evbuffer *body = body_of(pair->crowd, reply);
    if (!body) {
        return;
    }
    char view[VIEW_HEAD_BYTES];
    inflate_head(body, view);
    const char *field = strstr(view, "\"version\":");
    long version = field ? strtol(field + strlen("\"version\":"), NULL, 10) : 0;
    if (version <= browser->version) {
        return;
    }
    browser->version = version;
    pick_move(browser, view);
    if (pair->awaiting == browser) {
        pair->awaiting = NULL;
        pair->crowd->latencies[pair->crowd->measured++] =
            (double)(stopwatch_us() - pair->due_at) / 1000;
    }
}

static void on_event(struct evhttp_request *stream, void *browser) {
    if (evbuffer_search(evhttp_request_get_input_buffer(stream), "data:", 5, NULL).pos >= 0) {
        ask(browser, "", "", on_view);
    }
}

static void on_stream_end(struct evhttp_request *stream, void *argument) {
    const Browser *browser = argument;
    fail(browser->pair->crowd, "a stream ended", stream);
}

static void on_created(struct evhttp_request *reply, void *argument) {
    Pair *pair = ((Browser *)argument)->pair;
    struct evbuffer *body = body_of(pair->crowd, reply);
    json_t *json = body ? json_loadb((const char *)evbuffer_pullup(body, -1),
                                     evbuffer_get_length(body), 0, NULL)
                        : NULL;
    const char *id = NULL;
    const char *tokens[2];
    if (json_unpack(json, "{ss s[ss]}", "id", &id, "tokens", &tokens[0], &tokens[1]) == 0) {
        snprintf(pair->id.text, sizeof pair->id.text, "%s", id);
        for (int i = 0; i < 2; i++) {
            Browser *browser = &pair->seats[i];
            snprintf(browser->token.text, sizeof browser->token.text, "%s", tokens[i]);
            struct evhttp_request *stream = evhttp_request_new(on_stream_end, browser);
            evhttp_request_set_chunked_cb(stream, on_event);
            send_request(browser, browser->stream, stream, "/events?as=", "");
        }
    }
    json_decref(json);
}

// The request for a game that has had this many random turns.
static void write_new_game(Emitter *out, Rng *rng, int turns) {
    Record *record = record_new();
    MoveList list = {0};
    Text text = {0};
    if (record && record_begin(record, NULL)) {
        record_set_seed(record, (Seed){{(uint32_t)rng_next(rng)}});
        while (record->game->board.count.tiles <= turns &&
               game_moves(record->game, record->scratch, &list) && list.count) {
            record_play(record, list.moves[rng_below(rng, list.count)], NULL);
        }
        record_write(record, VIEW_SPECTATOR, &text);
    }
    emit_object(out, NULL);
    emit_json(out, "seats", "[\"human\",\"human\"]");
    emit_string(out, "record", text_string(&text));
    emit_end(out);
    text_free(&text);
    move_list_free(&list);
    record_free(record);
}

static bool step(Crowd *crowd, int64_t deadline) {
    if (stopwatch_ms() > deadline) {
        fail(crowd, "the server fell too far behind", NULL);
    }
    return !crowd->failed && event_base_loop(crowd->base, EVLOOP_ONCE) == 0;
}

static void seat_pair(Crowd *crowd, Pair *pair, const char *new_game) {
    int64_t deadline = stopwatch_ms() + 1000 * PATIENCE_SECONDS;
    pair->crowd = crowd;
    for (Browser *browser = pair->seats; browser < pair->seats + 2; browser++) {
        ev_uint16_t port = (ev_uint16_t)crowd->port;
        browser->pair = pair;
        browser->line = evhttp_connection_base_new(crowd->base, NULL, "127.0.0.1", port);
        browser->stream = evhttp_connection_base_new(crowd->base, NULL, "127.0.0.1", port);
    }
    ask(pair->seats, "", new_game, on_created);
    while ((crowd->unanswered ||
            (pair->id.text[0] && !(pair->seats[0].version && pair->seats[1].version))) &&
           step(crowd, deadline)) {
    }
}

static void seat_everyone(Crowd *crowd) {
    const CrowdPlan *plan = &crowd->plan;
    int stages = MOVES_A_GAME + 1 - (crowd->total + plan->games - 1) / plan->games;
    for (int i = 0; i < plan->games && !crowd->failed; i++) {
        Emitter out = {0};
        write_new_game(&out, &crowd->rng, i % stages);
        seat_pair(crowd, &crowd->pairs[i], text_string(&out.text));
        text_free(&out.text);
    }
    for (int i = 0; i < plan->masters && !crowd->failed; i++) {
        seat_pair(crowd, &crowd->pairs[plan->games + i],
                  "{\"seats\":[\"bot:master\",\"bot:master\"]}");
    }
}

// A move that cannot go yet holds up the rest, and all that waiting counts in their times.
static void send_due_moves(evutil_socket_t socket, short what, void *argument) {
    (void)socket, (void)what;
    Crowd *crowd = argument;
    while (crowd->began_at && crowd->sent < crowd->total) {
        Pair *pair = &crowd->pairs[crowd->sent % crowd->plan.games];
        int mover = pair->seats[1].move[0] != '\0';
        Browser *browser = &pair->seats[mover];
        int64_t due_at = crowd->began_at + (int64_t)crowd->sent * 1000000 / crowd->plan.rate;
        if (due_at > stopwatch_us() || pair->awaiting || !browser->move[0] ||
            pair->seats[0].version != pair->seats[1].version) {
            return;
        }
        char body[160];
        snprintf(body, sizeof body, "{\"version\":%ld,\"move\":\"%s\"}", browser->version,
                 browser->move);
        pair->awaiting = &pair->seats[!mover];
        pair->due_at = due_at;
        crowd->sent++;
        ask(browser, "/moves", body, on_view);
    }
}

static int compare_times(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void play(Crowd *crowd, CrowdResult *result) {
    struct event *tick = event_new(crowd->base, -1, EV_PERSIST, send_due_moves, crowd);
    event_add(tick, &(struct timeval){.tv_usec = 1000});
    seat_everyone(crowd);
    crowd->began_at = stopwatch_us();
    int64_t deadline = stopwatch_ms() + 1000 * (crowd->plan.seconds + PATIENCE_SECONDS);
    while (crowd->measured < crowd->total && step(crowd, deadline)) {
    }
    event_free(tick);
    double *times = crowd->latencies;
    int count = crowd->measured;
    qsort(times, (size_t)count, sizeof *times, compare_times);
    *result = (CrowdResult){count, times[count / 2], times[count * 99 / 100],
                            times[count ? count - 1 : 0]};
}

bool crowd_run(int port, const CrowdPlan *plan, CrowdResult *result, Error *error) {
    int pair_count = plan->games + plan->masters;
    Crowd crowd = {*plan, port, event_base_new(), .total = plan->rate * plan->seconds,
                   .error = error};
    crowd.pairs = calloc((size_t)pair_count, sizeof *crowd.pairs);
    crowd.latencies = calloc((size_t)crowd.total, sizeof *crowd.latencies);
    bool ready = crowd.base && crowd.pairs && crowd.latencies;
    if (ready) {
        play(&crowd, result);
    }
    for (int i = 0; ready && i < 2 * pair_count && crowd.pairs[i / 2].crowd; i++) {
        evhttp_connection_free(crowd.pairs[i / 2].seats[i % 2].line);
        evhttp_connection_free(crowd.pairs[i / 2].seats[i % 2].stream);
    }
    free(crowd.pairs);
    free(crowd.latencies);
    event_base_free(crowd.base);
    return ready ? !crowd.failed : FAIL_NO_MEMORY(error);
}
