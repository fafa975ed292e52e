#include "board.h"

#include <stdlib.h>
#include <string.h>

// An entry of Board.cells is a cell's key above a value: a slot, or ENTRY_TILE and a tile.
enum { ENTRY_VALUE = 0xFFF, ENTRY_TILE = 0x800, COORDINATE_BIAS = 512 };

// Board.roots is rewritten in blocks of this many, which compilers turn into vector operations.
enum { ROOT_BLOCK = 16 };

static int slot_limit(const Setup *setup) {
    return 2 * setup->tile_limit + 4;
}

// At most two thirds full. A base game then nearly never sees a collision.
static unsigned cell_table_size(const Setup *setup) {
    unsigned size = 64;
    while (2 * size < 3 * (unsigned)(setup->tile_limit + slot_limit(setup))) {
        size *= 2;
    }
    return size;
}

// Hands out the next piece of a block; with no block, only adds up the size.
static void *carve(char *memory, size_t *used, int count, size_t size) {
    void *piece = memory ? memory + *used : NULL;
    *used += ((size_t)count * size + 31) & ~(size_t)31;
    return piece;
}

static size_t arrange(Board *board, const Setup *setup, char *memory) {
    size_t used = 0;
    int features = setup->part_limit + 2;
    unsigned cells = cell_table_size(setup);
    board->count.words = slot_limit(setup) / 64 + 1;
    board->count.cell_mask = cells - 1;
    board->count.cell_stride = cells <= 512 ? 23 : 45;
    board->words = carve(memory, &used, board->count.words, sizeof(SlotWord));
    board->cells = carve(memory, &used, (int)cells, sizeof(uint32_t));
    board->slots = carve(memory, &used, slot_limit(setup), sizeof(Slot));
    board->tiles = carve(memory, &used, setup->tile_limit, sizeof(LaidTile));
    board->twins = carve(memory, &used, setup->tile_limit, sizeof(uint16_t));
    board->parts = carve(memory, &used, setup->part_limit, sizeof(FeatureId));
    board->roots = carve(memory, &used, features + ROOT_BLOCK, sizeof(FeatureId));
    board->borders = carve(memory, &used, setup->border_limit, sizeof(Border));
    board->features = carve(memory, &used, features, sizeof(Feature));
    board->cargo = setup->hooks & HOOK_CARGO ? carve(memory, &used, features, sizeof(Cargo)) : NULL;
    return used;
}

size_t board_size(const Setup *setup) {
    Board board;
    return arrange(&board, setup, NULL);
}

void board_attach(Board *board, const Setup *setup, void *memory) {
    arrange(board, setup, memory);
}

void board_copy(Board *to, const Board *from) {
    const struct BoardCounts *count = &from->count;
    // The words, the cells and the slots lie in one run.
    memcpy(to->words, from->words,
           (size_t)((char *)&from->slots[count->slots] - (char *)from->words));
    memcpy(to->tiles, from->tiles, (size_t)count->tiles * sizeof(LaidTile));
    memcpy(to->twins, from->twins, (size_t)count->twins * sizeof(uint16_t));
    memcpy(to->parts, from->parts, (size_t)count->parts * sizeof(FeatureId));
    memcpy(to->roots, from->roots, (size_t)count->features * sizeof(FeatureId));
    memcpy(to->borders, from->borders, (size_t)count->borders * sizeof(Border));
    memcpy(to->features, from->features, (size_t)count->features * sizeof(Feature));
    if (from->cargo) {
        memcpy(to->cargo, from->cargo, (size_t)count->features * sizeof(Cargo));
    }
    to->count = *count;
}

static uint32_t cell_key(Cell cell) {
    return (uint32_t)(cell.x + COORDINATE_BIAS) << 22 | (uint32_t)(cell.y + COORDINATE_BIAS) << 12;
}

// The cell's entry, or the empty one where it belongs. The table is the plane wrapped round on
// itself, so cells collide only when they lie far apart; the next try is then far away too.
static inline uint32_t *find_entry(const Board *board, Cell cell) {
    unsigned mask = board->count.cell_mask;
    unsigned index = ((unsigned)cell.x + (unsigned)cell.y * board->count.cell_stride) & mask;
    uint32_t key = cell_key(cell);
    while ((board->cells[index] != 0) & ((board->cells[index] ^ key) > ENTRY_VALUE)) {
        index = (index + mask / 2 + 12) & mask;
    }
    return &board->cells[index];
}

static uint32_t entry_at(const Board *board, Cell cell) {
    bool reachable = abs(cell.x) < COORDINATE_BIAS && abs(cell.y) < COORDINATE_BIAS;
    return reachable ? *find_entry(board, cell) : 0;
}

int board_tile_at(const Board *board, Cell cell) {
    uint32_t entry = entry_at(board, cell);
    return entry & ENTRY_TILE ? (int)(entry & (ENTRY_TILE - 1)) : NOT_FOUND;
}

int board_slot_at(const Board *board, Cell cell) {
    uint32_t entry = entry_at(board, cell);
    return entry && !(entry & ENTRY_TILE) ? (int)(entry & ENTRY_VALUE) : NOT_FOUND;
}

int board_tiles_around(const Board *board, Cell cell, int tiles[8]) {
    int count = 0;
    for (int side = 0; side < 4; side++) {
        Cell beside = cell_beside(cell, side);
        tiles[count] = board_tile_at(board, beside);
        count += tiles[count] != NOT_FOUND;
        tiles[count] = board_tile_at(board, cell_beside(beside, (side + 1) & 3));
        count += tiles[count] != NOT_FOUND;
    }
    return count;
}

static inline void tally_add(Tally *sum, Tally part) {
    sum->open += part.open;
    sum->parts += part.parts;
    sum->shields += part.shields;
    sum->type = part.type;
    sum->flags |= part.flags;
}

static void cargo_add(Cargo *sum, Cargo part) {
    for (int good = 0; good < GOOD_COUNT; good++) {
        sum->goods[good] += part.goods[good];
    }
    sum->treasure_count += part.treasure_count;
    sum->treasures |= part.treasures;
}

// The older feature takes in the younger, so only ids from the younger one on can change.
static FeatureId unite(Board *board, FeatureId a, FeatureId b) {
    FeatureId kept = a < b ? a : b;
    FeatureId gone = a < b ? b : a;
    board->features[kept].figures += board->features[gone].figures;
    tally_add(&board->features[kept].tally, board->features[gone].tally);
    board->features[gone] = (Feature){0};
    if (board->cargo) {
        cargo_add(&board->cargo[kept], board->cargo[gone]);
    }
    for (int first = gone & -ROOT_BLOCK; first < board->count.features; first += ROOT_BLOCK) {
        FeatureId *block = &board->roots[first];
        for (int i = 0; i < ROOT_BLOCK; i++) {
            block[i] = block[i] == gone ? kept : block[i];
        }
    }
    return kept;
}

// Finds, for each area that meets a neighbour, the feature that it joins.
static inline void join_neighbours(Board *board, const Slot *slot, const Facing *facing,
                                   FeatureId *joined) {
    for (unsigned sides = slot->sides; sides; sides &= sides - 1) {
        int first_port = 3 * __builtin_ctz(sides);
        for (int port = first_port; port < first_port + 3; port++) {
            FeatureId *own = &joined[facing->port_areas[port]];
            FeatureId met = board->roots[slot->ports[port]];
            FeatureId before = board->roots[*own];
            *own = ((before != 0) & (before != met)) ? unite(board, before, met) : met;
        }
        // The neighbour's open edge and this tile's close each other.
        board->features[board->roots[slot->ports[first_port + 1]]].tally.open -= 2;
    }
}

// Adds the tile's areas to the features that they joined, or to new ones.
static inline void add_parts(Board *board, const Kind *kind, FeatureId *joined) {
    FeatureId *parts = &board->parts[board->count.parts];
    FeatureId next = (FeatureId)board->count.features;
    for (int area = 0; area < kind->area_count; area++) {
        board->features[next] = (Feature){0};
        board->roots[next] = next;
        FeatureId feature = board->roots[joined[area] ? joined[area] : next];
        next = (FeatureId)(next + (feature == next));
        tally_add(&board->features[feature].tally, kind->tallies[area]);
        joined[area] = parts[area] = feature;
    }
    board->count.features = next;
    board->count.parts += kind->area_count;
    for (int i = 0; i < kind->border_count; i++) {
        board->borders[board->count.borders++] =
            (Border){joined[kind->borders[i][0]], joined[kind->borders[i][1]]};
    }
}

static void add_cargo(Board *board, const Setup *setup, const Kind *kind, const FeatureId *joined,
                      int first_new) {
    memset(&board->cargo[first_new], 0,
           (size_t)(board->count.features - first_new) * sizeof(Cargo));
    for (int i = 0; i < kind->line_count; i++) {
        const Area *area = &kind->tile.areas[i];
        Cargo part = {{area->goods[0], area->goods[1], area->goods[2]}, area->treasure_count, 0};
        for (int j = 0; j < area->treasure_count; j++) {
            part.treasures |= (uint16_t)(1U << setup->treasure_of_name[area->treasures[j]]);
        }
        cargo_add(&board->cargo[joined[i]], part);
    }
}

static inline void close_slot(Board *board, int slot) {
    SlotWord *word = &board->words[slot / 64];
    uint64_t others = ~((uint64_t)1 << slot % 64);
    word->live &= others;
    for (int side = 0; side < 4; side++) {
        for (int edge = 0; edge < 4; edge++) {
            word->refuses[side][edge] &= others;
        }
    }
}

// The slot at a free cell, made if there is none. Either way the same steps are taken, since a
// processor cannot predict which it will be.
static inline int open_slot(Board *board, Cell cell) {
    int word = 0;
    while (board->words[word].live == UINT64_MAX) {
        word++;
    }
    int spare = 64 * word + __builtin_ctzll(~board->words[word].live);
    board->slots[spare] = (Slot){.cell = cell};
    uint32_t *entry = find_entry(board, cell);
    int slot = (int)(*entry & ENTRY_VALUE) | (spare & -(*entry == 0));
    *entry = cell_key(cell) | (uint32_t)slot;
    board->words[slot / 64].live |= (uint64_t)1 << slot % 64;
    board->count.slots = slot >= board->count.slots ? slot + 1 : board->count.slots;
    return slot;
}

// Tells the free cell on one side of a new tile what it now has to match.
static inline void face_slot(Board *board, Cell cell, int side, const Facing *facing,
                             const FeatureId *joined) {
    static const uint64_t others[4][4] = {{0, UINT64_MAX, UINT64_MAX, UINT64_MAX},
                                          {UINT64_MAX, 0, UINT64_MAX, UINT64_MAX},
                                          {UINT64_MAX, UINT64_MAX, 0, UINT64_MAX},
                                          {UINT64_MAX, UINT64_MAX, UINT64_MAX, 0}};
    int index = open_slot(board, cell_beside(cell, side));
    Slot *slot = &board->slots[index];
    int back = side ^ 2;
    int edge = facing->edges[side];
    slot->sides |= (uint8_t)(1 << back);
    slot->needs |= (uint8_t)(edge << 2 * back);
    for (int i = 0; i < 3; i++) {
        slot->ports[3 * back + 2 - i] = joined[facing->port_areas[3 * side + i]];
    }
    uint64_t *refuses = board->words[index / 64].refuses[back];
    for (int i = 0; i < 4; i++) {
        refuses[i] |= others[edge][i] & (uint64_t)1 << index % 64;
    }
}

void board_lay(Board *board, const Setup *setup, int kind, int slot, int rotation, int seat) {
    const Kind *info = &setup->kinds[kind];
    const Facing *facing = &info->facings[rotation];
    Cell cell = board->slots[slot].cell;
    unsigned free_sides = board->slots[slot].sides ^ 0xFU;
    int tile = board->count.tiles++;
    board->tiles[tile] = (LaidTile){.cell = cell,
                                    .kind = (uint16_t)kind,
                                    .first_part = (uint16_t)board->count.parts,
                                    .rotation = (uint8_t)rotation,
                                    .seat = (int8_t)seat};
    board->twins[board->count.twins] = (uint16_t)tile;
    board->count.twins += info->twinned;

    FeatureId joined[AREA_WATER + 1] = {0};
    int first_new = board->count.features;
    join_neighbours(board, &board->slots[slot], facing, joined);
    add_parts(board, info, joined);
    if (board->cargo) {
        add_cargo(board, setup, info, joined, first_new);
    }

    *find_entry(board, cell) = cell_key(cell) | ENTRY_TILE | (uint32_t)tile;
    close_slot(board, slot);
    for (; free_sides; free_sides &= free_sides - 1) {
        face_slot(board, cell, __builtin_ctz(free_sides), facing, joined);
    }
}

void board_reset(Board *board, const Setup *setup) {
    memset(board->words, 0, (size_t)((char *)board->slots - (char *)board->words));
    board->count.tiles = board->count.parts = board->count.borders = 0;
    board->count.twins = board->count.slots = 0;
    board->count.features = 1;
    board->roots[0] = 0;
    board->features[0] = (Feature){0};
    board_lay(board, setup, setup->start_kind, open_slot(board, (Cell){0, 0}), 0, -1);
}

int feature_tile_count(const Board *board, const Setup *setup, FeatureId root) {
    Tally tally = board->features[root].tally;
    // To come back to a tile, a feature has to pass three others.
    if (tally.parts < 5 || !(tally.flags & FEATURE_TWINNED)) {
        return tally.parts;
    }
    int count = tally.parts;
    for (int i = 0; i < board->count.twins; i++) {
        const LaidTile *tile = &board->tiles[board->twins[i]];
        int parts = 0;
        for (int area = 0; area < setup->kinds[tile->kind].line_count; area++) {
            parts += board->roots[board->parts[tile->first_part + area]] == root;
        }
        count -= parts > 1 ? parts - 1 : 0;
    }
    return count;
}

bool board_figure_stands(const Board *board, int tile, int index) {
    const LaidTile *laid = &board->tiles[tile];
    Deployment placed = laid->step.figures[index];
    // Figures leave a feature all at once, and it never takes another.
    return board->features[board_feature_at(board, tile, placed.area)].figures != 0;
}

int board_occupied(const Board *board, FeatureId roots[MAX_OCCUPIED + 1]) {
    int count = 0;
    for (int feature = 1; feature < board->count.features; feature++) {
        roots[count] = (FeatureId)feature;
        count += board->features[feature].figures != 0;
    }
    return count;
}
