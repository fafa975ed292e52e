// The landscape as a square of cells around its middle.
#include "observe.h"

static void place_window(Observer *observer) {
    const Board *board = &observer->game->board;
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;
    for (int i = 0; i < board->count.tiles; i++) {
        Cell cell = board->tiles[i].cell;
        left = cell.x < left ? cell.x : left;
        top = cell.y < top ? cell.y : top;
        right = cell.x > right ? cell.x : right;
        bottom = cell.y > bottom ? cell.y : bottom;
    }
    GameRow *row = observer_row(observer, TABLE_GAME, 0);
    row->window_x = observer->window.x =
        (int16_t)(left + (right - left) / 2 - (observer->layout->size - 1) / 2);
    row->window_y = observer->window.y =
        (int16_t)(top + (bottom - top) / 2 - (observer->layout->size - 1) / 2);
}

// A cell's row, or NOT_FOUND outside the window.
static int cell_number(const Observer *observer, Cell cell) {
    unsigned size = (unsigned)observer->layout->size;
    unsigned x = (unsigned)(cell.x - observer->window.x);
    unsigned y = (unsigned)(cell.y - observer->window.y);
    return x < size && y < size ? (int)(y * size + x) : NOT_FOUND;
}

// The row of a cell, which is noted for clearing; or NULL outside the window.
static CellRow *claim_cell(const Observer *observer, Cell cell) {
    int number = cell_number(observer, cell);
    if (number == NOT_FOUND) {
        GameRow *game_row = observer_row(observer, TABLE_GAME, 0);
        game_row->left_out = 1;
        return NULL;
    }
    observer->footprint->cells[observer->footprint->cell_count++] = (uint16_t)number;
    return observer_row(observer, TABLE_PLANES, number);
}

// Works out what a side shows of each feature that can reach one. Feature 0 stands for water.
static void describe_features(const Observer *observer, CellSide sides[MAX_FEATURE_IDS]) {
    const Board *board = &observer->game->board;
    sides[0] = (CellSide){.river = 1};
    for (int id = 1; id < board->count.features; id++) {
        int type = board->features[id].tally.type;
        sides[id] =
            (CellSide){.road = (int16_t)(type == AREA_ROAD), .city = (int16_t)(type == AREA_CITY)};
    }
    LiveFeatures live;
    observer_live_features(observer, &live);
    for (int i = 0; i < live.line_count; i++) {
        sides[live.lines[i]].points =
            observer_points(line_worth(observer->game, live.lines[i]).points);
    }
    for (int i = 0; i < live.field_count; i++) {
        sides[live.fields[i]].points =
            observer_points(observer_field(observer, live.fields[i]).points);
    }
    for (int i = 0; i < live.occupied_count; i++) {
        Balance balance = observer_balance(observer, live.occupied[i]);
        CellSide *side = &sides[live.occupied[i]];
        side->mine = balance.mine;
        side->rival = balance.rival;
        side->points = observer_points(observer_survey(observer, live.occupied[i]).points);
    }
}

// A cell shows the first two on its tile.
static void write_figures(const Observer *observer) {
    const Game *game = observer->game;
    for (const Piece *piece = game->pieces; piece < game->pieces + game->piece_count; piece++) {
        int number = cell_number(observer, piece_cell(game, piece));
        CellRow *row = number == NOT_FOUND ? NULL : observer_row(observer, TABLE_PLANES, number);
        if (row && !row->figures[1].figure) {
            int place = row->figures[0].figure != 0;
            row->figures[place].figure = (int16_t)(piece->figure + 1);
            row->figures[place].seat = observer_owner(observer, piece);
            row->figures[place].spot = (int16_t)piece_spot(game, piece);
        }
    }
}

static void write_tile(const Observer *observer, const CellSide *sides, int index, CellRow *row) {
    const Board *board = &observer->game->board;
    const LaidTile *tile = &board->tiles[index];
    const Kind *kind = &observer->game->setup->kinds[tile->kind];
    int shields = 0;
    int flags = 0;
    for (int side = 0; side < 4 && !kind->tile.enclosed; side++) {
        int area = kind->facings[tile->rotation].port_areas[3 * side + 1];
        row->sides[side] = sides[area == AREA_WATER ? 0 : board_feature_at(board, index, area)];
    }
    // Only roads and cities have marks, and they are the first areas: four at most.
    for (int area = 0; area < 4; area++) {
        shields += kind->tallies[area].shields;
        flags |= kind->tallies[area].flags;
    }
    int centre = kind->tallies[kind->area_count - 1].type;
    row->tile = (int16_t)(tile->kind + 1);
    row->rotation = tile->rotation;
    row->last = (int16_t)(index == board->count.tiles - 1);
    row->monastery = (int16_t)(centre == AREA_MONASTERY);
    row->garden = (int16_t)(centre == AREA_GARDEN);
    row->shields = (int16_t)shields;
    row->boosted = (int16_t)((flags & FEATURE_BOOSTED) != 0);
}

static void write_hole(const Observer *observer, const CellSide *sides, int index, CellRow *row) {
    const Board *board = &observer->game->board;
    const Slot *slot = &board->slots[index];
    row->hole = (int16_t)(index + 1);
    row->fits = observer->census.fits[index];
    for (unsigned faced = slot->sides; faced; faced &= faced - 1) {
        int side = __builtin_ctz(faced);
        row->sides[side] = sides[board_root(board, slot->ports[3 * side + 1])];
    }
}

void observe_planes(Observer *observer) {
    const Board *board = &observer->game->board;
    Footprint *footprint = observer->footprint;
    for (int i = 0; i < footprint->cell_count; i++) {
        *(CellRow *)observer_row(observer, TABLE_PLANES, footprint->cells[i]) = (CellRow){0};
    }
    footprint->cell_count = 0;
    place_window(observer);
    CellSide sides[MAX_FEATURE_IDS];
    describe_features(observer, sides);
    for (int tile = 0; tile < board->count.tiles; tile++) {
        CellRow *row = claim_cell(observer, board->tiles[tile].cell);
        if (row) {
            write_tile(observer, sides, tile, row);
        }
    }
    for (int i = 0; i < observer->census.slot_count; i++) {
        int slot = observer->census.slots[i];
        CellRow *row = claim_cell(observer, board->slots[slot].cell);
        if (row) {
            write_hole(observer, sides, slot, row);
        }
    }
    write_figures(observer);
}
