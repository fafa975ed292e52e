#include "table_seating.h"

#include "table_names.h"

#include <stdio.h>

// The seat that a request's code gives.
static bool find_invited_seat(const Table *table, const JoinRequest *request, int *seat,
                              Refusal *refusal) {
    Digest code = secret_digest(request->code);
    for (*seat = 0; *seat < table->state.seat_count; ++*seat) {
        if (digest_equal(&code, &table->state.seats[*seat].invite)) {
            return true;
        }
    }
    if (!digest_equal(&code, &table->state.invitation)) {
        return REFUSE_AS(refusal, STATUS_FORBIDDEN, "wrong-invitation",
                         "this invitation is wrong, or has been used");
    }
    unsigned open = table_open_seats(table);
    if (!open) {
        return REFUSE_AS(refusal, STATUS_CONFLICT, "table-full",
                         "every seat at this table is taken");
    }
    *seat = request->seat == NO_SEAT ? __builtin_ctz(open) : request->seat;
    return open >> *seat & 1 ||
           REFUSE_AS(refusal, STATUS_CONFLICT, "seat-taken", "seat {seat} is not open",
                     WITH_NUMBER("seat", *seat + 1));
}

static int seat_of_colour(const Table *table, SeatColour colour) {
    for (int seat = 0; seat < table->state.seat_count; seat++) {
        if (table->state.seats[seat].colour == colour) {
            return seat;
        }
    }
    return NO_SEAT;
}

// With a `retry` key, the same request always makes the same token, and only its hash is stored.
static Secret token_for(const Table *table, const JoinRequest *request, int seat) {
    if (!request->retry) {
        return secret_new();
    }
    char source[sizeof(Secret) + 2 * sizeof(Digest) + 16];
    snprintf(source, sizeof source, "%s %s %s %d", table->id.text,
             secret_digest(request->code).text, secret_digest(request->retry).text, seat);
    return secret_derive(source);
}

bool seating_is_repeat(const Table *table, const JoinRequest *request, Joined *joined) {
    *joined = (Joined){.seat = NO_SEAT};
    for (int seat = table->state.seat_count - 1; request->retry && seat >= 0; seat--) {
        Secret token = token_for(table, request, seat);
        Digest digest = secret_digest(token.text);
        if (digest_equal(&digest, &table->state.seats[seat].token)) {
            joined->seat = seat;
            joined->tokens[seat] = token;
        }
    }
    return joined->seat != NO_SEAT;
}

static bool take_name_and_colour(Table *table, int seat, const JoinRequest *request,
                                 Refusal *refusal) {
    Seat *seats = table->state.seats;
    SeatColour colour = request->has_colour ? request->colour : seats[seat].colour;
    int wearer = seat_of_colour(table, colour);
    if (wearer != NO_SEAT && wearer != seat && seats[wearer].token.text[0]) {
        return REFUSE_AS(refusal, STATUS_CONFLICT, "colour-taken", "{name} already plays {colour}",
                         WITH_TEXT("name", table->record->names[wearer]),
                         WITH_TEXT("colour", colour_name(colour)));
    }
    if (request->name && !names_set(table, seat, request->name, &refusal->error)) {
        return refuse_as(refusal, STATUS_BAD_REQUEST);
    }
    if (wearer != NO_SEAT) {
        seats[wearer].colour = seats[seat].colour;
    }
    seats[seat].colour = colour;
    return true;
}

bool seating_join(Table *table, const JoinRequest *request, Joined *joined, Refusal *refusal) {
    *joined = (Joined){0};
    if (!find_invited_seat(table, request, &joined->seat, refusal) ||
        !take_name_and_colour(table, joined->seat, request, refusal)) {
        return false;
    }
    for (int seat = 0; seat < table->state.seat_count; seat++) {
        if (table_party(table, joined->seat) >> seat & 1) {
            joined->tokens[seat] = token_for(table, request, seat);
            table->state.seats[seat].token = secret_digest(joined->tokens[seat].text);
            table->state.seats[seat].invite = (Digest){""};
        }
    }
    return table_play_forced(table, refusal);
}

bool seating_leave(Table *table, int seat, Refusal *refusal) {
    Seat *left = &table->state.seats[seat];
    // What was said stays counted, since that numbers the messages.
    *left = (Seat){.kind.holder = HOLDER_GUEST,
                   .colour = left->colour,
                   .clock_ms = left->clock_ms,
                   .messages = left->messages};
    table_close_proposal(table, RESULT_LAPSED, NO_SEAT);
    return names_set(table, seat, NULL, &refusal->error) || refuse_as(refusal, STATUS_FAULT);
}

bool seating_seat_bot(Table *table, int seat, Level level, Refusal *refusal) {
    table->state.seats[seat].kind = (SeatKind){HOLDER_BOT, true, level};
    table->state.seats[seat].invite = (Digest){""};
    return names_set(table, seat, NULL, &refusal->error) ? table_play_forced(table, refusal)
                                                         : refuse_as(refusal, STATUS_FAULT);
}

void seating_reissue(Table *table, int seat, const Digest *code) {
    TableState *state = &table->state;
    for (int i = 0; i < state->seat_count; i++) {
        if (table_party(table, seat) >> i & 1) {
            // A token that nobody knows, since a seat with none is open to the invitation.
            secret_issue(&state->seats[i].token);
            state->seats[i].invite = *code;
            state->seats[i].reissues++;
        }
    }
    if (state->seats[seat].kind.holder == HOLDER_HUMAN) {
        state->host = (Digest){""}; // It acts as these seats.
    }
}
