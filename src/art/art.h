// Tiles and landscapes as SVG, drawn from the tile data alone. Every function is pure: it may be
// called from any thread, and the same input gives the same bytes. Each appends to `out`, whose
// `failed` flag tells of a lack of memory.
#ifndef BASTIDE_ART_H
#define BASTIDE_ART_H

#include "game.h"
#include "text.h"

typedef enum {
    SEAT_RED,
    SEAT_BLUE,
    SEAT_YELLOW,
    SEAT_GREEN,
    SEAT_BLACK,
    SEAT_PINK,
    SEAT_COLOUR_COUNT,
} SeatColour;

// One area at rotation 0, on a tile 100 units wide. Turn it about 50,50 with the tile.
typedef struct {
    Text outline; // SVG path data, to be filled with the even-odd rule.
    int x, y;     // Where a figure stands.
} AreaShape;

// A document with viewBox="0 0 100 100". `set` is the index in `library` of the set that the tile
// is played in (Kind.set), which picks the palette. `rotation` is in quarter turns clockwise.
void art_tile(Text *out, const Library *library, int set, const TileKind *kind, int rotation);

// The same with no scenery, and with bold walls, roads and symbols, for tiles under some 40 pixels.
void art_plain_tile(Text *out, const Library *library, int set, const TileKind *kind, int rotation);

// Fills one shape for each of the kind's areas. They are the same in every set. Always end with
// art_areas_free, also after false, which means a lack of memory.
bool art_areas(const TileKind *kind, AreaShape shapes[MAX_AREAS]);
void art_areas_free(AreaShape shapes[MAX_AREAS]);

// A symbol on its own, as a small square document. Any name of a treasure gives a picture.
void art_treasure(Text *out, const char *name);
void art_good(Text *out, Good good);

// A contact sheet of the tiles of `count` sets from `first`, with their names and counts.
void art_sheet(Text *out, const Library *library, int first, int count);

// The whole landscape with its standing figures. `colours` has one for each seat; NULL gives the
// seats the colours in their order above.
void art_landscape(Text *out, const Game *game, const SeatColour *colours);

// The same as a small plain map, in a few kB. `colours` may not be NULL.
void art_thumbnail(Text *out, const Game *game, const SeatColour *colours);

const char *art_seat_colour(SeatColour colour); // As SVG writes it.

// Where the foundation lies on a tile that shows a tower. False without memory.
bool art_foundation(const TileKind *kind, int *x, int *y);

// A neutral figure or a token by a name such as `token-dragon`. Writes nothing for any other name.
void art_token(Text *out, const char *name);

#endif
