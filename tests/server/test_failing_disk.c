// Fails the Nth write or sync of the database, for every N: once, and from then on.
#include "folder.h"

#include "store.h"
#include "table_setup.h"

#include <stdio.h>
#include <string.h>

enum { STEPS = 3 };

static sqlite3_vfs failing_vfs;
static const sqlite3_vfs *real_vfs;
static struct {
    const sqlite3_io_methods *real;
    sqlite3_io_methods failing;
} kinds[2]; // The database's file, and the others.
static int calls_left = -1;
static bool stays_broken, has_failed;

static bool must_fail(void) {
    bool fails = (calls_left >= 0 && calls_left-- == 0) || (has_failed && stays_broken);
    has_failed |= fails;
    return fails;
}

static const sqlite3_io_methods *real_methods(const sqlite3_file *file) {
    return kinds[file->pMethods == &kinds[1].failing].real;
}

// Half of it gets through, as on a disk that fills.
static int write_file(sqlite3_file *file, const void *bytes, int length, sqlite3_int64 at) {
    bool fails = must_fail();
    int result = real_methods(file)->xWrite(file, bytes, fails ? length / 2 : length, at);
    return fails ? SQLITE_FULL : result;
}

// No test pulls the plug, so it need not wait for the disk.
static int sync_file(sqlite3_file *file, int flags) {
    (void)file, (void)flags;
    return must_fail() ? SQLITE_IOERR_FSYNC : SQLITE_OK;
}

static int open_file(sqlite3_vfs *vfs, const char *name, sqlite3_file *file, int flags, int *out) {
    int result = real_vfs->xOpen(vfs, name, file, flags, out);
    int kind = !(flags & SQLITE_OPEN_MAIN_DB);
    if (file->pMethods) {
        kinds[kind].real = file->pMethods;
        kinds[kind].failing = *file->pMethods;
        kinds[kind].failing.xWrite = write_file;
        kinds[kind].failing.xSync = sync_file;
        file->pMethods = &kinds[kind].failing;
    }
    return result;
}

static int use_failing_files(void **state) {
    (void)state;
    real_vfs = sqlite3_vfs_find(NULL);
    failing_vfs = *real_vfs;
    failing_vfs.zName = "failing";
    failing_vfs.xOpen = open_file;
    return sqlite3_vfs_register(&failing_vfs, true);
}

static void copy_file(const char *from, const char *to) {
    FILE *source = fopen(from, "rb");
    FILE *copy = source ? fopen(to, "wb") : NULL;
    char bytes[1 << 16];
    for (size_t count; copy && (count = fread(bytes, 1, sizeof bytes, source)) > 0;) {
        assert_int_equal(fwrite(bytes, 1, count, copy), count);
    }
    assert_true(!source || (copy && fclose(copy) == 0 && fclose(source) == 0));
}

static int64_t stored_version(Store *store, const Table *table) {
    Table stored;
    Refusal refusal;
    bool loaded = store_load(store, table->id.text, &stored, &refusal);
    assert_true(loaded || refusal.status == STATUS_NOT_FOUND);
    record_free(stored.record);
    return loaded ? stored.state.version : 0;
}

// Two tables that are always saved together.
static Table tables[2];

static void expect_version(Store *store, int64_t version, int64_t or_version) {
    int64_t found = stored_version(store, &tables[0]);
    assert_true(found == version || found == or_version);
    assert_int_equal(stored_version(store, &tables[1]), found);
}

static void expect_sound(const Folder *folder) {
    sqlite3 *database = NULL;
    sqlite3_stmt *check = NULL;
    sqlite3_open(disk_path(folder->path, "bastide.db").text, &database);
    sqlite3_prepare_v2(database, "PRAGMA integrity_check", -1, &check, NULL);
    assert_int_equal(sqlite3_step(check), SQLITE_ROW);
    assert_string_equal(sqlite3_column_text(check, 0), "ok");
    sqlite3_finalize(check);
    sqlite3_close(database);
}

// What a server would find if this one were killed now.
static void expect_after_crash(const Folder *folder, int64_t version, int64_t or_version) {
    static const char *const names[] = {"bastide.db", "bastide.db-wal", "bastide.db-journal"};
    int calls_were_left = calls_left;
    bool was_broken = stays_broken;
    calls_left = -1;
    stays_broken = false;
    Folder copy = folder_new();
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        copy_file(disk_path(folder->path, names[i]).text, disk_path(copy.path, names[i]).text);
    }
    Store *store = store_open(copy.path, NULL);
    assert_non_null(store);
    expect_version(store, version, or_version);
    store_close(store);
    expect_sound(&copy);
    folder_remove(&copy);
    calls_left = calls_were_left;
    stays_broken = was_broken;
}

static bool save_as(Store *store, int64_t version) {
    tables[0].state.version = tables[1].state.version = version;
    Refusal refusal;
    bool saved = store_save(store, (const Table *[]){&tables[0], &tables[1]}, 2, &refusal);
    assert_true(saved == store_is_healthy(store));
    assert_true(saved || refusal.status == STATUS_CANNOT_SAVE);
    return saved;
}

// Gives the last version that was saved. A commit whose sync fails, on a disk that then takes no
// write at all, may be found after a crash. Nothing can prevent that.
static int64_t save_and_check(Store *store, const Folder *folder) {
    int64_t saved = 0;
    int64_t doubtful = 0;
    for (int64_t version = 1; version <= STEPS; version++) {
        bool had_failed = has_failed;
        bool done = save_as(store, version);
        saved = done ? version : saved;
        doubtful = done || !stays_broken ? saved : had_failed ? doubtful : version;
        expect_version(store, saved, saved);
        if (version == 2) {
            store_copy_log(store);
            store_end_log_copy(store);
        }
        if (has_failed && !had_failed) {
            expect_after_crash(folder, saved, doubtful);
        }
    }
    return saved;
}

// False once the call that was to fail is never reached.
static bool live_through_failure(const char *old_database, int call, bool lasting) {
    Folder folder = folder_new();
    if (old_database) {
        copy_file(old_database, disk_path(folder.path, "bastide.db").text);
    }
    calls_left = call;
    stays_broken = lasting;
    has_failed = false;
    Error error = {0};
    Store *store = store_open(folder.path, &error);
    int64_t saved = store ? save_and_check(store, &folder) : 0;
    if (!store) {
        support_expect_part(error.message, "disk");
    } else if (has_failed) {
        stays_broken = false;
        store_save_uptime(store);
        assert_true(store_is_healthy(store));
        expect_after_crash(&folder, saved, saved);
        assert_true(save_as(store, saved = STEPS + 1));
    }
    store_close(store);
    expect_after_crash(&folder, saved, saved);
    folder_remove(&folder);
    return has_failed;
}

static void fail_every_call(const char *old_database) {
    NewGameRequest request = {.seat_count = 2, .options.clock_seconds = 60};
    Refusal refusal;
    for (int i = 0; i < 2; i++) {
        assert_true(table_create(&tables[i], &request, NULL, NULL, &(TableKeys){0}, &refusal));
    }
    int call = 0;
    while (live_through_failure(old_database, call, false)) {
        live_through_failure(old_database, call++, true);
    }
    print_message("%d writes and syncs failed in turn\n", call);
    assert_true(call > 20);
    record_free(tables[0].record);
    record_free(tables[1].record);
}

static void in_a_new_database(void **state) {
    (void)state;
    fail_every_call(NULL);
}

static void in_one_that_is_upgraded(void **state) {
    (void)state;
    fail_every_call("tests/fixtures/format-1/bastide.db");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(in_a_new_database),
        cmocka_unit_test(in_one_that_is_upgraded),
    };
    return cmocka_run_group_tests(tests, use_failing_files, NULL);
}
