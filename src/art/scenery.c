// Sets out towers, houses and trees. They are placed at rotation 0 by the discs that they fill, so
// they keep clear of roads, symbols and standing points however the tile is turned.
#include "art_paint.h"

#include <string.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))

static const char *const roofs[] = {"#cf5536", "#e0733d", "#b84531", "#cf5536",
                                    "#e0733d", "#c4643c", "#5379a8"};
static const char *const thatch = "#dcae4e";

static Sprite *add(Scenery *scenery, const char *name, Point at, double radius) {
    Sprite *sprite = &scenery->props[scenery->count];
    scenery->count += scenery->count < MAX_PROPS - 1; // The last one is never painted.
    *sprite = (Sprite){.name = name, .at = at, .radius = radius};
    return sprite;
}

// Whether a disc keeps clear of the marks, and overlaps other props by no more than it may.
static bool is_free(const Scenery *scenery, const Plan *plan, Point at, double radius,
                    double spacing) {
    for (const Mark *mark = plan->marks; mark < plan->marks + plan->mark_count; mark++) {
        double kept = mark->type == MARK_STAND ? 4 : 0.72 * mark->size;
        if (point_distance(at, mark->at) < kept + 0.7 * radius) {
            return false;
        }
    }
    for (const Sprite *prop = scenery->props; prop < scenery->props + scenery->count; prop++) {
        if (point_distance(at, prop->at) < spacing * (radius + prop->radius)) {
            return false;
        }
    }
    return true;
}

static bool near_crossing(const Plan *plan, Point at) {
    for (const Span *span = plan->spans; span < plan->spans + plan->span_count; span++) {
        if (segment_distance(at, span->from, span->to) < 10) {
            return true;
        }
    }
    return false;
}

static void add_towers(Scenery *scenery, Plan *plan) {
    for (int gate = 0; gate < plan->gate_count; gate++) {
        add(scenery, "gate", plan->gates[gate], 10.5)->fill = roofs[0];
    }
    ground_room(&plan->ground, ~(plan->roads | LABEL(GROUND_WATER)), &plan->room);
    for (const Rim *rim = plan->rims; rim < plan->rims + plan->rim_count; rim++) {
        static const double places[][3] = {{0.3, 0.7}, {0.5, 0.22, 0.78}, {0.31, 0.69}};
        for (int i = 0; i < 3 && rim->is_wall; i++) {
            Point at = curve_at(&rim->curve, places[rim->sides - 1][i]).at;
            if (room_within(&plan->room, plot_at(at)) > 8 && !near_crossing(plan, at) &&
                is_free(scenery, plan, at, 6, 1.1)) {
                add(scenery, "tower", at, 8.6)->fill = roofs[rim->sides == 2 && i == 0 ? 6 : 0];
            }
        }
    }
}

static Point dart(Plan *plan) {
    return plot_centre(rng_below(&plan->rng, PLOT_COUNT));
}

static void add_houses(Scenery *scenery, Plan *plan) {
    static const char *const houses[] = {"house", "house", "townhouse", "townhouse", "hall"};
    for (int city = 0; city < plan->kind->area_count; city++) {
        if (!(plan->cities & LABEL(city))) {
            continue;
        }
        ground_room(&plan->ground, LABEL(city), &plan->room);
        for (int i = 0; i < 1500; i++) {
            Point at = dart(plan);
            double radius = i < 700 ? 9 : 7;
            if (edge_distance(at) > 0.92 * radius && plan->room.at[plot_at(at)] > radius + 0.5 &&
                !near_crossing(plan, at) && is_free(scenery, plan, at, radius, 0.62)) {
                Sprite *house = add(scenery, houses[rng_below(&plan->rng, 5)], at, radius);
                house->fill = roofs[rng_below(&plan->rng, COUNT(roofs))];
                house->mirrored = rng_below(&plan->rng, 3) == 0;
            }
        }
    }
}

// Props evenly spaced on a circle about a site.
static void add_ring(Scenery *scenery, const Site *site, const char *name, int count,
                     double distance, double radius) {
    for (int i = 0; i < count; i++) {
        Point out = heading_veered((Point){1, 0}, 40 + 360.0 * i / count);
        Sprite *prop = add(scenery, name, point_step(site->at, out, distance * site->radius),
                           radius * site->radius);
        prop->mirrored = site->type == SITE_VILLAGE && i % 2;
        prop->fill = site->type != SITE_VILLAGE ? NULL : i % 3 ? roofs[i] : thatch;
    }
}

static void add_site(Scenery *scenery, const Site *site, Season season) {
    switch (site->type) {
    case SITE_VILLAGE:
        add_ring(scenery, site, "house", 4, 0.62, 0.52);
        add(scenery, "townhouse", site->at, 0.5 * site->radius)->fill = roofs[6];
        break;
    case SITE_COTTAGE:
        add(scenery, "house", site->at, site->radius)->fill = thatch;
        break;
    case SITE_FOREST:
        add_ring(scenery, site, "pine", 9, 0.72, 0.42);
        add_ring(scenery, site, "pine", 3, 0.28, 0.48);
        break;
    case SITE_STATUE:
    case SITE_ROUNDABOUT:
        add(scenery, season == SEASON_WINTER ? "snowman" : "picture-statue", site->at,
            fmin(1.3 * site->radius, 19));
        break;
    case SITE_POND:
        add(scenery, "lilies", site->at, 0.7 * site->radius);
        break;
    case SITE_MONASTERY:
        add(scenery, "monastery", site->at, 1.05 * site->radius);
        break;
    case SITE_GARDEN:
    case SITE_COURT:
        break;
    }
}

// Up to `most` plants in the fields; each but the first within `huddle` of the one before.
static void add_plants(Scenery *scenery, Plan *plan, const char *name, double radius, int most,
                       double huddle) {
    int first = scenery->count;
    for (int i = 0; i < 60 * most && scenery->count < first + most; i++) {
        Point at = dart(plan);
        if (scenery->count > first) {
            Point away = heading_veered((Point){1, 0}, plan_whim(plan, 180));
            at = point_step(scenery->props[scenery->count - 1].at, away, huddle);
        }
        double size = round(radius + plan_whim(plan, radius / 5));
        if (edge_distance(at) > size && plan->room.at[plot_at(at)] > size + 1.5 &&
            !near_crossing(plan, at) &&
            is_free(scenery, plan, at, size + 3, scenery->count > first ? 0.45 : 1)) {
            add(scenery, name, at, size);
        }
    }
}

void scenery_make(Scenery *scenery, Plan *plan, Season season) {
    scenery->count = 0;
    for (int site = 0; site < plan->site_count; site++) {
        add_site(scenery, &plan->sites[site], season);
    }
    add_towers(scenery, plan);
    add_houses(scenery, plan);
    ground_room(&plan->ground, plan->fields, &plan->room);
    const char *tree = season == SEASON_WINTER ? "pine" : "tree";
    add_plants(scenery, plan, tree, 8.5, 2 + rng_below(&plan->rng, 2), 9.5);
    if (season != SEASON_WINTER && rng_below(&plan->rng, 3) == 0) {
        add_plants(scenery, plan, "crop", 12, 1, 0);
    }
    add_plants(scenery, plan, rng_below(&plan->rng, 2) ? "poplar" : tree, 7.5, 2, 7.5);
    add_plants(scenery, plan, "bush", 4.5, 2, 6);
    add_plants(scenery, plan, "bush", 4, 1, 0);
    add_plants(scenery, plan, rng_below(&plan->rng, 2) ? "rocks" : "haystack", 4.5, 1, 0);
}

static bool is_behind_wall(const Svg *svg, const Plan *plan, const Sprite *prop) {
    Point down = side_mouth((SIDE_N - svg->rotation) & 3).heading;
    bool is_house = prop->fill && strcmp(prop->name, "tower") != 0 && strcmp(prop->name, "gate");
    Labels own = LABEL(plan->ground.labels[plot_at(prop->at)]);
    return is_house && plan->cities & own &&
           !ground_is(&plan->ground, plot_at(point_step(prop->at, down, 19)), own);
}

static double depth(const Svg *svg, const Sprite *prop) {
    return point_turned(prop->at, svg->rotation).y + 0.7 * prop->radius;
}

void scenery_paint(Svg *svg, const Scenery *scenery, const Plan *plan, bool behind_walls) {
    const Sprite *order[MAX_PROPS];
    int count = 0;
    for (const Sprite *prop = scenery->props; prop < scenery->props + scenery->count; prop++) {
        if (is_behind_wall(svg, plan, prop) == behind_walls) {
            int place = count++;
            for (; place > 0 && depth(svg, order[place - 1]) > depth(svg, prop); place--) {
                order[place] = order[place - 1];
            }
            order[place] = prop;
        }
    }
    for (int i = 0; i < count; i++) {
        svg_sprite(svg, *order[i]);
    }
}
