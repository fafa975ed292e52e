// The table server: one event loop for HTTP and the database, and worker threads for the bots.
#ifndef BASTIDE_SERVER_H
#define BASTIDE_SERVER_H

#include "text.h"

enum { SERVER_DEFAULT_PORT = 7420, MAX_PUSH_SERVICES = 16 };

typedef struct {
    const char *services[MAX_PUSH_SERVICES]; // Beside the known ones.
    int service_count;
    const char *ca_file; // The certificates to trust, or NULL for the system's.
} PushOptions;

typedef struct {
    const char *host;
    int port; // 0 picks a free one.
    const char *data_folder;
    const char *public_url; // May be NULL. See server_check_url.
    const Text *tiles;      // A tile file that any game may use. It must outlive the server.
    PushOptions push;
} ServerOptions;

typedef struct Server Server;

// Whether this is an origin, such as `https://games.example.org`, with at most a final slash.
bool server_check_url(const char *url, Error *error);

// Whether this is HOST or HOST:PORT. A dot in front stands for any host below that one.
bool server_check_push_service(const char *service, Error *error);

// Opens the database and listens, or gives NULL with the reason.
Server *server_new(const ServerOptions *options, Error *error);
void server_free(Server *server);

// The address for this machine, and the one for other people or NULL. Neither ends with a slash.
const char *server_local_url(const Server *server);
const char *server_share_url(const Server *server);

// Serves until SIGTERM or SIGINT.
void server_run(Server *server);

// Where the XDG Base Directory Specification puts a program's data. False if that is not known.
bool server_usual_folder(Text *folder);

// Copies a data folder's database, in use or not, to a new file, and counts its games.
bool server_backup(const char *data_folder, const char *file, int64_t *games, Error *error);

#endif
