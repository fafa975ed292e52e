#include "talk.h"

#include "call.h"

int talk_count(const Table *table) {
    int count = 0;
    for (int seat = 0; seat < table->state.seat_count; seat++) {
        count += table->state.seats[seat].messages;
    }
    return count;
}

void talk_write_message(Emitter *out, const Message *message, int64_t time) {
    emit_object(out, NULL);
    emit_int(out, "number", message->number + 1);
    emit_seat(out, "seat", message->seat);
    emit_string(out, "text", message->is_reaction ? NULL : message->text);
    emit_string(out, "reaction", message->is_reaction ? message->text : NULL);
    emit_int(out, "time", time);
    emit_end(out);
}

static Emitter write_talk(const Call *call) {
    unsigned muted = call->table->state.seats[call->caller.seat].muted;
    Emitter out = {0};
    emit_object(&out, NULL);
    emit_seats(&out, "muted", muted);
    emit_array(&out, "messages");
    call->host->write_messages(call->host, call->table, talk_count(call->table), muted, &out);
    emit_end(&out);
    emit_end(&out);
    return out;
}

bool route_talk(Call *call) {
    if (!call_check_seated(call)) {
        return false;
    }
    Emitter out = write_talk(call);
    return call_reply_json(call, STATUS_OK, &out);
}

static bool say(Call *call, const TalkRequest *request) {
    Table *table = call->table;
    Seat *seat = &table->state.seats[call->caller.seat];
    int64_t now = table->state.charged_at;
    int64_t spent_until = seat->talk_spent_until > now ? seat->talk_spent_until : now;
    if (seat->messages >= MAX_MESSAGES) {
        return REFUSE_AS(&call->refusal, STATUS_CONFLICT, "too-many-messages",
                         "a seat may send {most} messages in a game",
                         WITH_NUMBER("most", MAX_MESSAGES));
    }
    if (spent_until - now > (int64_t)(MESSAGE_BURST - 1) * MESSAGE_INTERVAL_MS) {
        return REFUSE_AS(&call->refusal, STATUS_TOO_MANY, "talking-too-fast",
                         "wait a few seconds before the next message");
    }
    Message message = {talk_count(table), call->caller.seat, request->is_reaction, request->text};
    if (!call->host->add_message(call->host, table, &message, &call->refusal)) {
        return false;
    }
    seat->messages++;
    seat->talk_spent_until = spent_until + MESSAGE_INTERVAL_MS;
    return true;
}

static void mute(Table *table, int seat, unsigned muted) {
    unsigned party = table_party(table, seat);
    unsigned others = ((1U << table->state.seat_count) - 1) & ~party;
    for (int i = 0; i < table->state.seat_count; i++) {
        if (party >> i & 1) {
            table->state.seats[i].muted = muted & others;
        }
    }
}

bool route_say(Call *call) {
    TalkRequest request;
    if (!request_talk(call->body, &request, &call->refusal.error)) {
        return call_malformed(call);
    }
    if (!call_check_seated(call) || (request.text && !say(call, &request))) {
        return false;
    }
    if (!request.text) {
        mute(call->table, call->caller.seat, request.muted);
    }
    Emitter out = write_talk(call);
    call->table->keeps_version = true;
    call_commit(call, call->table, true);
    return call_reply_when_saved(call, call->table, STATUS_OK, &out);
}
