// Acts for the games whose bot or clock is due, with no request to prompt it.
#include "table_cache_parts.h"

#include "bots.h"
#include "stopwatch.h"

enum { TABLES_A_ROUND = 64, ROUND_US = 1000 }; // After either, it gives way to requests.

static void wake(TableCache *cache, const DueGame *game) {
    const char *id = game->id.text;
    bool in_vain = game->for_bot && !id_map_find(&cache->by_id, id) &&
                   !bots_check_room(cache->queue, cache->house, NULL);
    if (in_vain || table_loader_is_damaged(cache->loader, id)) {
        return;
    }
    Refusal refusal;
    Table *table = table_cache_open(cache, cache->house, id, &refusal);
    if (table) {
        cache_start_bot(cache, (Loaded *)table);
    }
}

// Goes round the games that are due, a few at a time. True once it has been all the way round.
bool cache_wake_tables(TableCache *cache) {
    int64_t until = stopwatch_us() + ROUND_US;
    DueGame games[TABLES_A_ROUND];
    int count = store_due(cache->store, cache->last_woken.text, games, TABLES_A_ROUND);
    int woken = 0;
    while (woken < count && (woken == 0 || stopwatch_us() < until)) {
        wake(cache, &games[woken++]);
    }
    bool finished = woken == count && count < TABLES_A_ROUND;
    cache->last_woken = finished ? (Secret){""} : games[woken - 1].id;
    return finished;
}
