// What a running server is made of. For the server's own files.
#ifndef BASTIDE_SERVER_PARTS_H
#define BASTIDE_SERVER_PARTS_H

#include "address.h"
#include "pictures.h"
#include "push.h"
#include "reviews.h"
#include "table_cache.h"

enum { STOP_SIGNAL_COUNT = 2 };

struct Server {
    struct event_base *base;
    struct evhttp *http;
    struct event *stop_signals[STOP_SIGNAL_COUNT];
    Address address;
    Clients *clients;
    Connections *connections;
    Compressor *compressor;
    Streams *streams;
    Store *store;
    TableCache *tables;
    Queue *queue;
    Reviews *reviews;
    Pictures *pictures;
    Push *push;
    const Text *house_tiles;
    Library *library; // The built-in sets and the house's.
};

#endif
