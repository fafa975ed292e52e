#include "match_game.h"

#include "move_text.h"
#include "rng.h"
#include "stopwatch.h"

#include <inttypes.h>
#include <string.h>

// One game under way.
typedef struct {
    MatchTable *table;
    PlayedGame *played;
    int64_t index;
    Rng rng; // Seeds the bots.
} Bout;

bool match_table_open(MatchTable *table, const MatchPlan *plan, const atomic_bool *cancel,
                      Error *error) {
    *table = (MatchTable){.plan = plan, .cancel = cancel};
    for (int player = 0; player < plan->player_count; player++) {
        table->outsiders[player].command = plan->entrants[player].command;
        table->outsiders[player].timeout_ms = plan->timeout_ms;
        table->outsiders[player].cancel = cancel;
    }
    table->record = record_read(plan->header.bytes, plan->header.length, error);
    return table->record != NULL;
}

void match_table_close(MatchTable *table) {
    for (int player = 0; player < MAX_SEATS; player++) {
        outsider_stop(&table->outsiders[player]);
    }
    record_free(table->record);
    move_list_free(&table->legal);
    text_free(&table->commands);
}

// The players move up a seat with each game of a deck.
static int player_at(const Bout *bout, int seat) {
    return (int)((bout->index + seat) % bout->table->plan->player_count);
}

static bool deal(Bout *bout, Error *error) {
    const MatchPlan *plan = bout->table->plan;
    Record *record = bout->table->record;
    record_truncate(record, 0);
    // Matches with different seeds never share a deck.
    uint32_t deck = (uint32_t)(bout->index / plan->player_count);
    record_set_seed(record, (Seed){{deck, (uint32_t)plan->seed, (uint32_t)(plan->seed >> 32)}});
    bout->rng.state = rng_next(&(Rng){plan->seed}) + (uint64_t)bout->index;
    for (int seat = 0; seat < plan->player_count; seat++) {
        if (!record_set_name(record, seat, plan->entrants[player_at(bout, seat)].name, error)) {
            return false;
        }
    }
    return true;
}

static void count_decision(Showing *showing, int64_t began) {
    int64_t taken = stopwatch_us() - began;
    showing->decisions++;
    showing->microseconds += taken;
    showing->longest = taken > showing->longest ? taken : showing->longest;
}

static bool ask_level(Bout *bout, int player, Move *move, Error *error) {
    MatchTable *table = bout->table;
    BotOrders orders = table->plan->entrants[player].orders;
    orders.seed = rng_next(&bout->rng);
    orders.cancel = table->cancel;
    int64_t began = stopwatch_us();
    bool ok = bot_choose(table->record->game, &orders, move, error);
    count_decision(&bout->played->showings[player], began);
    return ok;
}

static Exchange send_commands(MatchTable *table, int player, Error *error) {
    if (table->commands.failed) {
        error_set(error, "could not be asked: there is not enough memory");
        return EXCHANGE_ABORTED;
    }
    Exchange exchange = outsider_exchange(&table->outsiders[player], table->commands.bytes, error);
    text_clear(&table->commands);
    return exchange;
}

// Only a listed move will do: the referee would also let a program name the tile that it draws.
static bool read_answer(const MatchTable *table, const char *answer, Move *move, Error *error) {
    if (!*answer) {
        return FAIL(error, "answered \"go\" with no move");
    }
    if (move_parse(table->record->game, answer, move, NULL)) {
        for (int i = 0; i < table->legal.count; i++) {
            if (move_equal(move, &table->legal.moves[i])) {
                return true;
            }
        }
    }
    return FAIL(error, "played \"%.80s\", which is not a legal move", answer);
}

static Exchange question_outsider(Bout *bout, int player, Move *move, Error *error) {
    MatchTable *table = bout->table;
    const Record *record = table->record;
    record_write(record, record->game->seat, &table->commands);
    for (int i = 0; i < table->legal.count; i++) {
        text_printf(&table->commands, "legal %s\n",
                    move_text(record->setup, &table->legal.moves[i]).text);
    }
    Exchange exchange = send_commands(table, player, error);
    if (exchange != EXCHANGE_DONE) {
        return exchange;
    }
    const BotOrders *orders = &table->plan->entrants[player].orders;
    text_printf(&table->commands, "go ms=%d", orders->ms ? orders->ms : BOT_DEFAULT_MS);
    if (orders->nodes) {
        text_printf(&table->commands, " nodes=%" PRIu64, orders->nodes);
    }
    text_add(&table->commands, "\n");
    int64_t began = stopwatch_us();
    exchange = send_commands(table, player, error);
    count_decision(&bout->played->showings[player], began);
    if (exchange == EXCHANGE_DONE &&
        !read_answer(table, table->outsiders[player].answer, move, error)) {
        return EXCHANGE_FAULT;
    }
    return exchange;
}

// A program at fault withdraws from this game, and starts afresh in its next.
static bool ask_outsider(Bout *bout, int player, Move *move, Error *error) {
    MatchTable *table = bout->table;
    const char *name = table->plan->entrants[player].name;
    Error fault;
    Exchange exchange = question_outsider(bout, player, move, &fault);
    if (exchange == EXCHANGE_DONE) {
        return true;
    }
    outsider_stop(&table->outsiders[player]);
    if (exchange == EXCHANGE_ABORTED) {
        return FAIL(error, "%s %s", name, fault.message);
    }
    bout->played->showings[player].forfeited = true;
    text_printf(&bout->played->forfeits, "Game %" PRId64 ": %s forfeits: it %s\n", bout->index + 1,
                name, fault.message);
    *move = (Move){.type = exchange == EXCHANGE_SILENT ? MOVE_TIMEOUT : MOVE_RESIGN,
                   .seat = (uint8_t)table->record->game->seat,
                   .kind = KIND_NONE};
    return true;
}

static bool play_move(Bout *bout, Error *error) {
    MatchTable *table = bout->table;
    Record *record = table->record;
    if (!game_moves(record->game, record->scratch, &table->legal)) {
        return FAIL_NO_MEMORY(error);
    }
    // A forced move is no decision, so nobody is asked and the mean time is not diluted.
    Move move = table->legal.moves[0];
    if (table->legal.count > 1) {
        int player = player_at(bout, record->game->seat);
        bool outside = table->plan->entrants[player].command;
        if (!(outside ? ask_outsider : ask_level)(bout, player, &move, error)) {
            return false;
        }
    }
    return *table->cancel ? FAIL(error, "interrupted") : record_play(record, move, error);
}

static void score(const Bout *bout) {
    const Game *game = bout->table->record->game;
    int seat_count = game->setup->seat_count;
    int scores[MAX_SEATS];
    game_final_scores(game, scores, NULL);
    unsigned winners = game_winners(game);
    for (int seat = 0; seat < seat_count; seat++) {
        int best_rival = 0;
        for (int rival = 0; rival < seat_count; rival++) {
            best_rival = rival != seat && scores[rival] > best_rival ? scores[rival] : best_rival;
        }
        Showing *showing = &bout->played->showings[player_at(bout, seat)];
        showing->share = winners >> seat & 1 ? WHOLE_WIN / __builtin_popcount(winners) : 0;
        showing->score = scores[seat];
        showing->lead = scores[seat] - best_rival;
    }
}

static void write_record(const Record *record, PlayedGame *played) {
    record_write(record, VIEW_ALL, &played->record);
    for (const char *line = text_string(&played->forfeits); *line;) {
        int length = (int)strcspn(line, "\n") + 1;
        text_printf(&played->record, "# %.*s", length, line);
        line += length;
    }
}

bool match_table_play(MatchTable *table, int64_t index, PlayedGame *played, Error *error) {
    memset(played->showings, 0, sizeof played->showings);
    text_clear(&played->forfeits);
    text_clear(&played->record);
    Bout bout = {.table = table, .played = played, .index = index};
    if (!deal(&bout, error)) {
        return false;
    }
    while (table->record->game->phase != PHASE_OVER) {
        if (!play_move(&bout, error)) {
            return false;
        }
    }
    score(&bout);
    if (table->plan->records && !played->forfeits.failed) {
        write_record(table->record, played);
    }
    return played->forfeits.failed || played->record.failed ? FAIL_NO_MEMORY(error) : true;
}
