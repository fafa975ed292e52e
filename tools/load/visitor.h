// A client that makes one request at a time and waits for it, on a thread of its own.
#ifndef BASTIDE_LOAD_VISITOR_H
#define BASTIDE_LOAD_VISITOR_H

#include "secrets.h"
#include "text.h"

#include <stdatomic.h>

typedef struct {
    int port;
    const char *address; // What it claims as a proxy would, so that it counts as another client.
    const atomic_bool *stop;
    Text reply; // The last one, with its headers.
} Visitor;

typedef struct {
    Secret id, tokens[2];
} GameKeys;

typedef struct {
    const GameKeys *game; // If not NULL, the path follows this game's.
    const char *path;
    int seat;         // Whose token to send, from 1; or 0.
    const char *body; // NULL for a GET.
    bool keeps_alive;
} Ask;

void visitor_write(const Visitor *visitor, Ask ask, Text *out);

// Sends a request on a new connection, and gives its socket, or -1.
int visitor_send(const Visitor *visitor, Ask ask);

// Also reads the reply. Gives its status, or 0 if none came before the visitor had to stop.
int visitor_ask(Visitor *visitor, Ask ask);

// Makes or imports a game.
bool visitor_make(Visitor *visitor, const char *path, const char *body, GameKeys *game);

// What follows the first `mark` in the last reply, or "".
const char *visitor_after(const Visitor *visitor, const char *mark);

// False if it must stop instead.
bool visitor_rest(const Visitor *visitor, int ms);

#endif
