#include "table_actions.h"

#include "presence.h"
#include "table_names.h"
#include "table_rights.h"
#include "table_seating.h"
#include "table_undo.h"

static bool is_about_another(const Table *table, const Proposal *proposal) {
    return proposal->by == NO_SEAT || !(table_party(table, proposal->by) >> proposal->seat & 1);
}

static bool hand_to_bot(Table *table, const Proposal *proposal, Refusal *refusal) {
    if (table_open_seats(table) >> proposal->seat & 1) {
        return seating_seat_bot(table, proposal->seat, proposal->level, refusal);
    }
    Seat *seat = &table->state.seats[proposal->seat];
    seat->kind.bot_plays = true;
    seat->kind.level = proposal->level;
    seat->bot_imposed = is_about_another(table, proposal);
    return true;
}

static bool carry_out(Table *table, const Proposal *proposal, Refusal *refusal) {
    switch (proposal->kind) {
    case PROPOSAL_TAKEBACK:
        undo_take_back(table, proposal->by);
        return true;
    case PROPOSAL_BOT:
        return hand_to_bot(table, proposal, refusal);
    case PROPOSAL_REISSUE:
        seating_reissue(table, proposal->seat, &proposal->code);
        return true;
    default:
        table->state.paused = true;
        return true;
    }
}

// Carries out the open question, and leaves word of it for everyone.
static bool grant(Table *table, Refusal *refusal) {
    bool done = carry_out(table, &table->state.proposal, refusal);
    table_close_proposal(table, RESULT_AGREED, NO_SEAT);
    return done;
}

// Whether the others are told of it even when none of them has to agree.
static bool concerns_others(const Table *table, const Proposal *proposal) {
    bool is_taken = !(table_open_seats(table) >> proposal->seat & 1);
    return proposal->kind == PROPOSAL_REISSUE ||
           (proposal->kind == PROPOSAL_BOT && is_taken && is_about_another(table, proposal));
}

static bool propose(Table *table, ProposalKind kind, const Attempt *attempt,
                    const ActionRequest *action, Refusal *refusal) {
    Proposal proposal = {
        .kind = kind,
        .by = rights_acting_as(table, attempt->caller).seat,
        .seat = action->seat,
        .level = action->level,
        .waiting_for = rights_consent(attempt),
        .code = action->code ? secret_digest(action->code) : (Digest){""},
    };
    table_close_proposal(table, RESULT_LAPSED, NO_SEAT); // It was about a table that now changes.
    if (!proposal.waiting_for && !concerns_others(table, &proposal)) {
        return carry_out(table, &proposal, refusal);
    }
    table->state.proposal = proposal;
    return proposal.waiting_for || grant(table, refusal);
}

static bool accept(Table *table, int seat, Refusal *refusal) {
    Proposal *proposal = &table->state.proposal;
    if (proposal->kind == PROPOSAL_TAKEBACK &&
        !undo_is_possible(table, proposal->by, &refusal->error)) {
        return refuse_as(refusal, STATUS_CONFLICT);
    }
    proposal->waiting_for &= ~table_party(table, seat);
    return proposal->waiting_for || grant(table, refusal);
}

static void decline(Table *table, int seat) {
    bool is_author = table_party(table, seat) >> table->state.proposal.by & 1;
    table_close_proposal(table, is_author ? RESULT_WITHDRAWN : RESULT_DECLINED, seat);
}

static bool resume(Table *table, Refusal *refusal) {
    table->state.paused = false;
    if (table->state.options.waits) {
        presence_await_all(table);
    }
    return table_play_forced(table, refusal);
}

static bool act(Table *table, const Attempt *attempt, const ActionRequest *action,
                Refusal *refusal) {
    int seat = attempt->caller.seat;
    switch (action->kind) {
    case ACTION_UNDO:
        return propose(table, PROPOSAL_TAKEBACK, attempt, action, refusal);
    case ACTION_PAUSE:
        return propose(table, PROPOSAL_PAUSE, attempt, action, refusal);
    case ACTION_BOT:
        return propose(table, PROPOSAL_BOT, attempt, action, refusal);
    case ACTION_REISSUE:
        return propose(table, PROPOSAL_REISSUE, attempt, action, refusal);
    case ACTION_ACCEPT:
        return accept(table, seat, refusal);
    case ACTION_DECLINE:
        decline(table, seat);
        return true;
    case ACTION_RESIGN:
        return table_play(table, (Move){MOVE_RESIGN, (uint8_t)seat, .kind = KIND_NONE}, refusal);
    case ACTION_RESUME:
        return resume(table, refusal);
    case ACTION_RECLAIM:
        table->state.seats[seat].kind.bot_plays = false;
        table->state.seats[seat].bot_imposed = false;
        return true;
    case ACTION_LEAVE:
        return seating_leave(table, seat, refusal);
    default:
        return names_set(table, seat, action->name, &refusal->error) ||
               refuse_as(refusal, STATUS_BAD_REQUEST);
    }
}

// Whether the request is about the table as it is now.
static bool check_subject(const Table *table, const ActionRequest *action, Refusal *refusal) {
    if (action->version != NO_VERSION && !table_check_version(table, action->version, refusal)) {
        return false;
    }
    if (action->question && action->question != table->state.outcome.number + 1) {
        return REFUSE_AS(refusal, STATUS_CONFLICT, "no-question", "that question is closed");
    }
    return action->seat < table->state.seat_count ||
           REFUSE(refusal, STATUS_BAD_REQUEST, "this game has no seat %d", action->seat + 1);
}

bool table_act(Table *table, Caller caller, const ActionRequest *action, unsigned connected,
               Refusal *refusal) {
    if (!check_subject(table, action, refusal)) {
        return false;
    }
    Attempt attempt = {table, caller, connected, action->kind, action->seat};
    Status status = rights_check(&attempt, &refusal->error);
    return status == STATUS_OK ? act(table, &attempt, action, refusal) : refuse_as(refusal, status);
}
