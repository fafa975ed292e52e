// The queue's order and budgets, with work that runs until the test lets it end.
#include "support.h"

#include "bots.h"
#include "server_limits.h"
#include "table_setup.h"

#include <poll.h>

enum { CHORES = 300 };

typedef struct {
    Work work;
    atomic_bool ran, may_end;
    bool finished;
} Chore;

static struct event_base *base;
static Clients *clients;
static Client *greedy, *other;
static Queue *queue;
static Chore chores[CHORES];
static int chore_count;

static int set_up(void **state) {
    (void)state;
    base = event_base_new();
    clients = clients_new();
    greedy = other = NULL;
    client_keep(&greedy, clients_find(clients, "192.0.2.1"));
    client_keep(&other, clients_find(clients, "192.0.2.2"));
    queue = queue_new(base);
    chore_count = 0;
    return !queue;
}

static int tear_down(void **state) {
    (void)state;
    queue_free(queue);
    for (int i = 0; i < chore_count; i++) {
        assert_true(chores[i].finished);
    }
    assert_int_equal(greedy->users + other->users + (int)greedy->work_bytes, 2);
    clients_free(clients);
    event_base_free(base);
    return 0;
}

static void run(Work *work) {
    Chore *chore = (Chore *)work;
    chore->ran = true;
    while (!chore->may_end && !work->task.cancel) {
        poll(NULL, 0, 1);
    }
}

static void finish(Work *work) {
    ((Chore *)work)->finished = true;
}

static Chore *add(Client *client, WorkKind kind, size_t bytes) {
    Chore *chore = &chores[chore_count++];
    *chore = (Chore){.work = {.kind = kind, .bytes = bytes, .run = run, .finish = finish}};
    assert_true(queue_check_room(queue, client, kind, NULL));
    queue_add(queue, &chore->work, client);
    event_base_loop(base, EVLOOP_NONBLOCK);
    return chore;
}

static void add_many(Client *client, WorkKind kind, int count) {
    for (int i = 0; i < count; i++) {
        add(client, kind, 0);
    }
}

static void end(Chore *chore) {
    chore->may_end = true;
    while (!chore->finished) {
        event_base_loop(base, EVLOOP_ONCE);
    }
    event_base_loop(base, EVLOOP_NONBLOCK);
}

static void one_client_never_has_all_the_threads(void **state) {
    (void)state;
    for (WorkKind kind = 0; kind < WORK_KINDS; kind++) {
        add_many(greedy, kind, queue_width(queue, kind));
        assert_false(add(greedy, kind, 0)->work.started);
        assert_true(add(other, kind, 0)->work.started);
    }
}

static void a_free_thread_goes_to_the_client_with_the_fewest(void **state) {
    (void)state;
    Chore *first = add(greedy, WORK_PICTURE, 0);
    add_many(greedy, WORK_PICTURE, 20);
    add_many(clients_find(clients, "192.0.2.3"), WORK_PICTURE, 20);
    add_many(clients_find(clients, "192.0.2.4"), WORK_PICTURE, 20);
    Chore *last = add(other, WORK_PICTURE, 0);
    assert_false(last->work.started);
    end(first);
    assert_true(last->work.started);
}

static void cancelled_work_never_runs_and_gives_its_place_back(void **state) {
    (void)state;
    add_many(greedy, WORK_ANALYSIS, MAX_WAITING_ANALYSES - 1);
    Chore *last = add(greedy, WORK_ANALYSIS, 0);
    Refusal refusal;
    assert_false(queue_check_room(queue, greedy, WORK_ANALYSIS, &refusal));
    support_expect_part(refusal.error.message, "16 analyses");
    queue_cancel(&last->work);
    assert_true(last->finished && !last->ran);
    assert_true(queue_check_room(queue, greedy, WORK_ANALYSIS, NULL));
}

static void shared_work_moves_to_the_shorter_line(void **state) {
    (void)state;
    add_many(greedy, WORK_PICTURE, 20);
    Chore *shared = add(greedy, WORK_PICTURE, 1000);
    queue_share(&shared->work, other);
    event_base_loop(base, EVLOOP_NONBLOCK);
    assert_true(shared->work.started);
    assert_int_equal(other->work_bytes, 1000);
}

static void heavy_work_is_limited_by_its_bytes(void **state) {
    (void)state;
    add(greedy, WORK_PICTURE, MAX_WORK_BYTES + 1);
    assert_false(queue_check_room(queue, greedy, WORK_PICTURE, NULL));
    add(other, WORK_PICTURE, 1);
    assert_false(queue_check_room(queue, other, WORK_PICTURE, NULL));
}

static void note_move(void *moved, Table *table, const Move *move, const Error *error) {
    (void)table, (void)error;
    assert_non_null(move);
    *(bool *)moved = true;
}

static void no_other_level_waits_for_master(void **state) {
    (void)state;
    add_many(greedy, WORK_MASTER_BOT, 100);
    for (Level level = 0; level < LEVEL_MASTER; level++) {
        NewGameRequest request = {.seat_count = 1, .kinds = {{HOLDER_BOT, true, level}}};
        Table table;
        Refusal refusal;
        bool moved = false;
        assert_true(table_create(&table, &request, NULL, NULL, &(TableKeys){0}, &refusal));
        const Work *work = bots_start(queue, greedy, &table, note_move, &moved);
        assert_int_not_equal(work->kind, WORK_MASTER_BOT);
        while (!moved) {
            event_base_loop(base, EVLOOP_ONCE);
        }
        record_free(table.record);
    }
}

static void an_ipv6_network_is_one_client(void **state) {
    (void)state;
    const Client *one = clients_find(clients, "2001:db8:0:1::1");
    assert_ptr_equal(one, clients_find(clients, "2001:db8:0:1:ffff::2"));
    assert_ptr_not_equal(one, clients_find(clients, "2001:db8:0:2::1"));
    assert_ptr_not_equal(clients_find(clients, "::ffff:192.0.2.1"),
                         clients_find(clients, "::ffff:192.0.2.2"));
}

#define QUEUE_TEST(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        QUEUE_TEST(one_client_never_has_all_the_threads),
        QUEUE_TEST(a_free_thread_goes_to_the_client_with_the_fewest),
        QUEUE_TEST(cancelled_work_never_runs_and_gives_its_place_back),
        QUEUE_TEST(shared_work_moves_to_the_shorter_line),
        QUEUE_TEST(heavy_work_is_limited_by_its_bytes),
        QUEUE_TEST(no_other_level_waits_for_master),
        QUEUE_TEST(an_ipv6_network_is_one_client),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
