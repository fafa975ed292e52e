// Sets out towers, houses and trees. They are placed at rotation 0 by the discs that they fill, so
// they keep clear of roads, symbols and standing points however the tile is turned.
#include "art_paint.h"

#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))

static const char *const roofs[] = {"#d4593a", "#e57c42", "#bf4a35",
                                    "#dc6a3e", "#c9683f", "#a9553f"};
static const char *const homes[] = {"house", "townhouse", "hall", "house", "townhouse"};
static const char *const thatch = "#dcae4e";

static Sprite *add(Scenery *scenery, const char *name, Point at, double radius) {
    Sprite *sprite = &scenery->props[scenery->count];
    if (scenery->count < MAX_PROPS - 1) { // The last place takes any more, and is never painted.
        scenery->count++;
    }
    *sprite = (Sprite){.name = name, .at = at, .radius = radius};
    return sprite;
}

// Whether a disc keeps clear of the marks, and overlaps other props by no more than it may.
static bool is_free(const Scenery *scenery, const Plan *plan, Point at, double radius,
                    double spacing) {
    for (const Mark *mark = plan->marks; mark < plan->marks + plan->mark_count; mark++) {
        double kept = mark->type == MARK_STAND ? 5 : 0.72 * mark->size;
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

// Whether a prop here would hide a bridge or the course of a tunnel.
static bool near_crossing(const Plan *plan, Point at) {
    if (plan->crossing.exists && point_distance(at, plan->crossing.at) < 30) {
        return true;
    }
    for (const Portal *portal = plan->portals; portal < plan->portals + plan->portal_count;
         portal++) {
        if (segment_distance(at, portal->at, portal_passage(plan, portal).points[0]) < 12) {
            return true;
        }
    }
    for (const Span *span = plan->spans; span < plan->spans + plan->span_count; span++) {
        if (segment_distance(at, span->from, span->to) < 10) {
            return true;
        }
    }
    return false;
}

static void add_towers(Scenery *scenery, Plan *plan) {
    for (int gate = 0; gate < plan->gate_count; gate++) {
        add(scenery, "gate", plan->gates[gate], plan->way_count > 3 ? 9.5 : 12);
    }
    for (int corner = 0; corner < 4 && plan->crossing.exists; corner++) {
        add(scenery, "tower", crossing_corner(&plan->crossing, corner), 8);
    }
    ground_room(&plan->ground, ~(plan->roads | LABEL(GROUND_WATER)), &plan->room);
    for (const Rim *rim = plan->rims; rim < plan->rims + plan->rim_count; rim++) {
        static const double places[][3] = {{0.3, 0.7}, {0.5, 0.21, 0.79}, {0.3, 0.7}};
        for (int i = 0; i < 3 && rim->type == RIM_WALL && rim->sides > 0; i++) {
            Point at = curve_at(&rim->curve, places[rim->sides - 1][i]).at;
            if (room_within(&plan->room, plot_at(at)) > 8 && !near_crossing(plan, at) &&
                is_free(scenery, plan, at, 6, 1.25)) {
                add(scenery, rim->sides == 2 && i == 0 ? "keep" : "tower", at, 10);
            }
        }
    }
}

static Point dart(Plan *plan) {
    return plot_centre(rng_below(&plan->rng, PLOT_COUNT));
}

static bool fits_in_city(const Scenery *scenery, const Plan *plan, Point at, double radius,
                         double spacing) {
    return edge_distance(at) > 0.95 * radius && plan->room.at[plot_at(at)] > 0.6 * radius + 4.5 &&
           !near_crossing(plan, at) && is_free(scenery, plan, at, radius, spacing);
}

// A few houses that lean on each other, with streets between them and the other quarters.
static void add_quarter(Scenery *scenery, Plan *plan, Point middle, double radius) {
    int first = scenery->count;
    for (int i = 0; i < 24 && scenery->count < first + 4; i++) {
        Point away = heading_veered((Point){1, 0}, plan_whim(plan, 180));
        Point at = point_step(middle, away, i ? 1.2 * radius : 0);
        double size = i ? round(0.9 * radius + plan_whim(plan, 1)) : radius;
        int count = scenery->count;
        scenery->count = first;
        bool keeps_street = fits_in_city(scenery, plan, at, size, 0.78);
        scenery->count = count;
        if (keeps_street && is_free(scenery, plan, at, size, 0.56)) {
            Sprite *house = add(scenery, homes[rng_below(&plan->rng, COUNT(homes))], at, size);
            house->fill = roofs[rng_below(&plan->rng, COUNT(roofs))];
            house->mirrored = rng_below(&plan->rng, 3) == 0;
        }
    }
}

// Quarters are tried at random places: large houses far apart first, then smaller ones between
// them.
static void add_houses(Scenery *scenery, Plan *plan) {
    enum { FEWEST_HOUSES = 4 };
    static const struct {
        int tries;
        double radius, spacing;
        bool only_fills; // A town that has had no room for larger houses.
    } passes[] = {{500, 12, 0.95, false}, {1000, 9.5, 0.8, false}, {1500, 7.5, 0.62, true}};
    int first = scenery->count;
    for (int pass = 0; pass < COUNT(passes); pass++) {
        double radius = passes[pass].radius;
        for (int i = 0; i < passes[pass].tries; i++) {
            Point at = dart(plan);
            bool is_wanted = !passes[pass].only_fills || scenery->count - first < FEWEST_HOUSES;
            if (is_wanted && fits_in_city(scenery, plan, at, radius, passes[pass].spacing)) {
                add_quarter(scenery, plan, at, radius);
            }
        }
    }
}

static void add_town(Scenery *scenery, Plan *plan, int city) {
    enum { HOUSES_AN_EXTRA = 4, EXTRA_TRIES = 300 };
    static const char *const extras[] = {"poplar", "stall", "poplar", "well"};
    ground_room(&plan->ground, LABEL(city), &plan->room);
    int first = scenery->count;
    add_houses(scenery, plan);
    int most = (scenery->count - first + HOUSES_AN_EXTRA / 2) / HOUSES_AN_EXTRA;
    int start = rng_below(&plan->rng, COUNT(extras));
    for (int i = 0, count = 0; i < EXTRA_TRIES && count < most; i++) {
        Point at = dart(plan);
        if (fits_in_city(scenery, plan, at, 5.5, 0.8)) {
            add(scenery, extras[(start + count++) % COUNT(extras)], at, 6);
        }
    }
}

// Props about a site, near a circle of `distance` times its radius. `names` are used in turn.
static void add_ring(Scenery *scenery, Plan *plan, const Site *site, const char *const names[3],
                     int count, double distance, double radius) {
    double start = plan_whim(plan, 180);
    for (int i = 0; i < count; i++) {
        Point out = heading_veered((Point){1, 0}, start + 360.0 * i / count);
        Point at = point_step(site->at, out, (distance + plan_whim(plan, 0.07)) * site->radius);
        Sprite *prop =
            add(scenery, names[i % 3], at, (radius + plan_whim(plan, 0.04)) * site->radius);
        if (site->type == SITE_VILLAGE) {
            prop->fill = i == 0 ? thatch : roofs[i];
        }
    }
}

static void add_site(Scenery *scenery, Plan *plan, const Site *site, Season season,
                     bool is_source) {
    static const char *const woods[3] = {"pine", "pine", "tree"};
    switch (site->type) {
    case SITE_VILLAGE:
        add_ring(scenery, plan, site, homes, 3, 0.56, 0.66);
        break;
    case SITE_COTTAGE:
        add(scenery, "house", site->at, site->radius)->fill = thatch;
        break;
    case SITE_FOREST:
        add_ring(scenery, plan, site, woods, 8, 0.68, 0.44);
        add_ring(scenery, plan, site, woods, 2, 0.22, 0.56);
        break;
    case SITE_STATUE:
    case SITE_ROUNDABOUT:
        add(scenery, season == SEASON_WINTER ? "snowman" : "picture-statue", site->at,
            fmin(1.45 * site->radius, 19));
        break;
    case SITE_POND:
        add(scenery, is_source ? "spring" : "swan", site->at,
            is_source ? 0.95 * site->radius : 0.8 * (site->radius - 4));
        break;
    case SITE_MONASTERY:
        add(scenery, "monastery", site->at, 1.08 * site->radius);
        break;
    case SITE_GARDEN:
    case SITE_COURT:
        break;
    }
}

// Up to `most` plants in the fields; the others stand `huddle` from the first.
static void add_plants(Scenery *scenery, Plan *plan, const char *name, double radius, int most,
                       double huddle) {
    int first = scenery->count;
    for (int i = 0; i < 60 * most && scenery->count < first + most; i++) {
        Point at = dart(plan);
        bool joins_first = scenery->count > first;
        if (joins_first) {
            Point away = heading_veered((Point){1, 0}, plan_whim(plan, 180));
            at = point_step(scenery->props[first].at, away, huddle);
        }
        double size = round(radius + plan_whim(plan, radius / 5));
        double spacing = joins_first ? 0.45 : 0.9;
        bool has_room = edge_distance(at) > size && plan->room.at[plot_at(at)] > size + 3.5;
        if (has_room && !near_crossing(plan, at) && is_free(scenery, plan, at, size + 3, spacing)) {
            add(scenery, name, at, size);
        }
    }
}

static void add_reeds(Scenery *scenery, Plan *plan) {
    for (int i = 0; i < 4 && plan->kind->river; i++) {
        const Way *way = &plan->ways[rng_below(&plan->rng, plan->way_count)];
        Pose pose = curve_at(&way->curve, 0.5 + plan_whim(plan, 0.4));
        Point at = point_step(pose.at, heading_right(pose.heading), i % 2 ? 10 : -10);
        if (way->label == GROUND_WATER && way->bridge_to == 0 &&
            room_within(&plan->room, plot_at(at)) > 6 && is_free(scenery, plan, at, 5, 1)) {
            add(scenery, i < 3 ? "reeds" : "rocks", at, i < 3 ? 5 : 3.5);
        }
    }
}

static void add_countryside(Scenery *scenery, Plan *plan, Season season) {
    static const char *const crops[] = {"wheat", "vines", "lavender", "blooms", "blooms"};
    const char *tree = season == SEASON_WINTER ? "pine" : "tree";
    ground_room(&plan->ground, plan->fields | LABEL(GROUND_WATER), &plan->room);
    add_reeds(scenery, plan);
    ground_room(&plan->ground, plan->fields, &plan->room);
    add_plants(scenery, plan, tree, 9, 2 + rng_below(&plan->rng, 3), 10.5);
    // Beside hills and vineyards, which score, a knoll or rows of crops would pass for another.
    bool is_bare = tile_shows(plan->kind, PICTURE_HILL) || tile_shows(plan->kind, PICTURE_VINEYARD);
    add_plants(scenery, plan, "knoll", 14, rng_below(&plan->rng, 3) > 0 && !is_bare, 0);
    int crop = rng_below(&plan->rng, 2 * COUNT(crops));
    if (season != SEASON_WINTER && !is_bare && crop < COUNT(crops)) {
        add_plants(scenery, plan, crops[crop], 12, 1, 0);
    }
    add_plants(scenery, plan, rng_below(&plan->rng, 2) ? "poplar" : tree, 7.5, 2, 7.5);
    add_plants(scenery, plan, "bush", 4.5, 2, 6);
    // Drawn in two statements, since compilers differ in the order of a call's arguments.
    int count = rng_below(&plan->rng, 2);
    add_plants(scenery, plan, rng_below(&plan->rng, 3) ? "rocks" : "haystack", 4.5, count, 0);
}

void scenery_make(Scenery *scenery, Plan *plan, Season season, bool is_source) {
    scenery->count = 0;
    for (int site = 0; site < plan->site_count; site++) {
        add_site(scenery, plan, &plan->sites[site], season, is_source);
    }
    for (const Mark *mark = plan->marks; mark < plan->marks + plan->mark_count; mark++) {
        if (mark->type == MARK_PICTURE && mark->index == PICTURE_FOREST) {
            add_site(scenery, plan, &(Site){SITE_FOREST, mark->at, 0.85 * mark->size}, season,
                     false);
        }
    }
    add_towers(scenery, plan);
    scenery->town = scenery->count;
    for (int city = 0; city < plan->kind->area_count; city++) {
        if (plan->cities & LABEL(city)) {
            add_town(scenery, plan, city);
        }
    }
    add_countryside(scenery, plan, season);
}

static bool is_behind_wall(const Svg *svg, const Scenery *scenery, const Plan *plan,
                           const Sprite *prop) {
    Labels own = LABEL(plan->ground.labels[plot_at(prop->at)]);
    return prop >= scenery->props + scenery->town && plan->cities & own &&
           !ground_is(&plan->ground, plot_at(point_step(prop->at, svg_up(svg), -19)), own);
}

static double depth(const Svg *svg, const Sprite *prop) {
    return point_turned(prop->at, svg->rotation).y + 0.7 * prop->radius;
}

void scenery_paint(Svg *svg, const Scenery *scenery, const Plan *plan, bool behind_walls) {
    const Sprite *order[MAX_PROPS];
    int count = 0;
    for (const Sprite *prop = scenery->props; prop < scenery->props + scenery->count; prop++) {
        if (is_behind_wall(svg, scenery, plan, prop) == behind_walls) {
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
