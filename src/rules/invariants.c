// Recounts what a game keeps twice, so that a module's slip shows at the move that made it.
#include "module.h"

static const char *word_fault(const Game *game) {
    const Board *board = &game->board;
    Figures unexplained = 0;
    int cloisters = 0;
    for (int feature = 0; feature < board->count.features; feature++) {
        unexplained += board->features[feature].figures * (2 * (Figures)feature + 1);
    }
    for (const Piece *piece = game->pieces; piece < game->pieces + game->piece_count; piece++) {
        FeatureId root = piece_feature(game, piece);
        if (root && root != board_feature_at(board, piece->tile, piece->area)) {
            return "a figure is not on its area's feature";
        }
        if (root) {
            unexplained -= figures_one(piece->seat, piece->figure) * (2 * (Figures)root + 1);
            cloisters += area_is_cloister(board->features[root].tally.type);
        }
    }
    return unexplained                         ? "a feature's word differs from its figures"
           : cloisters != game->cloister_count ? "the list of cloisters differs from the figures"
                                               : NULL;
}

static const char *supply_fault(const Game *game) {
    const Setup *setup = game->setup;
    int away[MAX_SEATS][FIGURE_COUNT] = {{0}};
    for (const Piece *piece = game->pieces; piece < game->pieces + game->piece_count; piece++) {
        if (piece->seat != NO_OWNER) {
            away[piece->seat][piece->figure]++;
        }
    }
    for (int seat = 0; seat < setup->seat_count; seat++) {
        SeatTokens tokens;
        game_tokens(game, seat, &tokens);
        for (const SeatToken *token = tokens.items; token < tokens.items + tokens.count; token++) {
            if (token->owner != NO_OWNER) {
                away[token->owner][token->figure] += token->count;
            }
        }
    }
    for (int seat = 0; seat < setup->seat_count; seat++) {
        for (int figure = 0; figure < FIGURE_COUNT; figure++) {
            if (away[seat][figure] + game_supply(game, seat, figure) != setup->supply[figure]) {
                return "a figure has been lost or doubled";
            }
        }
    }
    return NULL;
}

static const char *turn_fault(const Game *game) {
    if ((game->phase == PHASE_DECIDE) != (game->pending != VERB_NONE)) {
        return "the phase and the pending decision disagree";
    }
    if (game->phase == PHASE_DECIDE && !verb_has_target(game, game->pending)) {
        return "a decision has no choice";
    }
    bool stuck = game->phase != PHASE_OVER && game_seat_out(game, game->seat);
    return stuck ? "a seat that is out has to decide" : NULL;
}

static const char *pile_fault(const Game *game) {
    int unseen = 0;
    for (int kind = 0; kind < game->setup->kind_count; kind++) {
        unseen += game->setup->kinds[kind].pile == PILE_LAND ? game_stock(game, kind, 0) : 0;
    }
    bool agrees = unseen == game->pile_left[PILE_LAND] + game->buried;
    return agrees ? NULL : "the land pile differs from the stock";
}

const char *game_fault(const Game *game) {
    const char *fault = word_fault(game);
    fault = fault ? fault : supply_fault(game);
    fault = fault ? fault : turn_fault(game);
    return fault ? fault : pile_fault(game);
}
