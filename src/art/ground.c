#include "art_ground.h"

#include <string.h>

bool ground_touches(const Ground *ground, int plot, Labels labels) {
    for (int side = 0; side < 4; side++) {
        if (ground_is(ground, plot_beside(plot, side), labels)) {
            return true;
        }
    }
    return false;
}

void ground_line(Ground *ground, Point from, Point to, double radius, int label, Labels over) {
    int first = plot_at((Point){fmin(from.x, to.x) - radius, fmin(from.y, to.y) - radius});
    int last = plot_at((Point){fmax(from.x, to.x) + radius, fmax(from.y, to.y) + radius});
    for (int y = first / GROUND_SIZE; y <= last / GROUND_SIZE; y++) {
        for (int x = first % GROUND_SIZE; x <= last % GROUND_SIZE; x++) {
            int plot = y * GROUND_SIZE + x;
            if (ground_is(ground, plot, over) &&
                segment_distance(plot_centre(plot), from, to) <= radius) {
                ground->labels[plot] = (uint8_t)label;
            }
        }
    }
}

void ground_curve(Ground *ground, const Curve *curve, double radius, int label, Labels over) {
    enum { STEPS = 20 };
    Point from = curve->points[0];
    for (int step = 1; step <= STEPS; step++) {
        Point to = curve_at(curve, (double)step / STEPS).at;
        ground_line(ground, from, to, radius, label, over);
        from = to;
    }
}

void ground_polygon(Ground *ground, const Point *points, int count, int label) {
    for (int row = 0; row < GROUND_SIZE; row++) {
        double y = row + 0.5;
        bool flips[GROUND_SIZE + 1] = {false};
        for (int i = 0; i < count; i++) {
            Point a = points[i];
            Point b = points[(i + 1) % count];
            if ((a.y < y) != (b.y < y)) {
                double x = point_mix(a, b, (y - a.y) / (b.y - a.y)).x;
                flips[lround(clamped(x, 0, GROUND_SIZE))] ^= true;
            }
        }
        bool inside = false;
        for (int column = 0; column < GROUND_SIZE; column++) {
            inside ^= flips[column];
            if (inside) {
                ground->labels[row * GROUND_SIZE + column] = (uint8_t)label;
            }
        }
    }
}

static inline float least(float a, float b) {
    return a < b ? a : b;
}

// One pass of a chamfer distance transform: from the north-west for 1, the south-east for -1.
static void sweep(Room *room, int step) {
    const float straight = 0.96F;
    const float diagonal = 1.37F;
    float *here = step > 0 ? room->at : room->at + PLOT_COUNT - 1;
    for (int row = 0; row < GROUND_SIZE; row++) {
        for (int column = 0; column < GROUND_SIZE; column++) {
            int plot = step * (row * GROUND_SIZE + column);
            int above = plot - step * GROUND_SIZE;
            float best = here[plot];
            if (row > 0) {
                best = least(best, here[above] + straight);
                best = column > 0 ? least(best, here[above - step] + diagonal) : best;
                best = column < GROUND_SIZE - 1 ? least(best, here[above + step] + diagonal) : best;
            }
            here[plot] = column > 0 ? least(best, here[plot - step] + straight) : best;
        }
    }
}

void ground_room(const Ground *ground, Labels free, Room *room) {
    for (int plot = 0; plot < PLOT_COUNT; plot++) {
        room->at[plot] = ground_is(ground, plot, free) ? 2 * GROUND_SIZE : 0;
    }
    sweep(room, 1);
    sweep(room, -1);
}

static void region_offer(Region *region, const Ground *ground, int plot, Labels labels) {
    if (ground_is(ground, plot, labels) && !region->has[plot]) {
        region->has[plot] = true;
        region->plots[region->count++] = (uint16_t)plot;
    }
}

void ground_flood_more(const Ground *ground, int start, Labels labels, Region *region) {
    int next = region->count;
    region_offer(region, ground, start, labels);
    for (; next < region->count; next++) {
        for (int side = 0; side < 4; side++) {
            region_offer(region, ground, plot_beside(region->plots[next], side), labels);
        }
    }
}

void ground_flood(const Ground *ground, int start, Labels labels, Region *region) {
    memset(region->has, 0, sizeof region->has);
    region->count = 0;
    ground_flood_more(ground, start, labels, region);
}
