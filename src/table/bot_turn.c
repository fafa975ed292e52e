#include "bot_turn.h"

static int thinking_ms(const Table *table, int slowdown) {
    static const int by_level[LEVEL_COUNT] = {
        [LEVEL_RANDOM] = 100, [LEVEL_GREEDY] = 100, [LEVEL_EASY] = 100,
        [LEVEL_MEDIUM] = 300, [LEVEL_HARD] = 600,   [LEVEL_MASTER] = BOT_DEFAULT_MS,
    };
    const Game *game = table->record->game;
    const Seat *seat = &table->state.seats[game->seat];
    int64_t ms = by_level[seat->kind.level] / slowdown;
    if (table_clock_runs(table)) {
        int turns_left = game_tiles_left(game) / table->state.seat_count + 1;
        int64_t share = seat->clock_ms / (2 * turns_left + 2);
        ms = share < ms ? share : ms;
    }
    return ms > 0 ? (int)ms : 1;
}

BotOrders bot_turn_orders(const Table *table, int slowdown) {
    Level level = table->state.seats[table->record->game->seat].kind.level;
    return (BotOrders){level, .ms = thinking_ms(table, slowdown), .seed = secret_seed().words[0]};
}
