// Finds the cheapest way to join two parts of an area, and claims it.
#include "art_plan.h"

#include <string.h>

typedef struct {
    float cost[PLOT_COUNT];
    int16_t before[PLOT_COUNT];
    uint16_t queue[PLOT_COUNT]; // A ring, which holds no plot twice.
    bool queued[PLOT_COUNT];
    int head, count;
} Search;

// Open ground is cheapest far from everything else, which leaves room for the other fields. A
// footbridge is dear, and dearer still over a building or along the tile's edge.
static float step_cost(const Plan *plan, int plot, Labels free) {
    if (ground_is(&plan->ground, plot, free)) {
        return 1 + 30 / (plan->room.at[plot] * plan->room.at[plot]);
    }
    bool plain = ground_is(&plan->ground, plot,
                           plan->fields | plan->roads | plan->cities | LABEL(GROUND_OPEN) |
                               LABEL(GROUND_WATER) | LABEL(GROUND_MOAT));
    return edge_distance(plot_centre(plot)) < 10 ? 2000 : plain ? 60 : 300;
}

static void offer(Search *search, int plot, int before, float cost) {
    if (cost < search->cost[plot]) {
        search->cost[plot] = cost;
        search->before[plot] = (int16_t)before;
        if (!search->queued[plot]) {
            search->queued[plot] = true;
            search->queue[(search->head + search->count++) % PLOT_COUNT] = (uint16_t)plot;
        }
    }
}

static bool is_goal(const Plan *plan, int plot, int goal, int neighbour) {
    if (goal != NO_PLOT) {
        return plot == goal;
    }
    return edge_distance(plot_centre(plot)) > 8 &&
           ground_touches(&plan->ground, plot, LABEL(neighbour));
}

// Spreads from the plan's region, and gives the goal that is cheapest to reach.
static int search_goal(const Plan *plan, Search *search, Labels free, int goal, int neighbour) {
    for (int plot = 0; plot < PLOT_COUNT; plot++) {
        search->cost[plot] = INFINITY;
    }
    for (int i = 0; i < plan->region.count; i++) {
        offer(search, plan->region.plots[i], NO_PLOT, 0);
    }
    int found = NO_PLOT;
    for (; search->count > 0; search->count--, search->head = (search->head + 1) % PLOT_COUNT) {
        int plot = search->queue[search->head];
        if (found == NO_PLOT || search->cost[plot] < search->cost[found]) {
            found = is_goal(plan, plot, goal, neighbour) ? plot : found;
            for (int side = 0; side < 4; side++) {
                int next = plot_beside(plot, side);
                if (next != NO_PLOT) {
                    offer(search, next, plot, search->cost[plot] + step_cost(plan, next, free));
                }
            }
        }
        search->queued[plot] = false;
    }
    return found;
}

static void add_span(Plan *plan, Span span, Labels spared) {
    if (plan->span_count == MAX_SPANS) {
        return;
    }
    plan->spans[plan->span_count++] = span;
    // Its parapets keep it from touching what it crosses.
    ground_line(&plan->ground, span.from, span.to, SPAN_RADIUS + 1.5, GROUND_BUILT,
                ~(LABEL(span.area) | LABEL(GROUND_OPEN) | spared));
    ground_line(&plan->ground, span.from, span.to, SPAN_RADIUS, span.area, ~spared);
}

static void claim_path(Plan *plan, const Search *search, int end, int area, Labels free,
                       Labels spared) {
    const Ground before = plan->ground;
    int landing = end; // Where the path last stood on free ground.
    bool aloft = false;
    for (int plot = end; plot != NO_PLOT; plot = search->before[plot]) {
        Point here = plot_centre(plot);
        if (!ground_is(&before, plot, free)) {
            aloft = true;
            continue;
        }
        if (aloft) {
            add_span(plan, (Span){plot_centre(landing), here, area}, spared);
        }
        ground_line(&plan->ground, here, here, 3.5, area, LABEL(GROUND_OPEN) & free);
        landing = plot;
        aloft = false;
    }
}

void plan_link(Plan *plan, int start, int goal, int neighbour) {
    int area = plan->ground.labels[start];
    ground_flood(&plan->ground, start, LABEL(area), &plan->region);
    for (int i = 0; i < plan->region.count; i++) {
        if (is_goal(plan, plan->region.plots[i], goal, neighbour)) {
            return;
        }
    }
    Labels free = LABEL(area) | (plan->fields & LABEL(area) ? LABEL(GROUND_OPEN) : 0);
    Labels spared = goal == NO_PLOT ? LABEL(neighbour) : 0;
    ground_room(&plan->ground, free | spared, &plan->room);
    Search search;
    memset(&search, 0, sizeof search);
    int end = search_goal(plan, &search, free, goal, neighbour);
    claim_path(plan, &search, end, area, free, spared);
}
