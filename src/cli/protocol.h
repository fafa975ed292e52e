// The engine protocol, apart from any stream: a line goes in and its reply comes out.
#ifndef BASTIDE_PROTOCOL_H
#define BASTIDE_PROTOCOL_H

#include "record.h"
#include "rng.h"
#include "words.h"

// Start it with only `seed` set, and end with protocol_free.
typedef struct {
    Seed seed; // For games that state none.
    Record *record;
    bool quit;
    uint32_t games; // Started so far, so that each gets other draws.
    // For each move, whether it belongs to the line before: a placement that implied its draw.
    bool continues_line[MAX_MOVES];
} Protocol;

// Appends the reply to one line, whose encoding text_decode judges, through to `ok` or `error`.
void protocol_answer(Protocol *protocol, const char *bytes, size_t length, Text *reply);
void protocol_free(Protocol *protocol);

// The commands that have files of their own. The game has begun.
bool protocol_position(Protocol *protocol, const Words *words, Text *reply, Error *error);
bool protocol_go(Protocol *protocol, const Words *words, Text *reply, Error *error);
bool protocol_analyse(Protocol *protocol, const Words *words, Text *reply, Error *error);
bool protocol_solve(Protocol *protocol, const Words *words, Text *reply, Error *error);

#endif
