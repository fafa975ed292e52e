#include "visitor.h"

#include <arpa/inet.h>
#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

enum { LOOK_UP_US = 200 * 1000 }; // How often a wait looks whether it must stop.

void visitor_write(const Visitor *visitor, Ask ask, Text *out) {
    text_printf(out, "%s %s%s%s HTTP/1.1\r\nHost: localhost\r\nX-Forwarded-For: %s\r\n",
                ask.body ? "POST" : "GET", ask.game ? "/api/games/" : "",
                ask.game ? ask.game->id.text : "", ask.path, visitor->address);
    if (ask.game && ask.seat) {
        text_printf(out, "Authorization: Bearer %s\r\n", ask.game->tokens[ask.seat - 1].text);
    }
    text_printf(out, "%sContent-Length: %zu\r\n\r\n",
                ask.keeps_alive ? "" : "Connection: close\r\n", ask.body ? strlen(ask.body) : 0);
    text_add(out, ask.body ? ask.body : "");
}

static bool may_go_on(const Visitor *visitor, ssize_t count) {
    return !*visitor->stop && (count > 0 || (count < 0 && (errno == EAGAIN || errno == EINTR)));
}

static int dial(int port) {
    struct sockaddr_in server = {.sin_family = AF_INET, .sin_port = htons((uint16_t)port)};
    server.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    int line = socket(AF_INET, SOCK_STREAM, 0);
    struct timeval patience = {.tv_usec = LOOK_UP_US};
    if (line >= 0 && (setsockopt(line, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience) ||
                      setsockopt(line, SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience) ||
                      connect(line, (struct sockaddr *)&server, sizeof server))) {
        close(line);
        return -1;
    }
    return line;
}

int visitor_send(const Visitor *visitor, Ask ask) {
    Text request = {0};
    visitor_write(visitor, ask, &request);
    int line = dial(visitor->port);
    for (size_t sent = 0; line >= 0 && sent < request.length;) {
        ssize_t count = send(line, request.bytes + sent, request.length - sent, 0);
        sent = may_go_on(visitor, count) ? sent + (size_t)(count > 0 ? count : 0) : request.length;
    }
    text_free(&request);
    return line;
}

int visitor_ask(Visitor *visitor, Ask ask) {
    text_clear(&visitor->reply);
    int line = visitor_send(visitor, ask);
    if (line < 0) {
        return 0;
    }
    char bytes[1 << 16];
    for (ssize_t count; may_go_on(visitor, count = recv(line, bytes, sizeof bytes, 0));) {
        text_add_bytes(&visitor->reply, bytes, (size_t)(count > 0 ? count : 0));
    }
    close(line);
    return (int)strtol(visitor_after(visitor, "HTTP/1.1 "), NULL, 10);
}

const char *visitor_after(const Visitor *visitor, const char *mark) {
    const char *found = strstr(text_string(&visitor->reply), mark);
    return found ? found + strlen(mark) : "";
}

bool visitor_make(Visitor *visitor, const char *path, const char *body, GameKeys *game) {
    *game = (GameKeys){0};
    bool made = visitor_ask(visitor, (Ask){.path = path, .body = body}) == 201;
    sscanf(visitor_after(visitor, "\"id\":\""), "%26[^\"]", game->id.text);
    sscanf(visitor_after(visitor, "\"tokens\":[\""), "%26[^\"]\",\"%26[^\"]", game->tokens[0].text,
           game->tokens[1].text);
    return made;
}

bool visitor_rest(const Visitor *visitor, int ms) {
    poll(NULL, 0, ms);
    return !*visitor->stop;
}
