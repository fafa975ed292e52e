// Why a table wants a person's attention, and when that is news.
#include "table.h"

const char *alert_name(Alert alert) {
    static const char *const names[] = {
        [ALERT_NONE] = "none",         [ALERT_START] = "start",   [ALERT_TURN] = "turn",
        [ALERT_REMINDER] = "reminder", [ALERT_ANSWER] = "answer", [ALERT_STAND_IN] = "stand-in",
        [ALERT_OVER] = "over",
    };
    return names[alert];
}

static Alert alert_for(const Table *table, int seat) {
    const TableState *state = &table->state;
    const Seat *sitter = &state->seats[seat];
    if (table_is_over(table)) {
        return ALERT_OVER;
    }
    if (!(table_people(table) >> seat & 1) || table_open_seats(table)) {
        return ALERT_NONE;
    }
    bool decides = table_awaits_seat(table, seat) && seat == table->record->game->seat;
    if (decides && state->reminded) {
        return ALERT_REMINDER;
    }
    if (state->proposal.waiting_for >> seat & 1) {
        return ALERT_ANSWER;
    }
    if (sitter->bot_imposed) {
        return ALERT_STAND_IN;
    }
    if (decides) {
        return ALERT_TURN;
    }
    return state->awaited >> seat & 1 && !sitter->kind.bot_plays ? ALERT_START : ALERT_NONE;
}

void table_update_alerts(Table *table) {
    table->new_alerts = 0;
    for (int seat = 0; seat < table->state.seat_count; seat++) {
        Alert alert = table_guests(table) ? alert_for(table, seat) : ALERT_NONE;
        table->new_alerts |= (unsigned)(alert != table->alerts[seat]) << seat;
        table->alerts[seat] = alert;
    }
}
