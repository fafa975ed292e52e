// Analyses and reviews, which run on threads of their own so that no bot's move waits for them.
#ifndef BASTIDE_STUDIES_H
#define BASTIDE_STUDIES_H

#include "reply.h"
#include "table.h"

#include <event2/event.h>

typedef struct Studies Studies;

Studies *studies_new(struct event_base *base);
void studies_free(Studies *studies);

// Answers the exchange later, with every move after the first `at` rated. `keep` may be NULL.
bool studies_analyse(Studies *studies, const Exchange *exchange, const Table *table, int at,
                     const char *keep, Refusal *refusal);

#endif
