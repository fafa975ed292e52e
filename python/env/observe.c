// The tables that every observation has.
#include "observe.h"

#include "api.h"
#include "cpu.h"

#include <string.h>

Balance observer_balance(const Observer *observer, FeatureId root) {
    uint64_t strengths = game_strengths(observer->game, root);
    int seat_count = observer->game->setup->seat_count;
    int seat = observer->seat;
    Balance balance = {.mine = (int16_t)(strengths >> 8 * seat & 0xFF), .rival_seat = NOT_FOUND};
    for (int after = 1; after < seat_count; after++) {
        seat = seat + 1 == seat_count ? 0 : seat + 1;
        int16_t strength = (int16_t)(strengths >> 8 * seat & 0xFF);
        if (strength > balance.rival) {
            balance.rival = strength;
            balance.rival_seat = seat;
        }
    }
    return balance;
}

void observer_live_features(const Observer *observer, LiveFeatures *live) {
    const Board *board = &observer->game->board;
    size_t occupied = 0;
    size_t lines = 0;
    size_t fields = 0;
    // Each id is written and kept only if it belongs, to spare the processor a guess. A feature
    // that was joined to another has neither open edges nor cities.
    for (int id = 1, count = board->count.features; id < count; id++) {
        Feature feature = board->features[id];
        bool free = feature.figures == 0;
        live->occupied[occupied] = live->lines[lines] = live->fields[fields] = (FeatureId)id;
        occupied += !free;
        lines += free & (feature.tally.type <= AREA_CITY) & (feature.tally.open != 0);
        fields += free & (observer->census.cities[id].all != 0);
    }
    live->occupied_count = (int)occupied;
    live->line_count = (int)lines;
    live->field_count = (int)fields;
}

int observer_holes_around(const Observer *observer, Cell cell, int slots[8]) {
    int count = 0;
    for (int side = 0; side < 4; side++) {
        Cell beside = cell_beside(cell, side);
        slots[count] = board_slot_at(&observer->game->board, beside);
        count += slots[count] != NOT_FOUND;
        slots[count] = board_slot_at(&observer->game->board, cell_beside(beside, (side + 1) & 3));
        count += slots[count] != NOT_FOUND;
    }
    return count;
}

static void write_game(const Observer *observer, const Draft *draft) {
    const Game *game = observer->game;
    Cell last = game->board.tiles[game->board.count.tiles - 1].cell;
    GameRow *row = observer_row(observer, TABLE_GAME, 0);
    *row = (GameRow){.decision = (int16_t)draft_decision(draft),
                     .seat = observer_seat(observer, game->seat),
                     .turn_seat = observer_seat(observer, game->turn.seat),
                     .extra_turn = game->turn.is_extra,
                     .tiles_left = (int16_t)game_tiles_left(game),
                     .tiles_laid = (int16_t)game->board.count.tiles,
                     .last_x = last.x,
                     .last_y = last.y};
    if (row->decision == DECISION_SECOND_FIGURE) {
        Deployment first = draft->move.step.figures[0];
        row->first_figure = (int16_t)(first.figure + 1);
        row->first_spot =
            (int16_t)tile_spot_of(&game_last_kind(game)->tile, first.area, draft->move.rotation);
    }
}

static void write_seats(const Observer *observer) {
    const Game *game = observer->game;
    int finals[MAX_SEATS];
    game_final_scores(game, finals, NULL);
    for (int seat = 0; seat < game->setup->seat_count; seat++) {
        const Player *player = &game->players[seat];
        SeatRow *row = observer_row(observer, TABLE_SEATS, observer_seat(observer, seat));
        *row = (SeatRow){.score = observer_points(player->score),
                         .final = observer_points(finals[seat]),
                         .own_left = (int16_t)player->own_left,
                         .crown = (int16_t)(survey_crown(game, seat) != KIND_NONE),
                         .out = game_seat_out(game, seat)};
        for (int figure = 0; figure <= FIGURE_PIG; figure++) {
            row->supply[figure] = (int16_t)game_supply(game, seat, figure);
        }
        for (int good = 0; good < GOOD_COUNT; good++) {
            row->goods[good] = (int16_t)player->goods[good];
        }
    }
}

static void write_hand_tile(const Observer *observer, int index, uint16_t tile) {
    HandRow *row = observer_row(observer, TABLE_HAND, index);
    *row = (HandRow){0};
    if (tile >= KIND_UNKNOWN) {
        return;
    }
    const Kind *kind = &observer->game->setup->kinds[tile];
    row->tile = (int16_t)(tile + 1);
    for (int side = 0; side < 4; side++) {
        row->edges[side] = (int16_t)api_edge_terrain(kind->facings[0].edges[side]);
    }
    for (const Area *area = kind->tile.areas; area < kind->tile.areas + kind->area_count; area++) {
        row->shields = (int16_t)(row->shields + area->shields);
        row->boosted = (int16_t)(row->boosted || area->boosted);
        if (area_is_cloister(area->type)) {
            row->centre = (int16_t)api_area_terrain(area->type);
        }
    }
}

static void write_piles(const Observer *observer) {
    const Game *game = observer->game;
    int16_t *unseen = observer_row(observer, TABLE_UNSEEN, 0);
    int16_t *stacks = observer_row(observer, TABLE_STACKS, 0);
    for (int kind = 0; kind < game->setup->kind_count; kind++) {
        unseen[kind] = (int16_t)game_stock(game, kind, observer->seat);
    }
    for (int treasure = 0; treasure < game->setup->treasure_count; treasure++) {
        stacks[treasure] = game->stack_heights[treasure];
    }
}

// The four terrains that a hole needs, side by side in one number.
static uint64_t needed_terrains(const Slot *slot) {
    _Static_assert(EDGE_FIELD + 1 == BASTIDE_FIELD && EDGE_ROAD + 1 == BASTIDE_ROAD &&
                       EDGE_CITY + 1 == BASTIDE_CITY && EDGE_RIVER + 1 == BASTIDE_RIVER,
                   "a neighbour adds one to its edge");
    _Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "the north comes first");
    // Multiplying makes four copies, shifted so that the mask finds each side's bits.
    uint64_t edges = slot->needs * UINT64_C(0x0000040010004001) & UINT64_C(0x0003000300030003);
    uint64_t faced = slot->sides * UINT64_C(0x0000200040008001) & UINT64_C(0x0001000100010001);
    return edges + faced;
}

static void write_holes(Observer *observer) {
    const Board *board = &observer->game->board;
    size_t columns = (size_t)observer->layout->tables[TABLE_HOLES].columns;
    int16_t *rows = observer_row(observer, TABLE_HOLES, 0);
    memset(rows, 0, (size_t)observer->footprint->holes * columns * sizeof *rows);
    observer->footprint->holes = board->count.slots;
    for (int i = 0; i < observer->census.slot_count; i++) {
        size_t index = observer->census.slots[i];
        const Slot *slot = &board->slots[index];
        HoleRow *row = (HoleRow *)(rows + index * columns);
        uint64_t terrains = needed_terrains(slot);
        row->hole = 1;
        row->x = slot->cell.x;
        row->y = slot->cell.y;
        memcpy(row->edges, &terrains, sizeof row->edges);
        row->fits = observer->census.fits[index];
    }
}

static void count_cloisters(const Observer *observer) {
    const Game *game = observer->game;
    for (int i = 0; i < game->cloister_count; i++) {
        Figures figures = game->board.features[game->cloisters[i].feature].figures;
        bool mine = figures_strength(figures, observer->seat);
        int slots[8];
        for (int j = observer_holes_around(observer, game->cloisters[i].cell, slots); j-- > 0;) {
            HoleRow *row = observer_row(observer, TABLE_HOLES, slots[j]);
            ++*(mine ? &row->my_cloisters : &row->rival_cloisters);
        }
    }
}

static inline void write_tables(Observer *observer, const Draft *draft) {
    census_take(observer->game, &observer->census);
    write_game(observer, draft);
    write_seats(observer);
    write_hand_tile(observer, 0, observer->game->turn.drawn);
    write_hand_tile(observer, 1, survey_crown(observer->game, observer->seat));
    write_piles(observer);
    write_holes(observer);
    count_cloisters(observer);
    if (observer->layout->planes) {
        observe_planes(observer);
    } else {
        observe_features(observer);
    }
}

FAST_PATH static void write_tables_fast(Observer *observer, const Draft *draft) {
    write_tables(observer, draft);
}

void observe(const Layout *layout, const Draft *draft, int seat, Game *view, Footprint *footprint,
             int16_t *observation) {
    bool may_have_secrets = view->setup->hooks || view->setup->modules;
    if (may_have_secrets) {
        game_copy(view, draft->game);
        game_hide(view, seat);
    }
    // Set field by field, since an initialiser would also clear the census.
    Observer observer;
    observer.layout = layout;
    observer.game = may_have_secrets ? view : draft->game;
    observer.seat = seat;
    observer.footprint = footprint;
    observer.out = observation;
    (cpu_has_fast_paths() ? write_tables_fast : write_tables)(&observer, draft);
    if (actions_have_verbs(view->setup)) {
        observe_verbs(&observer, draft);
    }
}
