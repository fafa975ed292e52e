#include "connections.h"

#include "exchange.h"
#include "journal.h"
#include "server_limits.h"
#include "stopwatch.h"

#include <event2/buffer.h>
#include <event2/bufferevent.h>
#include <event2/event.h>
#include <fcntl.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

enum {
    SPARE_FILES = 96, // For the database, the event loop and the sockets being drained.
    MAX_DRAINS = 48,
    DRAIN_MS = 2000,
};

typedef enum { IDLE, ARRIVING, ANSWERING, REFUSED } Stage;

typedef struct {
    Connections *all;
    struct bufferevent *buffers;
    struct evhttp_connection *http; // NULL until it is adopted.
    struct event *timer;
    int socket;
    Stage stage;
    int64_t began_at;
    size_t arrived; // The bytes of the request so far.
    void (*on_close)(void *context);
    void *context;
} Connection;

// A refused client's socket, read to its end. Closing it with bytes unread would reset the
// connection, and the client would never see why.
typedef struct {
    struct event *event;
    int64_t until;
} Drain;

struct Connections {
    int count, most, file_limit;
    size_t arriving;
    Drain drains[MAX_DRAINS];
    Connection *by_socket[MAX_CONNECTIONS + SPARE_FILES];
};

static void end_drain(Drain *drain) {
    int socket = event_get_fd(drain->event);
    event_free(drain->event);
    drain->event = NULL;
    close(socket);
}

static void on_drain(evutil_socket_t socket, short what, void *argument) {
    Drain *drain = argument;
    char bytes[1 << 16];
    if (!(what & EV_READ) || stopwatch_ms() > drain->until ||
        recv(socket, bytes, sizeof bytes, 0) <= 0) {
        end_drain(drain);
    }
}

static void start_drain(const Connection *connection) {
    Drain *drain = connection->all->drains;
    while (drain->event && drain < connection->all->drains + MAX_DRAINS - 1) {
        drain++;
    }
    int socket = drain->event ? -1 : fcntl(connection->socket, F_DUPFD_CLOEXEC, 0);
    if (socket < 0) {
        return;
    }
    drain->until = stopwatch_ms() + DRAIN_MS;
    drain->event = event_new(bufferevent_get_base(connection->buffers), socket,
                             EV_READ | EV_PERSIST, on_drain, drain);
    if (drain->event) {
        event_add(drain->event, &(struct timeval){.tv_sec = DRAIN_MS / 1000});
    } else {
        close(socket);
    }
}

static void enter_stage(Connection *connection, Stage stage) {
    connection->all->arriving -= connection->arrived;
    connection->arrived = 0;
    connection->stage = stage;
    connection->began_at = stopwatch_ms();
    if (stage == ARRIVING) {
        event_add(connection->timer, &(struct timeval){.tv_sec = REQUEST_SECONDS});
    } else {
        event_del(connection->timer);
    }
}

// Answers past evhttp, which has no request to answer yet. The timer then closes the connection.
static void refuse(Connection *connection, Status status, const char *sentence) {
    char reply[512];
    int length = snprintf(
        reply, sizeof reply,
        "HTTP/1.1 %d %s\r\nContent-Type: application/json\r\nConnection: close\r\n"
        "Content-Length: %zu\r\n\r\n{\"error\":\"%s\"}",
        status, status_phrase(status), strlen(sentence) + strlen("{\"error\":\"\"}"), sentence);
    send(connection->socket, reply, (size_t)length, 0);
    shutdown(connection->socket, SHUT_WR);
    journal("refused a connection with %d: %s", status, sentence);
    start_drain(connection);
    enter_stage(connection, REFUSED);
    event_active(connection->timer, EV_TIMEOUT, 0);
}

static void on_input(struct evbuffer *input, const struct evbuffer_cb_info *change,
                     void *argument) {
    (void)input;
    Connection *connection = argument;
    if (change->n_added == 0 || connection->stage >= ANSWERING) {
        return;
    }
    if (connection->stage == IDLE) {
        enter_stage(connection, ARRIVING);
    }
    connection->arrived += change->n_added;
    connection->all->arriving += change->n_added;
    if (connection->all->arriving > MAX_ARRIVING_BYTES && connection->arrived > MAX_HEADER_BYTES) {
        refuse(connection, STATUS_BUSY, "the server is taking in too many uploads; try again soon");
    }
}

// Output with no request being answered is evhttp's own refusal, which would be a page of HTML.
static void on_output(struct evbuffer *output, const struct evbuffer_cb_info *change,
                      void *argument) {
    Connection *connection = argument;
    const size_t code_at = strlen("HTTP/1.1 ");
    if (change->n_added < code_at + 3 || change->orig_size || connection->stage >= ANSWERING) {
        return;
    }
    struct evbuffer_iovec line;
    if (evbuffer_peek(output, -1, NULL, &line, 1) < 1 || line.iov_len < code_at + 3) {
        return;
    }
    const char *code = (const char *)line.iov_base + code_at;
    if (memcmp(code, "413", 3) == 0) {
        refuse(connection, STATUS_TOO_LARGE, "a request may have at most 4 MB");
    } else if (*code != '1') {
        refuse(connection, STATUS_BAD_REQUEST,
               "the request is not HTTP that this server reads, or its headers pass 16 kB");
    }
}

static void forget(Connection *connection) {
    evbuffer_remove_cb(bufferevent_get_input(connection->buffers), on_input, connection);
    evbuffer_remove_cb(bufferevent_get_output(connection->buffers), on_output, connection);
    connection->all->arriving -= connection->arrived;
    event_free(connection->timer);
    free(connection);
}

static void on_close(struct evhttp_connection *http, void *argument) {
    (void)http;
    Connection *connection = argument;
    if (connection->on_close) {
        connection->on_close(connection->context);
    }
    connection->all->by_socket[connection->socket] = NULL;
    connection->all->count--;
    forget(connection);
}

// evhttp 2.1 tells of no new connection, but makes it the context of the buffers' callbacks.
static void adopt(Connection *connection) {
    Connections *all = connection->all;
    struct bufferevent *buffers = connection->buffers;
    void *http = NULL;
    bufferevent_getcb(buffers, NULL, NULL, NULL, &http);
    connection->socket = bufferevent_getfd(buffers);
    if (!http || connection->socket < 0 || connection->socket >= all->file_limit) {
        forget(connection);
        bufferevent_decref(buffers);
        return;
    }
    bufferevent_decref(buffers);
    connection->http = http;
    all->by_socket[connection->socket] = connection;
    evhttp_connection_set_closecb(http, on_close, connection);
    evbuffer_add_cb(bufferevent_get_input(buffers), on_input, connection);
    evbuffer_add_cb(bufferevent_get_output(buffers), on_output, connection);
    setsockopt(connection->socket, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    enter_stage(connection, ARRIVING);
    if (++all->count > all->most) {
        refuse(connection, STATUS_BUSY, "the server has too many connections; try again soon");
    }
}

static void on_timer(evutil_socket_t socket, short what, void *argument) {
    (void)socket, (void)what;
    Connection *connection = argument;
    int64_t seconds = REQUEST_SECONDS + (int64_t)connection->arrived / REQUEST_BYTES_A_SECOND;
    int64_t seconds_left = seconds - (stopwatch_ms() - connection->began_at + 500) / 1000;
    if (!connection->http) {
        adopt(connection);
    } else if (connection->stage == REFUSED || connection->arrived == 0) {
        evhttp_connection_free(connection->http);
    } else if (seconds_left > 0) {
        event_add(connection->timer, &(struct timeval){.tv_sec = seconds_left});
    } else {
        refuse(connection, STATUS_TOO_SLOW, "the request took too long to arrive");
    }
}

static struct bufferevent *on_accept(struct event_base *base, void *argument) {
    struct bufferevent *buffers = bufferevent_socket_new(base, -1, 0);
    Connection *connection = buffers ? calloc(1, sizeof *connection) : NULL;
    struct event *timer = connection ? evtimer_new(base, on_timer, connection) : NULL;
    if (!timer) {
        free(connection);
        return buffers;
    }
    *connection = (Connection){.all = argument, .buffers = buffers, .timer = timer};
    bufferevent_incref(buffers);
    event_active(timer, EV_TIMEOUT, 0);
    return buffers;
}

static int set_file_limit(void) {
    struct rlimit limit = {MAX_CONNECTIONS + SPARE_FILES, MAX_CONNECTIONS + SPARE_FILES};
    getrlimit(RLIMIT_NOFILE, &limit);
    limit.rlim_cur = MAX_CONNECTIONS + SPARE_FILES;
    if (limit.rlim_cur > limit.rlim_max) {
        limit.rlim_cur = limit.rlim_max;
    }
    setrlimit(RLIMIT_NOFILE, &limit);
    return (int)limit.rlim_cur;
}

Connections *connections_new(struct evhttp *http) {
    Connections *connections = calloc(1, sizeof *connections);
    if (connections) {
        int files = set_file_limit();
        connections->file_limit = files;
        connections->most = files > 2 * SPARE_FILES ? files - SPARE_FILES : files / 2;
        evhttp_set_bevcb(http, on_accept, connections);
        evhttp_set_timeout(http, IDLE_CONNECTION_SECONDS);
        evhttp_set_max_headers_size(http, MAX_HEADER_BYTES);
        evhttp_set_max_body_size(http, MAX_BODY_BYTES);
    }
    return connections;
}

void connections_free(Connections *connections) {
    for (int i = 0; connections && i < MAX_DRAINS; i++) {
        if (connections->drains[i].event) {
            end_drain(&connections->drains[i]);
        }
    }
    free(connections);
}

int connections_most(const Connections *connections) {
    return connections->most;
}

// NULL only for one that there was no memory to watch.
static Connection *connection_of(const Connections *connections, struct evhttp_request *request) {
    int socket = bufferevent_getfd(
        evhttp_connection_get_bufferevent(evhttp_request_get_connection(request)));
    return socket < connections->file_limit ? connections->by_socket[socket] : NULL;
}

static void on_answered(struct evhttp_request *request, void *argument) {
    (void)request;
    enter_stage(argument, IDLE);
}

bool connections_begin_answer(Connections *connections, struct evhttp_request *request) {
    Connection *connection = connection_of(connections, request);
    if (!connection || connection->stage == REFUSED) {
        return false;
    }
    enter_stage(connection, ANSWERING);
    evhttp_request_set_on_complete_cb(request, on_answered, connection);
    return true;
}

void connections_on_close(Connections *connections, struct evhttp_request *request,
                          void (*callback)(void *context), void *context) {
    Connection *connection = connection_of(connections, request);
    connection->on_close = callback;
    connection->context = context;
}
