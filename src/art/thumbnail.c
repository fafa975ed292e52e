// A game as a small map, for lists of games. Tiles are a few pixels wide there, so each kind of
// ground is one path for the whole landscape, made from the tiles' edges alone.
#include "art.h"
#include "art_palette.h"

#include <string.h>

enum { SIZE = 12, HALF = SIZE / 2, MARGIN = SIZE, LEAST_TILES_ACROSS = 5 };

typedef enum { MEADOWS, SNOW, RIVERS, ROADS, CITIES, CLOISTERS, LAYER_COUNT } Layer;

typedef struct {
    int x, y;
} Dot;

// Within a tile: the middle of each side, and the corner at which it starts, going clockwise.
static const Dot middles[4] = {{HALF, 0}, {SIZE, HALF}, {HALF, SIZE}, {0, HALF}};
static const Dot corners[4] = {{0, 0}, {SIZE, 0}, {SIZE, SIZE}, {0, SIZE}};
static const Dot centre = {HALF, HALF};

static Dot on_table(const LaidTile *tile, Dot dot) {
    return (Dot){SIZE * tile->cell.x + dot.x, SIZE * tile->cell.y + dot.y};
}

static void add_step(Text *path, const char *command, const LaidTile *tile, Dot dot) {
    Dot at = on_table(tile, dot);
    text_printf(path, "%s%d %d", command, at.x, at.y);
}

// A way with two ends is one curve. Any other runs from each of its edges to the centre.
static void add_way(Text *path, const LaidTile *tile, unsigned edges) {
    if (__builtin_popcount(edges) == 2) {
        add_step(path, "M", tile, middles[__builtin_ctz(edges)]);
        add_step(path, "Q", tile, centre);
        add_step(path, " ", tile, middles[__builtin_ctz(edges & (edges - 1))]);
        return;
    }
    for (; edges; edges &= edges - 1) {
        add_step(path, "M", tile, middles[__builtin_ctz(edges)]);
        add_step(path, "L", tile, centre);
    }
}

// Its outline follows the sides that it has, and bends towards the centre between them.
static void add_city(Text *path, const LaidTile *tile, unsigned edges) {
    int first = __builtin_ctz(edges);
    add_step(path, "M", tile, corners[first]);
    for (int side = first; side < first + 4; side++) {
        if (edges >> side % 4 & 1) {
            add_step(path, "L", tile, corners[(side + 1) % 4]);
        } else if (edges >> (side + 1) % 4 & 1) {
            add_step(path, "Q", tile, centre);
            add_step(path, " ", tile, corners[(side + 1) % 4]);
        }
    }
    text_add(path, "z");
}

static void add_tile(Text layers[LAYER_COUNT], const Setup *setup, const LaidTile *tile) {
    const Kind *kind = &setup->kinds[tile->kind];
    Text *ground =
        &layers[season_of_set(setup->library, kind->set) == SEASON_WINTER ? SNOW : MEADOWS];
    add_step(ground, "M", tile, corners[0]);
    text_printf(ground, "h%dv%dh-%dz", SIZE, SIZE, SIZE);
    add_way(&layers[RIVERS], tile, edges_turned(kind->tile.river, tile->rotation));
    for (int i = 0; i < kind->tile.area_count; i++) {
        Area area = area_turned(kind->tile.areas[i], tile->rotation);
        if (area.type == AREA_ROAD) {
            add_way(&layers[ROADS], tile, area.edges);
        } else if (area.type == AREA_CITY && area.edges) {
            add_city(&layers[CITIES], tile, area.edges);
        } else if (area.type == AREA_MONASTERY) {
            add_step(&layers[CLOISTERS], "M", tile, (Dot){HALF, HALF - 3});
            text_add(&layers[CLOISTERS], "l3 3v3h-6v-3z");
        }
    }
}

static const char *colour(Season season, const char *name) {
    return palette_colour(season, name, strlen(name));
}

static void paint_layers(Text *out, const Text layers[LAYER_COUNT]) {
    const struct {
        const char *fill, *stroke;
        int width;
    } looks[LAYER_COUNT] = {
        [MEADOWS] = {colour(SEASON_NONE, "grass"), "none", 0},
        [SNOW] = {colour(SEASON_WINTER, "grass"), "none", 0},
        [RIVERS] = {"none", colour(SEASON_NONE, "water"), 3},
        [ROADS] = {"none", colour(SEASON_NONE, "road"), 2},
        [CITIES] = {colour(SEASON_NONE, "floor"), "none", 0},
        [CLOISTERS] = {"#b5472f", "none", 0},
    };
    for (Layer layer = 0; layer < LAYER_COUNT; layer++) {
        out->failed |= layers[layer].failed;
        if (layers[layer].length) {
            text_printf(out, "<path fill='%s' stroke='%s' stroke-width='%d' d='%s'/>",
                        looks[layer].fill, looks[layer].stroke, looks[layer].width,
                        layers[layer].bytes);
        }
    }
}

// Between the centre and the first edge or half-edge that the area has.
static Dot stand_of(Area area) {
    Dot edge = centre;
    if (area.edges) {
        edge = middles[__builtin_ctz(area.edges)];
    } else if (area.halves) {
        edge = corners[(__builtin_ctz(area.halves) + 1) / 2 % 4];
    }
    return (Dot){(edge.x + HALF) / 2, (edge.y + HALF) / 2};
}

static void paint_figures(Text *out, const Game *game, const SeatColour *colours) {
    text_add(out, "<g stroke='#fffaf0' stroke-width='.8'>");
    for (const Piece *piece = game->pieces; piece < game->pieces + game->piece_count; piece++) {
        if (piece->seat == NO_OWNER) {
            continue;
        }
        const LaidTile *tile = &game->board.tiles[piece->tile];
        Dot at = on_table(tile, centre);
        if (piece->area != OFF_AREA) {
            Area area = game_kind_at(game, piece->tile)->tile.areas[piece->area];
            at = on_table(tile, stand_of(area_turned(area, tile->rotation)));
        }
        text_printf(out, "<circle cx='%d' cy='%d' r='2.6' fill='%s'/>", at.x, at.y,
                    art_seat_colour(colours[piece->seat]));
    }
    text_add(out, "</g>");
}

// A square about the landscape, in which a young game's few tiles do not grow coarse.
static void begin_map(Text *out, const Board *board) {
    Dot least = centre; // Of the start tile.
    Dot most = centre;
    for (const LaidTile *tile = board->tiles; tile < board->tiles + board->count.tiles; tile++) {
        Dot at = on_table(tile, centre);
        least = (Dot){at.x < least.x ? at.x : least.x, at.y < least.y ? at.y : least.y};
        most = (Dot){at.x > most.x ? at.x : most.x, at.y > most.y ? at.y : most.y};
    }
    int span = most.x - least.x > most.y - least.y ? most.x - least.x : most.y - least.y;
    int width = span + SIZE + 2 * MARGIN;
    width = width > LEAST_TILES_ACROSS * SIZE ? width : LEAST_TILES_ACROSS * SIZE;
    text_printf(out,
                "<svg xmlns='http://www.w3.org/2000/svg' viewBox='%d %d %d %d' width='240' "
                "height='240'>",
                (least.x + most.x - width) / 2, (least.y + most.y - width) / 2, width, width);
}

void art_thumbnail(Text *out, const Game *game, const SeatColour *colours) {
    Text layers[LAYER_COUNT] = {0};
    for (int index = 0; index < game->board.count.tiles; index++) {
        add_tile(layers, game->setup, &game->board.tiles[index]);
    }
    begin_map(out, &game->board);
    paint_layers(out, layers);
    paint_figures(out, game, colours);
    text_add(out, "</svg>\n");
    for (Layer layer = 0; layer < LAYER_COUNT; layer++) {
        text_free(&layers[layer]);
    }
}
