#include "move.h"

#include "grow.h"

#include <stdlib.h>
#include <string.h>

bool figure_step_equal(FigureStep a, FigureStep b) {
    bool equal = a.count == b.count && a.action == b.action;
    for (int i = 0; equal && i < a.count; i++) {
        equal =
            a.figures[i].figure == b.figures[i].figure && a.figures[i].area == b.figures[i].area;
    }
    return equal;
}

bool move_equal(const Move *a, const Move *b) {
    return a->type == b->type && a->seat == b->seat && a->kind == b->kind &&
           a->cell.x == b->cell.x && a->cell.y == b->cell.y && a->rotation == b->rotation &&
           a->own == b->own && memcmp(&a->choice, &b->choice, sizeof a->choice) == 0 &&
           figure_step_equal(a->step, b->step);
}

bool move_list_add(MoveList *list, Move move) {
    Move *moves = list_make_room(list->moves, list->count, &list->capacity, sizeof *moves);
    if (!moves) {
        return false;
    }
    list->moves = moves;
    list->moves[list->count++] = move;
    return true;
}

void move_list_free(MoveList *list) {
    free(list->moves);
    *list = (MoveList){0};
}
