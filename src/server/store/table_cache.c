#include "table_cache.h"

#include "bots.h"
#include "id_map.h"
#include "journal.h"
#include "server_limits.h"
#include "stopwatch.h"

#include <stdlib.h>

enum {
    TICK_MS = 250,
    TABLES_A_TICK = 32,
    UPTIME_SAVE_MS = 2000,
    MAX_UNSAVED = 64,
    RETRY_MS = 2000, // After a failure of something that the cache did by itself.
};

typedef struct Loaded {
    Table table;
    Task *bot; // The thinking that is under way.
    int64_t used_at;
    bool unsaved;
    struct {
        Exchange exchange; // With no request if nobody waits for the save.
        Reply reply;
    } owed;
    TAILQ_ENTRY(Loaded) link;
} Loaded;

struct TableCache {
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

static void unload(TableCache *cache, Loaded *loaded) {
    cancel_bot(loaded);
    id_map_remove(&cache->by_id, loaded);
    TAILQ_REMOVE(&cache->by_use, loaded, link);
    cache->count--;
    record_free(loaded->table.record);
    free(loaded);
}

// A table that the present request opened is among the last used, so it stays.
static void unload_idle(TableCache *cache) {
    int64_t idle_since = stopwatch_ms() - 1000 * (int64_t)IDLE_TABLE_SECONDS;
    for (Loaded *loaded = TAILQ_FIRST(&cache->by_use), *next = NULL;
         loaded && (cache->count > MAX_LOADED_TABLES || loaded->used_at < idle_since);
         loaded = next) {
        next = TAILQ_NEXT(loaded, link);
        if (!loaded->bot && !loaded->unsaved) {
            unload(cache, loaded);
        }
    }
}

// Takes the table's record, also when it fails.
static Loaded *keep(TableCache *cache, const Table *table, Refusal *refusal) {
    Loaded *loaded = calloc(1, sizeof *loaded);
    if (loaded) {
        *loaded = (Loaded){.table = *table, .used_at = stopwatch_ms()};
    }
    if (!loaded || !id_map_add(&cache->by_id, loaded)) {
        free(loaded);
        record_free(table->record);
        REFUSE_NO_MEMORY(refusal);
        return NULL;
    }
    TAILQ_INSERT_TAIL(&cache->by_use, loaded, link);
    cache->count++;
    return loaded;
}

// Nobody waits for this failure, so it goes to the log, and a later tick tries again.
static void rest_after(TableCache *cache, const char *id, const Refusal *refusal) {
    journal("game %.8s: %s", id, refusal->error.message);
    cache->resting_until = stopwatch_ms() + RETRY_MS;
}

// A bot that cannot start now is still due in the store, so a later tick starts it.
static void start_bot(TableCache *cache, Loaded *loaded) {
    if (!loaded->bot && table_awaits_bot(&loaded->table)) {
        loaded->bot = bots_start(cache->bots, &loaded->table);
    }
}

static void publish(TableCache *cache, Loaded *loaded) {
    loaded->unsaved = false;
    streams_announce(cache->streams, &loaded->table);
    if (loaded->owed.exchange.request) {
        exchange_send(&loaded->owed.exchange, loaded->owed.reply);
        loaded->owed.exchange.request = NULL;
    }
    start_bot(cache, loaded);
}

// Forgetting the table undoes the change, since the store still has it as it was.
static void abandon(TableCache *cache, Loaded *loaded, const Refusal *refusal) {
    if (loaded->owed.exchange.request) {
        exchange_refuse(&loaded->owed.exchange, refusal);
        text_free(&loaded->owed.reply.body);
    }
    rest_after(cache, loaded->table.id.text, refusal);
    unload(cache, loaded);
}

static void save_changes(TableCache *cache) {
    const Table *tables[MAX_UNSAVED] = {0};
    int count = cache->unsaved_count;
    for (int i = 0; i < count; i++) {
        tables[i] = &cache->unsaved[i]->table;
    }
    Refusal refusal;
    bool saved = count == 0 || store_save(cache->store, tables, count, &refusal);
    cache->unsaved_count = 0;
    for (int i = 0; i < count; i++) {
        if (saved) {
            publish(cache, cache->unsaved[i]);
        } else {
            abandon(cache, cache->unsaved[i], &refusal);
        }
    }
}

static void on_save(evutil_socket_t socket, short what, void *cache) {
    (void)socket, (void)what;
    save_changes(cache);
}

// Leaves room for one request's changes: a game's, and its rematch's.
static void make_room(TableCache *cache) {
    if (cache->unsaved_count > MAX_UNSAVED - 2) {
        save_changes(cache);
    }
    unload_idle(cache);
}

static Loaded *load(TableCache *cache, const char *id, Refusal *refusal) {
    make_room(cache);
    Loaded *loaded = id_map_find(&cache->by_id, id);
    if (loaded && loaded->unsaved) {
        save_changes(cache);
        loaded = id_map_find(&cache->by_id, id);
    }
    Table table;
    if (loaded) {
        TAILQ_REMOVE(&cache->by_use, loaded, link);
        TAILQ_INSERT_TAIL(&cache->by_use, loaded, link);
        loaded->used_at = stopwatch_ms();
    } else if (store_load(cache->store, id, &table, refusal)) {
        loaded = keep(cache, &table, refusal);
    } else {
        record_free(table.record);
    }
    if (loaded) {
        table_charge_clock(&loaded->table, store_uptime(cache->store));
    }
    return loaded;
}

// Ends a change that the cache makes by itself, and gives back `changed`.
static bool commit(TableCache *cache, Table *table, bool changed, const Refusal *refusal) {
    if (changed) {
        table_cache_save(cache, table);
    } else if (refusal->status == STATUS_FAULT) {
        table_cache_forget(cache, table);
    }
    return changed;
}

static void play_bot_move(void *context, Table *table, const Move *move, const Error *error) {
    TableCache *cache = context;
    Secret id = table->id;
    Refusal refusal = {.error = *error};
    make_room(cache);
    ((Loaded *)table)->bot = NULL;
    table_charge_clock(table, store_uptime(cache->store));
    if (table_is_out_of_time(table)) {
        return; // The next tick deals with that.
    }
    if (!move || !commit(cache, table, table_play(table, *move, &refusal), &refusal)) {
        rest_after(cache, id.text, &refusal);
    }
}

void table_cache_save(TableCache *cache, Table *table) {
    Loaded *loaded = (Loaded *)table;
    table_advance(table);
    cancel_bot(loaded);
    loaded->unsaved = true;
    cache->unsaved[cache->unsaved_count++] = loaded;
    event_active(cache->save, 0, 0);
}

void table_cache_forget(TableCache *cache, Table *table) {
    unload(cache, (Loaded *)table);
}

void table_cache_reply(Table *table, const Exchange *exchange, Reply reply) {
    Loaded *loaded = (Loaded *)table;
    loaded->owed.exchange = *exchange;
    loaded->owed.reply = reply;
}

Table *table_cache_open(TableCache *cache, const char *id, Refusal *refusal) {
    Loaded *loaded = load(cache, id, refusal);
    if (loaded && table_is_out_of_time(&loaded->table)) {
        commit(cache, &loaded->table, table_play_timeout(&loaded->table, refusal), refusal);
        loaded = load(cache, id, refusal);
    } else if (loaded && table_remind(&loaded->table)) {
        table_cache_save(cache, &loaded->table);
        loaded = load(cache, id, refusal);
    }
    return loaded ? &loaded->table : NULL;
}

static bool has_free_bots(const TableCache *cache, const Table *table, Refusal *refusal) {
    bool has_bot = false;
    for (int seat = 0; seat < table->state.seat_count; seat++) {
        has_bot |= table->state.seats[seat].kind.bot_plays;
    }
    return !has_bot || !bots_are_busy(cache->bots) ||
           REFUSE_AS(refusal, STATUS_BUSY, "busy",
                     "this server's bots are busy with {most} games; try again in a moment",
                     WITH_NUMBER("most", MAX_WAITING_BOTS));
}

Table *table_cache_add(TableCache *cache, const Table *table, Refusal *refusal) {
    if (!has_free_bots(cache, table, refusal)) {
        record_free(table->record);
        return NULL;
    }
    make_room(cache);
    Loaded *loaded = keep(cache, table, refusal);
    if (!loaded) {
        return NULL;
    }
    loaded->table.state.charged_at = store_uptime(cache->store);
    table_cache_save(cache, &loaded->table);
    return &loaded->table;
}

// Goes round the games that are due, a few at a tick, so that no request waits for long.
static void wake_tables(TableCache *cache) {
    Secret ids[TABLES_A_TICK];
    int count = store_due(cache->store, cache->last_woken.text, ids, TABLES_A_TICK);
    cache->last_woken = count == TABLES_A_TICK ? ids[count - 1] : (Secret){""};
    for (int i = 0; i < count; i++) {
        Refusal refusal;
        Table *table = table_cache_open(cache, ids[i].text, &refusal);
        if (table) {
            start_bot(cache, (Loaded *)table);
        } else {
            rest_after(cache, ids[i].text, &refusal);
        }
    }
}

static void on_tick(evutil_socket_t socket, short what, void *argument) {
    (void)socket, (void)what;
    TableCache *cache = argument;
    int64_t now = stopwatch_ms();
    if (now >= cache->resting_until) {
        wake_tables(cache);
    }
    if (now - cache->uptime_saved_at >= UPTIME_SAVE_MS) {
        cache->uptime_saved_at = now;
        store_save_uptime(cache->store);
    }
    unload_idle(cache);
}

TableCache *table_cache_new(struct event_base *base, Store *store, Streams *streams) {
    TableCache *cache = calloc(1, sizeof *cache);
    if (!cache) {
        return NULL;
    }
    *cache = (TableCache){store, streams, .uptime_saved_at = stopwatch_ms()};
    TAILQ_INIT(&cache->by_use);
    cache->bots = bots_new(base, play_bot_move, cache);
    cache->tick = event_new(base, -1, EV_PERSIST, on_tick, cache);
    cache->save = event_new(base, -1, 0, on_save, cache);
    if (!cache->bots || !cache->tick || !cache->save ||
        event_add(cache->tick, &(struct timeval){.tv_usec = 1000 * TICK_MS}) != 0) {
        table_cache_free(cache);
        return NULL;
    }
    return cache;
}

void table_cache_free(TableCache *cache) {
    if (!cache) {
        return;
    }
    save_changes(cache);
    for (Loaded *loaded = TAILQ_FIRST(&cache->by_use), *next = NULL; loaded; loaded = next) {
        next = TAILQ_NEXT(loaded, link);
        unload(cache, loaded);
    }
    bots_free(cache->bots);
    if (cache->tick) {
        event_free(cache->tick);
    }
    if (cache->save) {
        event_free(cache->save);
    }
    store_save_uptime(cache->store);
    free(cache);
}

int table_cache_count(const TableCache *cache) {
    return cache->count;
}
