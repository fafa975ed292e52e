// The server as the application's host, for the length of one request.
#ifndef BASTIDE_SERVER_HOST_H
#define BASTIDE_SERVER_HOST_H

#include "host.h"
#include "server.h"

typedef struct {
    Host host;
    Server *server;
    const char *client; // Whose quota a new game counts against.
} ServerHost;

ServerHost server_host(Server *server, const char *client);

#endif
