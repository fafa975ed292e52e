#include "store_push.h"

#include "server_limits.h"
#include "store_statement.h"

#include <string.h>

static bool read_blob(sqlite3_stmt *row, int column, unsigned char *bytes, size_t length) {
    const void *blob = sqlite3_column_blob(row, column);
    bool fits = blob && (size_t)sqlite3_column_bytes(row, column) == length;
    if (fits) {
        memcpy(bytes, blob, length);
    }
    return fits;
}

static bool read_keys(Store *store, PushKeyPair *keys) {
    sqlite3_stmt *read = store_prepare(store, "SELECT public, private FROM push_keys");
    bool found = sqlite3_step(read) == SQLITE_ROW &&
                 read_blob(read, 0, keys->public_key, sizeof keys->public_key) &&
                 read_blob(read, 1, keys->private_key, sizeof keys->private_key);
    sqlite3_finalize(read);
    return found;
}

bool store_push_keys(Store *store, const PushKeyPair *fresh, PushKeyPair *keys, Refusal *refusal) {
    if (read_keys(store, keys)) {
        return true;
    }
    sqlite3_stmt *add = store_prepare(
        store, "INSERT INTO push_keys SELECT ?1, ?2 WHERE NOT EXISTS (SELECT 1 FROM push_keys)");
    sqlite3_bind_blob(add, 1, fresh->public_key, sizeof fresh->public_key, SQLITE_STATIC);
    sqlite3_bind_blob(add, 2, fresh->private_key, sizeof fresh->private_key, SQLITE_STATIC);
    return store_write(store, add, refusal) &&
           (read_keys(store, keys) ||
            REFUSE(refusal, STATUS_FAULT, "the push keys cannot be read"));
}

static sqlite3_stmt *prepare_for(Store *store, const char *sql, const Digest *token) {
    sqlite3_stmt *statement = store_prepare(store, sql);
    sqlite3_bind_text(statement, 1, token->text, -1, SQLITE_STATIC);
    return statement;
}

static bool keep_newest(Store *store, const Digest *token, Refusal *refusal) {
    sqlite3_stmt *trim = prepare_for(store,
                                     "DELETE FROM subscriptions WHERE rowid IN (SELECT rowid FROM "
                                     "subscriptions WHERE token = ?1 ORDER BY rowid DESC "
                                     "LIMIT -1 OFFSET ?2)",
                                     token);
    sqlite3_bind_int(trim, 2, MAX_SUBSCRIPTIONS);
    return store_write(store, trim, refusal);
}

// A browser subscribes at each visit, which writes nothing unless something has changed.
bool store_subscribe(Store *store, const Secret *game, const Digest *token, const char *endpoint,
                     const PushReceiver *receiver, Refusal *refusal) {
    sqlite3_stmt *add = prepare_for(
        store,
        "INSERT INTO subscriptions VALUES (?1, ?2, ?3, ?4, ?5) ON CONFLICT (token, endpoint) DO "
        "UPDATE SET game = ?3, public = ?4, auth = ?5 WHERE (game, public, auth) != (?3, ?4, ?5)",
        token);
    sqlite3_bind_text(add, 2, endpoint, -1, SQLITE_STATIC);
    sqlite3_bind_text(add, 3, game->text, -1, SQLITE_STATIC);
    sqlite3_bind_blob(add, 4, receiver->public_key, sizeof receiver->public_key, SQLITE_STATIC);
    sqlite3_bind_blob(add, 5, receiver->auth, sizeof receiver->auth, SQLITE_STATIC);
    return store_write(store, add, refusal) && keep_newest(store, token, refusal);
}

bool store_unsubscribe(Store *store, const Digest *token, const char *endpoint, Refusal *refusal) {
    sqlite3_stmt *drop =
        prepare_for(store, "DELETE FROM subscriptions WHERE token = ?1 AND endpoint = ?2", token);
    sqlite3_bind_text(drop, 2, endpoint, -1, SQLITE_STATIC);
    return store_write(store, drop, refusal);
}

// If this fails, the service says the same about the next message.
void store_drop_endpoint(Store *store, const char *endpoint) {
    Refusal refusal;
    sqlite3_stmt *drop = store_prepare(store, "DELETE FROM subscriptions WHERE endpoint = ?1");
    sqlite3_bind_text(drop, 1, endpoint, -1, SQLITE_STATIC);
    store_write(store, drop, &refusal);
}

void store_each_subscription(Store *store, const Digest *token, OnSubscription *visit,
                             void *context) {
    sqlite3_stmt *list = store_push_lookup(store);
    sqlite3_bind_text(list, 1, token->text, -1, SQLITE_STATIC);
    while (sqlite3_step(list) == SQLITE_ROW) {
        const char *endpoint = (const char *)sqlite3_column_text(list, 0);
        PushReceiver receiver;
        if (endpoint && read_blob(list, 1, receiver.public_key, sizeof receiver.public_key) &&
            read_blob(list, 2, receiver.auth, sizeof receiver.auth)) {
            visit(context, endpoint, &receiver);
        }
    }
    sqlite3_reset(list);
}
