#include "table_rights.h"

#include "table_undo.h"

enum { BY_PLAYER = 1, BY_SEAT_OUT = 2, BY_HOST = 4 };
enum { IN_LOBBY = 1, IN_PLAY = 2, IN_PAUSE = 4, UNTIL_OVER = 7, ALWAYS = 15 };

typedef struct {
    unsigned who, when;
    Status (*check)(const Attempt *attempt, Error *error); // Anything further, or NULL.
    unsigned (*consent)(const Attempt *attempt);           // NULL if nobody is ever asked.
} Right;

static Status conflict_unless(bool allowed) {
    return allowed ? STATUS_OK : STATUS_CONFLICT;
}

static Status forbidden_unless(bool allowed) {
    return allowed ? STATUS_OK : STATUS_FORBIDDEN;
}

static unsigned own_seats(const Attempt *attempt) {
    int seat = attempt->caller.seat;
    return seat == NO_SEAT ? 0 : table_party(attempt->table, seat);
}

static bool is_own(const Attempt *attempt) {
    return own_seats(attempt) >> attempt->seat & 1;
}

static bool is_open(const Attempt *attempt) {
    return table_open_seats(attempt->table) >> attempt->seat & 1;
}

static const char *target_name(const Attempt *attempt) {
    return attempt->table->record->names[attempt->seat];
}

static const SeatKind *own_kind(const Attempt *attempt) {
    return &attempt->table->state.seats[attempt->caller.seat].kind;
}

static bool is_in_game(const Attempt *attempt, unsigned seats, Error *error) {
    const Record *record = attempt->table->record;
    return seats & ~record->game->out ||
           FAIL_AS(error, "seat-out", "{name} is out of the game",
                   WITH_TEXT("name", record->names[attempt->caller.seat]));
}

static Status check_undo(const Attempt *attempt, Error *error) {
    return conflict_unless(undo_is_possible(attempt->table, attempt->caller.seat, error));
}

static Status check_resign(const Attempt *attempt, Error *error) {
    return forbidden_unless(is_in_game(attempt, 1U << attempt->caller.seat, error));
}

static Status check_resume(const Attempt *attempt, Error *error) {
    return conflict_unless(attempt->table->state.paused ||
                           FAIL_AS(error, "not-paused", "the game is not paused"));
}

// Its author may withdraw a question, and the owner of a seat may refuse one about that seat.
static Status check_answer(const Attempt *attempt, Error *error) {
    const Proposal *proposal = &attempt->table->state.proposal;
    if (proposal->kind == PROPOSAL_NONE) {
        return conflict_unless(FAIL_AS(error, "no-question", "there is no question to answer"));
    }
    unsigned entitled = proposal->waiting_for;
    if (attempt->action == ACTION_DECLINE) {
        entitled |= 1U << proposal->by;
        entitled |= proposal_has_seat(proposal->kind) ? 1U << proposal->seat : 0;
    }
    return forbidden_unless(
        entitled & own_seats(attempt) ||
        FAIL_AS(error, "not-your-question", "that question is for the others to answer"));
}

static bool is_among(const Attempt *attempt, unsigned people, Error *error) {
    return people >> attempt->seat & 1 || FAIL_AS(error, "no-person", "no person plays for {name}",
                                                  WITH_TEXT("name", target_name(attempt)));
}

static bool is_away(const Attempt *attempt, Error *error) {
    return !(attempt->connected >> attempt->seat & 1) ||
           FAIL_AS(error, "still-present", "{name} is still at the table",
                   WITH_TEXT("name", target_name(attempt)));
}

static bool has_no_clock(const Attempt *attempt, Error *error) {
    return !attempt->table->state.options.clock_seconds ||
           FAIL_AS(error, "on-the-clock", "{name} may stay away until their clock runs out",
                   WITH_TEXT("name", target_name(attempt)));
}

static Status check_bot(const Attempt *attempt, Error *error) {
    if (!is_among(attempt, table_people_playing(attempt->table), error)) {
        return STATUS_CONFLICT;
    }
    if (is_own(attempt) || is_open(attempt)) {
        return STATUS_OK;
    }
    return conflict_unless(is_away(attempt, error) && has_no_clock(attempt, error));
}

static Status check_reclaim(const Attempt *attempt, Error *error) {
    return conflict_unless(own_kind(attempt)->bot_plays ||
                           FAIL_AS(error, "no-stand-in", "no bot plays for you"));
}

static Status check_reissue(const Attempt *attempt, Error *error) {
    const Table *table = attempt->table;
    unsigned seated = table_guests(table) ? table_people(table) & ~table_open_seats(table) : 0;
    return conflict_unless(is_among(attempt, seated, error) &&
                           (is_own(attempt) || is_away(attempt, error)));
}

static Status check_leave(const Attempt *attempt, Error *error) {
    return conflict_unless(own_kind(attempt)->holder == HOLDER_GUEST ||
                           FAIL_AS(error, "not-a-guest", "only a guest can give a seat back"));
}

// Also those who are away, and those for whom a bot stands in.
static unsigned all_rivals(const Attempt *attempt) {
    return table_people(attempt->table) & ~own_seats(attempt);
}

static unsigned playing_rivals(const Attempt *attempt) {
    return table_people_playing(attempt->table) & ~own_seats(attempt);
}

static unsigned consent_to_bot(const Attempt *attempt) {
    const Table *table = attempt->table;
    const TableOptions *options = &table->state.options;
    if (is_own(attempt)) {
        // A bot's move is a hint by other means.
        return options->aids && options->hints ? 0 : all_rivals(attempt);
    }
    if (is_open(attempt) || attempt->caller.seat == NO_SEAT) {
        return 0;
    }
    return playing_rivals(attempt) & attempt->connected & ~table_party(table, attempt->seat);
}

static unsigned consent_to_reissue(const Attempt *attempt) {
    const Table *table = attempt->table;
    bool by_host = attempt->caller.seat == NO_SEAT || own_kind(attempt)->holder == HOLDER_HUMAN;
    if (by_host || is_own(attempt)) {
        return 0;
    }
    return all_rivals(attempt) & ~table_party(table, attempt->seat) & ~table_open_seats(table);
}

static const Right rights[ACTION_COUNT] = {
    [ACTION_UNDO] = {BY_PLAYER, ALWAYS, check_undo, all_rivals},
    [ACTION_RESIGN] = {BY_PLAYER, IN_PLAY | IN_PAUSE, check_resign, NULL},
    [ACTION_PAUSE] = {BY_PLAYER, IN_PLAY, NULL, playing_rivals},
    [ACTION_RESUME] = {BY_PLAYER, ALWAYS, check_resume, NULL},
    [ACTION_ACCEPT] = {BY_PLAYER, ALWAYS, check_answer, NULL},
    [ACTION_DECLINE] = {BY_PLAYER, ALWAYS, check_answer, NULL},
    [ACTION_BOT] = {BY_PLAYER | BY_HOST, UNTIL_OVER, check_bot, consent_to_bot},
    [ACTION_RECLAIM] = {BY_PLAYER, ALWAYS, check_reclaim, NULL},
    [ACTION_RENAME] = {BY_PLAYER | BY_SEAT_OUT, ALWAYS, NULL, NULL},
    [ACTION_REISSUE] = {BY_PLAYER | BY_HOST, UNTIL_OVER, check_reissue, consent_to_reissue},
    [ACTION_LEAVE] = {BY_PLAYER, IN_LOBBY, check_leave, NULL},
};

static bool check_who(const Attempt *attempt, unsigned who, Error *error) {
    if (attempt->caller.seat == NO_SEAT) {
        return (who & BY_HOST && attempt->caller.host) ||
               FAIL_AS(error, "needs-seat", "that takes a seat's token, not the host's");
    }
    return who & BY_SEAT_OUT || table_is_over(attempt->table) ||
           is_in_game(attempt, own_seats(attempt), error);
}

static bool check_when(const Table *table, unsigned when, Error *error) {
    if (when == ALWAYS) {
        return true;
    }
    if (table_is_running(table)) {
        return when & IN_PLAY || FAIL_AS(error, "begun", "the game has begun");
    }
    unsigned now = table_open_seats(table) ? IN_LOBBY : IN_PAUSE;
    return (when & now && !table_is_over(table)) || table_takes_moves(table, error);
}

Caller rights_acting_as(const Table *table, Caller caller) {
    unsigned humans = table_humans(table);
    if (caller.seat == NO_SEAT && caller.host && humans) {
        unsigned in_game = humans & table_people(table);
        caller.seat = __builtin_ctz(in_game ? in_game : humans);
    }
    return caller;
}

static Attempt as_acting(const Attempt *attempt) {
    Attempt acting = *attempt;
    if (rights[attempt->action].who & BY_HOST) {
        acting.caller = rights_acting_as(attempt->table, attempt->caller);
    }
    return acting;
}

unsigned rights_consent(const Attempt *attempt) {
    const Right *right = &rights[attempt->action];
    Attempt acting = as_acting(attempt);
    return right->consent ? right->consent(&acting) : 0;
}

Status rights_check(const Attempt *attempt, Error *error) {
    const Right *right = &rights[attempt->action];
    Attempt acting = as_acting(attempt);
    if (!check_who(&acting, right->who, error)) {
        return STATUS_FORBIDDEN;
    }
    if (!check_when(attempt->table, right->when, error)) {
        return STATUS_CONFLICT;
    }
    Status status = right->check ? right->check(&acting, error) : STATUS_OK;
    if (status != STATUS_OK || attempt->table->state.proposal.kind == PROPOSAL_NONE) {
        return status;
    }
    return conflict_unless(
        !rights_consent(attempt) ||
        FAIL_AS(error, "question-open", "another question is still open at this table"));
}

void rights_write(Emitter *out, const Table *table, Caller caller, unsigned connected) {
    emit_array(out, "may");
    for (int action = 0; action < ACTION_COUNT; action++) {
        bool names_seat = action_names_seat((ActionKind)action);
        for (int seat = 0; seat < (names_seat ? table->state.seat_count : 1); seat++) {
            Attempt attempt = {table, caller, connected, (ActionKind)action, seat};
            if (rights_check(&attempt, NULL) == STATUS_OK) {
                emit_object(out, NULL);
                emit_string(out, "action", action_names[action]);
                emit_seat(out, "seat", names_seat ? seat : NO_SEAT);
                emit_seats(out, "ask", rights_consent(&attempt));
                emit_end(out);
            }
        }
    }
    emit_end(out);
}
