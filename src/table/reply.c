#include "reply.h"

Reply reply_json(Status status, const Emitter *json) {
    return (Reply){status, TYPE_JSON, CACHE_BRIEFLY, json->text};
}

Reply reply_refusal(const Refusal *refusal) {
    Emitter out = {0};
    emit_object(&out, NULL);
    emit_string(&out, "error", refusal->error.message);
    if (refusal->error.line > 0) {
        emit_int(&out, "line", refusal->error.line);
    }
    emit_end(&out);
    return reply_json(refusal->status, &out);
}
