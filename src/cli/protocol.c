#include "protocol.h"

#include "move_text.h"
#include "vocabulary.h"

static bool start_game(Protocol *protocol, Error *error) {
    Record *record = record_new();
    if (!record) {
        return FAIL_NO_MEMORY(error);
    }
    Seed seed = protocol->seed;
    seed.words[0] += protocol->games++;
    record_lend_seed(record, seed);
    record_free(protocol->record);
    protocol->record = record;
    return true;
}

static void add_holdings(const Game *game, Text *reply) {
    const Setup *setup = game->setup;
    text_printf(reply, "tiles %d\nmeeples", game_tiles_left(game));
    for (int seat = 0; seat < setup->seat_count; seat++) {
        text_printf(reply, " %d", game_supply(game, seat, FIGURE_MEEPLE));
    }
    text_add(reply, "\n");
    const uint16_t hand[] = {game->turn.drawn, game->turn.crowned};
    if (hand[0] != KIND_NONE || hand[1] != KIND_NONE) {
        text_add(reply, "hand");
        for (int i = 0; i < 2; i++) {
            if (hand[i] != KIND_NONE) {
                text_printf(reply, " %s", setup_kind_name(setup, hand[i]));
            }
        }
        text_add(reply, "\n");
    }
}

static bool status(Protocol *protocol, const Words *words, Text *reply, Error *error) {
    (void)words;
    (void)error;
    const Game *game = protocol->record->game;
    int seat_count = game->setup->seat_count;
    int scores[MAX_SEATS];
    if (game->phase != PHASE_OVER) {
        text_printf(reply, "seat %d\n", game->seat + 1);
    }
    text_printf(reply, "phase %s\nscores", phase_word(game));
    game_scores(game, scores);
    record_write_scores(scores, seat_count, reply);
    text_add(reply, "\nfinal");
    game_final_scores(game, scores, NULL);
    record_write_scores(scores, seat_count, reply);
    if (game->phase == PHASE_OVER) {
        text_add(reply, "\nwinners");
        for (unsigned winners = game_winners(game); winners; winners &= winners - 1) {
            text_printf(reply, " %d", __builtin_ctz(winners) + 1);
        }
    }
    text_add(reply, "\n");
    add_holdings(game, reply);
    return true;
}

static bool moves(Protocol *protocol, const Words *words, Text *reply, Error *error) {
    (void)words;
    const Record *record = protocol->record;
    MoveList list = {0};
    bool listed = game_moves(record->game, record->scratch, &list);
    for (int i = 0; listed && i < list.count; i++) {
        text_printf(reply, "%s\n", move_text(record->setup, &list.moves[i]).text);
    }
    move_list_free(&list);
    return listed || FAIL_NO_MEMORY(error);
}

static bool undo(Protocol *protocol, const Words *words, Text *reply, Error *error) {
    (void)words;
    (void)reply;
    int last = protocol->record->moves.count - 1;
    if (last < 0) {
        return FAIL(error, "there is no move to take back");
    }
    record_truncate(protocol->record, last - protocol->continues_line[last]);
    return true;
}

static bool print_record(Protocol *protocol, const Words *words, Text *reply, Error *error) {
    (void)words;
    (void)error;
    record_write(protocol->record, VIEW_ALL, reply);
    return true;
}

static bool play_line(Protocol *protocol, const char *line, Text *reply, Error *error) {
    Record *record = protocol->record;
    int before = record->moves.count;
    record_allow_correction(record, line);
    if (!record_line(record, line, CHANCE_EITHER, error)) {
        return false;
    }
    for (int i = before; i < record->moves.count; i++) {
        protocol->continues_line[i] = i > before;
    }
    const Move *last =
        record->moves.count > before ? &record->moves.moves[record->moves.count - 1] : NULL;
    if (last && (last->type == MOVE_DRAW || chance_is_secret(last) || chance_bag(last))) {
        text_printf(reply, "%s\n", move_text(record->setup, last).text);
    }
    return true;
}

static bool help(Protocol *protocol, const Words *words, Text *reply, Error *error) {
    (void)protocol;
    (void)words;
    (void)error;
    text_add(reply,
             "bastide 1                    Starts a new game\n"
             "players, sets, rules, seed   Set it up as in a record: `sets base river`\n"
             "status                       The seat, the phase, the scores and the hand\n"
             "position                     The whole table, as one line of JSON\n"
             "moves                        The legal moves\n"
             "draw [land|own|TILE]         Draws a tile\n"
             "TILE X,Y ROTATION [FIGURE]   Lays a tile: `U 1,0 90 meeple@E`\n"
             "discard TILE                 Gives up a tile that fits nowhere\n"
             "take TREASURE [TILE]         Chooses a treasure\n"
             "undo                         Takes back the last line that moved\n"
             "record                       The record so far\n"
             "go [OPTION...]               The bot's choice: level=NAME ms=N nodes=N threads=N\n"
             "analyse [OPTION...]          Each move's chance to win and expected lead\n"
             "solve win|margin [best]      Each move's exact value, near the end\n"
             "help                         This list\n"
             "quit                         Ends the program\n");
    return true;
}

static const struct {
    const char *name;
    bool (*run)(Protocol *protocol, const Words *words, Text *reply, Error *error);
    bool takes_words;
    bool needs_no_game;
} queries[] = {
    {.name = "status", .run = status},
    {.name = "position", .run = protocol_position},
    {.name = "moves", .run = moves},
    {.name = "undo", .run = undo},
    {.name = "record", .run = print_record},
    {.name = "go", .run = protocol_go, .takes_words = true},
    {.name = "analyse", .run = protocol_analyse, .takes_words = true},
    {.name = "solve", .run = protocol_solve, .takes_words = true},
    {.name = "help", .run = help, .needs_no_game = true},
};

static bool run_query(Protocol *protocol, int query, const char *line, Text *reply, Error *error) {
    const char *name = queries[query].name;
    Words words;
    if (!words_split(&words, line, "", "=", error)) {
        return false;
    }
    if (words.count > 1 && !queries[query].takes_words) {
        // A player's own tile may be named `help` or `position`.
        bool names_tile = library_find_kind(protocol->record->library, name) != NOT_FOUND;
        return names_tile ? play_line(protocol, line, reply, error)
                          : FAIL(error, "`%s` takes nothing after it", name);
    }
    return (queries[query].needs_no_game || record_begin(protocol->record, error)) &&
           queries[query].run(protocol, &words, reply, error);
}

static bool run_line(Protocol *protocol, const char *line, Text *reply, Error *error) {
    if (words_after(line, "bastide")) {
        int version = record_version_line(line);
        return version ? record_check_version(version, error) && start_game(protocol, error)
                       : FAIL(error, "a game starts with `bastide %d`", RECORD_VERSION);
    }
    const char *after_quit = words_after(line, "quit");
    if (after_quit) {
        char next = *words_skip_spaces(after_quit);
        protocol->quit = !next || next == '#';
        return protocol->quit || FAIL(error, "`quit` takes nothing after it");
    }
    // `match` lists the legal moves for bots that know no rules. This one does.
    if (words_after(line, "legal")) {
        return true;
    }
    if (!protocol->record && !start_game(protocol, error)) {
        return false;
    }
    for (int i = 0; i < COUNT_OF(queries); i++) {
        if (words_after(line, queries[i].name)) {
            return run_query(protocol, i, line, reply, error);
        }
    }
    return play_line(protocol, line, reply, error);
}

void protocol_answer(Protocol *protocol, const char *bytes, size_t length, Text *reply) {
    Text line = {0};
    Error error;
    bool done = text_decode(&line, bytes, length, &error) &&
                words_check_length(line.bytes, &error) &&
                run_line(protocol, line.bytes, reply, &error);
    text_free(&line);
    if (done) {
        text_add(reply, "ok\n");
    } else {
        text_printf(reply, "error %s\n", error.message);
    }
}

void protocol_free(Protocol *protocol) {
    record_free(protocol->record);
    protocol->record = NULL;
}
