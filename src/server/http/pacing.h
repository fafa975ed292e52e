// Shares the event loop out. The requests of a client that has had more than its share wait: for
// their due time while others use the server, and otherwise only until the loop has looked round.
#ifndef BASTIDE_PACING_H
#define BASTIDE_PACING_H

#include "wait_list.h"

#include <event2/event.h>

// Has `resume` called for a request, now or later.
void pacing_admit(struct event_base *base, const Exchange *exchange, Resume resume);

#endif
