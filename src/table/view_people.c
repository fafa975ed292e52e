#include "view_people.h"

#include "presence.h"
#include "series.h"
#include "table_rights.h"
#include "table_undo.h"
#include "talk.h"

static void write_clock(Emitter *out, const Table *table, bool present) {
    const TableOptions *options = &table->state.options;
    if (!options->clock_seconds) {
        emit_null(out, "clock");
        return;
    }
    emit_object(out, "clock");
    emit_int(out, "seconds", options->clock_seconds);
    emit_int(out, "increment", options->increment_seconds);
    if (options->per_move) {
        emit_bool(out, "perMove", true);
    }
    emit_bool(out, "running", present && table_clock_runs(table));
    emit_end(out);
}

static void write_proposal(Emitter *out, const Proposal *proposal) {
    if (proposal->kind == PROPOSAL_NONE) {
        emit_null(out, "proposal");
        return;
    }
    emit_object(out, "proposal");
    emit_string(out, "kind", proposal_name(proposal->kind));
    emit_seat(out, "by", proposal->by);
    emit_seat(out, "seat", proposal_has_seat(proposal->kind) ? proposal->seat : NO_SEAT);
    emit_seats(out, "waitingFor", proposal->waiting_for);
    emit_end(out);
}

static void write_outcome(Emitter *out, const Outcome *outcome) {
    if (outcome->kind == PROPOSAL_NONE) {
        emit_null(out, "outcome");
        return;
    }
    emit_object(out, "outcome");
    emit_int(out, "number", outcome->number);
    emit_string(out, "kind", proposal_name(outcome->kind));
    emit_seat(out, "by", outcome->by);
    emit_seat(out, "seat", outcome->seat);
    emit_string(out, "result", result_name(outcome->result));
    emit_seat(out, "who", outcome->who);
    emit_int(out, "at", outcome->at);
    emit_end(out);
}

static void write_series(Emitter *out, const Table *table) {
    const TableState *state = &table->state;
    unsigned tie_seats = state->options.tie_seats;
    emit_seat(out, "tieTo", tie_seats ? __builtin_ctz(tie_seats) : NO_SEAT);
    if (!state->options.best_of && !state->earlier.games) {
        emit_null(out, "series");
        return;
    }
    SeriesTally tally = series_tally(table);
    emit_object(out, "series");
    emit_int(out, "game", state->earlier.games + 1);
    emit_int_or_null(out, "bestOf", state->options.best_of, state->options.best_of);
    emit_ints(out, "wins", tally.wins, state->seat_count);
    emit_seat(out, "winner", series_winner(table));
    emit_end(out);
}

static const char *undo_offer(const Table *table, int seat) {
    if (seat == NO_SEAT || !undo_is_possible(table, seat, NULL)) {
        return NULL;
    }
    Attempt attempt = {table, {.seat = seat}, .action = ACTION_UNDO};
    return rights_consent(&attempt) ? "ask" : "now";
}

void view_people(Emitter *out, const Table *table, Viewpoint viewpoint) {
    const TableState *state = &table->state;
    bool present = viewpoint.at == AT_PRESENT;
    Caller caller = present ? (Caller){viewpoint.seat, viewpoint.host} : (Caller){.seat = NO_SEAT};
    write_clock(out, table, present);
    emit_seats(out, "awaited", presence_awaited(table, viewpoint.connected));
    emit_bool(out, "paused", state->paused);
    emit_bool(out, "held", table_is_held(table));
    write_proposal(out, &state->proposal);
    emit_int_or_null(out, "question", state->proposal.kind != PROPOSAL_NONE,
                     state->outcome.number + 1);
    write_outcome(out, &state->outcome);
    emit_string(out, "undo", undo_offer(table, caller.seat));
    rights_write(out, table, caller, viewpoint.connected);
    emit_bool(out, "hints", state->options.hints);
    write_series(out, table);
    emit_int_or_null(out, "talk", viewpoint.seat != NO_SEAT && table_guests(table),
                     talk_count(table));
}

void view_people_summary(Emitter *out, const Table *table) {
    const TableState *state = &table->state;
    emit_bool(out, "paused", state->paused);
    emit_bool(out, "held", table_is_held(table));
    emit_seats(out, "asked", state->proposal.waiting_for);
    emit_int_or_null(out, "timeLeft", table_clock_runs(table),
                     state->seats[table->record->game->seat].clock_ms);
    write_series(out, table);
}

// Most seats and moves have no marks, so only those that apply are written.
void view_seat_marks(Emitter *out, const Table *table, int seat) {
    const Seat *sitter = &table->state.seats[seat];
    if (sitter->kind.bot_plays && sitter->kind.holder != HOLDER_BOT) {
        emit_bool(out, "standIn", true);
    }
    if (sitter->hints) {
        emit_int(out, "hints", sitter->hints);
    }
    if (sitter->reissues) {
        emit_int(out, "reissues", sitter->reissues);
    }
    if (sitter->token.text[0] && sitter->invite.text[0]) {
        emit_bool(out, "vacant", true);
    }
}

void view_move_marks(Emitter *out, const Table *table, int move) {
    if (marks_has(&table->state.by_stand_in, move)) {
        emit_bool(out, "standIn", true);
    }
    if (marks_has(&table->state.hinted, move)) {
        emit_bool(out, "hint", true);
    }
}
