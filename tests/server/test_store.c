// The database on a failing disk, and with a damaged row.
#include "support.h"

#include "store.h"
#include "table_setup.h"

#include <errno.h>
#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

typedef struct {
    char folder[32], database[64];
    Store *store;
    Table table;
} Fixture;

static int write_error;

static ssize_t failing_write(void) {
    errno = write_error;
    return -1;
}

// SQLite lets a test replace its system calls. 0 puts the real ones back.
static void fail_writes_with(int error) {
    static const char *const calls[] = {"write", "pwrite", "pwrite64"};
    sqlite3_vfs *files = sqlite3_vfs_find(NULL);
    write_error = error;
    for (size_t i = 0; i < sizeof calls / sizeof *calls; i++) {
        files->xSetSystemCall(files, calls[i], error ? (sqlite3_syscall_ptr)failing_write : NULL);
    }
}

static bool save(const Fixture *fixture, Refusal *refusal) {
    return store_save(fixture->store, (const Table *[]){&fixture->table}, 1, refusal);
}

static int set_up(void **state) {
    static Fixture fixture;
    fixture = (Fixture){.folder = "/tmp/bastide-store-XXXXXX"};
    assert_non_null(mkdtemp(fixture.folder));
    snprintf(fixture.database, sizeof fixture.database, "%s/bastide.db", fixture.folder);
    fixture.store = store_open(fixture.folder, NULL);
    NewGameRequest request = {.seat_count = 2, .record = "bastide 1\n1: draw U\n"};
    Refusal refusal;
    assert_true(table_create(&fixture.table, &request, NULL, NULL, &(TableKeys){0}, &refusal));
    assert_true(save(&fixture, &refusal));
    *state = &fixture;
    return 0;
}

static int tear_down(void **state) {
    Fixture *fixture = *state;
    char lock[64];
    snprintf(lock, sizeof lock, "%s/bastide.lock", fixture->folder);
    store_close(fixture->store);
    record_free(fixture->table.record);
    return unlink(lock) || unlink(fixture->database) || rmdir(fixture->folder);
}

static int stored_tiles(const Fixture *fixture) {
    Table stored;
    Refusal refusal;
    assert_true(store_load(fixture->store, fixture->table.id.text, &stored, &refusal));
    int count = stored.record->game->board.count.tiles;
    record_free(stored.record);
    return count;
}

static void a_failed_write_names_its_cause_and_keeps_the_game(void **state) {
    static const struct {
        int error;
        const char *reason;
    } cases[] = {{ENOSPC, "disk is full"},
                 {EDQUOT, "disk is full"},
                 {EROFS, "disk is read-only"},
                 {EIO, "cannot write to its disk"}};
    Fixture *fixture = *state;
    Refusal refusal;
    assert_true(table_play_request(&fixture->table, 0, &(MoveRequest){0, "U 1,0 90"}, &refusal));
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        fail_writes_with(cases[i].error);
        bool saved = save(fixture, &refusal);
        fail_writes_with(0);
        assert_false(saved || store_is_healthy(fixture->store));
        assert_int_equal(refusal.status, STATUS_CANNOT_SAVE);
        support_expect_part(refusal.error.message, cases[i].reason);
        assert_int_equal(stored_tiles(fixture), 1);
    }
    assert_true(save(fixture, &refusal) && store_is_healthy(fixture->store));
    assert_int_equal(stored_tiles(fixture), 2);
}

static void a_damaged_row_is_refused(void **state) {
    static const char *const damages[] = {
        "UPDATE games SET record = record || 'nonsense'",
        "UPDATE games SET record = 'bastide 1' || char(10) || 'players 3'",
        "UPDATE games SET state = '{'",
        "UPDATE games SET state = json_set(state, '$.proposal.by', 7)",
        "UPDATE games SET state = json_set(state, '$.seats[0].colour', 'mauve')",
    };
    Fixture *fixture = *state;
    sqlite3 *database = NULL;
    assert_int_equal(sqlite3_open(fixture->database, &database), SQLITE_OK);
    for (size_t i = 0; i < sizeof damages / sizeof *damages; i++) {
        Refusal refusal;
        Table stored;
        assert_true(save(fixture, &refusal));
        assert_int_equal(sqlite3_exec(database, damages[i], NULL, NULL, NULL), SQLITE_OK);
        assert_false(store_load(fixture->store, fixture->table.id.text, &stored, &refusal));
        support_expect_part(refusal.error.message, "damaged");
        record_free(stored.record);
    }
    sqlite3_close(database);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_failed_write_names_its_cause_and_keeps_the_game, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_damaged_row_is_refused, set_up, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
