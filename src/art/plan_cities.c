// A city covers its sides of the tile, and a wall runs between each two of its corners that no
// side of its own joins.
#include "art_plan.h"

static bool has_side(const Plan *plan, int city, int side) {
    return plan->kind->areas[city].edges >> (side & 3) & 1;
}

static bool has_rival(const Plan *plan, int city, int side) {
    return plan_area_on(plan, side, AREA_CITY) != NO_AREA && !has_side(plan, city, side);
}

// Whether a city that has no side at a corner borders each field that has.
static bool may_reach(const Plan *plan, int city, int corner) {
    int before = plan_field_on(plan, (2 * corner + 7) & 7);
    int after = plan_field_on(plan, 2 * corner);
    if (has_side(plan, city, corner) || has_side(plan, city, corner + 3) ||
        (before == NO_AREA && after == NO_AREA)) {
        return false;
    }
    return (before == NO_AREA || plan_borders(plan, before, city)) &&
           (after == NO_AREA || plan_borders(plan, after, city));
}

// The city that a hint draws out to a corner: the first that may reach it. Or NO_AREA.
static int spur_city(const Plan *plan, int corner) {
    corner &= 3;
    for (int area = 0; area < plan->kind->area_count && plan_corner_hint(plan, corner); area++) {
        if (plan->cities & LABEL(area) && may_reach(plan, area, corner)) {
            return area;
        }
    }
    return NO_AREA;
}

static bool has_spur(const Plan *plan, int city, int corner) {
    return spur_city(plan, corner) == city;
}

static bool has_corner(const Plan *plan, int city, int corner) {
    return has_side(plan, city, corner) || has_side(plan, city, corner + 3) ||
           has_spur(plan, city, corner);
}

// How far a city with one side reaches into the tile.
static double cap_depth(const Plan *plan, bool is_alone, bool is_squeezed) {
    enum { DEEPEST = 36, BESIDE_ROADS = 31, USUAL = 27, SQUEEZED = 23 };
    if (is_alone) {
        return plan->roads ? BESIDE_ROADS : DEEPEST;
    }
    return is_squeezed ? SQUEEZED : USUAL;
}

// The wall of a city with one side. It keeps low where another city shares the corner.
static Bow cap_bow(const Plan *plan, const Rim *rim) {
    int facing = plan_area_on(plan, rim->corner + 1, AREA_CITY);
    bool first_shared = has_rival(plan, rim->city, rim->corner);
    bool last_shared = has_rival(plan, rim->city, rim->corner + 2);
    if (first_shared && plan_area_on(plan, rim->corner, AREA_CITY) ==
                            plan_area_on(plan, rim->corner + 2, AREA_CITY)) {
        return (Bow){-20, -28, -28}; // Another city's wall arches over this one.
    }
    bool alone = !first_shared && !last_shared && facing == NO_AREA && !plan->kind->river;
    bool squeezed = plan->kind->river || plan_hint(plan, "lane", (rim->corner + 3) & 3);
    double depth = cap_depth(plan, alone, squeezed);
    double angle = -1.75 * depth;
    return (Bow){-depth, first_shared ? -30 : angle, last_shared ? -30 : angle};
}

static Bow diagonal_bow(const Plan *plan, const Rim *rim) {
    int first = plan_area_on(plan, rim->corner, AREA_CITY);
    bool faces_city = first != NO_AREA && first == plan_area_on(plan, rim->corner + 1, AREA_CITY);
    if (has_spur(plan, rim->city, rim->corner) || has_spur(plan, rim->city, rim->corner + 2)) {
        return faces_city ? (Bow){3, 4, 4} : (Bow){-13, -20, -20};
    }
    if (spur_city(plan, rim->corner) != NO_AREA || spur_city(plan, rim->corner + 2) != NO_AREA) {
        return (Bow){22, 32, 32}; // It leaves room for a field along the other city's spur.
    }
    if (faces_city) {
        return (Bow){15, 22, 22};
    }
    bool crowded = plan->kind->area_count > 2 || plan->kind->river;
    return crowded ? (Bow){11, 21, 21} : (Bow){-5, 15, 15};
}

// The wall that faces a single side.
static Bow bay_bow(const Plan *plan, const Rim *rim) {
    bool walled_behind = !has_side(plan, rim->city, rim->corner + 2);
    if (has_rival(plan, rim->city, rim->corner)) {
        bool capped_behind = has_rival(plan, rim->city, rim->corner + 2);
        if (capped_behind) {
            return (Bow){40, 60, 60};
        }
        return (Bow){walled_behind ? 48 : 54, 60, 60};
    }
    if (plan_field_passes_tunnel(plan, rim->corner)) {
        return (Bow){36, 56, 56}; // The portal stands in the field, with grass behind it.
    }
    bool first_spur = has_spur(plan, rim->city, rim->corner);
    bool last_spur = has_spur(plan, rim->city, rim->corner + 1);
    if (first_spur || last_spur) {
        return (Bow){walled_behind ? 22 : 27, first_spur ? 31 : 48, last_spur ? 31 : 48};
    }
    if (walled_behind) {
        return (Bow){has_rival(plan, rim->city, rim->corner + 2) ? 19 : 26, 42, 42};
    }
    return (Bow){plan_cloister_area(plan) == NO_AREA ? 34 : 42, 52, 52};
}

Curve plan_bowed(Plan *plan, Point from, Point to, Bow bow) {
    Point chord = heading_to(from, to);
    Point middle = point_mix(from, to, 0.5 + plan_whim(plan, 0.025));
    return curve_through((Pose){from, heading_veered(chord, bow.first_angle)},
                         (Pose){point_step(middle, heading_right(chord), bow.depth), chord},
                         (Pose){to, heading_veered(chord, -bow.last_angle)});
}

// Where a city's boundary turns at a corner: in the middle of an edge, if it shares that edge.
static Point city_corner(const Plan *plan, int city, int corner) {
    corner &= 3;
    for (int half = 2 * corner + 7; half <= 2 * corner + 8; half++) {
        int sharer = plan_sharer_of(plan, half & 7);
        if (sharer == city || (sharer != NO_AREA && has_side(plan, city, half / 2))) {
            return side_mouth(half / 2 & 3).at;
        }
    }
    return corner_point(corner);
}

static bool is_corner(Point point, int corner) {
    return point_distance(point, corner_point(corner)) < 1;
}

static Bow rim_bow(const Plan *plan, const Rim *rim) {
    if (rim->type == RIM_SIDE) {
        return (Bow){0, 0, 0};
    }
    switch (rim->sides) {
    case 3:
        return cap_bow(plan, rim);
    case 2:
        return diagonal_bow(plan, rim);
    default:
        return bay_bow(plan, rim);
    }
}

// A city that has only what another leaves of one edge must bulge into the tile, or have no ground.
static Bow bow_from_shared_edge(const Rim *rim, Point from, Point to) {
    if (rim->type != RIM_WALL) {
        return (Bow){0, 0, 0};
    }
    bool spans_half_an_edge = point_distance(from, to) < 51;
    return spans_half_an_edge ? (Bow){-19, -52, -52} : (Bow){5, 9, 9};
}

static Curve rim_curve(Plan *plan, const Rim *rim) {
    Point from = city_corner(plan, rim->city, rim->corner);
    Point to = city_corner(plan, rim->city, rim->corner + rim->sides);
    if (!is_corner(from, rim->corner) || !is_corner(to, rim->corner + rim->sides)) {
        return plan_bowed(plan, from, to, bow_from_shared_edge(rim, from, to));
    }
    Bow bow = rim_bow(plan, rim);
    double scale = bow.depth < 0 ? 0.5 + plan->scale / 2 : 1;
    bow = (Bow){bow.depth * scale, bow.first_angle * scale, bow.last_angle * scale};
    return plan_bowed(plan, from, to, bow);
}

static void add_part(Plan *plan, Rim rim, Point from, Point to, Bow bow) {
    rim.curve = plan_bowed(plan, from, to, bow);
    plan->rims[plan->rim_count++] = rim;
}

// Adds a rim in parts, which meet at points on the tile's edge.
static void add_rim_through(Plan *plan, Rim rim, const Point *points, int count, Bow bow) {
    Point from = city_corner(plan, rim.city, rim.corner);
    for (int i = 0; i < count; i++) {
        add_part(plan, rim, from, points[i], bow);
        from = points[i];
    }
    add_part(plan, rim, from, city_corner(plan, rim.city, rim.corner + rim.sides), bow);
}

// The corners of a side that a city reaches round, to share the next edge. Gives their number.
static int corners_passed(const Plan *plan, const Rim *rim, Point corners[2]) {
    unsigned shared = rim->type == RIM_WALL ? 0 : plan->kind->areas[rim->city].shared;
    int half_before = (2 * rim->corner + 7) % 8;
    int half_after = (2 * rim->corner + 2) % 8;
    int count = 0;
    if (shared >> half_before & 1) {
        corners[count++] = corner_point(rim->corner);
    }
    if (shared >> half_after & 1) {
        corners[count++] = corner_point(rim->corner + 1);
    }
    return count;
}

static void add_rims(Plan *plan, int city) {
    for (int corner = 0; corner < 4; corner++) {
        if (!has_corner(plan, city, corner)) {
            continue;
        }
        Rim rim = {.city = city, .corner = corner, .sides = 1};
        rim.type = has_side(plan, city, corner) ? RIM_SIDE : RIM_WALL;
        while (!has_corner(plan, city, corner + rim.sides)) {
            rim.sides++;
        }
        Point passed[2];
        int passed_count = corners_passed(plan, &rim, passed);
        if (passed_count > 0) {
            add_rim_through(plan, rim, passed, passed_count, (Bow){0, 0, 0});
        } else if (rim.sides == 3 && plan->kind->areas[city].spur) {
            Point tip = side_mouth((corner + 1) & 3).at;
            add_rim_through(plan, rim, &tip, 1, (Bow){6, 14, 10});
        } else {
            rim.curve = rim_curve(plan, &rim);
            plan->rims[plan->rim_count++] = rim;
        }
    }
}

void plan_cover_city(Plan *plan, int first_rim) {
    enum { STEPS = 24 };
    const Rim *rims = plan->rims + first_rim;
    int rim_count = plan->rim_count - first_rim;
    Point boundary[8 * STEPS];
    for (int i = 0; i < rim_count * STEPS; i++) {
        boundary[i] = curve_at(&rims[i / STEPS].curve, (double)(i % STEPS) / STEPS).at;
    }
    ground_polygon(&plan->ground, boundary, rim_count * STEPS, rims->city);
    for (const Rim *rim = rims; rim < rims + rim_count; rim++) {
        if (rim->type == RIM_WALL) {
            ground_curve(&plan->ground, &rim->curve, WALL_RADIUS, rim->city, LABEL(GROUND_OPEN));
        }
    }
}

void plan_cities(Plan *plan) {
    if (plan_crossing(plan)) {
        return;
    }
    for (int city = 0; city < plan->kind->area_count; city++) {
        if (plan->cities & LABEL(city)) {
            int first = plan->rim_count;
            add_rims(plan, city);
            plan_cover_city(plan, first);
        }
    }
}
