// Points and curves on a tile 100 units wide, with y growing south.
#ifndef BASTIDE_ART_GEOMETRY_H
#define BASTIDE_ART_GEOMETRY_H

#include <math.h>

typedef struct {
    double x, y;
} Point;

// A point of a curve, and the unit vector along the curve there.
typedef struct {
    Point at, heading;
} Pose;

// Two cubic Béziers that share points[3].
typedef struct {
    Point points[7];
} Curve;

#define TILE_CENTRE ((Point){50, 50})

static inline Point point_step(Point from, Point direction, double distance) {
    return (Point){from.x + direction.x * distance, from.y + direction.y * distance};
}

static inline Point point_mix(Point a, Point b, double share) {
    return (Point){a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share};
}

static inline double point_distance(Point a, Point b) {
    return sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

static inline Point heading_right(Point heading) {
    return (Point){-heading.y, heading.x};
}

static inline Point heading_back(Point heading) {
    return (Point){-heading.x, -heading.y};
}

static inline double clamped(double value, double least, double most) {
    return value < least ? least : value > most ? most : value;
}

Point heading_to(Point from, Point to);
Point heading_veered(Point heading, double degrees_clockwise);
double segment_distance(Point point, Point from, Point to);

// Where a point goes when the tile turns clockwise.
Point point_turned(Point point, int quarter_turns);

// Corner k is where side k starts, going clockwise: NW, NE, SE, SW.
Point corner_point(int corner);

// The middle of a side, heading into the tile.
Pose side_mouth(int side);

Curve curve_through(Pose from, Pose middle, Pose to);

// The middle of the plainest curve between two poses.
Pose curve_natural_middle(Pose from, Pose to);

// `t` runs from 0 to 1.
Pose curve_at(const Curve *curve, double t);

#endif
