#include "table.h"

#include <stdio.h>
#include <string.h>

bool table_identify(const Table *table, const char *token, Caller *caller) {
    Digest digest = secret_digest(token);
    *caller = (Caller){.seat = NO_SEAT, .host = digest_equal(&digest, &table->state.host)};
    for (int seat = 0; seat < table->state.seat_count; seat++) {
        if (digest_equal(&digest, &table->state.seats[seat].token)) {
            caller->seat = seat;
        }
    }
    return caller->host || caller->seat != NO_SEAT;
}

unsigned table_open_seats(const Table *table) {
    unsigned open = 0;
    for (int i = 0; i < table->state.seat_count; i++) {
        const Seat *seat = &table->state.seats[i];
        open |= (unsigned)(seat->kind.holder == HOLDER_GUEST && !seat->token.text[0]) << i;
    }
    return open;
}

unsigned table_party(const Table *table, int seat) {
    unsigned humans = 0;
    for (int i = 0; i < table->state.seat_count; i++) {
        humans |= (unsigned)(table->state.seats[i].kind.holder == HOLDER_HUMAN) << i;
    }
    return humans >> seat & 1 ? humans : 1U << seat;
}

static bool check_running(const Table *table, Error *error) {
    if (table->state.imported) {
        return FAIL_AS(error, "imported", "an imported game cannot be changed");
    }
    if (table_is_over(table)) {
        return FAIL_AS(error, "game-over", "the game is over");
    }
    if (table_open_seats(table)) {
        return FAIL_AS(error, "not-begun", "the game begins when every seat is taken");
    }
    return !table->state.paused || FAIL_AS(error, "paused", "the game is paused");
}

bool table_is_running(const Table *table) {
    return check_running(table, NULL);
}

bool table_check_running(const Table *table, Refusal *refusal) {
    return check_running(table, &refusal->error) || refuse_as(refusal, STATUS_CONFLICT);
}

bool table_check_version(const Table *table, int64_t version, Refusal *refusal) {
    return version == table->state.version ||
           REFUSE_AS(refusal, STATUS_CONFLICT, "moved-on",
                     "the game has moved on: its version is {version}, not {given}",
                     WITH_NUMBER("version", table->state.version), WITH_NUMBER("given", version));
}

static bool has_secret_tile(const Game *game) {
    bool secret = game->turn.crowned != KIND_NONE;
    for (int seat = 0; seat < game->setup->seat_count; seat++) {
        secret |= game->players[seat].crown != KIND_NONE;
    }
    return secret;
}

bool table_is_open_to_study(const Table *table) {
    const TableOptions *options = &table->state.options;
    return table->state.imported || table_is_over(table) ||
           (options->manual && options->aids && !has_secret_tile(table->record->game));
}

// On a free board, a person names the tile that a bot draws.
static bool bot_awaits_tile(const Table *table) {
    const Game *game = table->record->game;
    return table->state.options.manual && game->phase == PHASE_DRAW &&
           table->state.seats[game->seat].kind.bot_plays;
}

bool table_awaits_bot(const Table *table) {
    return table_is_running(table) && !bot_awaits_tile(table) &&
           table->state.seats[table->record->game->seat].kind.bot_plays;
}

bool table_awaits_seat(const Table *table, int seat) {
    return seat != NO_SEAT && table_is_running(table) && !table_awaits_bot(table) &&
           (seat == table->record->game->seat || bot_awaits_tile(table));
}

bool table_is_repeat(const Table *table, int seat, const MoveRequest *request) {
    const Seat *sitter = &table->state.seats[seat];
    return sitter->last_move.text[0] && sitter->last_version == request->version &&
           strcmp(sitter->last_move.text, request->move) == 0;
}

// Whether the game has just one way on, which is no decision of a player's.
static bool find_forced_move(const Table *table, MoveList *list, Move *move) {
    const Record *record = table->record;
    if (!game_moves(record->game, record->scratch, list) || list->count != 1) {
        return false;
    }
    *move = list->moves[0];
    return move->type == MOVE_DISCARD || (move->type == MOVE_DRAW && !table->state.options.manual);
}

bool table_play_forced(Table *table, Refusal *refusal) {
    MoveList list = {0};
    Move move;
    bool played = true;
    while (played && table_is_running(table) && find_forced_move(table, &list, &move)) {
        played = record_play(table->record, move, &refusal->error);
    }
    move_list_free(&list);
    return played || refuse_as(refusal, STATUS_FAULT);
}

static bool follow_move(Table *table, const Move *move, Refusal *refusal) {
    TableState *state = &table->state;
    if (move->type == MOVE_PLACE) {
        state->seats[move->seat].clock_ms += 1000 * (int64_t)state->options.increment_seconds;
    }
    bool withdrawn = move->type == MOVE_RESIGN || move->type == MOVE_TIMEOUT;
    bool overtaken = state->proposal.kind == PROPOSAL_TAKEBACK;
    if (withdrawn || overtaken || table_is_over(table)) {
        state->proposal = (Proposal){0};
    }
    state->paused &= !table_is_over(table);
    return table_play_forced(table, refusal);
}

bool table_play(Table *table, Move move, Refusal *refusal) {
    if (!record_play(table->record, move, &refusal->error)) {
        return refuse_as(refusal, STATUS_ILLEGAL);
    }
    return follow_move(table, &move, refusal);
}

// What the notation allows and a client may not send.
static bool check_client_move(const Table *table, const Move *move, Error *error) {
    if (move->type == MOVE_RESIGN || move->type == MOVE_TIMEOUT) {
        return FAIL(error, "that is not a move; to resign, use the action \"resign\"");
    }
    if (move->kind == KIND_UNKNOWN) {
        return FAIL(error, "a table must know every tile, so \"?\" cannot stand for one");
    }
    if (bot_awaits_tile(table) && move->type != MOVE_DRAW) {
        return FAIL(error, "name the bot's tile with \"draw\", and it will lay it");
    }
    return true;
}

bool table_play_request(Table *table, int seat, const MoveRequest *request, Refusal *refusal) {
    if (!table_check_version(table, request->version, refusal) ||
        !table_check_running(table, refusal)) {
        return false;
    }
    Record *record = table->record;
    if (table_awaits_bot(table)) {
        return REFUSE_AS(refusal, STATUS_FORBIDDEN, "bots-turn", "it is for a bot to decide now");
    }
    if (!table_awaits_seat(table, seat)) {
        return REFUSE_AS(refusal, STATUS_FORBIDDEN, "not-your-turn",
                         "it is for {name} to decide now",
                         WITH_TEXT("name", record->names[record->game->seat]));
    }
    Seat *sitter = &table->state.seats[seat];
    if (strlen(request->move) >= sizeof sitter->last_move.text) {
        return REFUSE(refusal, STATUS_ILLEGAL, "that is too long to be a move");
    }
    Move move;
    ChanceMode mode = table->state.options.manual ? CHANCE_EITHER : CHANCE_SEED;
    if (!move_parse(record->game, request->move, &move, &refusal->error) ||
        !check_client_move(table, &move, &refusal->error) ||
        !record_line(record, request->move, mode, &refusal->error)) {
        refusal->error.line = 0;
        return refuse_as(refusal, STATUS_ILLEGAL);
    }
    sitter->last_version = request->version;
    snprintf(sitter->last_move.text, sizeof sitter->last_move.text, "%s", request->move);
    return follow_move(table, &move, refusal);
}

bool table_clock_runs(const Table *table) {
    return table->state.options.clock_seconds && table_is_running(table) && !bot_awaits_tile(table);
}

static int64_t time_left(const Table *table) {
    return table->state.seats[table->record->game->seat].clock_ms;
}

void table_charge_clock(Table *table, int64_t now) {
    TableState *state = &table->state;
    if (table_clock_runs(table) && now > state->charged_at) {
        int64_t left = time_left(table) - (now - state->charged_at);
        state->seats[table->record->game->seat].clock_ms = left > 0 ? left : 0;
    }
    state->charged_at = now;
}

bool table_is_out_of_time(const Table *table) {
    return table_clock_runs(table) && time_left(table) == 0;
}

bool table_play_timeout(Table *table, Refusal *refusal) {
    Move timeout = {MOVE_TIMEOUT, (uint8_t)table->record->game->seat, .kind = KIND_NONE};
    return table_play(table, timeout, refusal);
}

int64_t table_wake_time(const Table *table) {
    if (table_awaits_bot(table)) {
        return 0;
    }
    return table_clock_runs(table) ? table->state.charged_at + time_left(table) : NEVER;
}
