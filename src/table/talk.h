// What the seats of a game say to each other. The host stores the messages apart from the table,
// which only counts them, so that talk adds nothing to the cost of a move.
#ifndef BASTIDE_TALK_H
#define BASTIDE_TALK_H

#include "host.h"

int talk_count(const Table *table);

// `time` is in seconds since 1970.
void talk_write_message(Emitter *out, const Message *message, int64_t time);

#endif
