#include "table_actions.h"

#include "table_setup.h"

// The people who are still in the game, apart from those at the screen of `seat`. One for whom a
// bot stands in counts too: it lays their secret tiles, and they may return.
static unsigned other_holders(const Table *table, int seat) {
    unsigned holders = 0;
    for (int i = 0; i < table->state.seat_count; i++) {
        holders |= (unsigned)(table->state.seats[i].kind.holder != HOLDER_BOT) << i;
    }
    return holders & ~table->record->game->out & ~table_party(table, seat);
}

// Those of them who play their own seats, and so can be asked.
static unsigned other_people(const Table *table, int seat) {
    unsigned bots = 0;
    for (int i = 0; i < table->state.seat_count; i++) {
        bots |= (unsigned)table->state.seats[i].kind.bot_plays << i;
    }
    return other_holders(table, seat) & ~bots;
}

static bool by_bot(const Table *table, const Move *move) {
    return table->state.seats[move->seat].kind.bot_plays;
}

// For a move after which its seat has drawn nothing more.
static bool was_chosen(const Game *game, const Move *move) {
    if (move->type != MOVE_DRAW) {
        return move->type != MOVE_DISCARD;
    }
    return move->own || (game->setup->kinds[move->kind].pile == PILE_LAND &&
                         game->players[move->seat].own_left > 0);
}

static bool blocks_undo(const Table *table, const Move *move, unsigned others) {
    if (move->type == MOVE_RESIGN || move->type == MOVE_TIMEOUT) {
        return true;
    }
    // Such a tile would come again, perhaps to a crown that its first taker could then read.
    if (others && move->type == MOVE_TAKE && move->kind != KIND_NONE) {
        return true;
    }
    return others >> move->seat & 1 && was_chosen(table->record->game, move);
}

static bool ends_undo(const Table *table, const Move *move, unsigned party) {
    if (table->state.options.manual) {
        return move->type == MOVE_DRAW || (move->type != MOVE_DISCARD && !by_bot(table, move));
    }
    return move->type == MOVE_PLACE && party >> move->seat & 1 && !by_bot(table, move);
}

// How many moves an undo by this seat would leave, or NOT_FOUND.
static int undo_target(const Table *table, int seat) {
    const TableState *state = &table->state;
    bool reopens_free_board = state->options.manual && table_is_over(table);
    if (!table_is_running(table) && !reopens_free_board) {
        return NOT_FOUND;
    }
    const Move *moves = table->record->moves.moves;
    unsigned others = other_holders(table, seat);
    unsigned party = table_party(table, seat);
    for (int i = table->record->moves.count - 1; i >= state->given_moves; i--) {
        if (blocks_undo(table, &moves[i], others)) {
            break;
        }
        if (ends_undo(table, &moves[i], party)) {
            // Only a two-tile turn has two placements with no draw between them.
            bool second = !state->options.manual && i > state->given_moves &&
                          moves[i - 1].type == MOVE_PLACE && moves[i - 1].seat == moves[i].seat;
            return second ? i - 1 : i;
        }
    }
    return NOT_FOUND;
}

Undo table_undo_offer(const Table *table, int seat) {
    if (seat == NO_SEAT || undo_target(table, seat) == NOT_FOUND) {
        return UNDO_NO;
    }
    return other_people(table, seat) ? UNDO_ASK : UNDO_NOW;
}

static bool refuse_undo(Refusal *refusal) {
    return REFUSE_AS(refusal, STATUS_CONFLICT, "nothing-to-undo",
                     "there is no turn of yours that can be taken back now");
}

// Leaves a seat at least one increment, so that a take-back cannot cost it the game.
static void take_back_increments(Table *table, int target) {
    int64_t increment = 1000 * (int64_t)table->state.options.increment_seconds;
    const MoveList *played = &table->record->moves;
    for (int i = target; i < played->count; i++) {
        int64_t *clock = &table->state.seats[played->moves[i].seat].clock_ms;
        if (played->moves[i].type == MOVE_PLACE && *clock > increment) {
            *clock = *clock > 2 * increment ? *clock - increment : increment;
        }
    }
}

static bool take_back(Table *table, int seat, Refusal *refusal) {
    int target = undo_target(table, seat);
    if (target == NOT_FOUND) {
        return refuse_undo(refusal);
    }
    take_back_increments(table, target);
    record_truncate(table->record, target);
    for (int i = 0; i < table->state.seat_count; i++) {
        table->state.seats[i].last_move.text[0] = '\0';
    }
    return true;
}

static bool hand_to_bot(Table *table, int seat, Level level, Refusal *refusal) {
    if (table_open_seats(table) >> seat & 1) {
        return table_seat_bot(table, seat, level, refusal);
    }
    table->state.seats[seat].kind.bot_plays = true;
    table->state.seats[seat].kind.level = level;
    table->state.proposal = (Proposal){0}; // It may be waiting for this seat.
    return true;
}

static bool carry_out(Table *table, Proposal proposal, Refusal *refusal) {
    if (proposal.kind == PROPOSAL_TAKEBACK && !take_back(table, proposal.by, refusal)) {
        return false;
    }
    table->state.proposal = (Proposal){0};
    table->state.paused |= proposal.kind == PROPOSAL_PAUSE;
    return proposal.kind != PROPOSAL_BOT ||
           hand_to_bot(table, proposal.seat, proposal.level, refusal);
}

// `excused` are seats whose agreement is not needed.
static bool propose(Table *table, Proposal proposal, unsigned excused, Refusal *refusal) {
    proposal.waiting_for = other_people(table, proposal.by) & ~excused;
    if (!proposal.waiting_for) {
        return carry_out(table, proposal, refusal);
    }
    if (table->state.proposal.kind != PROPOSAL_NONE) {
        return REFUSE_AS(refusal, STATUS_CONFLICT, "question-open",
                         "another question is still open at this table");
    }
    table->state.proposal = proposal;
    return true;
}

static bool answer(Table *table, int seat, bool agrees, Refusal *refusal) {
    Proposal proposal = table->state.proposal;
    unsigned party = table_party(table, seat);
    if (proposal.kind == PROPOSAL_NONE) {
        return REFUSE_AS(refusal, STATUS_CONFLICT, "no-question", "there is no question to answer");
    }
    bool concerned =
        party >> proposal.by & 1 || (proposal.kind == PROPOSAL_BOT && party >> proposal.seat & 1);
    if (!(proposal.waiting_for & party) && (agrees || !concerned)) {
        return REFUSE_AS(refusal, STATUS_FORBIDDEN, "not-your-question",
                         "that question is for the others to answer");
    }
    proposal.waiting_for &= ~party;
    if (agrees && !proposal.waiting_for) {
        return carry_out(table, proposal, refusal);
    }
    table->state.proposal = agrees ? proposal : (Proposal){0};
    return true;
}

static bool ask_for_bot(Table *table, Caller caller, const ActionRequest *action,
                        unsigned connected, Refusal *refusal) {
    int seat = action->seat;
    if (seat >= table->state.seat_count) {
        return REFUSE(refusal, STATUS_BAD_REQUEST, "this game has no seat %d", seat + 1);
    }
    const char *name = table->record->names[seat];
    if (table->state.seats[seat].kind.bot_plays || table->record->game->out >> seat & 1) {
        return REFUSE_AS(refusal, STATUS_CONFLICT, "no-person", "no person plays for {name}",
                         WITH_TEXT("name", name));
    }
    unsigned own = caller.host ? 0 : table_party(table, caller.seat);
    if ((own | table_open_seats(table)) >> seat & 1) {
        return hand_to_bot(table, seat, action->level, refusal);
    }
    if (connected >> seat & 1) {
        return REFUSE_AS(refusal, STATUS_CONFLICT, "still-present", "{name} is still at the table",
                         WITH_TEXT("name", name));
    }
    if (table->state.options.clock_seconds) {
        return REFUSE_AS(refusal, STATUS_CONFLICT, "on-the-clock",
                         "{name} may stay away until their clock runs out",
                         WITH_TEXT("name", name));
    }
    if (caller.host) {
        return hand_to_bot(table, seat, action->level, refusal);
    }
    Proposal proposal = {PROPOSAL_BOT, .by = caller.seat, .seat = seat, .level = action->level};
    return propose(table, proposal, table_party(table, seat) | ~connected, refusal);
}

static bool reclaim(Table *table, int seat, Refusal *refusal) {
    SeatKind *kind = &table->state.seats[seat].kind;
    if (!kind->bot_plays) {
        return REFUSE_AS(refusal, STATUS_CONFLICT, "no-stand-in", "no bot plays for you");
    }
    kind->bot_plays = false;
    return true;
}

static bool resume(Table *table, Refusal *refusal) {
    if (!table->state.paused) {
        return REFUSE_AS(refusal, STATUS_CONFLICT, "not-paused", "the game is not paused");
    }
    table->state.paused = false;
    return table_play_forced(table, refusal);
}

static bool act_in_seat(Table *table, int seat, const ActionRequest *action, Refusal *refusal) {
    switch (action->kind) {
    case ACTION_UNDO:
        return table_undo_offer(table, seat) == UNDO_NO
                   ? refuse_undo(refusal)
                   : propose(table, (Proposal){PROPOSAL_TAKEBACK, .by = seat}, 0, refusal);
    case ACTION_RESIGN:
        return (table->state.paused || table_check_running(table, refusal)) &&
               table_play(table, (Move){MOVE_RESIGN, (uint8_t)seat, .kind = KIND_NONE}, refusal);
    case ACTION_PAUSE:
        return table_check_running(table, refusal) &&
               propose(table, (Proposal){PROPOSAL_PAUSE, .by = seat}, 0, refusal);
    case ACTION_RESUME:
        return resume(table, refusal);
    case ACTION_RECLAIM:
        return reclaim(table, seat, refusal);
    case ACTION_RENAME:
        return record_set_name(table->record, seat, action->name, &refusal->error) ||
               refuse_as(refusal, STATUS_BAD_REQUEST);
    default:
        return answer(table, seat, action->kind == ACTION_ACCEPT, refusal);
    }
}

bool table_act(Table *table, Caller caller, const ActionRequest *action, unsigned connected,
               Refusal *refusal) {
    if (action->version != NO_VERSION && !table_check_version(table, action->version, refusal)) {
        return false;
    }
    if (action->kind == ACTION_BOT) {
        return table_is_over(table) ? table_check_running(table, refusal)
                                    : ask_for_bot(table, caller, action, connected, refusal);
    }
    if (action->kind != ACTION_RENAME && !table_is_over(table) &&
        !(table_party(table, caller.seat) & ~table->record->game->out)) {
        return REFUSE_AS(refusal, STATUS_FORBIDDEN, "seat-out", "{name} is out of the game",
                         WITH_TEXT("name", table->record->names[caller.seat]));
    }
    return act_in_seat(table, caller.seat, action, refusal);
}
