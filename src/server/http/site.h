// What the server answers by itself: the browser client's files, and what it says of itself.
#ifndef BASTIDE_SITE_H
#define BASTIDE_SITE_H

#include "exchange.h"
#include "server.h"

// What the log calls a path that is one of these, or else NULL.
const char *site_pattern(const char *path);

bool site_answer(Server *server, const Exchange *exchange, const char *path, Refusal *refusal);

#endif
