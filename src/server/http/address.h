// Where the server listens, what it is called there, and whom it therefore believes.
#ifndef BASTIDE_ADDRESS_H
#define BASTIDE_ADDRESS_H

#include "exchange.h"
#include "server.h"

enum { URL_SIZE = 288 };

typedef struct {
    bool loopback_only;
    char local_url[URL_SIZE];
    char public_url[URL_SIZE]; // As a browser writes an origin. These two may be empty.
    char share_url[URL_SIZE];
} Address;

// A listening socket, or -1 with the reason.
int address_listen(Address *address, const ServerOptions *options, Error *error);

// The address at the other end of a connection.
const char *address_of_peer(struct evhttp_connection *connection);

// Names the client of an exchange, which behind a local proxy is the one that the proxy names.
void address_name_client(const Address *address, Exchange *exchange);

// Refuses a request that a page of another site made, also one whose name leads to this machine.
bool address_check_request(const Address *address, const Exchange *exchange, Refusal *refusal);

#endif
