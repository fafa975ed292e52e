// A BastideMove as text, and in parts.
#include "api.h"

#include "packed_move.h"
#include "vocabulary.h"

#include <stdio.h>
#include <stdlib.h>

BastideMoveText bastide_move_text(const BastidePosition *position, BastideMove move) {
    const Setup *setup = position ? position->game->setup : NULL;
    BastideMoveText out = {""};
    Move opened;
    if (setup && packed_move_read(setup, move, &opened)) {
        (void)snprintf(out.text, sizeof out.text, "%s", move_text(setup, &opened).text);
    }
    return out;
}

static bool parse(const Game *game, int seat, const char *text, Move *move, Error *error) {
    if (seat < 0 || seat >= game->setup->seat_count) {
        return FAIL(error, "the seat is a number from 0 to %d", game->setup->seat_count - 1);
    }
    if (!move_parse(game, text, move, error)) {
        return false;
    }
    move->seat = (uint8_t)seat;
    return (abs(move->cell.x) <= PACKED_REACH && abs(move->cell.y) <= PACKED_REACH) ||
           FAIL(error, "no landscape reaches %d,%d", move->cell.x, move->cell.y);
}

BastideMove bastide_move_parse(const BastidePosition *position, int seat, const char *text,
                               BastideError *error) {
    if (!api_given(position, "the position", error) || !api_given(text, "the move's text", error)) {
        return BASTIDE_NO_MOVE;
    }
    Move move;
    Error fault;
    if (!parse(position->game, seat, text, &move, &fault)) {
        api_report(error, &fault);
        return BASTIDE_NO_MOVE;
    }
    return packed_move(&move);
}

bool bastide_move_parts(const BastidePosition *position, BastideMove move,
                        BastideMoveParts *parts) {
    static const BastideMoveType types[] = {
        [MOVE_DRAW] = BASTIDE_MOVE_DRAW,       [MOVE_PLACE] = BASTIDE_MOVE_PLACE,
        [MOVE_DISCARD] = BASTIDE_MOVE_DISCARD, [MOVE_CHOOSE] = BASTIDE_MOVE_CHOOSE,
        [MOVE_RESIGN] = BASTIDE_MOVE_RESIGN,   [MOVE_TIMEOUT] = BASTIDE_MOVE_TIMEOUT};
    const Setup *setup = position ? position->game->setup : NULL;
    Move opened;
    if (!setup || !parts || !packed_move_read(setup, move, &opened)) {
        return false;
    }
    bool takes = opened.choice.verb == VERB_TAKE;
    *parts = (BastideMoveParts){
        .type = takes ? BASTIDE_MOVE_TAKE : types[opened.type],
        .seat = opened.seat,
        .tile = chance_bag(&opened) ? BASTIDE_NO_TILE : api_tile(opened.kind),
        .cell = {opened.cell.x, opened.cell.y},
        .rotation = 90 * opened.rotation,
        .own = opened.own,
        .recall = opened.step.action == VERB_RECALL,
        .treasure = takes ? setup_treasure_name(setup, opened.choice.item) : NULL,
        .figure_count = opened.step.count};
    for (int i = 0; i < opened.step.count; i++) {
        const TileKind *tile = &setup->kinds[opened.kind].tile;
        Deployment placed = opened.step.figures[i];
        parts->figures[i].figure = figure_name(placed.figure);
        parts->figures[i].spot = spot_name(tile, placed.area, opened.rotation);
        parts->figures[i].feature = area_type_name(tile->areas[placed.area].type);
    }
    return true;
}

const BastideChoice *bastide_move_choice(BastidePosition *position, BastideMove move) {
    Move opened;
    if (!position || !packed_move_read(position->game->setup, move, &opened) ||
        !(opened.choice.verb || opened.step.action)) {
        return NULL;
    }
    const VerbRules *verb =
        verb_rules(opened.choice.verb ? opened.choice.verb : opened.step.action);
    unsigned form = opened.choice.verb ? verb->form : 0;
    position->readings.choice = (BastideChoice){
        .verb = verb->name,
        .has_cell = form & FORM_CELL,
        .cell = {opened.cell.x, opened.cell.y},
        .figure = form & FORM_FIGURE ? figure_name(opened.choice.figure) : NULL,
        .spot = form & FORM_SPOT ? spot_word(opened.choice.spot) : NULL,
        .seat = form & FORM_SEAT ? opened.choice.item : -1,
        .token = verb->bag && opened.kind != KIND_NONE ? verb->bag->names[opened.kind] : NULL};
    return &position->readings.choice;
}
