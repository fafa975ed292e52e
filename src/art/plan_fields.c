// Shares the open ground among the fields, so that it agrees with the data whatever was drawn so
// far. A hedge parts two fields that nothing else parts, a moat keeps a field from a city that it
// does not border, and a footbridge joins what something else has cut off.
#include "art_plan.h"

enum { MOAT_WIDTH = 4 };

static void seed_edges(Plan *plan) {
    for (int half = 0; half < 8; half++) {
        int field = plan_field_on(plan, half);
        for (int i = 0; i < GROUND_SIZE / 2 && field != NO_AREA; i++) {
            int plot = plot_at(point_turned((Point){(half & 1) * 50 + i + 0.5, 0.5}, half / 2));
            if (plan->ground.labels[plot] == GROUND_OPEN) {
                plan->ground.labels[plot] = (uint8_t)field;
            }
        }
    }
}

// The fields that have a foothold in the open ground around a plot, which it leaves in the region.
static Labels claimants(Plan *plan, int plot) {
    ground_flood(&plan->ground, plot, plan->fields | LABEL(GROUND_OPEN), &plan->region);
    Labels labels = 0;
    for (int i = 0; i < plan->region.count; i++) {
        labels |= LABEL(plan->ground.labels[plan->region.plots[i]]);
    }
    return labels & plan->fields;
}

static void fill_region(Plan *plan, int label) {
    for (int i = 0; i < plan->region.count; i++) {
        plan->ground.labels[plan->region.plots[i]] = (uint8_t)label;
    }
}

// Calls each stretch of open ground that no field reaches a moat.
static void flood_unclaimed(Plan *plan) {
    bool seen[PLOT_COUNT] = {false};
    for (int plot = 0; plot < PLOT_COUNT; plot++) {
        if (plan->ground.labels[plot] != GROUND_OPEN || seen[plot]) {
            continue;
        }
        if (!claimants(plan, plot)) {
            // A sliver where two walls close in is too small to matter.
            fill_region(plan, plan->region.count > 30 ? GROUND_MOAT : GROUND_BUILT);
        }
        for (int i = 0; i < plan->region.count; i++) {
            seen[plan->region.plots[i]] = true;
        }
    }
}

// An inner field takes the ground that is left over, or else a clearing in a field or a city.
static int seed_inner(Plan *plan, int field) {
    Site site = plan_find_site(plan, LABEL(GROUND_MOAT), NULL, TILE_CENTRE, 20);
    if (site.radius > 0) {
        ground_flood(&plan->ground, plot_at(site.at), LABEL(GROUND_MOAT), &plan->region);
        fill_region(plan, field);
        return plot_at(site.at);
    }
    site = plan_find_site(plan, LABEL(GROUND_OPEN), NULL, TILE_CENTRE, 14);
    Site court = plan_find_site(plan, plan->cities, NULL, TILE_CENTRE, 16);
    if (site.radius < 4 && court.radius > site.radius) {
        court.type = SITE_COURT;
        plan_add_site(plan, court, field);
        return plot_at(court.at);
    }
    ground_line(&plan->ground, site.at, site.at, fmax(site.radius - 2, 5), field, ALL_LABELS);
    return plot_at(site.at);
}

static void fill_uncontested(Plan *plan) {
    for (int field = 0; field < plan->kind->area_count; field++) {
        if (plan->fields & LABEL(field) && claimants(plan, plan->homes[field]) == LABEL(field)) {
            fill_region(plan, field);
        }
    }
}

Labels plan_strange_cities(const Plan *plan, int area) {
    Labels strangers = 0;
    for (int city = 0; city < plan->kind->area_count; city++) {
        strangers |= plan_borders(plan, area, city) ? 0 : LABEL(city);
    }
    return strangers & plan->cities;
}

static void dig_moats(Plan *plan) {
    Labels strangers[MAX_AREAS];
    for (int area = 0; area < plan->kind->area_count; area++) {
        strangers[area] = plan_strange_cities(plan, area);
    }
    const Ground before = plan->ground;
    for (int plot = 0; plot < PLOT_COUNT; plot++) {
        int field = before.labels[plot];
        if (plan->fields & LABEL(field) && ground_touches(&before, plot, strangers[field])) {
            Point at = plot_centre(plot);
            ground_line(&plan->ground, at, at, MOAT_WIDTH, GROUND_MOAT, LABEL(field));
        }
    }
}

// Each open plot goes to the nearest field.
static void grow(Plan *plan) {
    uint16_t *queue = plan->region.plots;
    int count = 0;
    for (int plot = 0; plot < PLOT_COUNT; plot++) {
        if (ground_is(&plan->ground, plot, plan->fields)) {
            queue[count++] = (uint16_t)plot;
        }
    }
    for (int next = 0; next < count; next++) {
        for (int side = 0; side < 4; side++) {
            int plot = plot_beside(queue[next], side);
            if (ground_is(&plan->ground, plot, LABEL(GROUND_OPEN))) {
                plan->ground.labels[plot] = plan->ground.labels[queue[next]];
                queue[count++] = (uint16_t)plot;
            }
        }
    }
}

static void plant_hedges(Plan *plan) {
    const Ground before = plan->ground;
    for (int plot = 0; plot < PLOT_COUNT; plot++) {
        Labels own = LABEL(before.labels[plot]);
        if (plan->fields & own && ground_touches(&before, plot, plan->fields & ~own)) {
            plan->ground.labels[plot] = GROUND_HEDGE;
        }
    }
}

// A plot that is sure to be a field's or a city's.
static int find_home(Plan *plan, int index) {
    const Area *area = &plan->kind->areas[index];
    for (int half = 0; half < 8; half++) {
        if (plan_has_half(plan, area, half)) {
            return half_plot(half);
        }
    }
    return area->type == AREA_FIELD ? seed_inner(plan, index) : NO_PLOT;
}

void plan_fields(Plan *plan) {
    int count = plan->kind->area_count;
    seed_edges(plan);
    flood_unclaimed(plan);
    for (int area = 0; area < count; area++) {
        plan->homes[area] = find_home(plan, area);
    }
    fill_uncontested(plan);
    dig_moats(plan);
    for (int i = 0; i < count; i++) {
        int area = (i + plan->attempt) % count; // Whichever goes first gets the easiest way.
        if (plan->homes[area] != NO_PLOT) {
            plan_link(plan, area);
        }
    }
    grow(plan);
    plant_hedges(plan);
    dig_moats(plan);
}
