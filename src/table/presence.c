#include "presence.h"

#include <string.h>

unsigned presence_of_tickets(const Table *table, const char *tickets) {
    unsigned seats = 0;
    for (int seat = 0; tickets && seat < table->state.seat_count; seat++) {
        const Digest *token = &table->state.seats[seat].token;
        if (token->text[0] && strstr(tickets, secret_ticket(token).text)) {
            seats |= table_party(table, seat);
        }
    }
    return seats;
}

void presence_await_all(Table *table) {
    if (table->state.options.clock_seconds && table_guests(table)) {
        table->state.awaited = table_people(table);
    }
}

unsigned presence_awaited(const Table *table, unsigned present) {
    return table_is_over(table) ? 0 : table->state.awaited & table_people_playing(table) & ~present;
}

// Minutes on a clock need everyone there at once. For days a move, each need only have looked in.
static bool start_clocks(Table *table, unsigned present) {
    TableState *state = &table->state;
    unsigned missing = presence_awaited(table, present);
    bool at_once = state->options.waits && !state->options.per_move;
    if (table_open_seats(table) || missing == state->awaited || (at_once && missing)) {
        return false;
    }
    state->awaited = missing;
    return true;
}

static bool drop_question_about(Table *table, unsigned present) {
    const Proposal *proposal = &table->state.proposal;
    bool lapses = proposal_has_seat(proposal->kind) &&
                  (present & ~table_party(table, proposal->by)) >> proposal->seat & 1;
    if (lapses) {
        table_close_proposal(table, RESULT_LAPSED, proposal->seat);
    }
    return lapses;
}

bool presence_note(Table *table, unsigned present) {
    bool started = start_clocks(table, present);
    return drop_question_about(table, present) || started;
}
