// The routes for watching and playing a game.
#include "call.h"

#include "table_actions.h"
#include "view.h"

static Viewpoint viewpoint_of(const Call *call, int at) {
    return (Viewpoint){call->caller.seat, at, call->host->connected(call->host, call->table)};
}

static bool reply_view(Call *call, int at) {
    Emitter out = {0};
    view_write(&out, call->table, viewpoint_of(call, at));
    return call_reply_json(call, STATUS_OK, &out);
}

static bool reply_to_change(Call *call, bool changed) {
    if (!call_commit(call, call->table, changed)) {
        return false;
    }
    Emitter out = {0};
    view_write(&out, call->table, viewpoint_of(call, AT_PRESENT));
    return call_reply_when_saved(call, call->table, STATUS_OK, &out);
}

static bool check_seated(Call *call) {
    return call->caller.seat != NO_SEAT || REFUSE_AS(&call->refusal, STATUS_FORBIDDEN, "needs-seat",
                                                     "that takes a seat's token, not the host's");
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
    if (!check_seated(call)) {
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
    return (request.kind == ACTION_BOT || check_seated(call)) &&
           reply_to_change(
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

bool route_events(Call *call) {
    call->answer->kind = ANSWER_BY_STREAM;
    call->answer->table = call->table;
    return true;
}

bool route_presence(Call *call) {
    if (call->caller.seat != NO_SEAT) {
        call->host->note_visit(call->host, call->table, call->caller.seat);
    }
    Emitter out = {0};
    emit_object(&out, NULL);
    emit_int(&out, "version", call->table->state.version);
    emit_end(&out);
    return call_reply_json(call, STATUS_OK, &out);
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
