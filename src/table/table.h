// A game with the people around it. Tables know no socket, disk or clock: a change is made in
// memory, and the host then makes it last. A refusal leaves the table as it was, unless its
// status is STATUS_FAULT.
#ifndef BASTIDE_TABLE_H
#define BASTIDE_TABLE_H

#include "record.h"
#include "refusal.h"
#include "requests.h"

#define NEVER INT64_MAX

typedef struct {
    Secret id;
    Record *record;
    TableState state;
} Table;

// Who sent a request. With no seat and not the host, a spectator.
typedef struct {
    int seat;
    bool host;
} Caller;

// False for a token that this table does not know.
bool table_identify(const Table *table, const char *token, Caller *caller);

// Sets of seats, a bit each.
unsigned table_open_seats(const Table *table);
unsigned table_party(const Table *table, int seat); // That seat, and those at the same screen.

static inline bool table_is_over(const Table *table) {
    return table->record->game->phase == PHASE_OVER;
}

// Whether it takes moves: begun, and not paused, over or imported.
bool table_is_running(const Table *table);
bool table_check_running(const Table *table, Refusal *refusal);
bool table_check_version(const Table *table, int64_t version, Refusal *refusal);

// Whether anyone may see everything, and have it analysed.
bool table_is_open_to_study(const Table *table);

// Whether a bot has to choose a move, and whether `seat` may choose the next one.
bool table_awaits_bot(const Table *table);
bool table_awaits_seat(const Table *table, int seat);

// Whether this is the request that the seat's last move came in.
bool table_is_repeat(const Table *table, int seat, const MoveRequest *request);

bool table_play_request(Table *table, int seat, const MoveRequest *request, Refusal *refusal);
bool table_play(Table *table, Move move, Refusal *refusal);

// Plays the draws and discards that leave no choice.
bool table_play_forced(Table *table, Refusal *refusal);

// Times are the host's uptime, in milliseconds.
bool table_clock_runs(const Table *table);
void table_charge_clock(Table *table, int64_t now);
bool table_is_out_of_time(const Table *table);
bool table_play_timeout(Table *table, Refusal *refusal);

// When the host must next act by itself: 0 for a bot's move, the end of a clock, or NEVER.
int64_t table_wake_time(const Table *table);

#endif
