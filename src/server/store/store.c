#include "store.h"

#include "stopwatch.h"
#include "store_push.h"
#include "store_statement.h"
#include "store_talk.h"
#include "stored_table.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

// Step n takes a database from user_version n to n + 1. Released steps never change.
static const char *const migrations[] = {
    "PRAGMA application_id = 0x42535444;"
    "CREATE TABLE games (id TEXT PRIMARY KEY NOT NULL, wake INTEGER, summary TEXT NOT NULL,"
    "                    state TEXT NOT NULL, record TEXT NOT NULL);"
    "CREATE INDEX waking ON games (wake, id) WHERE wake IS NOT NULL;"
    "CREATE TABLE server (uptime INTEGER NOT NULL);"
    "INSERT INTO server VALUES (0);",
    TALK_SCHEMA PUSH_SCHEMA,
};

enum { SCHEMA_VERSION = sizeof migrations / sizeof *migrations };

enum { SAVE, LOAD, SUMMARY, DUE, SAVE_UPTIME, STATEMENT_COUNT };

static const char *const statement_texts[STATEMENT_COUNT] = {
    [SAVE] = ("INSERT INTO games (id, wake, summary, state, record) VALUES (?1, ?2, ?3, ?4, ?5) "
              "ON CONFLICT (id) DO UPDATE SET wake = ?2, summary = ?3, state = ?4, record = ?5"),
    [LOAD] = "SELECT state, record FROM games WHERE id = ?1",
    [SUMMARY] = "SELECT summary FROM games WHERE id = ?1",
    [DUE] = "SELECT id FROM games INDEXED BY waking WHERE wake <= ?2 AND id > ?1 ORDER BY id",
    [SAVE_UPTIME] = ("UPDATE server SET uptime = ?1 "
                     "WHERE EXISTS (SELECT 1 FROM games WHERE wake IS NOT NULL)"),
};

struct Store {
    sqlite3 *database;
    sqlite3_stmt *statements[STATEMENT_COUNT];
    int lock;
    int64_t uptime_offset;
    bool failing;
};

static bool make_folder(const char *folder, Error *error) {
    char path[PATH_MAX];
    size_t length = strlen(folder);
    if (length == 0 || length + sizeof "/bastide.db-journal" > sizeof path) {
        return FAIL(error, "the name of the data folder is empty or too long");
    }
    for (size_t end = 1; end <= length; end++) {
        if (folder[end] == '/' || end == length) {
            snprintf(path, sizeof path, "%.*s", (int)end, folder);
            if (mkdir(path, S_IRWXU) != 0 && errno != EEXIST) {
                return FAIL(error, "cannot make the folder %s: %s", path, strerror(errno));
            }
        }
    }
    return true;
}

// Only the owner may read these files, since they hold the seeds.
static int open_private(const char *path, Error *error) {
    int file = open(path, O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (file < 0) {
        error_set(error, "cannot write %s: %s", path, strerror(errno));
    }
    return file;
}

static bool lock_folder(Store *store, const char *folder, Error *error) {
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/bastide.lock", folder);
    store->lock = open_private(path, error);
    if (store->lock < 0 || flock(store->lock, LOCK_EX | LOCK_NB) == 0) {
        return store->lock >= 0;
    }
    if (errno != EWOULDBLOCK) {
        return FAIL(error, "cannot lock %s: %s", path, strerror(errno));
    }
    char address[128] = "";
    bool named = read(store->lock, address, sizeof address - 1) > 0;
    return FAIL(error, "another server%s%s is already using %s; stop it, or choose another --data",
                named ? " at " : "", address, folder);
}

void store_sign(Store *store, const char *address) {
    if (ftruncate(store->lock, 0) == 0) {
        dprintf(store->lock, "%s", address);
    }
}

static bool run(Store *store, const char *sql) {
    return sqlite3_exec(store->database, sql, NULL, NULL, NULL) == SQLITE_OK;
}

static bool read_number(Store *store, const char *sql, int64_t *number) {
    sqlite3_stmt *statement = NULL;
    bool found = sqlite3_prepare_v2(store->database, sql, -1, &statement, NULL) == SQLITE_OK &&
                 sqlite3_step(statement) == SQLITE_ROW;
    *number = found ? sqlite3_column_int64(statement, 0) : 0;
    sqlite3_finalize(statement);
    return found;
}

static bool migrate(Store *store, int64_t version) {
    bool good = run(store, "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");
    for (; good && version < SCHEMA_VERSION; version++) {
        char finish[64];
        snprintf(finish, sizeof finish, "PRAGMA user_version = %d; COMMIT", (int)version + 1);
        good = run(store, "BEGIN") && run(store, migrations[version]) && run(store, finish);
    }
    for (int i = 0; good && i < STATEMENT_COUNT; i++) {
        good =
            sqlite3_prepare_v3(store->database, statement_texts[i], -1, SQLITE_PREPARE_PERSISTENT,
                               &store->statements[i], NULL) == SQLITE_OK;
    }
    return good;
}

static bool open_database(Store *store, const char *folder, Error *error) {
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/bastide.db", folder);
    int file = open_private(path, error);
    if (file < 0) {
        return false;
    }
    close(file);
    int64_t version = 0;
    bool good = sqlite3_open(path, &store->database) == SQLITE_OK &&
                sqlite3_busy_timeout(store->database, 250) == SQLITE_OK &&
                read_number(store, "PRAGMA user_version", &version);
    if (version < 0 || version > SCHEMA_VERSION) {
        return FAIL(error,
                    "%s comes from a newer version of Bastide (its format is %d, and this one "
                    "reads up to %d); upgrade, or choose another --data",
                    path, (int)version, SCHEMA_VERSION);
    }
    good = good && migrate(store, version) &&
           read_number(store, "SELECT uptime FROM server", &store->uptime_offset);
    store->uptime_offset -= stopwatch_ms();
    return good || FAIL(error, "cannot use %s: %s", path, sqlite3_errmsg(store->database));
}

Store *store_open(const char *folder, Error *error) {
    Store *store = calloc(1, sizeof *store);
    if (!store) {
        (void)FAIL_NO_MEMORY(error);
        return NULL;
    }
    store->lock = -1;
    if (!make_folder(folder, error) || !lock_folder(store, folder, error) ||
        !open_database(store, folder, error)) {
        store_close(store);
        return NULL;
    }
    return store;
}

void store_close(Store *store) {
    if (!store) {
        return;
    }
    for (int i = 0; i < STATEMENT_COUNT; i++) {
        sqlite3_finalize(store->statements[i]);
    }
    sqlite3_close(store->database);
    if (store->lock >= 0) {
        close(store->lock);
    }
    free(store);
}

int64_t store_uptime(const Store *store) {
    return store->uptime_offset + stopwatch_ms();
}

static bool execute(sqlite3_stmt *statement) {
    bool done = sqlite3_step(statement) == SQLITE_DONE;
    sqlite3_reset(statement);
    return done;
}

static bool write_uptime(Store *store) {
    sqlite3_bind_int64(store->statements[SAVE_UPTIME], 1, store_uptime(store));
    return execute(store->statements[SAVE_UPTIME]);
}

void store_save_uptime(Store *store) {
    store->failing |= !write_uptime(store);
}

bool store_is_healthy(const Store *store) {
    return !store->failing;
}

// A text that memory ran out on is bound as null, which the table refuses.
static void bind_text(sqlite3_stmt *statement, int index, const Text *text) {
    sqlite3_bind_text(statement, index, text->failed ? NULL : text->bytes, (int)text->length,
                      SQLITE_TRANSIENT);
}

static bool write_table(Store *store, const Table *table) {
    sqlite3_stmt *save = store->statements[SAVE];
    StoredTable stored = stored_table_write(table, time(NULL));
    sqlite3_clear_bindings(save);
    sqlite3_bind_text(save, 1, table->id.text, -1, SQLITE_TRANSIENT);
    if (table_wake_time(table) != NEVER) {
        sqlite3_bind_int64(save, 2, table_wake_time(table));
    }
    bind_text(save, 3, &stored.summary);
    bind_text(save, 4, &stored.state);
    bind_text(save, 5, &stored.record);
    stored_table_free(&stored);
    return execute(save) && (!table_clock_runs(table) || write_uptime(store));
}

// Writes go to the write-ahead log, whose errors sqlite3_system_errno misses in a commit.
static int last_write_errno(sqlite3 *database) {
    sqlite3_file *log = NULL;
    int cause = 0;
    sqlite3_file_control(database, "main", SQLITE_FCNTL_JOURNAL_POINTER, &log);
    if (log && log->pMethods) {
        log->pMethods->xFileControl(log, SQLITE_FCNTL_LAST_ERRNO, &cause);
    }
    return cause;
}

#define NOT_SAVED "this could not be saved, so nothing has changed: "

static bool explain_not_saved(sqlite3 *database, Error *error) {
    int code = sqlite3_errcode(database);
    int cause = code == SQLITE_IOERR ? last_write_errno(database) : 0;
    if (code == SQLITE_FULL || cause == ENOSPC || cause == EDQUOT || cause == EFBIG) {
        return FAIL_AS(error, "disk-full", NOT_SAVED "the server's disk is full");
    }
    if (code == SQLITE_READONLY || cause == EROFS || cause == EPERM || cause == EACCES) {
        return FAIL_AS(error, "disk-read-only", NOT_SAVED "the server's disk is read-only");
    }
    const char *reason =
        code == SQLITE_IOERR ? "the server cannot write to its disk" : sqlite3_errmsg(database);
    return FAIL_AS(error, "not-saved", NOT_SAVED "{cause}", WITH_TEXT("cause", reason));
}

bool store_save(Store *store, const Table *const *tables, int count, Refusal *refusal) {
    bool saved = run(store, "BEGIN IMMEDIATE");
    for (int i = 0; saved && i < count; i++) {
        saved = write_table(store, tables[i]);
    }
    store->failing = !saved || !run(store, "COMMIT");
    if (store->failing) {
        explain_not_saved(store->database, &refusal->error);
        refuse_as(refusal, STATUS_CANNOT_SAVE);
        run(store, "ROLLBACK");
    }
    return !store->failing;
}

sqlite3_stmt *store_prepare(Store *store, const char *sql) {
    sqlite3_stmt *statement = NULL;
    sqlite3_prepare_v2(store->database, sql, -1, &statement, NULL);
    return statement;
}

bool store_write(Store *store, sqlite3_stmt *statement, Refusal *refusal) {
    bool done = sqlite3_step(statement) == SQLITE_DONE;
    if (!done) {
        explain_not_saved(store->database, &refusal->error);
        refuse_as(refusal, STATUS_CANNOT_SAVE);
    }
    sqlite3_finalize(statement);
    return done;
}

static const char *column(sqlite3_stmt *statement, int index) {
    const char *text = (const char *)sqlite3_column_text(statement, index);
    return text ? text : "";
}

bool store_load(Store *store, const char *id, Table *table, Refusal *refusal) {
    sqlite3_stmt *load = store->statements[LOAD];
    *table = (Table){0};
    sqlite3_bind_text(load, 1, id, -1, SQLITE_TRANSIENT);
    int result = sqlite3_step(load);
    bool loaded = result == SQLITE_ROW &&
                  stored_table_read(table, id, column(load, 0), column(load, 1), refusal);
    if (result == SQLITE_DONE) {
        REFUSE_AS(refusal, STATUS_NOT_FOUND, "no-such-game",
                  "there is no such game on this server");
    } else if (result != SQLITE_ROW) {
        REFUSE_AS(refusal, STATUS_FAULT, "unreadable-game", "the game cannot be read: {cause}",
                  WITH_TEXT("cause", sqlite3_errstr(result)));
    }
    sqlite3_reset(load);
    return loaded;
}

void store_summary(Store *store, const char *id, Emitter *out) {
    sqlite3_stmt *summary = store->statements[SUMMARY];
    sqlite3_bind_text(summary, 1, id, -1, SQLITE_TRANSIENT);
    int result = sqlite3_step(summary);
    if (result == SQLITE_ROW) {
        emit_json(out, NULL, column(summary, 0));
    }
    // Leaving it out would tell the client that the game is gone.
    out->text.failed |= result != SQLITE_ROW && result != SQLITE_DONE;
    sqlite3_reset(summary);
}

int store_due(Store *store, const char *after, Secret *ids, int most) {
    sqlite3_stmt *due = store->statements[DUE];
    int count = 0;
    sqlite3_bind_text(due, 1, after, -1, SQLITE_TRANSIENT);
    sqlite3_bind_int64(due, 2, store_uptime(store));
    for (; count < most && sqlite3_step(due) == SQLITE_ROW; count++) {
        snprintf(ids[count].text, sizeof ids[count].text, "%s", column(due, 0));
    }
    sqlite3_reset(due);
    return count;
}
