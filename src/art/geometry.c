#include "art_geometry.h"

Point heading_to(Point from, Point to) {
    double length = point_distance(from, to);
    if (length < 1e-9) {
        return (Point){1, 0};
    }
    return (Point){(to.x - from.x) / length, (to.y - from.y) / length};
}

Point heading_veered(Point heading, double degrees_clockwise) {
    double angle = degrees_clockwise * 0.017453292519943295;
    Point ahead = {heading.x * cos(angle), heading.y * cos(angle)};
    return point_step(ahead, heading_right(heading), sin(angle));
}

double segment_distance(Point point, Point from, Point to) {
    Point along = {to.x - from.x, to.y - from.y};
    double square = along.x * along.x + along.y * along.y + 1e-12;
    double share = ((point.x - from.x) * along.x + (point.y - from.y) * along.y) / square;
    return point_distance(point, point_mix(from, to, clamped(share, 0, 1)));
}

Point point_turned(Point point, int quarter_turns) {
    for (int turn = 0; turn < (quarter_turns & 3); turn++) {
        point = (Point){100 - point.y, point.x};
    }
    return point;
}

Point corner_point(int corner) {
    return point_turned((Point){0, 0}, corner);
}

Pose side_mouth(int side) {
    Point at = point_turned((Point){50, 0}, side);
    return (Pose){at, heading_to(at, TILE_CENTRE)};
}

static void fill_cubic(Point points[4], Pose from, Pose to, double handle_share) {
    double handle = point_distance(from.at, to.at) * handle_share;
    points[0] = from.at;
    points[1] = point_step(from.at, from.heading, handle);
    points[2] = point_step(to.at, to.heading, -handle);
    points[3] = to.at;
}

static Pose cubic_at(const Point points[4], double t) {
    Point middle = point_mix(points[1], points[2], t);
    Point before = point_mix(point_mix(points[0], points[1], t), middle, t);
    Point after = point_mix(middle, point_mix(points[2], points[3], t), t);
    return (Pose){point_mix(before, after, t), heading_to(before, after)};
}

Curve curve_through(Pose from, Pose middle, Pose to) {
    Curve curve;
    fill_cubic(curve.points, from, middle, 0.37);
    fill_cubic(curve.points + 3, middle, to, 0.37);
    return curve;
}

Pose curve_natural_middle(Pose from, Pose to) {
    Point points[4];
    fill_cubic(points, from, to, 0.39);
    return cubic_at(points, 0.5);
}

Pose curve_at(const Curve *curve, double t) {
    return t < 0.5 ? cubic_at(curve->points, 2 * t) : cubic_at(curve->points + 3, 2 * t - 1);
}
