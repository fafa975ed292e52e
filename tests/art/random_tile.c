#include "random_tile.h"

#include "tile_file.h"
#include "vocabulary.h"

static void add_sometimes(Text *line, Rng *rng, int one_in, const char *words) {
    text_add(line, rng_below(rng, one_in) ? "" : words);
}

static void add_marks(Text *line, Rng *rng, Edge edge) {
    if (edge != EDGE_RIVER) {
        add_sometimes(line, rng, 5, edge == EDGE_CITY ? " pennant" : " arms");
        add_sometimes(line, rng, 10, edge == EDGE_CITY ? " cathedral" : " inn");
        add_sometimes(line, rng, 10, edge == EDGE_CITY ? " wine" : "");
        add_sometimes(line, rng, 10, rng_below(rng, 2) ? " treasure=key" : " treasure=owl");
    }
}

// Shares the edges of one type among up to `parts` roads, cities or rivers.
static void add_lines(Text *line, Rng *rng, const Edge edges[4], Edge edge, int parts) {
    int owners[4];
    for (int side = 0; side < 4; side++) {
        owners[side] = edges[side] == edge ? rng_below(rng, parts) : NOT_FOUND;
    }
    for (int part = 0; part < parts; part++) {
        bool begun = false;
        for (int side = 0; side < 4; side++) {
            if (owners[side] == part) {
                text_printf(line, "%s%s %s", begun ? "" : " | ", begun ? "" : edge_name(edge),
                            edge_words[side]);
                begun = true;
            }
        }
        if (begun) {
            add_marks(line, rng, edge);
        }
    }
}

// A field mostly borders the cities next to its half-edges, and now and then any other.
static void add_borders(Text *line, Rng *rng, const Edge edges[4], unsigned halves) {
    const char *start = " >";
    for (int side = 0; side < 4; side++) {
        bool next_to = halves & halves_turned(0x84, side) || !halves;
        if (edges[side] == EDGE_CITY && next_to == (rng_below(rng, 6) > 0)) {
            text_printf(line, "%s %s", start, edge_words[side]);
            start = "";
        }
    }
}

static void add_fields(Text *line, Rng *rng, const Edge edges[4]) {
    unsigned fields[8] = {0};
    for (int half = 0, field = 0; half < 8; half++) {
        bool keeps_on = half % 2 ? edges[half / 2] == EDGE_FIELD : rng_below(rng, 4) > 0;
        field = keeps_on ? field : rng_below(rng, half + 1);
        fields[field] |= edges[half / 2] == EDGE_CITY ? 0 : 1U << half;
    }
    for (int field = 0; field < 8; field++) {
        if (!fields[field]) {
            continue;
        }
        text_add(line, " | field");
        for (int half = 0; half < 8; half++) {
            if (fields[field] >> half & 1) {
                text_printf(line, " %s", half_words[half]);
            }
        }
        add_borders(line, rng, edges, fields[field]);
    }
    if (!rng_below(rng, 10)) {
        text_add(line, " | field inner");
        add_borders(line, rng, edges, 0);
    }
}

static void add_extras(Text *line, Rng *rng) {
    static const char *const pictures[] = {"monastery", "garden", "forest",
                                           "statue",    "animal", "highwaymen"};
    static const char *const hints[] = {"gate", "cottage", "bridge", "lane"};
    static const char *const corners[] = {"NW", "NE", "SE", "SW"};
    for (int i = 0; i < 6; i++) {
        if (!rng_below(rng, 10)) {
            text_printf(line, " | %s", pictures[i]);
        }
    }
    // Hints that may well be false: the picture must stay true.
    while (!rng_below(rng, 4)) {
        int hint = rng_below(rng, 5);
        int place = rng_below(rng, 4);
        text_printf(line, " art:%s-%s", hint < 4 ? hints[hint] : "corner",
                    hint < 4 ? edge_words[place] : corners[place]);
    }
}

Library *random_tile(Rng *rng, Text *line) {
    static const Edge odds[8] = {EDGE_FIELD, EDGE_FIELD, EDGE_ROAD, EDGE_ROAD,
                                 EDGE_ROAD,  EDGE_CITY,  EDGE_CITY, EDGE_RIVER};
    Edge edges[4];
    for (int side = 0; side < 4; side++) {
        edges[side] = odds[rng_below(rng, 8)];
    }
    for (;;) {
        text_clear(line);
        text_printf(line, "set wild\ntile t%d 1", rng_below(rng, 1000000));
        add_lines(line, rng, edges, EDGE_CITY, 2 + rng_below(rng, 2));
        add_lines(line, rng, edges, EDGE_ROAD, 2 + rng_below(rng, 3));
        add_lines(line, rng, edges, EDGE_RIVER, 1);
        add_fields(line, rng, edges);
        add_extras(line, rng);
        Library *library = library_new();
        assert_non_null(library);
        if (tile_file_read(library, line->bytes, line->length, NULL)) {
            return library;
        }
        library_free(library);
    }
}
