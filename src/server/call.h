// A request on its way through a handler, and the parts of the server that handlers use.
#ifndef BASTIDE_CALL_H
#define BASTIDE_CALL_H

#include "address.h"
#include "analyses.h"
#include "gallery.h"
#include "hall.h"
#include "quota.h"
#include "reviews.h"

#include <event2/keyvalq_struct.h>

enum { MAX_PATH_WORDS = 3, CLIENT_FILE_COUNT = 4, STOP_SIGNAL_COUNT = 2, WORD_SIZE = 64 };

struct Server {
    struct event_base *base;
    struct evhttp *http;
    struct event *stop_signals[STOP_SIGNAL_COUNT];
    Address address;
    Connections *connections;
    Streams *streams;
    Store *store;
    Hall *hall;
    Workers *analysts;
    Reviews *reviews;
    Gallery *gallery;
    Quota quota;
    const Text *house_tiles;
    Library *library; // The built-in sets and the house's.
    Text gzipped_files[CLIENT_FILE_COUNT];
};

typedef struct {
    Server *server;
    Exchange exchange;
    char words[MAX_PATH_WORDS][WORD_SIZE]; // What the route's stars stand for.
    struct evkeyvalq query;
    const char *bytes; // The body.
    size_t length;
    Json *body;   // For a route that takes JSON.
    Table *table; // For a route under a game, with its caller.
    Caller caller;
    Refusal refusal;
} Call;

// A handler answers and returns true, or returns false with the call's refusal set.
typedef bool Handler(Call *call);

// For a request that could not be read, whose reason is in the refusal already.
static inline bool call_malformed(Call *call) {
    return refuse_as(&call->refusal, STATUS_BAD_REQUEST);
}

// The position that `?at=N` names, or AT_PRESENT.
bool call_position(Call *call, int *at);

// The callback for evhttp, whose context is the server.
void routes_answer(struct evhttp_request *request, void *server);

Handler api_create, api_check, api_import, api_rematch, api_join;
Handler api_view, api_move, api_act, api_record, api_events, api_presence, api_summaries;
Handler api_analysis, api_review;
Handler api_sets, api_check_sets, api_set_picture, api_symbol;
Handler api_tiles, api_tile_picture, api_landscape;
Handler api_health, api_server, page_file;

#endif
