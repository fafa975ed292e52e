#include "tile.h"

#include <string.h>

void tile_add_pictures(TileKind *kind, uint64_t pictures) {
    kind->pictures |= pictures;
    if (tile_shows(kind, PICTURE_GARDEN) &&
        !area_is_cloister(kind->areas[kind->area_count - 1].type)) {
        kind->areas[kind->area_count++] = (Area){.type = AREA_GARDEN};
    }
}

Edge tile_edge(const TileKind *kind, int rotation, int side) {
    unsigned edge = 1U << ((side - rotation) & 3);
    for (int i = 0; i < kind->area_count; i++) {
        if (kind->areas[i].edges & edge) {
            return kind->areas[i].type == AREA_ROAD ? EDGE_ROAD : EDGE_CITY;
        }
    }
    return kind->river & edge ? EDGE_RIVER : EDGE_FIELD;
}

Area area_turned(Area area, int rotation) {
    area.edges = (uint8_t)edges_turned(area.edges, rotation);
    area.halves = (uint8_t)halves_turned(area.halves, rotation);
    area.shared = (uint8_t)halves_turned(area.shared, rotation);
    area.borders = (uint8_t)edges_turned(area.borders, rotation);
    return area;
}

int tile_area_at(const TileKind *kind, int rotation, unsigned edges, unsigned halves) {
    for (int i = 0; i < kind->area_count; i++) {
        Area area = area_turned(kind->areas[i], rotation);
        if (area.edges & edges || area.halves & halves) {
            return i;
        }
    }
    return NOT_FOUND;
}

int tile_spot_of(const TileKind *kind, int area, int rotation) {
    Area turned = area_turned(kind->areas[area], rotation);
    if (area_is_cloister(turned.type)) {
        return SPOT_CLOISTER;
    }
    if (turned.edges || turned.halves) {
        return turned.edges ? __builtin_ctz(turned.edges)
                            : SPOT_HALVES + __builtin_ctz(turned.halves);
    }
    for (int i = 0; i < area; i++) {
        if (kind->areas[i].type == AREA_FIELD && !kind->areas[i].halves) {
            return SPOT_SECOND_INNER;
        }
    }
    return SPOT_INNER;
}

int tile_area_of(const TileKind *kind, int spot, int rotation) {
    if (spot < SPOT_HALVES) {
        bool field = tile_edge(kind, rotation, spot) == EDGE_FIELD;
        return tile_area_at(kind, rotation, 1U << spot, field ? 1U << 2 * spot : 0);
    }
    if (spot < SPOT_CLOISTER) {
        return tile_area_at(kind, rotation, 0, 1U << (spot - SPOT_HALVES));
    }
    for (int area = 0; area < kind->area_count; area++) {
        if (tile_spot_of(kind, area, rotation) == spot) {
            return area;
        }
    }
    return NOT_FOUND;
}

static bool has_area(const TileKind *kind, Area area) {
    for (int i = 0; i < kind->area_count; i++) {
        if (memcmp(&kind->areas[i], &area, sizeof area) == 0) {
            return true;
        }
    }
    return false;
}

static bool same_when_turned(const TileKind *kind, int rotation) {
    for (int i = 0; i < kind->area_count; i++) {
        if (!has_area(kind, area_turned(kind->areas[i], rotation))) {
            return false;
        }
    }
    return edges_turned(kind->river, rotation) == kind->river;
}

int tile_rotation_count(const TileKind *kind) {
    return same_when_turned(kind, 1) ? 1 : same_when_turned(kind, 2) ? 2 : 4;
}

const char *side_name(int side) {
    static const char *const names[] = {"north", "east", "south", "west"};
    return names[side];
}

const char *edge_name(Edge edge) {
    static const char *const names[] = {"field", "road", "city", "river"};
    return names[edge];
}

const char *area_type_name(int type) {
    static const char *const names[] = {"road", "city", "field", "monastery", "garden"};
    return names[type];
}

const char *good_name(int good) {
    static const char *const names[GOOD_COUNT] = {"wine", "grain", "cloth"};
    return names[good];
}
