#include "store_talk.h"

#include "store_statement.h"
#include "talk.h"

bool store_add_message(Store *store, const Table *table, const Message *message, Refusal *refusal) {
    sqlite3_stmt *add = store_prepare(
        store, "INSERT OR REPLACE INTO talk VALUES (?1, ?2, ?3, ?4, ?5, strftime('%s'))");
    sqlite3_bind_text(add, 1, table->id.text, -1, SQLITE_STATIC);
    sqlite3_bind_int(add, 2, message->number);
    sqlite3_bind_int(add, 3, message->seat);
    sqlite3_bind_int(add, 4, message->is_reaction);
    sqlite3_bind_text(add, 5, message->text, -1, SQLITE_STATIC);
    return store_write(store, add, refusal);
}

void store_write_messages(Store *store, const Table *table, int count, unsigned muted,
                          Emitter *out) {
    sqlite3_stmt *list = store_prepare(
        store, "SELECT number, seat, reaction, text, time FROM talk "
               "WHERE game = ?1 AND number < ?2 AND NOT ?3 >> seat & 1 ORDER BY number");
    sqlite3_bind_text(list, 1, table->id.text, -1, SQLITE_STATIC);
    sqlite3_bind_int(list, 2, count);
    sqlite3_bind_int64(list, 3, muted);
    int result = SQLITE_ROW;
    while ((result = sqlite3_step(list)) == SQLITE_ROW) {
        Message message = {sqlite3_column_int(list, 0), sqlite3_column_int(list, 1),
                           sqlite3_column_int(list, 2), (const char *)sqlite3_column_text(list, 3)};
        talk_write_message(out, &message, sqlite3_column_int64(list, 4));
    }
    out->text.failed |= result != SQLITE_DONE;
    sqlite3_finalize(list);
}
