// The routes that make games and fill their seats.
#include "call.h"

#include "table_seating.h"
#include "table_setup.h"

// Keeps a table if `made` says that it is whole, and otherwise frees it.
static Table *add_table(Call *call, const Table *table, bool made) {
    if (!made) {
        record_free(table->record);
        return NULL;
    }
    if (!table->state.imported) {
        background_set_date(&table->record->background, call->host->now);
    }
    return call->host->add(call->host, table, &call->refusal);
}

static bool make_table(Call *call, Table *table, TableKeys *keys) {
    NewGameRequest request;
    if (!request_new_game(call->body, &request, &call->refusal.error)) {
        return call_malformed(call);
    }
    const Table *source =
        request.from_id ? call->host->open(call->host, request.from_id, &call->refusal) : NULL;
    return (source || !request.from_id) &&
           table_create(table, &request, call->host->house_tiles, source, keys, &call->refusal);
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

bool route_create(Call *call) {
    Table table = {0};
    TableKeys keys = {0};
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
    return call_reply_when_saved(call, added, STATUS_CREATED, &out);
}

bool route_check(Call *call) {
    Table table = {0};
    TableKeys keys;
    bool playable = make_table(call, &table, &keys);
    record_free(table.record);
    if (!playable) {
        return false;
    }
    Emitter out = {0};
    emit_json(&out, NULL, "{}");
    return call_reply_json(call, STATUS_OK, &out);
}

bool route_import(Call *call) {
    Table table;
    Text notes = {0};
    bool read =
        table_import(&table, call->request->body, call->request->length, &notes, &call->refusal);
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
        call_reply_when_saved(call, added, STATUS_CREATED, &out);
    }
    text_free(&notes);
    return added;
}

// With no server, a player can remove the rematch and keep the game before it.
static bool has_rematch(const Call *call) {
    const char *id = call->table->state.rematch.text;
    Refusal refusal = {0};
    return *id &&
           (call->host->open(call->host, id, &refusal) || refusal.status != STATUS_NOT_FOUND);
}

bool route_rematch(Call *call) {
    Table *old = call->table;
    if (!table_is_over(old)) {
        return REFUSE_AS(&call->refusal, STATUS_CONFLICT, "not-over",
                         "a rematch must wait for this game to end");
    }
    bool first_to_ask = !has_rematch(call);
    if (first_to_ask) {
        Table table;
        if (!add_table(call, &table, table_rematch(&table, old, &call->refusal))) {
            return false;
        }
        old->state.rematch = table.id;
        call_commit(call, old, true);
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
    return first_to_ask ? call_reply_when_saved(call, old, STATUS_OK, &out)
                        : call_reply_json(call, STATUS_OK, &out);
}

bool route_join(Call *call) {
    JoinRequest request;
    if (!request_join(call->body, &request, &call->refusal.error)) {
        return call_malformed(call);
    }
    Table *table = call->table;
    Joined joined;
    bool is_repeat = seating_is_repeat(table, &request, &joined);
    if (!is_repeat &&
        !call_commit_at_table(call, seating_join(table, &request, &joined, &call->refusal))) {
        return false;
    }
    Emitter out = {0};
    emit_object(&out, NULL);
    emit_seat(&out, "seat", joined.seat);
    write_secret(&out, "token", &joined.tokens[joined.seat]);
    write_secrets(&out, "tokens", joined.tokens, table->state.seat_count);
    emit_end(&out);
    return is_repeat ? call_reply_json(call, STATUS_OK, &out)
                     : call_reply_when_saved(call, table, STATUS_OK, &out);
}
