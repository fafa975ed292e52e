// The cities' paving and their walls.
#include "art_paint.h"

#define TOP_LIFT 2.2
#define FOOT_LIFT (-2.0)

static void add_side(Svg *svg, const Rim *rim) {
    // Past the tile's edge, so that no grass shows between two tiles at any zoom.
    Point outward = heading_back(side_mouth(rim->corner).heading);
    svg_step(svg, "L", point_step(rim->curve.points[0], outward, 3));
    svg_step(svg, " ", point_step(rim->curve.points[6], outward, 3));
    svg_step(svg, " ", rim->curve.points[6]);
}

// Sunlight or snow in the streets, which fades out before a wall or the tile's edge.
static void paint_glows(Svg *svg, Plan *plan) {
    for (int i = 0, count = 0; i < 40 && count < 6; i++) {
        int plot = rng_below(&plan->rng, PLOT_COUNT);
        double room = room_within(&plan->room, plot);
        if (room > 9) {
            svg_glow(svg, "glow", plot_centre(plot), round(fmin(1.15 * room, 30)));
            count++;
        }
    }
}

static void paint_cobbles(Svg *svg, Plan *plan) {
    svg_add(svg, "<path stroke='#6f4a30' stroke-width='1.2' opacity='.55' d='M-9 0");
    for (int i = 0; i < 40; i++) {
        // Houses cover much of the middle, so half of the cobbles go along the edges.
        double along = round(50 + plan_whim(plan, 45));
        double inwards = i & 4 ? 4 : round(30 + plan_whim(plan, 20));
        Point at = point_turned((Point){along, inwards}, i);
        if (plan->room.at[plot_at(at)] > 8) {
            svg_step(svg, "M", at);
            text_add(svg->out, i % 3 ? "h1m2 1h1" : "h1m-3 2h1m2 0h1");
        }
    }
    text_add(svg->out, "'/>");
}

void paint_city_shapes(Svg *svg, const Plan *plan, const char *colour) {
    for (int i = 0; i < plan->rim_count; i++) {
        const Rim *rim = &plan->rims[i];
        if (i == 0 || rim[-1].city != rim->city) {
            svg_add(svg, "<path fill='%s' d='", colour);
            svg_step(svg, "M", rim->curve.points[0]);
        }
        if (rim->type == RIM_SIDE) {
            add_side(svg, rim);
        } else {
            svg_curve(svg, &rim->curve, true);
        }
        if (i + 1 == plan->rim_count || rim[1].city != rim->city) {
            text_add(svg->out, "'/>");
        }
    }
}

void paint_city_floors(Svg *svg, Plan *plan) {
    paint_city_shapes(svg, plan, "{floor}");
    if (plan->cities) {
        ground_room(&plan->ground, plan->cities, &plan->room);
        paint_glows(svg, plan);
        paint_cobbles(svg, plan);
    }
}

// A wall raised on the page by `lift`. It sinks to the ground at the tile's corners, where it
// meets the walls of tiles that may lie at any rotation.
static Curve raised(const Svg *svg, Curve curve, double lift) {
    for (int i = 1; i < 6; i++) {
        curve.points[i] = point_step(curve.points[i], svg_up(svg), i % 4 == 1 ? 1.3 * lift : lift);
    }
    return curve;
}

static int wall_path(Svg *svg, const Rim *rim, double lift) {
    int path = svg_begin_path(svg);
    Curve curve = raised(svg, rim->curve, lift);
    svg_curve(svg, &curve, false);
    svg_end_path(svg);
    return path;
}

// A short upright stroke for each merlon, evenly spaced along the top of the wall.
static int merlon_path(Svg *svg, const Rim *rim) {
    enum { STEPS = 200 };
    int path = svg_begin_path(svg);
    Curve top = raised(svg, rim->curve, TOP_LIFT);
    Point last = top.points[0];
    for (int step = 0; step < STEPS; step++) {
        Point at = curve_at(&top, (double)step / STEPS).at;
        if (point_distance(at, last) > 5.2 && edge_distance(at) > 3) {
            last = at;
            svg_step(svg, "M", (Point){round(2 * at.x) / 2, round(2 * at.y) / 2});
            text_add(svg->out, "v-2");
        }
    }
    svg_end_path(svg);
    return path;
}

static void paint_wall(Svg *svg, const Rim *rim) {
    int foot = wall_path(svg, rim, FOOT_LIFT);
    int top = wall_path(svg, rim, TOP_LIFT);
    int merlons = merlon_path(svg, rim);
    svg_stroke(svg, foot, "#3a2a20", 11, "opacity='.1'");
    svg_stroke(svg, foot, "#3a2a20", 8, "opacity='.14'");
    svg_stroke(svg, foot, STONE_LINE, 5.4, "");
    svg_stroke(svg, top, STONE_LINE, 4.6, "");
    svg_stroke(svg, merlons, STONE_LINE, 3.7, "stroke-linecap='square'");
    svg_stroke(svg, foot, STONE_SHADE, 4.1, "");
    svg_stroke(svg, top, "#8e8375", 3.3, "");
    svg_stroke(svg, top, "#d6ccb8", 3.3, "y='1.8'");
    svg_stroke(svg, foot, "#857a6e", 0.6, "stroke-dasharray='2 3 1 5' y='.8'");
    svg_stroke(svg, foot, "#a2968a", 0.6, "stroke-dasharray='0 4 2 7' y='-1.4'");
    svg_stroke(svg, merlons, "#d6ccb8", 2.6, "stroke-linecap='square'");
    svg_stroke(svg, merlons, STONE_LIGHT, 2.6, "stroke-linecap='butt' y='-1.3'");
    svg_stroke(svg, merlons, "{snow}", 2.6, "y='-.6'");
}

void paint_walls(Svg *svg, const Plan *plan) {
    for (const Rim *rim = plan->rims; rim < plan->rims + plan->rim_count; rim++) {
        if (rim->type == RIM_WALL) {
            paint_wall(svg, rim);
        }
    }
}
