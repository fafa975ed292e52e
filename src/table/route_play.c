// The routes for watching and playing a game.
#include "call.h"

#include "presence.h"
#include "table_actions.h"
#include "view.h"

static Viewpoint viewpoint_of(const Call *call, int at) {
    Host *host = call->host;
    return (Viewpoint){call->caller.seat, at, host->connected(host, call->table),
                       .host = call->caller.host,
                       .memo = host->view_memo ? host->view_memo(host, call->table) : NULL};
}

static bool reply_view(Call *call, int at) {
    Emitter out = {0};
    view_write(&out, call->table, viewpoint_of(call, at));
    return call_reply_json(call, STATUS_OK, &out);
}

static bool reply_to_change(Call *call, bool changed) {
    if (!call_commit_at_table(call, changed)) {
        return false;
    }
    // The caller may have given up the token, and must not be shown its successor's ticket.
    table_identify(call->table, call->request->token, &call->caller);
    Emitter out = {0};
    view_write(&out, call->table, viewpoint_of(call, AT_PRESENT));
    return call_reply_when_saved(call, call->table, STATUS_OK, &out);
}

bool route_view(Call *call) {
    int at = AT_PRESENT;
    return call_position(call, &at) && reply_view(call, at);
}

bool route_move(Call *call) {
    MoveRequest request;
    if (!request_move(call->body, &request, &call->refusal.error)) {
        return call_malformed(call);
    }
    int seat = call->caller.seat;
    if (!call_check_seated(call)) {
        return false;
    }
    if (table_is_repeat(call->table, seat, &request)) {
        return reply_view(call, AT_PRESENT);
    }
    return reply_to_change(call, table_play_request(call->table, seat, &request, &call->refusal));
}

bool route_act(Call *call) {
    ActionRequest request;
    if (!request_action(call->body, &request, &call->refusal.error)) {
        return call_malformed(call);
    }
    unsigned connected = call->host->connected(call->host, call->table);
    return reply_to_change(
        call, table_act(call->table, call->caller, &request, connected, &call->refusal));
}

bool route_record(Call *call) {
    int at = AT_PRESENT;
    if (!call_position(call, &at)) {
        return false;
    }
    Text text = {0};
    view_record(&text, call->table, viewpoint_of(call, at));
    return call_reply_text(call, "text/plain; charset=utf-8", CACHE_BRIEFLY, &text);
}

// Says whether the arrival has changed the table.
static bool note_arrival(Call *call, unsigned seats) {
    unsigned present = seats | call->host->connected(call->host, call->table);
    return seats && presence_note(call->table, present) && call_commit(call, call->table, true);
}

bool route_events(Call *call) {
    note_arrival(call, presence_of_tickets(call->table, call_parameter(call, "as")));
    call->answer->kind = ANSWER_BY_STREAM;
    call->answer->table = call->table;
    return true;
}

bool route_presence(Call *call) {
    Host *host = call->host;
    int seat = call->caller.seat;
    if (seat != NO_SEAT && host->renew_streams && call_parameter(call, "renew")) {
        host->renew_streams(host, call->table, seat);
    } else if (seat != NO_SEAT) {
        host->note_visit(host, call->table, seat);
    }
    bool changed = seat != NO_SEAT && note_arrival(call, table_party(call->table, seat));
    Emitter out = {0};
    emit_object(&out, NULL);
    emit_int(&out, "version", call->table->state.version);
    emit_end(&out);
    return changed ? call_reply_when_saved(call, call->table, STATUS_OK, &out)
                   : call_reply_json(call, STATUS_OK, &out);
}

bool route_summaries(Call *call) {
    SummariesRequest request;
    if (!request_summaries(call->body, &request, &call->refusal.error)) {
        return call_malformed(call);
    }
    Emitter out = {0};
    emit_object(&out, NULL);
    emit_array(&out, "games");
    for (int i = 0; i < request.count; i++) {
        call->host->write_summary(call->host, request.ids[i], &out);
    }
    emit_end(&out);
    emit_end(&out);
    return call_reply_json(call, STATUS_OK, &out);
}
