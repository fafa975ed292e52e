#include "push.h"

#include "journal.h"
#include "push_sender.h"
#include "stopwatch.h"
#include "store_push.h"
#include "words.h"

#include <event2/event.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    TICK_MS = 250,
    MAX_NOTICES = 4096,
    // A phone that has just been locked still looks present, so a message waits for its seat to
    // leave. It waits no longer than this, since a forgotten tab never does.
    PRESENT_WAIT_MS = 10 * 60 * 1000,
};

static const int retry_ms[] = {2000, 60 * 1000, 15 * 60 * 1000};

typedef struct Notice {
    Parcel parcel;
    Secret game;
    int seat;
    int64_t due_at;
    int failures;
    bool is_stale; // The table has moved on while it was being sent.
    LIST_ENTRY(Notice) sending;
} Notice;

struct Push {
    Store *store;
    Streams *streams;
    PushOptions options;
    const char *contact;
    struct event *tick;
    bool has_keys;
    PushKeyPair keys;
    PushSender *sender; // Started with the first message.
    Parcels waiting;
    LIST_HEAD(, Notice) sending;
    int count; // Of both.
};

static void drop(Push *push, Notice *notice) {
    text_free(&notice->parcel.text);
    free(notice->parcel.endpoint);
    free(notice);
    push->count--;
}

static bool need_keys(Push *push, Refusal *refusal) {
    if (!push->has_keys) {
        PushKeyPair fresh;
        push->has_keys = push_make_keys(&fresh)
                             ? store_push_keys(push->store, &fresh, &push->keys, refusal)
                             : REFUSE_NO_MEMORY(refusal);
    }
    return push->has_keys;
}

static bool need_sender(Push *push) {
    Refusal refusal;
    if (!push->sender && need_keys(push, &refusal)) {
        push->sender = push_sender_new(&push->keys, push->contact, push->options.ca_file);
    }
    return push->sender;
}

static void send_due(Push *push) {
    int64_t now = stopwatch_ms();
    for (Parcel *parcel = TAILQ_FIRST(&push->waiting), *next = NULL; parcel; parcel = next) {
        next = TAILQ_NEXT(parcel, link);
        Notice *notice = (Notice *)parcel;
        bool has_left = !notice->failures &&
                        !(streams_connected(push->streams, &notice->game) >> notice->seat & 1);
        if ((has_left || now >= notice->due_at) && need_sender(push)) {
            TAILQ_REMOVE(&push->waiting, parcel, link);
            LIST_INSERT_HEAD(&push->sending, notice, sending);
            push_sender_add(push->sender, parcel);
        }
    }
}

// The log names the service alone, since the rest of an endpoint identifies a device.
static void follow_up(Push *push, Notice *notice) {
    Parcel *parcel = &notice->parcel;
    long status = parcel->status;
    LIST_REMOVE(notice, sending);
    if (status) {
        journal("push to %s: %ld", parcel->origin.text, status);
    } else {
        journal("push to %s: %s", parcel->origin.text, parcel->failure);
    }
    if (status == STATUS_NOT_FOUND || status == STATUS_GONE) {
        store_drop_endpoint(push->store, parcel->endpoint);
    }
    bool may_pass = status == 0 || status == STATUS_TOO_MANY || status >= STATUS_FAULT;
    if (may_pass && !notice->is_stale && notice->failures < COUNT_OF(retry_ms)) {
        notice->due_at = stopwatch_ms() + retry_ms[notice->failures++];
        TAILQ_INSERT_TAIL(&push->waiting, parcel, link);
    } else {
        drop(push, notice);
    }
}

static void keep_ticking(Push *push) {
    if (push->count && !evtimer_pending(push->tick, NULL)) {
        evtimer_add(push->tick, &(struct timeval){.tv_usec = 1000 * TICK_MS});
    }
}

static void on_tick(evutil_socket_t socket, short what, void *argument) {
    (void)socket, (void)what;
    Push *push = argument;
    for (Parcel *done; push->sender && (done = push_sender_take_done(push->sender));) {
        follow_up(push, (Notice *)done);
    }
    send_due(push);
    keep_ticking(push);
}

static bool is_overtaken(const Notice *notice, const Table *table) {
    return table->new_alerts >> notice->seat & 1 && strcmp(notice->game.text, table->id.text) == 0;
}

static void drop_overtaken(Push *push, const Table *table) {
    for (Parcel *parcel = TAILQ_FIRST(&push->waiting), *next = NULL; parcel; parcel = next) {
        next = TAILQ_NEXT(parcel, link);
        if (is_overtaken((Notice *)parcel, table)) {
            TAILQ_REMOVE(&push->waiting, parcel, link);
            drop(push, (Notice *)parcel);
        }
    }
    Notice *notice = NULL;
    LIST_FOREACH(notice, &push->sending, sending) {
        notice->is_stale |= is_overtaken(notice, table);
    }
}

// Nothing in it lets its reader do more than a spectator can.
static Text message_for(const Table *table, int seat) {
    Emitter out = {0};
    emit_object(&out, NULL);
    emit_string(&out, "game", table->id.text);
    emit_string(&out, "alert", alert_name(table->alerts[seat]));
    emit_array(&out, "rivals");
    for (int other = 0; other < table->state.seat_count; other++) {
        if (!(table_party(table, seat) >> other & 1)) {
            emit_string(&out, NULL, table->record->names[other]);
        }
    }
    emit_end(&out);
    emit_int_or_null(&out, "timeLeft", table_clock_runs(table), table->state.seats[seat].clock_ms);
    emit_end(&out);
    return out.text;
}

// The same for each message of a game to a device, and of no use to the service.
static void write_topic(Parcel *parcel, const Table *table) {
    char source[sizeof(Secret) + MAX_ENDPOINT_BYTES];
    snprintf(source, sizeof source, "%s%s", table->id.text, parcel->endpoint);
    snprintf(parcel->topic, sizeof parcel->topic, "%.32s", secret_digest(source).text);
}

typedef struct {
    Push *push;
    const Table *table;
    int seat;
} Addressee;

static void add_notice(void *context, const char *endpoint, const PushReceiver *receiver) {
    const Addressee *to = context;
    Push *push = to->push;
    Notice *notice = push->count < MAX_NOTICES ? calloc(1, sizeof *notice) : NULL;
    if (!notice) {
        journal("push: no room for a message");
        return;
    }
    bool is_urgent = to->table->alerts[to->seat] == ALERT_REMINDER;
    *notice = (Notice){
        .parcel = {strdup(endpoint), .receiver = *receiver,
                   .text = message_for(to->table, to->seat)},
        .game = to->table->id,
        .seat = to->seat,
        .due_at = stopwatch_ms() + (is_urgent ? 0 : PRESENT_WAIT_MS),
    };
    push->count++;
    Parcel *parcel = &notice->parcel;
    // Checked again, since the operator may no longer name its service.
    if (parcel->endpoint && !parcel->text.failed &&
        push_endpoint_check(endpoint, &push->options, &parcel->origin, NULL)) {
        write_topic(parcel, to->table);
        TAILQ_INSERT_TAIL(&push->waiting, parcel, link);
    } else {
        drop(push, notice);
    }
}

static void on_announce(void *context, const Table *table) {
    Push *push = context;
    if (!table->new_alerts) {
        return;
    }
    drop_overtaken(push, table);
    unsigned connected = streams_connected(push->streams, &table->id);
    for (int seat = 0; seat < table->state.seat_count; seat++) {
        Alert alert = table->alerts[seat];
        bool saw_it_end = alert == ALERT_OVER && connected >> seat & 1;
        if (table->new_alerts >> seat & 1 && alert != ALERT_NONE && !saw_it_end) {
            store_each_subscription(push->store, &table->state.seats[seat].token, add_notice,
                                    &(Addressee){push, table, seat});
        }
    }
    keep_ticking(push);
}

bool push_write_key(Push *push, Emitter *out, Refusal *refusal) {
    if (!need_keys(push, refusal)) {
        return false;
    }
    Text key = {0};
    base64url_add(&key, push->keys.public_key, sizeof push->keys.public_key);
    emit_string(out, "key", text_string(&key));
    out->text.failed |= key.failed;
    text_free(&key);
    return true;
}

static bool check_subscription(const Push *push, const PushRequest *request, PushReceiver *receiver,
                               Error *error) {
    return push_endpoint_check(request->endpoint, &push->options, &(PushOrigin){""}, error) &&
           (push_read_receiver(request->p256dh, request->auth, receiver) ||
            FAIL(error, "\"keys\" must hold a P-256 key and a 16-byte secret, in base64url"));
}

bool push_subscribe(Push *push, const Table *table, int seat, const PushRequest *request,
                    Refusal *refusal) {
    PushReceiver receiver;
    if (request->p256dh && !check_subscription(push, request, &receiver, &refusal->error)) {
        return refuse_as(refusal, STATUS_BAD_REQUEST);
    }
    bool stored = true;
    for (int i = 0; stored && i < table->state.seat_count; i++) {
        const Digest *token = &table->state.seats[i].token;
        if (table_party(table, seat) >> i & 1) {
            stored = request->p256dh
                         ? store_subscribe(push->store, &table->id, token, request->endpoint,
                                           &receiver, refusal)
                         : store_unsubscribe(push->store, token, request->endpoint, refusal);
        }
    }
    return stored;
}

Push *push_new(struct event_base *base, Store *store, Streams *streams, const PushOptions *options,
               const char *public_url) {
    Push *push = malloc(sizeof *push);
    if (!push) {
        return NULL;
    }
    bool is_https = strncmp(public_url, "https:", strlen("https:")) == 0;
    *push = (Push){store, streams, *options, is_https ? public_url : "",
                   .tick = evtimer_new(base, on_tick, push)};
    if (!push->tick) {
        free(push);
        return NULL;
    }
    TAILQ_INIT(&push->waiting);
    streams_on_announce(streams, on_announce, push);
    return push;
}

void push_free(Push *push) {
    if (!push) {
        return;
    }
    streams_on_announce(push->streams, NULL, NULL);
    push_sender_free(push->sender, &push->waiting);
    for (Parcel *parcel = TAILQ_FIRST(&push->waiting), *next = NULL; parcel; parcel = next) {
        next = TAILQ_NEXT(parcel, link);
        drop(push, (Notice *)parcel);
    }
    event_free(push->tick);
    free(push);
}
