// The routes that make games and fill their seats.
#include "call.h"

#include "stopwatch.h"
#include "table_setup.h"

static bool take_quota(Call *call) {
    return quota_take(&call->server->quota, call->exchange.client, stopwatch_ms(), &call->refusal);
}

// Keeps a table if `made` says that it is whole, and otherwise frees it.
static Table *add_table(Call *call, const Table *table, bool made) {
    if (!made || !take_quota(call)) {
        record_free(table->record);
        return NULL;
    }
    return hall_add(call->server->hall, table, &call->refusal);
}

static bool make_table(Call *call, Table *table, TableKeys *keys) {
    NewGameRequest request;
    if (!request_new_game(call->body, &request, &call->refusal.error)) {
        return call_malformed(call);
    }
    const Table *source =
        request.from_id ? hall_open(call->server->hall, request.from_id, &call->refusal) : NULL;
    return (source || !request.from_id) &&
           table_create(table, &request, call->server->house_tiles, source, keys, &call->refusal);
}

static void write_secret(Emitter *out, const char *key, const Secret *secret) {
    emit_string(out, key, secret->text[0] ? secret->text : NULL);
}

static void write_secrets(Emitter *out, const char *key, const Secret *secrets, int count) {
    emit_array(out, key);
    for (int i = 0; i < count; i++) {
        write_secret(out, NULL, &secrets[i]);
    }
    emit_end(out);
}

bool api_create(Call *call) {
    Table table = {0};
    TableKeys keys;
    Table *added = add_table(call, &table, make_table(call, &table, &keys));
    if (!added) {
        return false;
    }
    Emitter out = {0};
    emit_object(&out, NULL);
    write_secret(&out, "id", &table.id);
    write_secrets(&out, "tokens", keys.tokens, table.state.seat_count);
    write_secrets(&out, "invites", keys.invites, table.state.seat_count);
    write_secret(&out, "invitation", &keys.invitation);
    write_secret(&out, "host", &keys.host);
    emit_end(&out);
    return hall_reply(added, &call->exchange, STATUS_CREATED, &out);
}

bool api_check(Call *call) {
    Table table = {0};
    TableKeys keys;
    bool playable = make_table(call, &table, &keys);
    record_free(table.record);
    if (!playable) {
        return false;
    }
    Emitter out = {0};
    emit_json(&out, NULL, "{}");
    return reply_json(&call->exchange, STATUS_OK, &out);
}

bool api_import(Call *call) {
    Table table;
    Text notes = {0};
    bool read = table_import(&table, call->bytes, call->length, &notes, &call->refusal);
    Table *added = add_table(call, &table, read);
    if (added) {
        Emitter out = {.text.failed = notes.failed};
        emit_object(&out, NULL);
        write_secret(&out, "id", &table.id);
        emit_array(&out, "notes");
        char *rest = notes.bytes;
        for (const char *note; (note = text_next_line(&rest));) {
            emit_string(&out, NULL, note);
        }
        emit_end(&out);
        emit_end(&out);
        hall_reply(added, &call->exchange, STATUS_CREATED, &out);
    }
    text_free(&notes);
    return added;
}

bool api_rematch(Call *call) {
    Table *old = call->table;
    if (!table_is_over(old)) {
        return REFUSE(&call->refusal, STATUS_CONFLICT, "a rematch must wait for this game to end");
    }
    bool first_to_ask = !old->state.rematch.text[0];
    if (first_to_ask) {
        Table table;
        if (!add_table(call, &table, table_rematch(&table, old, &call->refusal))) {
            return false;
        }
        old->state.rematch = table.id;
        hall_commit(call->server->hall, old, true, &call->refusal);
    }
    Emitter out = {0};
    emit_object(&out, NULL);
    write_secret(&out, "id", &old->state.rematch);
    emit_array(&out, "seats");
    for (int seat = 0; seat < old->state.seat_count; seat++) {
        emit_seat(&out, NULL, rematch_seat(old, seat));
    }
    emit_end(&out);
    emit_end(&out);
    return first_to_ask ? hall_reply(old, &call->exchange, STATUS_OK, &out)
                        : reply_json(&call->exchange, STATUS_OK, &out);
}

bool api_join(Call *call) {
    JoinRequest request;
    if (!request_join(call->body, &request, &call->refusal.error)) {
        return call_malformed(call);
    }
    int seat = NO_SEAT;
    Secret token = {""};
    bool joined = table_join(call->table, &request, &seat, &token, &call->refusal);
    if (!hall_commit(call->server->hall, call->table, joined, &call->refusal)) {
        return false;
    }
    Emitter out = {0};
    emit_object(&out, NULL);
    emit_seat(&out, "seat", seat);
    write_secret(&out, "token", &token);
    emit_end(&out);
    return hall_reply(call->table, &call->exchange, STATUS_OK, &out);
}
