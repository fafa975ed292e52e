// Saves the changes of one round of the event loop together, and then tells of them or undoes them.
#include "table_cache_parts.h"

#include "bots.h"
#include "system.h"

enum { SAVE_US = 200 }; // What a save is counted as beyond its processor time, for the disk's.

static void publish(TableCache *cache, Loaded *loaded) {
    loaded->unsaved = false;
    loaded->bot_count = cache_count_bots(&loaded->table);
    streams_announce(cache->streams, &loaded->table);
    if (loaded->owed.exchange.request) {
        exchange_send(&loaded->owed.exchange, loaded->owed.reply);
        loaded->owed.exchange.request = NULL;
    }
    cache_start_bot(cache, loaded);
}

// Forgetting the table undoes the change, since the store still has it as it was.
static void abandon(TableCache *cache, Loaded *loaded, const Refusal *refusal) {
    if (loaded->owed.exchange.request) {
        exchange_refuse(&loaded->owed.exchange, refusal);
        text_free(&loaded->owed.reply.body);
    }
    cache_unload(cache, loaded);
}

// A failure that is not the disk's is that of one game, which is then no reason to rest.
static void note_failed_save(TableCache *cache, const Loaded *loaded, const Refusal *refusal) {
    if (store_is_healthy(cache->store) && refusal->status == STATUS_CANNOT_SAVE) {
        table_loader_note_damage(cache->loader, loaded->table.id.text, refusal->error.message);
    } else {
        cache_rest_after(cache, loaded->table.id.text, refusal);
    }
}

static bool save_together(TableCache *cache, Loaded *const *changed, int count, Refusal *refusal) {
    const Table *tables[MAX_UNSAVED] = {0};
    for (int i = 0; i < count; i++) {
        tables[i] = &changed[i]->table;
    }
    int64_t began = system_thread_time();
    bool saved = store_save(cache->store, tables, count, refusal);
    int64_t share = (system_thread_time() - began + SAVE_US) / count;
    for (int i = 0; i < count; i++) {
        began = system_thread_time();
        if (saved) {
            publish(cache, changed[i]);
        }
        client_charge_loop(changed[i]->client, share + system_thread_time() - began);
    }
    return saved;
}

// If one game is at fault, each client's changes are tried apart: a request's stay together.
void cache_save_changes(TableCache *cache) {
    Loaded *const *changed = cache->unsaved;
    int count = cache->unsaved_count;
    cache->unsaved_count = 0;
    Refusal refusal;
    if (count == 0) {
        return;
    }
    if (save_together(cache, changed, count, &refusal)) {
        checkpoints_consider(cache->checkpoints);
        return;
    }
    for (int first = 0, end = 1; first < count; first = end++) {
        while (end < count && changed[end]->client == changed[first]->client) {
            end++;
        }
        bool may_work = store_is_healthy(cache->store) && end - first < count;
        bool saved = may_work && save_together(cache, changed + first, end - first, &refusal);
        for (int i = first; !saved && i < end; i++) {
            note_failed_save(cache, changed[i], &refusal);
            abandon(cache, changed[i], &refusal);
        }
    }
}

// A change that seats a bot is refused like a new game that has one.
static bool check_change(const TableCache *cache, const Loaded *loaded, Refusal *refusal) {
    if (loaded->owed.reply.body.failed) {
        return REFUSE_NO_MEMORY(refusal);
    }
    return cache_count_bots(&loaded->table) <= loaded->bot_count ||
           bots_check_room(cache->queue, loaded->client, refusal);
}

void table_cache_reply(TableCache *cache, Table *table, const Exchange *exchange, Reply reply) {
    Loaded *loaded = (Loaded *)table;
    loaded->owed.exchange = *exchange;
    loaded->owed.reply = reply;
    Refusal refusal;
    if (cache->unsaved[cache->unsaved_count - 1] == loaded &&
        !check_change(cache, loaded, &refusal)) {
        cache->unsaved_count--;
        abandon(cache, loaded, &refusal);
    }
}
