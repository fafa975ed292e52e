// The routes by which a browser asks to be told of its turn while it is closed.
#include "call.h"

bool route_push_key(Call *call) {
    Emitter out = {0};
    emit_object(&out, NULL);
    if (!call->host->write_push_key(call->host, &out, &call->refusal)) {
        text_free(&out.text);
        return false;
    }
    emit_end(&out);
    return call_reply_json(call, STATUS_OK, &out);
}

bool route_subscribe(Call *call) {
    PushRequest request;
    if (!request_push(call->body, &request, &call->refusal.error)) {
        return call_malformed(call);
    }
    if (!call_check_seated(call) ||
        !call->host->subscribe(call->host, call->table, call->caller.seat, &request,
                               &call->refusal)) {
        return false;
    }
    Emitter out = {0};
    emit_json(&out, NULL, "{}");
    return call_reply_json(call, STATUS_OK, &out);
}
