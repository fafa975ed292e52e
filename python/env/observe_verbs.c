// The tables that only games with verbs have: what a choice's actions point at.
#include "observe.h"

#include <string.h>

static void write_choice(const Observer *observer, const Draft *draft) {
    ChoiceRow *row = observer_row(observer, TABLE_CHOICE, 0);
    *row = (ChoiceRow){.pending = (int16_t)observer->game->pending};
    for (int i = 0; i < draft->chosen_count; i++) {
        int number = draft->chosen[i] - actions_verb_start(observer->game->setup);
        if (number >= TARGET_TILE) {
            row->tile = (int16_t)(number - TARGET_TILE + 1);
        } else if (number >= TARGET_FIGURE) {
            row->figure = (int16_t)(number - TARGET_FIGURE + 1);
        } else if (number >= TARGET_SPOT) {
            row->spot = (int16_t)(number - TARGET_SPOT + 1);
        } else {
            row->verb = (int16_t)number;
        }
    }
}

static void write_tiles(const Observer *observer) {
    const Board *board = &observer->game->board;
    TileRow *rows = observer_row(observer, TABLE_TILES, 0);
    for (int i = 0; i < board->count.tiles; i++) {
        const LaidTile *tile = &board->tiles[i];
        rows[i] = (TileRow){(int16_t)(tile->kind + 1), tile->cell.x, tile->cell.y, tile->rotation};
    }
}

static void write_pieces(const Observer *observer) {
    const Game *game = observer->game;
    PieceRow *rows = observer_row(observer, TABLE_PIECES, 0);
    for (int i = 0; i < game->piece_count; i++) {
        const Piece *piece = &game->pieces[i];
        rows[i] = (PieceRow){.figure = (int16_t)(piece->figure + 1),
                             .seat = observer_owner(observer, piece),
                             .tile = (int16_t)(piece->tile + 1),
                             .spot = (int16_t)piece_spot(game, piece),
                             .detail = piece->detail};
    }
}

static void write_token(const Observer *observer, const SeatToken *token, HoldingRow *row) {
    static const char *const names[] = {"floor", "sheep", "king", "robber"};
    if (token->owner != NO_OWNER) {
        int16_t *prisoners = &row->prisoners[observer_seat(observer, token->owner)];
        *prisoners = (int16_t)(*prisoners + token->count);
    }
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        if (strcmp(token->name, names[i]) == 0) {
            row->tokens[i] = (int16_t)token->count;
        }
    }
}

static void write_holdings(const Observer *observer, int seat) {
    const Game *game = observer->game;
    HoldingRow *row = observer_row(observer, TABLE_HOLDINGS, observer_seat(observer, seat));
    for (int figure = FIGURE_MAYOR; figure <= FIGURE_BARN; figure++) {
        row->supply[figure - FIGURE_MAYOR] = (int16_t)game_supply(game, seat, figure);
    }
    for (int kind = 0; kind < game->setup->kind_count; kind++) {
        if (game->setup->kinds[kind].pile == PILE_ABBEY) {
            row->abbeys = (int16_t)(row->abbeys + game_stock(game, kind, seat));
        }
    }
    SeatTokens tokens;
    game_tokens(game, seat, &tokens);
    for (int i = 0; i < tokens.count; i++) {
        write_token(observer, &tokens.items[i], row);
    }
}

void observe_verbs(const Observer *observer, const Draft *draft) {
    // These tables are small, and the last ones.
    int start = observer->layout->tables[TABLE_CHOICE].start;
    memset(observer->out + start, 0, (size_t)(observer->layout->length - start) * sizeof(int16_t));
    write_choice(observer, draft);
    write_tiles(observer);
    write_pieces(observer);
    for (int seat = 0; seat < observer->game->setup->seat_count; seat++) {
        write_holdings(observer, seat);
    }
}
