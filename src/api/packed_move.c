#include "packed_move.h"

#include "figures.h"

static bool placement_exists(const Kind *kind, const Move *move) {
    bool exists = move->rotation < kind->rotation_count && move->step.count <= 2;
    for (int i = 0; exists && i < move->step.count; i++) {
        Deployment placed = move->step.figures[i];
        exists = placed.figure < FIGURE_COUNT && placed.area < kind->area_count;
    }
    return exists;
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
    case MOVE_TAKE:
        move->treasure = given.treasure;
        sound &= given.treasure < setup->treasure_count && (named || given.kind >= KIND_UNKNOWN);
        break;
    default:
        move->kind = KIND_NONE;
        sound &= given.type <= MOVE_TIMEOUT;
    }
    return sound && packed_move(move) == bits;
}
