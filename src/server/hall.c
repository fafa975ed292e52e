#include "hall.h"

#include "bots.h"
#include "id_map.h"
#include "journal.h"
#include "stopwatch.h"

#include <stdlib.h>

enum {
    TICK_MS = 250,
    TABLES_A_TICK = 32,
    UPTIME_SAVE_MS = 2000,
    MAX_UNSAVED = 64,
    RETRY_MS = 2000, // After a failure of something that the hall did by itself.
};

typedef struct Loaded {
    Table table;
    Job *bot; // The thinking that is under way.
    int64_t used_at;
    bool unsaved;
    struct {
        Exchange exchange; // With no request if nobody waits for the save.
        Status status;
        Emitter json;
    } owed;
    TAILQ_ENTRY(Loaded) link;
} Loaded;

struct Hall {
    Store *store;
    Streams *streams;
    Bots *bots;
    IdMap by_id;
    TAILQ_HEAD(, Loaded) by_use; // The longest unused first.
    int count;
    Loaded *unsaved[MAX_UNSAVED];
    int unsaved_count;
    struct event *tick, *save;
    Secret last_woken;
    int64_t uptime_saved_at, resting_until;
};

static void cancel_bot(Loaded *loaded) {
    if (loaded->bot) {
        loaded->bot->cancel = true;
        loaded->bot = NULL;
    }
}

static void unload(Hall *hall, Loaded *loaded) {
    cancel_bot(loaded);
    id_map_remove(&hall->by_id, loaded);
    TAILQ_REMOVE(&hall->by_use, loaded, link);
    hall->count--;
    record_free(loaded->table.record);
    free(loaded);
}

// A table that the present request opened is among the last used, so it stays.
static void unload_idle(Hall *hall) {
    int64_t idle_since = stopwatch_ms() - 1000 * (int64_t)IDLE_TABLE_SECONDS;
    for (Loaded *loaded = TAILQ_FIRST(&hall->by_use), *next = NULL;
         loaded && (hall->count > MAX_LOADED_TABLES || loaded->used_at < idle_since);
         loaded = next) {
        next = TAILQ_NEXT(loaded, link);
        if (!loaded->bot && !loaded->unsaved) {
            unload(hall, loaded);
        }
    }
}

// Takes the table's record, also when it fails.
static Loaded *keep(Hall *hall, const Table *table, Refusal *refusal) {
    Loaded *loaded = calloc(1, sizeof *loaded);
    if (loaded) {
        *loaded = (Loaded){.table = *table, .used_at = stopwatch_ms()};
    }
    if (!loaded || !id_map_add(&hall->by_id, loaded)) {
        free(loaded);
        record_free(table->record);
        REFUSE_NO_MEMORY(refusal);
        return NULL;
    }
    TAILQ_INSERT_TAIL(&hall->by_use, loaded, link);
    hall->count++;
    return loaded;
}

// Nobody waits for this failure, so it goes to the log, and a later tick tries again.
static void rest_after(Hall *hall, const char *id, const Refusal *refusal) {
    journal("game %.8s: %s", id, refusal->error.message);
    hall->resting_until = stopwatch_ms() + RETRY_MS;
}

// A bot that cannot start now is still due in the store, so a later tick starts it.
static void start_bot(Hall *hall, Loaded *loaded) {
    if (!loaded->bot && table_awaits_bot(&loaded->table)) {
        loaded->bot = bots_start(hall->bots, &loaded->table);
    }
}

static void publish(Hall *hall, Loaded *loaded) {
    loaded->unsaved = false;
    streams_announce(hall->streams, &loaded->table);
    if (loaded->owed.exchange.request) {
        reply_json(&loaded->owed.exchange, loaded->owed.status, &loaded->owed.json);
        loaded->owed.exchange.request = NULL;
    }
    start_bot(hall, loaded);
}

// Forgetting the table undoes the change, since the store still has it as it was.
static void abandon(Hall *hall, Loaded *loaded, const Refusal *refusal) {
    if (loaded->owed.exchange.request) {
        reply_refusal(&loaded->owed.exchange, refusal);
        text_free(&loaded->owed.json.text);
    }
    rest_after(hall, loaded->table.id.text, refusal);
    unload(hall, loaded);
}

static void save_changes(Hall *hall) {
    const Table *tables[MAX_UNSAVED] = {0};
    int count = hall->unsaved_count;
    for (int i = 0; i < count; i++) {
        tables[i] = &hall->unsaved[i]->table;
    }
    Refusal refusal;
    bool saved = count == 0 || store_save(hall->store, tables, count, &refusal);
    hall->unsaved_count = 0;
    for (int i = 0; i < count; i++) {
        if (saved) {
            publish(hall, hall->unsaved[i]);
        } else {
            abandon(hall, hall->unsaved[i], &refusal);
        }
    }
}

static void on_save(evutil_socket_t socket, short what, void *hall) {
    (void)socket, (void)what;
    save_changes(hall);
}

// Leaves room for one request's changes: a game's, and its rematch's.
static void make_room(Hall *hall) {
    if (hall->unsaved_count > MAX_UNSAVED - 2) {
        save_changes(hall);
    }
    unload_idle(hall);
}

static Loaded *load(Hall *hall, const char *id, Refusal *refusal) {
    make_room(hall);
    Loaded *loaded = id_map_find(&hall->by_id, id);
    if (loaded && loaded->unsaved) {
        save_changes(hall);
        loaded = id_map_find(&hall->by_id, id);
    }
    Table table;
    if (loaded) {
        TAILQ_REMOVE(&hall->by_use, loaded, link);
        TAILQ_INSERT_TAIL(&hall->by_use, loaded, link);
        loaded->used_at = stopwatch_ms();
    } else if (store_load(hall->store, id, &table, refusal)) {
        loaded = keep(hall, &table, refusal);
    } else {
        record_free(table.record);
    }
    if (loaded) {
        table_charge_clock(&loaded->table, store_uptime(hall->store));
    }
    return loaded;
}

static void play_bot_move(void *context, Table *table, const Move *move, const Error *error) {
    Hall *hall = context;
    Secret id = table->id;
    Refusal refusal = {.error = *error};
    make_room(hall);
    ((Loaded *)table)->bot = NULL;
    table_charge_clock(table, store_uptime(hall->store));
    if (table_is_out_of_time(table)) {
        return; // The next tick deals with that.
    }
    if (!move || !hall_commit(hall, table, table_play(table, *move, &refusal), &refusal)) {
        rest_after(hall, id.text, &refusal);
    }
}

bool hall_commit(Hall *hall, Table *table, bool changed, const Refusal *refusal) {
    Loaded *loaded = (Loaded *)table;
    if (changed) {
        table->state.version++;
        cancel_bot(loaded);
        loaded->unsaved = true;
        hall->unsaved[hall->unsaved_count++] = loaded;
        event_active(hall->save, 0, 0);
    } else if (refusal->status == STATUS_FAULT) {
        unload(hall, loaded);
    }
    return changed;
}

bool hall_reply(Table *table, const Exchange *exchange, Status status, const Emitter *json) {
    Loaded *loaded = (Loaded *)table;
    loaded->owed.exchange = *exchange;
    loaded->owed.status = status;
    loaded->owed.json = *json;
    return true;
}

Table *hall_open(Hall *hall, const char *id, Refusal *refusal) {
    Loaded *loaded = load(hall, id, refusal);
    if (loaded && table_is_out_of_time(&loaded->table)) {
        Table *table = &loaded->table;
        Move timeout = {MOVE_TIMEOUT, (uint8_t)table->record->game->seat, .kind = KIND_NONE};
        hall_commit(hall, table, table_play(table, timeout, refusal), refusal);
        loaded = load(hall, id, refusal);
    }
    return loaded ? &loaded->table : NULL;
}

static bool has_free_bots(const Hall *hall, const Table *table, Refusal *refusal) {
    bool has_bot = false;
    for (int seat = 0; seat < table->state.seat_count; seat++) {
        has_bot |= table->state.seats[seat].kind.bot_plays;
    }
    return !has_bot || !bots_are_busy(hall->bots) ||
           REFUSE(refusal, STATUS_BUSY,
                  "this server's bots are busy with %d games; try again in a moment",
                  MAX_WAITING_BOTS);
}

Table *hall_add(Hall *hall, const Table *table, Refusal *refusal) {
    if (!has_free_bots(hall, table, refusal)) {
        record_free(table->record);
        return NULL;
    }
    make_room(hall);
    Loaded *loaded = keep(hall, table, refusal);
    if (!loaded) {
        return NULL;
    }
    loaded->table.state.charged_at = store_uptime(hall->store);
    hall_commit(hall, &loaded->table, true, refusal);
    return &loaded->table;
}

// Goes round the games that are due, a few at a tick, so that no request waits for long.
static void wake_tables(Hall *hall) {
    Secret ids[TABLES_A_TICK];
    int count = store_due(hall->store, hall->last_woken.text, ids, TABLES_A_TICK);
    hall->last_woken = count == TABLES_A_TICK ? ids[count - 1] : (Secret){""};
    for (int i = 0; i < count; i++) {
        Refusal refusal;
        Table *table = hall_open(hall, ids[i].text, &refusal);
        if (table) {
            start_bot(hall, (Loaded *)table);
        } else {
            rest_after(hall, ids[i].text, &refusal);
        }
    }
}

static void on_tick(evutil_socket_t socket, short what, void *argument) {
    (void)socket, (void)what;
    Hall *hall = argument;
    int64_t now = stopwatch_ms();
    if (now >= hall->resting_until) {
        wake_tables(hall);
    }
    if (now - hall->uptime_saved_at >= UPTIME_SAVE_MS) {
        hall->uptime_saved_at = now;
        store_save_uptime(hall->store);
    }
    unload_idle(hall);
}

Hall *hall_new(struct event_base *base, Store *store, Streams *streams) {
    Hall *hall = calloc(1, sizeof *hall);
    if (!hall) {
        return NULL;
    }
    *hall = (Hall){store, streams, .uptime_saved_at = stopwatch_ms()};
    TAILQ_INIT(&hall->by_use);
    hall->bots = bots_new(base, play_bot_move, hall);
    hall->tick = event_new(base, -1, EV_PERSIST, on_tick, hall);
    hall->save = event_new(base, -1, 0, on_save, hall);
    if (!hall->bots || !hall->tick || !hall->save ||
        event_add(hall->tick, &(struct timeval){.tv_usec = 1000 * TICK_MS}) != 0) {
        hall_free(hall);
        return NULL;
    }
    return hall;
}

void hall_free(Hall *hall) {
    if (!hall) {
        return;
    }
    save_changes(hall);
    for (Loaded *loaded = TAILQ_FIRST(&hall->by_use), *next = NULL; loaded; loaded = next) {
        next = TAILQ_NEXT(loaded, link);
        unload(hall, loaded);
    }
    bots_free(hall->bots);
    if (hall->tick) {
        event_free(hall->tick);
    }
    if (hall->save) {
        event_free(hall->save);
    }
    store_save_uptime(hall->store);
    free(hall);
}

int hall_table_count(const Hall *hall) {
    return hall->count;
}
