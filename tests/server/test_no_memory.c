// Fails the Nth allocation, for every N: once, and from then on. Each operation must give the right
// result or say that memory ran out, and change nothing. The sanitizer finds what leaks.
#include "failing_memory.h"
#include "folder.h"

#include "import.h"
#include "review.h"
#include "server_parts.h"
#include "table_setup.h"
#include "words.h"

#include <arpa/inet.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>

// It calls shortage_end before it checks anything, and gives that result.
typedef bool Trial(const void *subject);

static void fail_every_allocation(const char *what, Trial *trial, const void *subject) {
    int call = 0;
    for (bool failed = true; failed; call++) {
        shortage_begin(call, false);
        failed = trial(subject);
        shortage_begin(call, true);
        trial(subject);
    }
    print_message("%s: %d allocations failed in turn\n", what, call - 1);
    assert_true(call > 1);
}

static void expect_no_memory(bool failed, const Error *error) {
    if (!failed || !error_is_no_memory(error)) {
        fail_msg("a lack of memory is told as: %s", error->message);
    }
}

static Text text_of(const Record *record) {
    Text text = {0};
    record_write(record, VIEW_ALL, &text);
    return text;
}

static void expect_record(const Record *record, const Text *expected) {
    Text text = text_of(record);
    assert_string_equal(text.bytes, expected->bytes);
    text_free(&text);
}

typedef struct {
    Text bytes, record, notes;
} Sample;

static bool try_import(const void *subject) {
    const Sample *sample = subject;
    Error error = {0};
    Text notes = {0};
    Record *record = import_game(sample->bytes.bytes, sample->bytes.length, &notes, &error);
    bool failed = shortage_end();
    if (record) {
        expect_record(record, &sample->record);
        assert_true(notes.failed || strcmp(text_string(&notes), text_string(&sample->notes)) == 0);
    } else {
        expect_no_memory(failed, &error);
    }
    record_free(record);
    text_free(&notes);
    return failed;
}

static void import_without_memory(const char *what, Text bytes) {
    Sample sample = {.bytes = bytes};
    Record *record = import_game(bytes.bytes, bytes.length, &sample.notes, NULL);
    assert_non_null(record);
    sample.record = text_of(record);
    record_free(record);
    fail_every_allocation(what, try_import, &sample);
    text_free(&sample.bytes);
    text_free(&sample.record);
    text_free(&sample.notes);
}

static void reading_a_record(void **state) {
    (void)state;
    Text own = {0};
    text_add(&own, "bastide 1\nset orchard\npicture apple\nbonus apple=2\n"
                   "tile lane 2 | like U | apple\nplayers Zoë, Grace\nsets base orchard labyrinth\n"
                   "rules farmers=off\n1: treasure-gem 0,-1 180 meeple@S\n1: take gem lab-8\n");
    import_without_memory("a record with its own set", own);
    import_without_memory("a whole game", support_file("tests/fixtures/format-1/finished.bst"));
}

static void importing(void **state) {
    (void)state;
    import_without_memory("a JCloisterZone save", support_file("tests/import/short.jcz"));
    import_without_memory("an Arena log", support_file("tests/import/short.json"));
}

typedef struct {
    Record *record;
    BotOrders orders;
    Move move;
    Analysis analysis;
    Decision decision;
} Search;

static bool try_choosing(const void *subject) {
    const Search *search = subject;
    Error error = {0};
    Move move;
    bool chosen = bot_choose(search->record->game, &search->orders, &move, &error);
    bool failed = shortage_end();
    if (chosen) {
        assert_true(move_equal(&move, &search->move));
    } else {
        expect_no_memory(failed, &error);
    }
    return failed;
}

static bool try_analysing(const void *subject) {
    const Search *search = subject;
    Error error = {0};
    Analysis analysis;
    bool done = bot_analyse(search->record->game, &search->orders, NULL, &analysis, &error);
    bool failed = shortage_end();
    if (!done) {
        expect_no_memory(failed, &error);
        return failed;
    }
    assert_int_equal(analysis.count, search->analysis.count);
    assert_true(analysis.moves[0].margin == search->analysis.moves[0].margin);
    analysis_free(&analysis);
    return failed;
}

static bool try_reviewing(const void *subject) {
    const Search *search = subject;
    Error error = {0};
    Decision decision = {.index = search->decision.index};
    bool done = review_decide(search->record, &search->orders, &decision, &error);
    bool failed = shortage_end();
    if (done) {
        assert_true(decision.loss == search->decision.loss &&
                    decision.luck == search->decision.luck);
    } else {
        expect_no_memory(failed, &error);
    }
    return failed;
}

static void search_without_memory(const Record *game, int moves) {
    Search search = {record_clone(game, moves), .orders = {.nodes = 150}};
    Text before = text_of(search.record);
    for (Level level = 0; level < LEVEL_COUNT; level++) {
        search.orders.level = level;
        assert_true(bot_choose(search.record->game, &search.orders, &search.move, NULL));
        fail_every_allocation(level_name(level), try_choosing, &search);
    }
    assert_true(bot_analyse(search.record->game, &search.orders, NULL, &search.analysis, NULL));
    fail_every_allocation("an analysis", try_analysing, &search);
    expect_record(search.record, &before);
    assert_true(record_play(search.record, search.move, NULL));
    search.decision.index = moves;
    assert_true(review_decide(search.record, &search.orders, &search.decision, NULL));
    fail_every_allocation("a review", try_reviewing, &search);
    analysis_free(&search.analysis);
    record_free(search.record);
    text_free(&before);
}

static void searching(void **state) {
    (void)state;
    Text text = support_file("tests/fixtures/format-1/finished.bst");
    Record *game = record_read(text.bytes, text.length, NULL);
    search_without_memory(game, 1);
    search_without_memory(game, game->moves.count - 1); // For the solver.
    record_free(game);
    text_free(&text);
}

typedef struct {
    Server *server;
    Table table;
    TableKeys keys;
    Text before, after;
} Match;

// Gives the status of the reply, and leaves that in `reply`. The server runs on this thread.
static int send_move(const Match *match, char *reply, size_t size) {
    const char *body = "{\"version\":0,\"move\":\"U 1,0 90 meeple@E\"}";
    long port = strtol(strrchr(server_local_url(match->server), ':') + 1, NULL, 10);
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_port = htons((uint16_t)port)};
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    int line = socket(AF_INET, SOCK_STREAM, 0);
    assert_int_equal(connect(line, (struct sockaddr *)&address, sizeof address), 0);
    dprintf(line,
            "POST /api/games/%s/moves HTTP/1.1\r\nAuthorization: Bearer %s\r\nConnection: close\r\n"
            "Accept-Encoding: gzip\r\nContent-Length: %zu\r\n\r\n%s",
            match->table.id.text, match->keys.tokens[0].text, strlen(body), body);
    size_t length = 0;
    for (ssize_t count = -1; count > 0 || (count < 0 && errno != ECONNRESET);) {
        event_base_loop(match->server->base, EVLOOP_NONBLOCK);
        errno = 0;
        count = recv(line, reply + length, size - 1 - length, MSG_DONTWAIT);
        length += (size_t)(count > 0 ? count : 0);
    }
    close(line);
    reply[length] = '\0';
    return length ? (int)strtol(reply + strlen("HTTP/1.1 "), NULL, 10) : 0;
}

static Table *open_table(const Match *match) {
    Refusal refusal;
    Table *table = table_cache_open(match->server->tables, clients_house(match->server->clients),
                                    match->table.id.text, &refusal);
    assert_non_null(table);
    return table;
}

// In memory and on disk alike.
static void expect_table(const Match *match, const Text *record) {
    Table *table = open_table(match);
    expect_record(table->record, record);
    table_cache_forget(match->server->tables, table);
    expect_record(open_table(match)->record, record);
    assert_true(store_is_healthy(match->server->store));
    assert_int_equal(table_loader_damaged_count(table_cache_loader(match->server->tables)), 0);
}

static void put_back(const Match *match) {
    Refusal refusal;
    assert_true(store_save(match->server->store, (const Table *[]){&match->table}, 1, &refusal));
    table_cache_forget(match->server->tables, open_table(match));
}

static bool try_moving(const void *subject) {
    const Match *match = subject;
    static char reply[1 << 16];
    int status = send_move(match, reply, sizeof reply);
    bool failed = shortage_end();
    if (status != STATUS_OK && (!failed || (status != STATUS_FAULT && status != STATUS_BUSY))) {
        fail_msg("a lack of memory is told as: %s", reply);
    }
    assert_null(strstr(reply, "damaged"));
    assert_int_equal(table_loader_damaged_count(table_cache_loader(match->server->tables)), 0);
    expect_table(match, status == STATUS_OK ? &match->after : &match->before);
    put_back(match);
    return failed;
}

static void serving_a_move(void **state) {
    (void)state;
    Folder folder = folder_new();
    ServerOptions options = {.host = "127.0.0.1", .data_folder = folder.path};
    Match match = {.server = server_new(&options, NULL)};
    NewGameRequest request = {.seat_count = 2, .record = "bastide 1\n1: draw U\n"};
    Refusal refusal;
    assert_non_null(match.server);
    assert_true(table_create(&match.table, &request, NULL, NULL, &match.keys, &refusal));
    match.before = text_of(match.table.record);
    put_back(&match);
    char reply[1 << 16];
    assert_int_equal(send_move(&match, reply, sizeof reply), STATUS_OK);
    match.after = text_of(open_table(&match)->record);
    put_back(&match);
    fail_every_allocation("a move", try_moving, &match);
    server_free(match.server);
    record_free(match.table.record);
    text_free(&match.before);
    text_free(&match.after);
    folder_remove(&folder);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reading_a_record),
        cmocka_unit_test(importing),
        cmocka_unit_test(searching),
        cmocka_unit_test(serving_a_move),
    };
    shortage_reach_sqlite();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
