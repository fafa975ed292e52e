// Turns the plots of one label into a short, smooth path.
#include "art_ground.h"
#include "art_svg.h"

#include <stdlib.h>

enum { SHORTEST_LOOP = 10 }; // Anything smaller is a speck that nobody could see or point at.

typedef struct {
    bool traced[PLOT_COUNT][4];
    Point loop[4 * PLOT_COUNT + 1];
    int count;
} Tracer;

// Follows a boundary clockwise, with the label on its right, from one side of one plot.
static void trace(Tracer *tracer, const Ground *ground, Labels labels, int plot, int side) {
    static const Point corners[4] = {{-0.5, -0.5}, {0.5, -0.5}, {0.5, 0.5}, {-0.5, 0.5}};
    tracer->count = 0;
    while (!tracer->traced[plot][side]) {
        tracer->traced[plot][side] = true;
        tracer->loop[tracer->count++] = point_step(plot_centre(plot), corners[side], 1);
        int ahead = plot_beside(plot, (side + 1) & 3);
        if (!ground_is(ground, ahead, labels)) {
            side = (side + 1) & 3;
        } else if (ground_is(ground, plot_beside(ahead, side), labels)) {
            plot = plot_beside(ahead, side);
            side = (side + 3) & 3;
        } else {
            plot = ahead;
        }
    }
}

// Irons out the plots' staircase. Points on the tile's edge stay, so that outlines meet there.
static void smooth(Point *loop, int count) {
    Point before = loop[count - 1];
    loop[count] = loop[0];
    for (int i = 0; i < count; i++) {
        Point here = loop[i];
        if (edge_distance(here) > 0) {
            loop[i] = point_mix(here, point_mix(before, loop[i + 1], 0.5), 0.5);
        }
        before = here;
    }
    loop[count] = loop[0];
}

static bool is_straight(const Point *loop, int from, int to) {
    for (int i = from + 1; i < to; i++) {
        double tolerance = edge_distance(loop[i]) > 0 ? 0.3 : 0.01;
        if (segment_distance(loop[i], loop[from], loop[to]) > tolerance) {
            return false;
        }
    }
    return true;
}

static void write_loop(Tracer *tracer, int quarter_turns, Text *out) {
    for (int pass = 0; pass < 4; pass++) {
        smooth(tracer->loop, tracer->count);
    }
    for (int from = 0, to = 1; from < tracer->count; from = to++) {
        svg_point(out, from == 0 ? "M" : " ", point_turned(tracer->loop[from], quarter_turns));
        while (to < tracer->count && is_straight(tracer->loop, from, to + 1)) {
            to++;
        }
    }
    text_add(out, "Z");
}

void ground_outline(const Ground *ground, int label, int quarter_turns, Text *out) {
    Tracer *tracer = calloc(1, sizeof *tracer);
    if (!tracer) {
        out->failed = true;
        return;
    }
    for (int plot = 0; plot < PLOT_COUNT; plot++) {
        if (ground->labels[plot] == label && !tracer->traced[plot][SIDE_N] &&
            !ground_is(ground, plot_beside(plot, SIDE_N), LABEL(label))) {
            trace(tracer, ground, LABEL(label), plot, SIDE_N);
            if (tracer->count >= SHORTEST_LOOP) {
                write_loop(tracer, quarter_turns, out);
            }
        }
    }
    free(tracer);
}
