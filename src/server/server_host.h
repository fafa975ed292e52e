// The server as the application's host, for the length of one request.
#ifndef BASTIDE_SERVER_HOST_H
#define BASTIDE_SERVER_HOST_H

#include "host.h"
#include "server.h"
#include "wait_list.h"

typedef struct {
    Host host;
    Server *server;
    Client *client;    // Who pays for what it does.
    WaitList *awaited; // If not NULL, a table is being read, and the request must wait there.
} ServerHost;

ServerHost server_host(Server *server, Client *client);

#endif
