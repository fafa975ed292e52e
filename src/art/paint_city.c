// The cities' paving and their walls.
#include "art_paint.h"

static void add_side(Svg *svg, const Rim *rim) {
    // Past the tile's edge, so that no grass shows between two tiles at any zoom.
    Point outward = heading_back(side_mouth(rim->corner).heading);
    svg_step(svg, "L", point_step(rim->curve.points[0], outward, 3));
    svg_step(svg, " ", point_step(rim->curve.points[6], outward, 3));
    svg_step(svg, " ", rim->curve.points[6]);
}

static void paint_cobbles(Svg *svg, Plan *plan) {
    svg_add(svg, "<path stroke='#a9763f' stroke-width='1.1' opacity='.5' d='M-9 0");
    for (int i = 0; i < 36; i++) {
        // Houses cover the middle, so most cobbles go to the streets along the edges.
        Point at = {round(50 + plan_whim(plan, 45)), i % 3 ? 4 : round(30 + plan_whim(plan, 20))};
        at = point_turned(at, i);
        if (plan->room.at[plot_at(at)] > 6) {
            svg_step(svg, "M", at);
            text_add(svg->out, i % 2 ? "h1m2 1h1" : "h1m-3 2h1m2 0h1");
        }
    }
    text_add(svg->out, "'/>");
}

void paint_city_floors(Svg *svg, Plan *plan) {
    for (int i = 0; i < plan->rim_count; i++) {
        const Rim *rim = &plan->rims[i];
        if (i == 0 || rim[-1].city != rim->city) {
            svg_add(svg, "<path fill='{floor}' d='");
            svg_step(svg, "M", rim->curve.points[0]);
        }
        if (rim->is_wall) {
            svg_curve(svg, &rim->curve, true);
        } else {
            add_side(svg, rim);
        }
        if (i + 1 == plan->rim_count || rim[1].city != rim->city) {
            text_add(svg->out, "'/>");
        }
    }
    if (plan->cities) {
        ground_room(&plan->ground, plan->cities, &plan->room);
        paint_cobbles(svg, plan);
    }
}

// All the walls, raised on the page by `lift`. They sink to the ground at the tile's corners, where
// they meet the walls of tiles that may lie at any rotation.
static int wall_path(Svg *svg, const Plan *plan, double lift) {
    Point up = side_mouth((SIDE_S - svg->rotation) & 3).heading;
    int path = svg_begin_path(svg);
    for (const Rim *rim = plan->rims; rim < plan->rims + plan->rim_count; rim++) {
        Curve curve = rim->curve;
        for (int i = 1; i < 6; i++) {
            curve.points[i] = point_step(curve.points[i], up, i % 4 == 1 ? 1.3 * lift : lift);
        }
        if (rim->is_wall) {
            svg_curve(svg, &curve, false);
        }
    }
    svg_end_path(svg);
    return path;
}

void paint_walls(Svg *svg, const Plan *plan) {
    bool walled = false;
    for (int i = 0; i < plan->rim_count; i++) {
        walled |= plan->rims[i].is_wall;
    }
    if (!walled) {
        return;
    }
    int foot = wall_path(svg, plan, -1.4);
    int top = wall_path(svg, plan, 2);
    svg_stroke(svg, foot, "#3a2a1a", 8, "opacity='.17'");
    svg_stroke(svg, foot, "#523524", 5, "");
    svg_stroke(svg, top, "#523524", 4.2, "");
    svg_stroke(svg, foot, "#bba583", 3.8, "");
    svg_add(svg, "<g stroke-linecap='butt'>");
    svg_stroke(svg, foot, "#8f795b", 0.7, "stroke-dasharray='2 3 1 4' y='.6'");
    svg_stroke(svg, top, "#523524", 5.8, "stroke-dasharray='3.4 1.6'");
    svg_stroke(svg, top, "#e2d0ac", 3, "");
    svg_stroke(svg, top, "#fbf1d9", 4.7, "stroke-dasharray='2.4 2.6' stroke-dashoffset='-.5'");
    svg_stroke(svg, top, "#c9b48d", 1.3, "");
    svg_stroke(svg, top, "{snow}", 2.2, "");
    svg_add(svg, "</g>");
}
