// The flat things outside the cities: meadow, water, roads, hedges and bridges.
#include "art_paint.h"

#include <stdio.h>

static Point random_point(Plan *plan, double margin) {
    double x = 50 + plan_whim(plan, 50 - margin);
    return (Point){round(x), round(50 + plan_whim(plan, 50 - margin))};
}

// Soft pools of light and shade. They fade out within the tile, so that its edges match any other.
static void paint_dapples(Svg *svg, Plan *plan) {
    for (int i = 0; i < 9; i++) {
        double radius = round(24 + plan_whim(plan, 10));
        Point at = random_point(plan, radius - 3);
        if (!ground_is(&plan->ground, plot_at(at), plan->cities)) {
            char fill[32];
            (void)snprintf(fill, sizeof fill, "fill='url(#s%d)'",
                           svg_define(svg, i % 2 ? "shade" : "sunlight"));
            svg_disc(svg, at, radius, fill);
        }
    }
}

// One path of a small motif, at those of `tries` random points that lie in a field.
static void sprinkle(Svg *svg, Plan *plan, int tries, const char *motif, const char *colour,
                     double width) {
    Text path = {0};
    for (int i = 0; i < tries; i++) {
        Point at = random_point(plan, 5);
        if (plan->room.at[plot_at(at)] > 3) {
            svg_point(&path, "M", point_turned(at, svg->rotation));
            text_add(&path, motif);
        }
    }
    if (path.length) {
        svg_add(svg, "<path d='%s' stroke='%s' stroke-width='%s'/>", path.bytes, colour,
                svg_number(width).text);
    }
    svg->out->failed |= path.failed;
    text_free(&path);
}

static void paint_moats(Svg *svg, const Plan *plan) {
    Text outline = {0};
    ground_outline(&plan->ground, GROUND_MOAT, svg->rotation, &outline);
    if (outline.length) {
        int path = svg_begin_path(svg);
        text_add(svg->out, outline.bytes);
        svg_end_path(svg);
        svg_stroke(svg, path, "#6d6a55", 3, "");
        svg_stroke(svg, path, "#4f8c9c", 1.4, "fill='#4f8c9c' fill-rule='evenodd'");
    }
    svg->out->failed |= outline.failed;
    text_free(&outline);
}

void paint_meadow(Svg *svg, Plan *plan) {
    svg_add(svg, "<path d='M-2-2H102V102H-2z' fill='{grass}'/>");
    if (plan->fields) {
        paint_dapples(svg, plan);
        ground_room(&plan->ground, plan->fields, &plan->room);
        sprinkle(svg, plan, 24, "l-1-2m2 2v-3m1 3l1-2", "{tuft}", 0.6);
        sprinkle(svg, plan, 12, "l-.6-2m1.8 2l.6-2", "{sunlit}", 0.6);
        sprinkle(svg, plan, 6, "h0m3 1h0m-2 2h0", "{flower}", 1.3);
        sprinkle(svg, plan, 5, "h0m-2 2h0m4 0h0", "{petal}", 1.3);
    }
    paint_moats(svg, plan);
}

// One path for all the ways with these labels, or NOT_FOUND if there are none.
static int way_path(Svg *svg, const Plan *plan, Labels labels) {
    int path = NOT_FOUND;
    for (const Way *way = plan->ways; way < plan->ways + plan->way_count; way++) {
        if (labels & LABEL(way->label)) {
            path = path == NOT_FOUND ? svg_begin_path(svg) : path;
            svg_curve(svg, &way->curve, false);
        }
    }
    return path;
}

// Adds a circle round each site of one type to the path, and ends it.
static void end_with_rings(Svg *svg, const Plan *plan, SiteType type, double offset) {
    for (const Site *site = plan->sites; site < plan->sites + plan->site_count; site++) {
        if (site->type == type) {
            double radius = fmax(site->radius + offset, 1);
            Number r = svg_number(radius);
            svg_step(svg, "M", site->at);
            svg_add(svg, "m0-%sa%s %s 0 1 0 .1 0", r.text, r.text, r.text);
        }
    }
    svg_end_path(svg);
}

static void paint_river(Svg *svg, const Plan *plan) {
    int path = way_path(svg, plan, LABEL(GROUND_WATER));
    if (path == NOT_FOUND) {
        return;
    }
    end_with_rings(svg, plan, SITE_POND, -RIVER_RADIUS);
    svg_stroke(svg, path, "{shade}", 23, "opacity='.4'");
    svg_stroke(svg, path, "{bank}", 2 * RIVER_RADIUS, "");
    svg_stroke(svg, path, "#4d8aa6", 15.6, "");
    svg_stroke(svg, path, "{shallows}", 14.4, "");
    svg_stroke(svg, path, "{water}", 11, "");
    for (const Site *site = plan->sites; site < plan->sites + plan->site_count; site++) {
        if (site->type == SITE_POND) {
            svg_disc(svg, site->at, site->radius - 6, "fill='{water}'");
        }
    }
    svg_stroke(svg, path, "#2f86c4", 5.5, "opacity='.3'");
    svg_stroke(svg, path, "#fff", 0.7, "stroke-dasharray='0 9 6 14 3 3' x='2' y='2' opacity='.8'");
    svg_stroke(svg, path, "#fff", 0.7,
               "stroke-dasharray='0 20 4 2 1 4' x='-2' y='-2' opacity='.8'");
}

static void paint_roads(Svg *svg, const Plan *plan) {
    int path = way_path(svg, plan, plan->roads);
    if (path != NOT_FOUND) {
        end_with_rings(svg, plan, SITE_ROUNDABOUT, ROAD_RADIUS - 1);
        svg_stroke(svg, path, "{shade}", 14, "opacity='.35'");
        svg_stroke(svg, path, "{verge}", 2 * ROAD_RADIUS - 0.6, "");
        svg_stroke(svg, path, "{road}", 8.6, "");
        svg_stroke(svg, path, "#d9bd85", 4.4, "opacity='.55'");
        svg_stroke(svg, path, "{road}", 2.8, "");
        svg_stroke(svg, path, "#bfa16a", 0.9, "stroke-dasharray='0 11 .4 3 0 8' x='1.5' y='1.5'");
    }
}

static void paint_lanes(Svg *svg, const Plan *plan) {
    int path = way_path(svg, plan, LABEL(GROUND_BUILT));
    if (path != NOT_FOUND) {
        svg_end_path(svg);
        svg_stroke(svg, path, "#6c5c4b", 2 * LANE_RADIUS, "");
        svg_stroke(svg, path, "#b9ab95", 4.6, "stroke-dasharray='1.8 .6' stroke-linecap='butt'");
    }
}

void paint_ways(Svg *svg, const Plan *plan) {
    paint_river(svg, plan);
    paint_lanes(svg, plan);
    paint_roads(svg, plan);
}

void paint_hedges(Svg *svg, const Plan *plan) {
    Ground rest = plan->ground;
    int path = NOT_FOUND;
    for (int plot = 0; plot < PLOT_COUNT; plot++) {
        if (rest.labels[plot] == GROUND_HEDGE) {
            Point at = plot_centre(plot);
            path = path == NOT_FOUND ? svg_begin_path(svg) : path;
            svg_step(svg, "M", (Point){at.x + 0.5, at.y + 0.5});
            text_add(svg->out, "h0");
            ground_line(&rest, at, at, 2.9, GROUND_OPEN, LABEL(GROUND_HEDGE));
        }
    }
    if (path != NOT_FOUND) {
        svg_end_path(svg);
        svg_stroke(svg, path, "{hedge}", 5.6, "");
        svg_stroke(svg, path, "{bush}", 3.6, "x='-.3' y='-.5'");
        svg_stroke(svg, path, "{bushlight}", 1.8, "x='-.6' y='-1'");
    }
}

// A deck between stone parapets, along a path that has just been written.
static void paint_deck(Svg *svg, int path, double width, const char *colour) {
    svg_end_path(svg);
    svg_add(svg, "<g stroke-linecap='butt'>");
    svg_stroke(svg, path, "#2b2a33", width + 6, "x='1.2' y='2.4' opacity='.35'");
    svg_stroke(svg, path, "#523524", width + 5.6, "");
    svg_stroke(svg, path, "#b7a488", width + 4.4, "");
    svg_stroke(svg, path, "#e9ddc3", width + 4.4, "stroke-dasharray='2.8 .8'");
    svg_stroke(svg, path, "#7c6248", width + 1, "");
    svg_add(svg, "</g>");
    svg_stroke(svg, path, colour, width, "");
}

void paint_bridges(Svg *svg, const Plan *plan) {
    enum { STEPS = 8 };
    for (const Way *way = plan->ways; way < plan->ways + plan->way_count; way++) {
        if (way->bridge_from < way->bridge_to) {
            int path = svg_begin_path(svg);
            for (int step = 0; step <= STEPS; step++) {
                double t = way->bridge_from + (way->bridge_to - way->bridge_from) * step / STEPS;
                svg_step(svg, step ? " " : "M", curve_at(&way->curve, t).at);
            }
            bool is_water = way->label == GROUND_WATER;
            paint_deck(svg, path, is_water ? 13 : 8.4, is_water ? "{water}" : "{road}");
        }
    }
    for (const Span *span = plan->spans; span < plan->spans + plan->span_count; span++) {
        int path = svg_begin_path(svg);
        Point along = heading_to(span->from, span->to);
        svg_step(svg, "M", point_step(span->from, along, -1.5));
        svg_step(svg, " ", point_step(span->to, along, 1.5));
        paint_deck(svg, path, 2 * SPAN_RADIUS - 0.6,
                   plan->cities & LABEL(span->area) ? "{floor}" : "{grass}");
    }
}

void paint_site_floors(Svg *svg, const Plan *plan) {
    for (const Site *site = plan->sites; site < plan->sites + plan->site_count; site++) {
        static const char *const floors[] = {
            [SITE_VILLAGE] = "yard",    [SITE_COTTAGE] = "yard",     [SITE_FOREST] = "undergrowth",
            [SITE_STATUE] = "green",    [SITE_ROUNDABOUT] = "green", [SITE_POND] = NULL,
            [SITE_MONASTERY] = "close", [SITE_GARDEN] = "garden",    [SITE_COURT] = "court"};
        if (floors[site->type]) {
            svg_sprite(svg, (Sprite){.name = floors[site->type], site->at, site->radius});
        }
    }
}
