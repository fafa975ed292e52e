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

// Distances are whole numbers of these steps to the unit, with a border of one plot all round.
enum { STEPS_PER_UNIT = 25, STRAIGHT = 24, DIAGONAL = 34, FAR = 200 * STEPS_PER_UNIT };
typedef int16_t Distances[GROUND_SIZE + 2][GROUND_SIZE + 2];

static inline int16_t least(int16_t a, int16_t b) {
    return (int16_t)(a < b ? a : b);
}

// One pass of a chamfer distance transform: from the north-west for 1, the south-east for -1.
// The row before is dealt with in a loop of its own, which the compiler can vectorise.
static inline void sweep(Distances distances, int step) {
    int first = step > 0 ? 1 : GROUND_SIZE;
    for (int row = first; row >= 1 && row <= GROUND_SIZE; row += step) {
        int16_t *here = distances[row];
        const int16_t *before = distances[row - step];
        for (int x = 1; x <= GROUND_SIZE; x++) {
            int16_t aslant = (int16_t)(least(before[x - 1], before[x + 1]) + DIAGONAL);
            here[x] = least(here[x], least((int16_t)(before[x] + STRAIGHT), aslant));
        }
        int16_t last = FAR;
        for (int x = first; x >= 1 && x <= GROUND_SIZE; x += step) {
            here[x] = last = least(here[x], (int16_t)(last + STRAIGHT));
        }
    }
}

void ground_room(const Ground *ground, Labels free, Room *room) {
    Distances distances;
    for (int y = 0; y < GROUND_SIZE + 2; y++) {
        for (int x = 0; x < GROUND_SIZE + 2; x++) {
            distances[y][x] = FAR;
        }
    }
    for (int y = 0; y < GROUND_SIZE; y++) {
        for (int x = 0; x < GROUND_SIZE; x++) {
            distances[y + 1][x + 1] = free >> ground->labels[y * GROUND_SIZE + x] & 1 ? FAR : 0;
        }
    }
    sweep(distances, 1);
    sweep(distances, -1);
    for (int y = 0; y < GROUND_SIZE; y++) {
        for (int x = 0; x < GROUND_SIZE; x++) {
            room->at[y * GROUND_SIZE + x] = (float)distances[y + 1][x + 1] / STEPS_PER_UNIT;
        }
    }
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
