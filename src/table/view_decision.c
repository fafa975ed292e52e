#include "view_decision.h"

#include "decision.h"
#include "pieces.h"
#include "words.h"

Aimed view_find_aimed(const Game *game, const Move *move) {
    Aimed aimed = {0};
    unsigned form = move->type == MOVE_CHOOSE ? verb_rules(move->choice.verb)->form : 0;
    int tile = form & FORM_CELL ? board_tile_at(&game->board, move->cell) : NOT_FOUND;
    for (int i = 0; i < game->piece_count && aimed.count < COUNT_OF(aimed.pieces); i++) {
        const Piece *piece = &game->pieces[i];
        if (piece->tile == tile && piece->seat != NO_OWNER && piece->figure != FIGURE_BARN &&
            (!(form & FORM_SPOT) || i == piece_chosen(game, move))) {
            aimed.pieces[aimed.count++] = *piece;
        }
    }
    return aimed;
}

void view_aimed(Emitter *out, const Aimed *aimed) {
    if (!aimed->count) {
        return;
    }
    emit_array(out, "figures");
    for (int i = 0; i < aimed->count; i++) {
        emit_object(out, NULL);
        emit_seat(out, "seat", aimed->pieces[i].seat);
        emit_string(out, "figure", figure_name(aimed->pieces[i].figure));
        emit_end(out);
    }
    emit_end(out);
}

// A treasure's choice has a phase of its own.
void view_decision(Emitter *out, const Game *game) {
    if (game->phase != PHASE_DECIDE || game->pending == VERB_TAKE) {
        return;
    }
    const VerbRules *verb = verb_rules(game->pending);
    emit_object(out, "decision");
    emit_string(out, "verb", verb->name);
    emit_int(out, "number", game->turn.asked);
    emit_object(out, "bag");
    for (int sort = 0; verb->bag && sort < verb->bag->sort_count; sort++) {
        emit_int(out, verb->bag->names[sort], verb->bag->count(game, sort));
    }
    emit_end(out);
    emit_end(out);
}

void view_tokens(Emitter *out, const Game *game, int seat) {
    SeatTokens tokens;
    game_tokens(game, seat, &tokens);
    if (!tokens.count) {
        return;
    }
    emit_array(out, "tokens");
    for (const SeatToken *token = tokens.items; token < tokens.items + tokens.count; token++) {
        emit_object(out, NULL);
        emit_string(out, "name", token->name);
        emit_int(out, "count", token->count);
        emit_seat(out, "owner", token->owner);
        emit_end(out);
    }
    emit_end(out);
}

void view_neutrals(Emitter *out, const Game *game) {
    int count = 0;
    for (const Piece *piece = game->pieces; piece < game->pieces + game->piece_count; piece++) {
        if (piece->seat != NO_OWNER) {
            continue;
        }
        if (!count++) {
            emit_array(out, "neutrals");
        }
        emit_object(out, NULL);
        emit_string(out, "figure", figure_name(piece->figure));
        emit_int(out, "tile", piece->tile);
        emit_int_or_null(out, "area", piece->area != OFF_AREA, piece->area);
        emit_int(out, "floors", piece->detail);
        emit_end(out);
    }
    if (count) {
        emit_end(out);
    }
}
