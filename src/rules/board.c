#include "board.h"

#include "cpu.h"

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
    for (int side = 0; side < 4; side++) {
        Cell step = cell_beside((Cell){0, 0}, side);
        board->home_steps[side] = (uint32_t)(step.x + step.y * (int)board->count.cell_stride);
    }
    board->words = carve(memory, &used, board->count.words, sizeof(SlotWord));
    board->cells = carve(memory, &used, (int)cells, sizeof(uint32_t));
    board->slots = carve(memory, &used, slot_limit(setup), sizeof(Slot));
    board->tiles = carve(memory, &used, setup->tile_limit, sizeof(LaidTile));
    board->twins = carve(memory, &used, setup->tile_limit, sizeof(uint16_t));
    board->parts = carve(memory, &used, setup->part_limit + AREA_WATER, sizeof(FeatureId));
    board->roots = carve(memory, &used, features + ROOT_BLOCK, sizeof(FeatureId));
    board->borders = carve(memory, &used, setup->border_limit + 2, sizeof(Border));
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

// A cell's key, and where the search for it starts. Both are linear in x and y.
typedef struct {
    uint32_t key, home;
} Address;

static inline Address address_of(const Board *board, Cell cell) {
    return (Address){(uint32_t)(cell.x + COORDINATE_BIAS) << 22 |
                         (uint32_t)(cell.y + COORDINATE_BIAS) << 12,
                     (uint32_t)cell.x + (uint32_t)cell.y * board->count.cell_stride};
}

static inline Address address_beside(const Board *board, Address address, int side) {
    static const uint32_t key_steps[4] = {-(1U << 12), 1U << 22, 1U << 12, -(1U << 22)};
    return (Address){address.key + key_steps[side], address.home + board->home_steps[side]};
}

typedef struct {
    uint32_t *entries;
    unsigned mask;
} CellTable;

static inline CellTable table_of(const Board *board) {
    return (CellTable){board->cells, board->count.cell_mask};
}

// The cell's entry, or the empty one where it belongs. The table is the plane wrapped round on
// itself, so cells collide only when they lie far apart; the next try is then far away too.
static inline uint32_t *find_entry(CellTable table, Address address) {
    unsigned mask = table.mask;
    for (unsigned index = address.home & mask;; index = (index + mask / 2 + 12) & mask) {
        uint32_t entry = table.entries[index];
        uint32_t difference = entry ^ address.key;
        // One test for "empty or this cell", which unlike either is easy to predict.
        if (__builtin_expect((difference < entry ? difference : entry) <= ENTRY_VALUE, 1)) {
            return &table.entries[index];
        }
    }
}

static inline uint32_t entry_at(const Board *board, Cell cell) {
    bool reachable = abs(cell.x) < COORDINATE_BIAS && abs(cell.y) < COORDINATE_BIAS;
    return reachable ? *find_entry(table_of(board), address_of(board, cell)) : 0;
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

typedef uint16_t TallyFields __attribute__((vector_size(sizeof(Tally)), aligned(2), may_alias));

static inline TallyFields tally_fields(const Tally *tally) {
    return *(const TallyFields *)tally;
}

// Adds the three counts and ORs the type and flags, all at once.
static inline void tally_add(Tally *sum, TallyFields added) {
    const TallyFields counts = {UINT16_MAX, UINT16_MAX, UINT16_MAX, 0};
    *(TallyFields *)sum = (tally_fields(sum) + (added & counts)) | (added & ~counts);
}

static void cargo_add(Cargo *sum, Cargo part) {
    for (int good = 0; good < GOOD_COUNT; good++) {
        sum->goods[good] += part.goods[good];
    }
    sum->treasure_count += part.treasure_count;
    sum->treasures |= part.treasures;
}

// The older feature takes in the younger, so only ids from the younger one on can change.
static inline FeatureId unite(Board *board, FeatureId a, FeatureId b) {
    FeatureId kept = a < b ? a : b;
    FeatureId gone = a < b ? b : a;
    board->features[kept].figures += board->features[gone].figures;
    tally_add(&board->features[kept].tally, tally_fields(&board->features[gone].tally));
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

static inline void join_port(Board *board, FeatureId *own, FeatureId neighbour) {
    FeatureId met = board->roots[neighbour];
    FeatureId before = board->roots[*own];
    // One test for "another feature, and not none", which is rare.
    *own = __builtin_expect((uint32_t)before * (before ^ met) != 0, 0) ? unite(board, before, met)
                                                                       : met;
}

// Finds, for each area that meets a neighbour, the feature that it joins. Gives four bits for each
// area: how many of its edges meet one.
static inline uint64_t join_neighbours(Board *board, const Slot *slot, const Facing *facing,
                                       FeatureId *joined) {
    uint64_t met = 0;
    for (unsigned sides = slot->sides; sides; sides &= sides - 1) {
        size_t first_port = 3 * (size_t)__builtin_ctz(sides);
        const FeatureId *ports = &slot->ports[first_port];
        const uint8_t *areas = &facing->port_areas[first_port];
        join_port(board, &joined[areas[0]], ports[0]);
        join_port(board, &joined[areas[2]], ports[2]);
        join_port(board, &joined[areas[1]], ports[1]);
        met += (uint64_t)1 << 4 * areas[1];
    }
    return met;
}

// Adds the tile's areas to the features that they joined, or to new ones. Gives a mask of areas
// that includes those whose feature has no open edge.
static inline unsigned add_parts(Board *board, const Kind *kind, const FeatureId *joined,
                                 uint64_t met) {
    FeatureId *parts = &board->parts[board->count.parts];
    Feature *features = board->features;
    FeatureId *roots = board->roots;
    size_t area_count = kind->area_count;
    size_t next = (size_t)board->count.features;
    unsigned closed = 0;
    for (size_t area = 0; area < area_count; area++) {
        features[next] = (Feature){0};
        roots[next] = (FeatureId)next;
        size_t is_new = joined[area] == 0;
        size_t feature = roots[joined[area]] | (next & -is_new);
        next += is_new;
        // The neighbour's open edge and this tile's close each other.
        TallyFields closing = {(uint16_t)(2 * (met >> 4 * area & 0xF))};
        tally_add(&features[feature].tally, tally_fields(&kind->tallies[area]) - closing);
        closed |= (unsigned)(features[feature].tally.open == 0) << area;
        parts[area] = (FeatureId)feature;
    }
    board->count.features = (int)next;
    board->count.parts += (int)area_count;
    return closed;
}

// Most tiles have two borders at most, so two are always written, and counted only if real.
static inline void add_borders(Board *board, const Kind *kind, const FeatureId *parts) {
    Border *borders = &board->borders[board->count.borders];
    for (size_t i = 0; i < 2 || i < kind->border_count; i++) {
        borders[i] = (Border){parts[kind->borders[i][0]], parts[kind->borders[i][1]]};
    }
    board->count.borders += kind->border_count;
}

OUT_OF_LINE static void add_cargo(Board *board, const Setup *setup, const Kind *kind,
                                  const FeatureId *parts, int first_new) {
    memset(&board->cargo[first_new], 0,
           (size_t)(board->count.features - first_new) * sizeof(Cargo));
    for (int i = 0; i < kind->line_count; i++) {
        const Area *area = &kind->tile.areas[i];
        Cargo part = {{area->goods[0], area->goods[1], area->goods[2]}, area->treasure_count, 0};
        for (int j = 0; j < area->treasure_count; j++) {
            part.treasures |= (uint16_t)(1U << setup->treasure_of_name[area->treasures[j]]);
        }
        cargo_add(&board->cargo[parts[i]], part);
    }
}

// A slot bit for each of the four edges.
typedef uint64_t EdgeBits __attribute__((vector_size(32), aligned(8), may_alias));

typedef uint8_t SlotBytes __attribute__((vector_size(sizeof(Slot)), aligned(2), may_alias));

static inline void close_slot(Board *board, size_t slot) {
    SlotWord *word = &board->words[slot / 64];
    uint64_t others = ~((uint64_t)1 << slot % 64);
    word->live &= others;
    for (int side = 0; side < 4; side++) {
        *(EdgeBits *)word->refuses[side] &= others;
    }
}

// The parts of a board that opening slots works on. Any byte that is stored might belong to the
// board itself, so a compiler would read its members again after each; these it keeps in registers.
typedef struct {
    Slot *slots;
    SlotWord *words;
    CellTable table;
    size_t slot_count;
} Frontier;

static inline Frontier frontier_of(const Board *board) {
    return (Frontier){board->slots, board->words, table_of(board), (size_t)board->count.slots};
}

// The slot at a free cell, made if there is none. Either way the same steps are taken, since a
// processor cannot predict which it will be.
static inline size_t open_slot(Frontier *frontier, Cell cell, Address address) {
    size_t spare = 0;
    const SlotWord *word = frontier->words;
    for (; word->live == UINT64_MAX; word++) {
        spare += 64;
    }
    spare += (size_t)__builtin_ctzll(~word->live);
    // Compilers would clear it with a string instruction, which is slow to start.
    *(SlotBytes *)&frontier->slots[spare] = (SlotBytes){0};
    frontier->slots[spare].cell = cell;
    uint32_t *entry = find_entry(frontier->table, address);
    size_t slot = (*entry & ENTRY_VALUE) | (spare & -(size_t)(*entry == 0));
    *entry = address.key | (uint32_t)slot;
    frontier->words[slot / 64].live |= (uint64_t)1 << slot % 64;
    frontier->slot_count += slot == frontier->slot_count;
    return slot;
}

// Tells a slot what the new tile, which has the slot on `side`, makes it match.
static inline void face_slot(Frontier *frontier, size_t index, size_t side, const Facing *facing,
                             const FeatureId *parts) {
    static const EdgeBits others[4] = {{0, UINT64_MAX, UINT64_MAX, UINT64_MAX},
                                       {UINT64_MAX, 0, UINT64_MAX, UINT64_MAX},
                                       {UINT64_MAX, UINT64_MAX, 0, UINT64_MAX},
                                       {UINT64_MAX, UINT64_MAX, UINT64_MAX, 0}};
    Slot *slot = &frontier->slots[index];
    size_t back = side ^ 2;
    size_t edge = facing->edges[side];
    *(EdgeBits *)frontier->words[index / 64].refuses[back] |= others[edge] & (uint64_t)1
                                                                                 << index % 64;
    slot->sides |= (uint8_t)(1U << back);
    const uint8_t *areas = &facing->port_areas[3 * side];
    FeatureId *ports = &slot->ports[3 * back];
    ports[0] = parts[areas[2]];
    ports[1] = parts[areas[1]];
    ports[2] = parts[areas[0]];
    slot->needs |= (uint8_t)(edge << 2 * back);
}

static inline void update_slots(Board *board, size_t filled, const Facing *facing,
                                const FeatureId *parts) {
    Frontier frontier = frontier_of(board);
    Cell cell = board->slots[filled].cell;
    unsigned sides = board->slots[filled].sides;
    Address address = address_of(board, cell);
    *find_entry(frontier.table, address) =
        address.key | ENTRY_TILE | (uint32_t)(board->count.tiles - 1);
    close_slot(board, filled);
    for (unsigned free_sides = sides ^ 0xFU; free_sides; free_sides &= free_sides - 1) {
        int side = __builtin_ctz(free_sides);
        size_t slot =
            open_slot(&frontier, cell_beside(cell, side), address_beside(board, address, side));
        face_slot(&frontier, slot, (size_t)side, facing, parts);
    }
    board->count.slots = (int)frontier.slot_count;
}

static inline bool lay(Board *restrict board, const Setup *setup, int kind, int slot, int rotation,
                       int seat) {
    const Kind *info = &setup->kinds[kind];
    const Facing *facing = &info->facings[rotation];
    int tile = board->count.tiles++;
    board->tiles[tile] = (LaidTile){.cell = board->slots[slot].cell,
                                    .kind = (uint16_t)kind,
                                    .first_part = (uint16_t)board->count.parts,
                                    .rotation = (uint8_t)rotation,
                                    .seat = (int8_t)seat};
    board->twins[board->count.twins] = (uint16_t)tile;
    board->count.twins += info->twinned;

    FeatureId joined[AREA_WATER + 1] = {0};
    FeatureId *parts = &board->parts[board->count.parts];
    int first_new = board->count.features;
    uint64_t met = join_neighbours(board, &board->slots[slot], facing, joined);
    unsigned closed = add_parts(board, info, joined, met);
    parts[AREA_WATER] = 0;
    add_borders(board, info, parts);
    if (board->cargo) {
        add_cargo(board, setup, info, parts, first_new);
    }
    update_slots(board, (size_t)slot, facing, parts);
    return closed & ((1U << info->line_count) - 1);
}

FAST_PATH static bool lay_fast(Board *board, const Setup *setup, int kind, int slot, int rotation,
                               int seat) {
    return lay(board, setup, kind, slot, rotation, seat);
}

OUT_OF_LINE static bool lay_plain(Board *board, const Setup *setup, int kind, int slot,
                                  int rotation, int seat) {
    return lay(board, setup, kind, slot, rotation, seat);
}

bool board_lay(Board *board, const Setup *setup, int kind, int slot, int rotation, int seat) {
    return SELDOM(!cpu_has_fast_paths()) ? lay_plain(board, setup, kind, slot, rotation, seat)
                                         : lay_fast(board, setup, kind, slot, rotation, seat);
}

// Closes the open edges of a laid tile's side: with `all`, every one, and otherwise only that of a
// city that shares the side, since joining has closed the other.
static void close_side(Board *board, const Setup *setup, int tile, int side, bool all) {
    const LaidTile *laid = &board->tiles[tile];
    const Kind *kind = &setup->kinds[laid->kind];
    for (int index = 0; index < kind->line_count; index++) {
        Area area = area_turned(kind->tile.areas[index], laid->rotation);
        int closed = __builtin_popcount(area.shared >> 2 * side & 3) + (all & area.edges >> side);
        uint16_t *open = &board->features[board_feature_at(board, tile, index)].tally.open;
        *open = (uint16_t)(*open - closed);
    }
}

void board_lay_odd(Board *board, const Setup *setup, int kind, int slot, int rotation, int seat) {
    const Kind *info = &setup->kinds[kind];
    Cell cell = board->slots[slot].cell;
    int tile = board->count.tiles;
    if (info->tile.enclosed) {
        board->tiles[board->count.tiles++] = (LaidTile){.cell = cell,
                                                        .kind = (uint16_t)kind,
                                                        .first_part = (uint16_t)board->count.parts,
                                                        .seat = (int8_t)seat};
        const FeatureId joined[AREA_WATER + 1] = {0};
        add_parts(board, info, joined, 0);
        if (board->cargo) {
            board->cargo[board->count.features - 1] = (Cargo){0};
        }
        update_slots(board, (size_t)slot, info->facings, joined);
    } else {
        board_lay(board, setup, kind, slot, rotation, seat);
    }
    for (int side = 0; side < 4; side++) {
        int beside = board_tile_at(board, cell_beside(cell, side));
        if (beside != NOT_FOUND) {
            close_side(board, setup, tile, side, false);
            close_side(board, setup, beside, side ^ 2, info->tile.enclosed);
        }
    }
}

void board_reset(Board *board, const Setup *setup) {
    const Cell origin = {0, 0};
    memset(board->words, 0, (size_t)((char *)board->slots - (char *)board->words));
    board->count.tiles = board->count.parts = board->count.borders = 0;
    board->count.twins = board->count.slots = 0;
    board->count.features = 1;
    board->roots[0] = 0;
    board->features[0] = (Feature){0};
    Frontier frontier = frontier_of(board);
    size_t slot = open_slot(&frontier, origin, address_of(board, origin));
    board->count.slots = (int)frontier.slot_count;
    board_lay(board, setup, setup->start_kind, (int)slot, 0, -1);
}

int feature_tile_count(const Board *board, const Setup *setup, FeatureId root) {
    Tally tally = board->features[root].tally;
    // To come back to a tile, a feature has to pass three others, unless it shares an edge.
    if (tally.parts < (tally.flags & FEATURE_SHARED ? 0 : 5) || !(tally.flags & FEATURE_TWINNED)) {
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

bool board_feature_can_grow(const Board *board, FeatureId root) {
    for (int slot = 0; slot < board->count.slots; slot++) {
        for (int port = 0; port < PORT_COUNT && board_slot_live(board, slot); port++) {
            if (board->roots[board->slots[slot].ports[port]] == root) {
                return true;
            }
        }
    }
    return false;
}

int board_occupied(const Board *board, FeatureId roots[MAX_OCCUPIED + 1]) {
    int count = 0;
    for (int feature = 1; feature < board->count.features; feature++) {
        roots[count] = (FeatureId)feature;
        count += board->features[feature].figures != 0;
    }
    return count;
}
