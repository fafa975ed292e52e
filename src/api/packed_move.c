#include "packed_move.h"

#include "chance.h"

static bool placement_exists(const Kind *kind, const Move *move) {
    bool exists = move->rotation < kind->rotation_count && move->step.count <= 2 &&
                  move->step.action < VERB_COUNT &&
                  (!move->step.action || verb_rules(move->step.action)->is_action);
    for (int i = 0; exists && i < move->step.count; i++) {
        Deployment placed = move->step.figures[i];
        exists = placed.figure < FIGURE_BARN && placed.area < kind->area_count;
    }
    return exists;
}

static bool read_choice(const Setup *setup, const Move *given, Move *move) {
    const VerbRules *verb = verb_rules(given->choice.verb);
    int items = verb->form & FORM_TREASURE ? setup->treasure_count
                : verb->form & FORM_SEAT   ? setup->seat_count
                                           : 1;
    int outcomes = verb->bag ? verb->bag->sort_count : verb->gives_tile ? setup->kind_count : 0;
    move->choice = given->choice;
    move->cell = verb->form & FORM_CELL ? given->cell : move->cell;
    return given->choice.item < items &&
           given->choice.figure < (verb->form & FORM_FIGURE ? FIGURE_COUNT : 1) &&
           given->choice.spot < (verb->form & FORM_SPOT ? SPOT_COUNT : 1) &&
           (given->kind < outcomes || given->kind == KIND_NONE ||
            (given->kind == KIND_UNKNOWN && verb->gives_tile));
}

bool packed_move_read(const Setup *setup, uint64_t bits, Move *move) {
    Move given = packed_move_open(bits);
    bool named = given.kind < setup->kind_count;
    bool sound = given.seat < setup->seat_count;
    // Only the fields of its type are kept, so that any other shows when it is packed again.
    *move = (Move){.type = given.type, .seat = given.seat, .kind = given.kind};
    switch (given.type) {
    case MOVE_DRAW:
        move->own = named ? setup->kinds[given.kind].pile == PILE_OWN : given.own;
        sound &= named || given.kind == KIND_NONE;
        break;
    case MOVE_PLACE:
        move->cell = given.cell;
        move->rotation = given.rotation;
        move->step = given.step;
        sound &= named && placement_exists(&setup->kinds[given.kind], move);
        break;
    case MOVE_DISCARD:
        sound &= named;
        break;
    case MOVE_CHOOSE:
        sound = sound && given.choice.verb < VERB_COUNT && read_choice(setup, &given, move);
        break;
    default:
        move->kind = KIND_NONE;
        sound &= given.type <= MOVE_TIMEOUT;
    }
    return sound && packed_move(move) == bits;
}
