// Pennants, goods, treasures and pictures, on a tile or on their own.
#include "art.h"
#include "art_paint.h"

#include <stdio.h>
#include <string.h>

// Capitals as strokes, 12 units wide and 16 high about 0,0, so that no font is needed.
static const char *const letters[26] = {
    "M-6 8L0-8 6 8M-4 3H4",        "M-5 0V-8H0a4 4 0 0 1 0 8H-5V8H1a4 4 0 0 0 0-8",
    "M6-6A7 8 0 1 0 6 6",          "M-5-8V8h3a8 8 0 0 0 0-16z",
    "M5-8H-5V8H5M-5 0H3",          "M5-8H-5V8M-5 0H3",
    "M5-6A7 8 0 1 0 6 5V1H1",      "M-5-8V8M5-8V8M-5 0H5",
    "M0-8V8M-3-8H3M-3 8H3",        "M4-8V3q0 8-9 3",
    "M-5-8V8M5-8L-4 0 6 8",        "M-4-8V8H5",
    "M-7 8V-8L0 3 7-8V8",          "M-5 8V-8L5 8V-8",
    "M0-8a6 8 0 1 0 .1 0",         "M-5 8V-8H1a4 4 0 0 1 0 9H-5",
    "M0-8a6 8 0 1 0 .1 0M1 3L7 9", "M-5 8V-8H1a4 4 0 0 1 0 9H-5M0 1L6 8",
    "M5-6C-6-13-9-2 0 0S6 13-5 6", "M-6-8H6M0-8V8",
    "M-5-8V3a5 5 0 0 0 10 0V-8",   "M-6-8L0 8 6-8",
    "M-8-8L-4 8 0-3 4 8 8-8",      "M-6-8L6 8M6-8L-6 8",
    "M-6-8L0 1 6-8M0 1V8",         "M-5-8H5L-5 8H5",
};

static const char *letter_path(char letter) {
    unsigned index = ((uint8_t)letter | 0x20U) - 'a';
    return index < 26 ? letters[index] : NULL;
}

static void paint_letters(Svg *svg, const char *family, const char *name, Point at, double radius) {
    static const char *const colours[] = {"#b3362d", "#c4661c", "#7d7a1a", "#2c7d3f",
                                          "#1b7c86", "#2d5cb3", "#6d43ab", "#a8357e"};
    svg_sprite(svg, (Sprite){family, at, radius, colours[name_hash(name) % 8], false});
    int count = letter_path(name[0]) && letter_path(name[1]) ? 2 : 1;
    const char *path = NULL;
    for (int i = 0; i < count && (path = letter_path(name[i])); i++) {
        static const char *const places[] = {"scale(.05)", "scale(.036)translate(-8)",
                                             "scale(.036)translate(8)"};
        svg_step(svg, "<path transform='translate(", at);
        svg_add(svg, ")scale(%s)%s' d='%s' stroke='#fff' stroke-width='3.2'/>",
                svg_number(radius).text, places[count - 1 + i], path);
    }
}

void paint_named_symbol(Svg *svg, const char *family, const char *name, Point at, double radius) {
    char sprite[NAME_SIZE + 16];
    (void)snprintf(sprite, sizeof sprite, "%s-%s", family, name);
    for (char *c = sprite; *c; c++) {
        *c = (char)(*c >= 'A' && *c <= 'Z' ? *c - 'A' + 'a' : *c);
    }
    if (sprite_exists(sprite)) {
        svg_sprite(svg, (Sprite){.name = sprite, at, radius});
    } else {
        paint_letters(svg, family, name, at, radius);
    }
}

static void paint_picture(Svg *svg, const Plan *plan, const Mark *mark, const char *name) {
    static const char *const animals[] = {"deer", "fox", "bear"};
    if (mark->index == PICTURE_ANIMAL) {
        const char *animal = animals[(name_hash(plan->kind->name) >> 9) % 3];
        svg_sprite(svg, (Sprite){.name = animal, mark->at, mark->size});
    } else if (mark->index == PICTURE_STATUE && svg->season == SEASON_WINTER) {
        svg_sprite(svg, (Sprite){.name = "snowman", mark->at, mark->size});
    } else if (mark->index != PICTURE_FOREST) { // A forest's trees are scenery.
        paint_named_symbol(svg, "picture", name, mark->at, mark->size);
    }
}

void paint_mark(Svg *svg, const Plan *plan, const Mark *mark, const Library *library) {
    switch (mark->type) {
    case MARK_SPRITE:
        svg_sprite(svg, (Sprite){.name = mark->sprite, mark->at, mark->size});
        break;
    case MARK_TREASURE:
        paint_named_symbol(svg, "treasure", library->treasures[mark->index], mark->at, mark->size);
        break;
    case MARK_PICTURE:
        paint_picture(svg, plan, mark, library->pictures[mark->index]);
        break;
    case MARK_STAND:
        break;
    }
}

void art_treasure(Text *out, const char *name) {
    Svg svg = {.out = out};
    svg_begin(&svg, -20, -20, 40, 40, 100);
    paint_named_symbol(&svg, "treasure", name, (Point){0, 0}, 20);
    svg_end(&svg);
}

void art_good(Text *out, Good good) {
    Svg svg = {.out = out};
    svg_begin(&svg, -20, -20, 40, 40, 100);
    svg_sprite(&svg, (Sprite){.name = good_name((int)good), .radius = 20});
    svg_end(&svg);
}

void art_token(Text *out, const char *name) {
    if (strncmp(name, "token-", strlen("token-")) == 0 && sprite_exists(name)) {
        Svg svg = {.out = out};
        svg_begin(&svg, -20, -20, 40, 40, 100);
        svg_sprite(&svg, (Sprite){.name = name, .radius = 20});
        svg_end(&svg);
    }
}
