// Writes compact SVG: short numbers, the season's colours, and each sprite once a document.
#ifndef BASTIDE_ART_SVG_H
#define BASTIDE_ART_SVG_H

#include "art_geometry.h"
#include "art_palette.h"
#include "text.h"

enum { MAX_DEFINED = 512 };

typedef struct {
    char text[24];
} Number;

// Start it all zero but for `out` and `is_plain`. The season and the rotation are those of the tile
// being drawn.
typedef struct {
    Text *out;
    bool is_plain;
    Season season;
    int rotation;
    int path_count;
    struct {
        const char *source;
        Season season;
    } defined[MAX_DEFINED];
    int defined_count;
} Svg;

// A sprite is drawn in a disc of radius 20 about 0,0, and stays upright.
typedef struct {
    const char *name;
    Point at; // As the tile lies at rotation 0.
    double radius;
    const char *fill; // For the parts that have no colour of their own, like roofs; or NULL.
    bool mirrored;
} Sprite;

// To one decimal place, whatever the locale.
Number svg_number(double value);
void svg_point(Text *out, const char *before, Point point);
void svg_escaped(Text *out, const char *text);

void svg_begin(Svg *svg, int left, int top, int width, int height, int pixels_per_100);
void svg_end(Svg *svg);

// Appends markup with each `{name}` replaced from the palette. A line that names a colour which the
// season lacks is left out. Never pass it a user's text.
PRINTF_LIKE(2) void svg_add(Svg *svg, const char *format, ...);

// Path data between these two can then be drawn many times, by the number that the first gives.
int svg_begin_path(Svg *svg);
void svg_end_path(Svg *svg);
void svg_stroke(Svg *svg, int path, const char *colour, double width, const char *attributes);

// Path data in the tile's own frame, turned with it.
void svg_step(Svg *svg, const char *command, Point point);
void svg_curve(Svg *svg, const Curve *curve, bool continues);
void svg_disc(Svg *svg, Point at, double radius, const char *attributes);

// The direction in the tile's own frame that is up on the page.
static inline Point svg_up(const Svg *svg) {
    return side_mouth((SIDE_S - svg->rotation) & 3).heading;
}

bool sprite_exists(const char *name);
void svg_sprite(Svg *svg, Sprite sprite);

// A disc filled with a sprite that is a radial gradient.
void svg_glow(Svg *svg, const char *name, Point at, double radius);

// Defines a sprite that the caller refers to itself. Its id is `s` and the number given.
int svg_define(Svg *svg, const char *name);

#endif
