// A ceiling for the last tile but one. If the last tile can then go where it gives the other seat
// nothing, a move is worth at most the lead that it leaves at once, and most need no search.
#include "endgame_search.h"

#include "chance.h"

bool idle_replies_apply(const Game *game) {
    return game_tiles_left(game) == 1 && !game->setup->modules && !game->setup->hooks;
}

static bool is_near_cloister(const Game *game, Cell cell) {
    bool is_near = false;
    for (int i = 0; i < game->cloister_count; i++) {
        is_near |= cell_near(game->cloisters[i].cell, cell);
    }
    return is_near;
}

// A tile that meets the landscape on `side` alone must complete no city and join no two fields.
static bool can_lie_idle(const Kind *kind, int side, Edge edge) {
    for (const Facing *facing = kind->facings; facing < kind->facings + kind->rotation_count;
         facing++) {
        const uint8_t *areas = &facing->port_areas[3 * side];
        if (facing->edges[side] == edge &&
            (edge == EDGE_FIELD || (edge == EDGE_ROAD && areas[0] != areas[2]) ||
             (edge == EDGE_CITY && kind->tallies[areas[1]].open > 1))) {
            return true;
        }
    }
    return false;
}

// An inn or a cathedral can cost its own seat points, and a line with no edge is complete at once.
static bool scores_anywhere(const Kind *kind) {
    bool found = false;
    for (int area = 0; area < kind->line_count; area++) {
        found |= kind->tallies[area].open == 0 || kind->tallies[area].flags & FEATURE_BOOSTED;
    }
    return found;
}

void idle_replies_find(const Game *game, IdleReplies *replies) {
    const Board *board = &game->board;
    const Kind *kind = &game->setup->kinds[chance_pick(game, game_common_pile(game), 0)];
    replies->count = 0;
    if (scores_anywhere(kind)) {
        return;
    }
    for (int i = 0; i < board->count.slots && replies->count < MOST_IDLE_REPLIES; i++) {
        const Slot *slot = &board->slots[i];
        if (slot->sides & (slot->sides - 1) || !board_slot_live(board, i)) {
            continue;
        }
        int side = __builtin_ctz(slot->sides);
        Edge edge = slot_need(slot, side);
        FeatureId line = edge == EDGE_FIELD ? 0 : board_root(board, slot->ports[3 * side + 1]);
        bool helps_mover = figures_owners(board->features[line].figures) == 1U << game->seat;
        if (!helps_mover && can_lie_idle(kind, side, edge) && !is_near_cloister(game, slot->cell)) {
            replies->items[replies->count++] = (struct IdleReply){slot->cell, line};
        }
    }
}

static bool touches_line(const Board *board, const Slot *slot, FeatureId line) {
    bool touches = false;
    for (int side = 0; line && side < 4; side++) {
        touches |= board_root(board, slot->ports[3 * side + 1]) == line;
    }
    return touches;
}

bool idle_reply_survives(const Game *game, const IdleReplies *replies, int slot) {
    const Slot *filled = &game->board.slots[slot];
    for (const struct IdleReply *one = replies->items; one < replies->items + replies->count;
         one++) {
        if (!cell_near(one->cell, filled->cell) && !touches_line(&game->board, filled, one->line)) {
            return true;
        }
    }
    return false;
}
