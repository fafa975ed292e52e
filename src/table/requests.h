// Request bodies, checked and turned into plain values. Nothing here needs a socket or a table.
// The strings of a request point into its `body`, and last as long as that does.
#ifndef BASTIDE_REQUESTS_H
#define BASTIDE_REQUESTS_H

#include "json.h"
#include "table_limits.h"
#include "table_state.h"

enum { NO_VERSION = -1, MAX_RULES = 8 };

typedef struct {
    int seat_count;
    SeatKind kinds[MAX_SEATS];
    const char *names[MAX_SEATS]; // NULL where none was given.
    SeatColour colours[MAX_SEATS];
    const char *sets[MAX_SETS];
    int set_count;
    struct {
        const char *option;
        char value[NAME_SIZE];
    } rules[MAX_RULES];
    int rule_count;
    const char *tiles, *record, *from_id; // Each may be NULL.
    int from_at;
    TableOptions options;
} NewGameRequest;

typedef struct {
    int64_t version;
    const char *move;
} MoveRequest;

typedef struct {
    const char *code;
    const char *name; // May be NULL.
    bool has_colour;
    SeatColour colour;
    int seat;          // Or NO_SEAT.
    const char *retry; // A secret that makes the request safe to repeat, or NULL.
} JoinRequest;

typedef enum {
    ACTION_UNDO,
    ACTION_RESIGN,
    ACTION_PAUSE,
    ACTION_RESUME,
    ACTION_ACCEPT,
    ACTION_DECLINE,
    ACTION_BOT,
    ACTION_RECLAIM,
    ACTION_RENAME,
    ACTION_REISSUE,
    ACTION_LEAVE,
    ACTION_COUNT,
} ActionKind;

extern const char *const action_names[ACTION_COUNT + 1];

static inline bool action_names_seat(ActionKind kind) {
    return kind == ACTION_BOT || kind == ACTION_REISSUE;
}

typedef struct {
    ActionKind kind;
    int64_t version;  // Or NO_VERSION.
    int seat;         // For an action that names one.
    Level level;      // For ACTION_BOT.
    const char *name; // For ACTION_RENAME.
    const char *code; // For ACTION_REISSUE.
    int question;     // The number of the one that is answered, or 0.
} ActionRequest;

// Either a message, or the seats to mute.
typedef struct {
    const char *text; // NULL for no message.
    bool is_reaction;
    unsigned muted;
} TalkRequest;

// A browser's push subscription. With no keys, it is to be dropped.
typedef struct {
    const char *endpoint, *p256dh, *auth;
} PushRequest;

typedef struct {
    const char *ids[MAX_SUMMARIES];
    int count;
} SummariesRequest;

// A JSON object, to be freed with json_release, or NULL with the reason.
Json *request_body(const char *bytes, size_t length, Error *error);

bool request_new_game(const Json *body, NewGameRequest *request, Error *error);
bool request_move(const Json *body, MoveRequest *request, Error *error);
bool request_join(const Json *body, JoinRequest *request, Error *error);
bool request_action(const Json *body, ActionRequest *request, Error *error);
bool request_talk(const Json *body, TalkRequest *request, Error *error);
bool request_push(const Json *body, PushRequest *request, Error *error);
bool request_summaries(const Json *body, SummariesRequest *request, Error *error);
bool request_tiles(const Json *body, const char **tiles, Error *error);

#endif
