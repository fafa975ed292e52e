// The River: its tiles come first, each continues the water, and it never makes a U-turn.
#include "sets.h"

// The sides from which water reaches a slot.
static unsigned inflow(const Slot *slot) {
    unsigned sides = 0;
    for (int side = 0; side < 4; side++) {
        sides |= (unsigned)(slot_need(slot, side) == EDGE_RIVER) << side;
    }
    return sides;
}

// 1 if the water turns right on the tile, -1 if it turns left, else 0.
static int bend(const Kind *kind, int rotation, unsigned in) {
    unsigned out = edges_turned(kind->tile.river, rotation) & ~in;
    if (__builtin_popcount(in) != 1) {
        return 0;
    }
    return (out == edges_turned(in, 3)) - (out == edges_turned(in, 1));
}

static bool continues(const Game *game, const Kind *kind, int rotation, const Slot *slot) {
    unsigned in = inflow(slot);
    if (!in) {
        return false;
    }
    bool follows_last = cell_equal(cell_beside(slot->cell, __builtin_ctz(in)), game->river_cell);
    return !follows_last || !game->river_bend || bend(kind, rotation, in) != game->river_bend;
}

uint64_t game_river_fits(const Game *game, int kind, int rotation, int word) {
    const Kind *info = &game->setup->kinds[kind];
    uint64_t fits = slot_word_fits(&game->board.words[word], &info->facings[rotation]);
    for (uint64_t rest = fits; rest; rest &= rest - 1) {
        int bit = __builtin_ctzll(rest);
        if (!continues(game, info, rotation, &game->board.slots[64 * word + bit])) {
            fits &= ~((uint64_t)1 << bit);
        }
    }
    return fits;
}

void river_before_lay(Game *game, int kind, Placement placement) {
    const Kind *info = &game->setup->kinds[kind];
    const Slot *slot = &game->board.slots[placement.slot];
    if (info->pile == PILE_RIVER) {
        game->river_bend = bend(info, placement.rotation, inflow(slot));
        game->river_cell = slot->cell;
    }
}

const char *river_refusal(const Game *game, int slot) {
    return inflow(&game->board.slots[slot])
               ? "the river may not bend the same way on two tiles in a row"
               : "a river tile must continue the river";
}

const Module river_module = {.name = "river", .shortcuts = ALL_SHORTCUTS};
