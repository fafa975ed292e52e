// The routes for hints, analysis and reviews.
#include "call.h"

#include "table_setup.h"
#include "view.h"

static bool check_hint(Call *call, int at) {
    const Table *table = call->table;
    if (!table->state.options.aids) {
        return REFUSE(&call->refusal, STATUS_FORBIDDEN, "the aids are off in this game");
    }
    if (at != AT_PRESENT) {
        return table_check_study(table, &call->refusal);
    }
    int seat = call->caller.seat;
    return (table_awaits_seat(table, seat) && seat == table->record->game->seat) ||
           REFUSE(&call->refusal, seat == NO_SEAT ? STATUS_UNAUTHORIZED : STATUS_FORBIDDEN,
                  "a hint needs the token of the seat that decides now");
}

bool api_analysis(Call *call) {
    const Table *table = call->table;
    int at = AT_PRESENT;
    return call_position(call, &at) && (table_is_open_to_study(table) || check_hint(call, at)) &&
           analysis_answer(call->server->analysts, &call->exchange, table,
                           view_moves_until(table, at), evhttp_find_header(&call->query, "move"),
                           &call->refusal);
}

bool api_review(Call *call) {
    Text json = {0};
    return table_check_study(call->table, &call->refusal) &&
           reviews_write(call->server->reviews, call->table, &json, &call->refusal) &&
           reply_text(&call->exchange, TYPE_JSON, CACHE_BRIEFLY, &json);
}
