#include "table_state.h"

#include "json.h"
#include "words.h"

#include <stdio.h>
#include <string.h>

static const char *const holder_names[] = {"human", "invite", "bot"};
static const char *const colour_names[] = {"red", "blue", "yellow", "green", "black", "pink"};
static const char *const proposal_names[] = {"none", "pause", "takeback", "bot"};

#define FIND_WORD(words, word) words_find(word, words, COUNT_OF(words))

SeatKindText seat_kind_text(SeatKind kind) {
    SeatKindText text;
    snprintf(text.text, sizeof text.text, "%s%s", kind.bot_plays ? "bot:" : "",
             kind.bot_plays ? level_name(kind.level) : holder_names[kind.holder]);
    return text;
}

bool seat_kind_parse(const char *text, SeatKind *kind) {
    if (strncmp(text, "bot:", 4) == 0) {
        *kind = (SeatKind){.holder = HOLDER_BOT, .bot_plays = true};
        return level_parse(text + 4, &kind->level);
    }
    int holder = FIND_WORD(holder_names, text);
    *kind = (SeatKind){.holder = holder == HOLDER_GUEST ? HOLDER_GUEST : HOLDER_HUMAN};
    return holder == HOLDER_HUMAN || holder == HOLDER_GUEST;
}

const char *colour_name(SeatColour colour) {
    return colour_names[colour];
}

bool colour_parse(const char *name, SeatColour *colour) {
    int found = FIND_WORD(colour_names, name);
    *colour = found == NOT_FOUND ? SEAT_RED : (SeatColour)found;
    return found != NOT_FOUND;
}

const char *proposal_name(ProposalKind kind) {
    return proposal_names[kind];
}

static void write_seat(Emitter *out, const Seat *seat) {
    emit_object(out, NULL);
    emit_string(out, "holder", holder_names[seat->kind.holder]);
    emit_string(out, "bot", seat->kind.bot_plays ? level_name(seat->kind.level) : "");
    emit_string(out, "colour", colour_name(seat->colour));
    emit_string(out, "token", seat->token.text);
    emit_string(out, "invite", seat->invite.text);
    emit_int(out, "clock", seat->clock_ms);
    emit_int(out, "lastVersion", seat->last_version);
    emit_string(out, "lastMove", seat->last_move.text);
    emit_end(out);
}

static void write_proposal(Emitter *out, const Proposal *proposal) {
    emit_object(out, "proposal");
    emit_string(out, "kind", proposal_name(proposal->kind));
    emit_int(out, "by", proposal->by);
    emit_int(out, "seat", proposal->seat);
    emit_string(out, "level", level_name(proposal->level));
    emit_int(out, "waitingFor", proposal->waiting_for);
    emit_end(out);
}

void table_state_write(Emitter *out, const TableState *state) {
    emit_object(out, NULL);
    emit_int(out, "version", state->version);
    emit_bool(out, "aids", state->options.aids);
    emit_bool(out, "manual", state->options.manual);
    emit_int(out, "seconds", state->options.clock_seconds);
    emit_int(out, "increment", state->options.increment_seconds);
    emit_string(out, "host", state->host.text);
    emit_string(out, "invitation", state->invitation.text);
    emit_bool(out, "imported", state->imported);
    emit_bool(out, "paused", state->paused);
    emit_int(out, "givenMoves", state->given_moves);
    emit_int(out, "chargedAt", state->charged_at);
    emit_string(out, "rematch", state->rematch.text);
    write_proposal(out, &state->proposal);
    emit_array(out, "seats");
    for (int seat = 0; seat < state->seat_count; seat++) {
        write_seat(out, &state->seats[seat]);
    }
    emit_end(out);
    emit_end(out);
}

// A missing field reads as empty, zero or false, so adding one needs no migration.
static int64_t number_at(const Json *object, const char *key) {
    return json_whole(json_field(object, key));
}

static bool flag_at(const Json *object, const char *key) {
    return json_is(json_field(object, key), JSON_KIND_TRUE);
}

#define COPY_STRING(field, object, key)                                                            \
    snprintf((field).text, sizeof(field).text, "%s", json_text_at(object, key))

static bool read_seat(const Json *json, Seat *seat) {
    int holder = FIND_WORD(holder_names, json_text_at(json, "holder"));
    if (holder == NOT_FOUND) {
        return false;
    }
    seat->kind.holder = (Holder)holder;
    seat->kind.bot_plays = level_parse(json_text_at(json, "bot"), &seat->kind.level);
    COPY_STRING(seat->token, json, "token");
    COPY_STRING(seat->invite, json, "invite");
    seat->clock_ms = number_at(json, "clock");
    seat->last_version = number_at(json, "lastVersion");
    COPY_STRING(seat->last_move, json, "lastMove");
    return colour_parse(json_text_at(json, "colour"), &seat->colour);
}

static bool read_proposal(const Json *json, int seat_count, Proposal *proposal) {
    int kind = FIND_WORD(proposal_names, json_text_at(json, "kind"));
    int64_t by = number_at(json, "by");
    int64_t seat = number_at(json, "seat");
    if (kind == NOT_FOUND || by < 0 || by >= seat_count || seat < 0 || seat >= seat_count) {
        return false;
    }
    *proposal = (Proposal){.kind = (ProposalKind)kind, .by = (int)by, .seat = (int)seat};
    proposal->waiting_for = (unsigned)number_at(json, "waitingFor") & ((1U << seat_count) - 1);
    return level_parse(json_text_at(json, "level"), &proposal->level);
}

static bool read_state(const Json *json, TableState *state) {
    const Json *seats = json_field(json, "seats");
    *state = (TableState){
        .version = number_at(json, "version"),
        .options = {.aids = flag_at(json, "aids"),
                    .manual = flag_at(json, "manual"),
                    .clock_seconds = (int)number_at(json, "seconds"),
                    .increment_seconds = (int)number_at(json, "increment")},
        .seat_count = (int)json_count(seats),
        .imported = flag_at(json, "imported"),
        .paused = flag_at(json, "paused"),
        .given_moves = (int)number_at(json, "givenMoves"),
        .charged_at = number_at(json, "chargedAt"),
    };
    COPY_STRING(state->host, json, "host");
    COPY_STRING(state->invitation, json, "invitation");
    COPY_STRING(state->rematch, json, "rematch");
    bool whole = state->seat_count <= MAX_SEATS && state->given_moves >= 0;
    for (int seat = 0; whole && seat < state->seat_count; seat++) {
        whole = read_seat(json_item(seats, (size_t)seat), &state->seats[seat]);
    }
    return whole &&
           read_proposal(json_field(json, "proposal"), state->seat_count, &state->proposal);
}

bool table_state_read(const char *text, TableState *state, Error *error) {
    Json *json = json_parse(text, strlen(text), false, &(JsonFault){0});
    bool whole = read_state(json, state);
    json_release(json);
    return whole || FAIL(error, "its seats cannot be read");
}
