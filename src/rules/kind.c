#include "kind.h"

static uint8_t area_with(const TileKind *tile, int rotation, unsigned edges, unsigned halves) {
    int area = tile_area_at(tile, rotation, edges, halves);
    return (uint8_t)(area == NOT_FOUND ? AREA_WATER : area);
}

// A city that shares an edge takes the port of its half.
static void share_ports(const TileKind *tile, int rotation, Facing *facing) {
    for (uint8_t area = 0; area < tile->area_count; area++) {
        for (unsigned rest = halves_turned(tile->areas[area].shared, rotation); rest;
             rest &= rest - 1) {
            int half = __builtin_ctz(rest);
            facing->port_areas[3 * (half / 2) + 2 * (half % 2)] = area;
        }
    }
}

static Facing make_facing(const TileKind *tile, int rotation) {
    Facing facing;
    for (int side = 0; side < 4; side++) {
        Edge edge = tile_edge(tile, rotation, side);
        unsigned city = edge == EDGE_CITY ? 1U << side : 0;
        unsigned first_half = 1U << 2 * side;
        uint8_t *ports = &facing.port_areas[3 * side];
        facing.edges[side] = (uint8_t)edge;
        ports[0] = area_with(tile, rotation, city, first_half);
        ports[1] = area_with(tile, rotation, 1U << side, edge == EDGE_FIELD ? first_half : 0);
        ports[2] = area_with(tile, rotation, city, first_half << 1);
    }
    share_ports(tile, rotation, &facing);
    return facing;
}

static bool has_twin(const TileKind *tile, int index) {
    for (int i = 0; i < tile->area_count; i++) {
        if (i != index && tile->areas[i].edges && tile->areas[i].type == tile->areas[index].type) {
            return true;
        }
    }
    return false;
}

static void add_borders(Kind *kind, uint8_t field) {
    const TileKind *tile = &kind->tile;
    for (uint8_t city = 0; city < tile->area_count; city++) {
        if (tile->areas[city].edges & tile->areas[field].borders) {
            kind->borders[kind->border_count][0] = field;
            kind->borders[kind->border_count++][1] = city;
        }
    }
}

void kind_compile(Kind *kind) {
    const TileKind *tile = &kind->tile;
    kind->rotation_count = (uint8_t)tile_rotation_count(tile);
    kind->area_count = tile->area_count;
    for (int rotation = 0; rotation < 4; rotation++) {
        kind->facings[rotation] = make_facing(tile, rotation);
    }
    for (uint8_t i = 0; i < tile->area_count; i++) {
        const Area *area = &tile->areas[i];
        bool twinned = has_twin(tile, i);
        kind->tallies[i] = (Tally){
            .open = (uint16_t)(__builtin_popcount(area->edges) + __builtin_popcount(area->shared)),
            .parts = 1,
            .shields = area->shields,
            .type = area->type,
            .flags = (area->boosted ? FEATURE_BOOSTED : 0) | (twinned ? FEATURE_TWINNED : 0) |
                     (area->shared ? FEATURE_SHARED : 0),
        };
        kind->twinned |= twinned;
        kind->shares_edges |= area->shared || area->spur;
        kind->line_count = area->edges ? (uint8_t)(i + 1) : kind->line_count;
        add_borders(kind, i);
    }
}
