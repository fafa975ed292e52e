// The engine protocol's commands that think.
#include "protocol.h"

#include "bot.h"
#include "move_text.h"
#include "suggest.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

enum { KEY_LEVEL, KEY_MS, KEY_NODES, KEY_THREADS };

static bool read_level(const char *word, Level *level, Error *error) {
    const char *names[LEVEL_COUNT];
    for (int i = 0; i < LEVEL_COUNT; i++) {
        names[i] = level_name((Level)i);
    }
    return level_parse(word, level) ||
           suggest_choose(word, names, LEVEL_COUNT, "level", error) != NOT_FOUND;
}

static bool read_order(const char *word, BotOrders *orders, Error *error) {
    static const char *const keys[] = {"level", "ms", "nodes", "threads"};
    char name[NAME_SIZE];
    size_t length = strcspn(word, "=");
    const char *value = word + length + (word[length] != '\0');
    (void)snprintf(name, sizeof name, "%.*s", (int)length, word);
    int key = suggest_choose(name, keys, COUNT_OF(keys), "option", error);
    if (key == NOT_FOUND || key == KEY_LEVEL) {
        return key == KEY_LEVEL && read_level(value, &orders->level, error);
    }
    int most = key == KEY_THREADS ? BOT_MAX_THREADS : INT_MAX;
    int number = 0;
    if (!word_number(value, 1, most, &number)) {
        return FAIL(error, "%s takes a whole number from 1 to %d, as in %s=2", keys[key], most,
                    keys[key]);
    }
    if (key == KEY_NODES) {
        orders->nodes = (uint64_t)number;
    } else {
        *(key == KEY_MS ? &orders->ms : &orders->threads) = number;
    }
    return true;
}

static bool read_orders(const Record *record, const Words *words, BotOrders *orders, Error *error) {
    enum { BOT_STREAM = 100 }; // No pile uses it, so the bot's luck says nothing about the draws.
    *orders = (BotOrders){.level = LEVEL_MASTER};
    for (int i = 1; i < words->count; i++) {
        if (!read_order(words->word[i], orders, error)) {
            return false;
        }
    }
    // A node budget asks for an answer that depends on the position alone.
    Seed seed = orders->nodes ? (Seed){0} : record->seed;
    orders->seed = chance_number(seed, BOT_STREAM, (uint32_t)record->moves.count);
    return true;
}

bool protocol_go(Protocol *protocol, const Words *words, Text *reply, Error *error) {
    const Record *record = protocol->record;
    BotOrders orders;
    Move move;
    if (!read_orders(record, words, &orders, error) ||
        !bot_choose(record->game, &orders, &move, error)) {
        return false;
    }
    text_printf(reply, "%s\n", move_text(record->setup, &move).text);
    return true;
}

// The bot's choice also weighs the lead, but a column of chances should only fall.
static void order_by_chance(Analysis *analysis) {
    RatedMove *moves = analysis->moves;
    for (int i = 1; i < analysis->count && moves[i].win > moves[i - 1].win; i++) {
        RatedMove chosen = moves[i - 1];
        moves[i - 1] = moves[i];
        moves[i] = chosen;
    }
}

bool protocol_analyse(Protocol *protocol, const Words *words, Text *reply, Error *error) {
    const Record *record = protocol->record;
    BotOrders orders;
    Analysis analysis = {0};
    bool rated = read_orders(record, words, &orders, error) &&
                 bot_analyse(record->game, &orders, NULL, &analysis, error);
    order_by_chance(&analysis);
    for (int i = 0; rated && i < analysis.count; i++) {
        const RatedMove *move = &analysis.moves[i];
        text_printf(reply, "%.4f %.2f %s\n", move->win, move->margin,
                    move_text(record->setup, &move->move).text);
    }
    analysis_free(&analysis);
    return rated;
}
