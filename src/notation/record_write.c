// Writes a record, less what its reader may not know.
#include "record.h"

#include "move_text.h"
#include "record_header.h"

#include <string.h>

// Whether the tile that a take put in the crown has come into the open since.
static bool crown_shown(const Record *record, int take) {
    const MoveList *list = &record->moves;
    int seat = list->moves[take].seat;
    for (int i = take + 1; i < list->count; i++) {
        const Move *move = &list->moves[i];
        bool uses_tile = move->type == MOVE_PLACE || move->type == MOVE_DISCARD;
        if (move->seat == seat && uses_tile &&
            record->setup->kinds[move->kind].pile == PILE_TREASURE) {
            return true;
        }
    }
    // A tile that can no longer be played is no secret, and the record needs it to go on.
    return record->game->phase == PHASE_OVER || game_seat_out(record->game, seat);
}

Move record_move_seen(const Record *record, int index, int viewer) {
    Move move = record->moves.moves[index];
    if (chance_is_secret(&move) && move.kind != KIND_NONE && viewer != VIEW_ALL &&
        viewer != move.seat && !crown_shown(record, index)) {
        move.kind = KIND_UNKNOWN;
    }
    return move;
}

static void add_number(Text *out, const char *before, int number) {
    char digits[DIGITS_SIZE];
    text_add(out, before);
    text_add(out, text_digits(number, digits));
}

void record_write_scores(const int *scores, int seat_count, Text *out) {
    for (int seat = 0; seat < seat_count; seat++) {
        add_number(out, " ", scores[seat]);
    }
}

static bool draw_is_implied(const MoveList *list, int index) {
    const Move *next = index + 1 < list->count ? &list->moves[index + 1] : NULL;
    return next && (next->type == MOVE_PLACE || next->type == MOVE_DISCARD) &&
           next->kind == list->moves[index].kind;
}

// Plays a move on `game`, and writes its line.
static void write_move(Game *game, const Move *move, Text *out) {
    int before[MAX_SEATS];
    int after[MAX_SEATS];
    game_scores(game, before);
    game_play(game, move, NULL);
    game_scores(game, after);
    add_number(out, "", move->seat + 1);
    text_add(out, ": ");
    text_add(out, move_text(game->setup, move).text);
    bool scored = move->type == MOVE_PLACE || chance_is_secret(move) ||
                  memcmp(before, after, sizeof before) != 0;
    if (scored && game->pending != VERB_TAKE) {
        text_add(out, " =");
        record_write_scores(after, game->setup->seat_count, out);
    }
    text_add(out, "\n");
}

static void write_moves(const Record *record, int viewer, Game *game, Text *out) {
    for (int i = 0; i < record->moves.count; i++) {
        Move move = record_move_seen(record, i, viewer);
        if (move.type == MOVE_DRAW && game_crown_unknown(game) && chance_decides(game, &move)) {
            return;
        }
        if (move.type == MOVE_DRAW && draw_is_implied(&record->moves, i)) {
            game_play(game, &move, NULL);
        } else {
            write_move(game, &move, out);
        }
    }
}

void record_write(const Record *record, int viewer, Text *out) {
    Game *game = game_new(record->setup);
    if (!game) {
        out->failed = true;
        return;
    }
    record_header_write(record, viewer == VIEW_ALL, out);
    write_moves(record, viewer, game, out);
    if (game->phase == PHASE_OVER) {
        int scores[MAX_SEATS];
        game_final_scores(game, scores, NULL);
        text_add(out, "final");
        record_write_scores(scores, record->setup->seat_count, out);
        text_add(out, "\n");
    }
    game_free(game);
}
