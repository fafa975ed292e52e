// What a table keeps beside its record: who sits where, the clocks, and what is being asked.
#ifndef BASTIDE_TABLE_STATE_H
#define BASTIDE_TABLE_STATE_H

#include "art.h"
#include "bot.h"
#include "emit.h"
#include "move_text.h"
#include "secrets.h"

enum { NO_SEAT = -1 };

// Whose seat it is. A bot may stand in for either kind of person.
typedef enum { HOLDER_HUMAN, HOLDER_GUEST, HOLDER_BOT } Holder;

typedef struct {
    Holder holder;
    bool bot_plays;
    Level level;
} SeatKind;

typedef struct {
    SeatKind kind;
    SeatColour colour;
    Digest token;
    Digest invite; // Until it is used.
    int64_t clock_ms;
    // The last accepted move as it was sent, to know a repeated request.
    int64_t last_version;
    MoveText last_move;
} Seat;

typedef enum { PROPOSAL_NONE, PROPOSAL_PAUSE, PROPOSAL_TAKEBACK, PROPOSAL_BOT } ProposalKind;

typedef struct {
    ProposalKind kind;
    int by;
    int seat; // To hand to a bot of `level`.
    Level level;
    unsigned waiting_for; // A bit for each seat.
} Proposal;

typedef struct {
    bool aids;
    bool manual;       // A free board: the client names the tiles.
    int clock_seconds; // 0 for no clock.
    int increment_seconds;
} TableOptions;

typedef struct {
    int64_t version;
    TableOptions options;
    int seat_count;
    Seat seats[MAX_SEATS];
    Digest host, invitation;
    bool imported;
    bool paused;
    int given_moves;    // Those of the record that the game started from, which no undo touches.
    int64_t charged_at; // The uptime up to which the clocks have been charged.
    Proposal proposal;
    Secret rematch;
} TableState;

// The words of the API, which are also the stored ones.
typedef struct {
    char text[16];
} SeatKindText;

SeatKindText seat_kind_text(SeatKind kind);
bool seat_kind_parse(const char *text, SeatKind *kind);
const char *colour_name(SeatColour colour);
bool colour_parse(const char *name, SeatColour *colour);
const char *proposal_name(ProposalKind kind);

// The stored form, as JSON.
void table_state_write(Emitter *out, const TableState *state);
bool table_state_read(const char *text, TableState *state, Error *error);

#endif
