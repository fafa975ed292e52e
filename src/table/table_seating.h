// Taking a seat, giving it back, and issuing it again.
#ifndef BASTIDE_TABLE_SEATING_H
#define BASTIDE_TABLE_SEATING_H

#include "table.h"

typedef struct {
    int seat;
    Secret tokens[MAX_SEATS]; // For that seat, and those at the same screen.
} Joined;

// Whether this request has been given a seat before, which is then in `joined`.
bool seating_is_repeat(const Table *table, const JoinRequest *request, Joined *joined);
bool seating_join(Table *table, const JoinRequest *request, Joined *joined, Refusal *refusal);

bool seating_leave(Table *table, int seat, Refusal *refusal);

// Gives an open seat to a bot for good.
bool seating_seat_bot(Table *table, int seat, Level level, Refusal *refusal);

// Revokes the tokens of a seat's screen. Whoever joins with the code gets new ones.
void seating_reissue(Table *table, int seat, const Digest *code);

#endif
