// Places the figures' standing points and the symbols. Each in turn moves to the best place that
// the others leave it, and after a few rounds shrinks until it overlaps nothing.
#include "art_plan.h"

#include <string.h>

enum { ROUNDS = 3, STRIDE = 2 };

#define STAND_SIZE 6.0 // However crowded a tile is, symbols keep this far from a standing point.
#define CLOISTER_STAND 0.88    // Of the radius, from the middle.
#define SMALLEST_CLOISTER 16.0 // Any smaller, and a figure covers it wherever it stands.

// The room that a mark wants: a figure's in all, and the others' beyond their radius.
#define FIGURE_ROOM 17.0
#define PICTURE_MARGIN 3.0
#define SYMBOL_MARGIN 1.0
#define LEAST_ROOM 2.0

// How far an inn or a sign keeps from its road, as a share of its radius.
#define OFFSET_OVER_ROAD 0.65
#define OFFSET_BESIDE_ROAD 0.9

// The costs of a place. Only their ratios matter.
#define SLIGHT_CRAMP_COST 0.5
#define TIGHT_CRAMP_COST 4.0
#define ROAD_CRAMP_COST 6.0
#define NO_ROOM_COST 100.0
#define PICTURE_IN_CITY_COST 0.8
#define INN_OVER_ROAD_COST 1.5

// The costs of each unit of distance from where a mark wishes to be.
#define ROAD_OFFSET_COST 0.125
#define PICTURE_PULL 0.0005
#define AREA_PULL 0.002
#define LARGE_MARK_PULL 0.03
#define LARGE_MARK 20.0 // A radius that only a cathedral and a volcano exceed.

static void add_marks(Plan *plan, Mark mark, int count) {
    for (int i = 0; i < count && plan->mark_count < MAX_MARKS; i++) {
        mark.at = (Point){-1000, -1000}; // Out of the way until it is placed.
        plan->marks[plan->mark_count++] = mark;
    }
}

static void add_sprites(Plan *plan, const char *sprite, int area, double radius, int count) {
    add_marks(plan, (Mark){.type = MARK_SPRITE, .sprite = sprite, .area = area, .radius = radius},
              count);
}

static void list_symbols(Plan *plan, int index) {
    const Area *area = &plan->kind->areas[index];
    bool is_city = area->type == AREA_CITY;
    add_sprites(plan, is_city ? "cathedral" : "inn", index, is_city ? 30 : 16, area->boosted);
    add_sprites(plan, is_city ? "pennant" : "arms", index, is_city ? 13 : 11, area->shields);
    add_sprites(plan, "princess", index, 14, area->princess);
    for (int good = 0; good < GOOD_COUNT; good++) {
        add_sprites(plan, good_name(good), index, 12.5, area->goods[good]);
    }
    for (int i = 0; i < area->treasure_count; i++) {
        Mark mark = {.type = MARK_TREASURE, .index = area->treasures[i], .area = index};
        mark.radius = 12.5;
        add_marks(plan, mark, 1);
    }
}

static double picture_radius(int picture) {
    static const double radii[PICTURE_BUILTIN_COUNT] = {
        [PICTURE_HIGHWAYMEN] = 12, [PICTURE_ANIMAL] = 14,  [PICTURE_STATUE] = 14,
        [PICTURE_FOREST] = 14,     [PICTURE_VOLCANO] = 24, [PICTURE_DRAGON] = 15,
        [PICTURE_PORTAL] = 15,     [PICTURE_TOWER] = 16,   [PICTURE_HILL] = 20,
        [PICTURE_VINEYARD] = 18};
    return picture < PICTURE_BUILTIN_COUNT ? radii[picture] : 7;
}

static void list_pictures(Plan *plan, int first, int end) {
    for (int picture = first; picture < end; picture++) {
        Mark mark = {.type = MARK_PICTURE, .index = picture, .area = NO_AREA};
        mark.radius = picture_radius(picture);
        add_marks(plan, mark, (int)((plan->kind->pictures & ~plan->sited) >> picture & 1));
    }
}

static bool is_roadside(const Plan *plan, const Mark *mark) {
    return mark->type != MARK_STAND && mark->area != NO_AREA && plan->roads & LABEL(mark->area);
}

static Point area_middle(const Plan *plan, int area) {
    Point sum = {0, 0};
    int count = 0;
    for (int plot = 0; plot < PLOT_COUNT; plot++) {
        if (plan->ground.labels[plot] == area) {
            sum = point_step(sum, plot_centre(plot), 1);
            count++;
        }
    }
    return count ? (Point){sum.x / count, sum.y / count} : TILE_CENTRE;
}

static double nearness(Point a, Point b, double reach) {
    return clamped(1 - point_distance(a, b) / reach, 0, 1);
}

// How badly a mark would overlap the others, or hide a gate, a tunnel's course or a crossing.
static double crowding(const Plan *plan, const Mark *mark, Point at) {
    double sum = 0;
    for (const Mark *other = plan->marks; other < plan->marks + plan->mark_count; other++) {
        // A symbol must stay clear of a whole figure; two figures may stand closer than that.
        bool both_stands = mark->type == MARK_STAND && other->type == MARK_STAND;
        double reach = both_stands ? 26 : mark->radius + other->radius;
        if (other != mark && fabs(at.x - other->at.x) < reach) {
            double overlap = nearness(at, other->at, reach);
            sum += overlap * (0.5 + 3 * overlap);
        }
    }
    for (int gate = 0; gate < plan->gate_count; gate++) {
        sum += 1.5 * nearness(at, plan->gates[gate], fmin(mark->radius, 14) + 8);
    }
    if (plan->portal_count > 0) {
        sum += 1.5 * nearness(at, TILE_CENTRE, mark->radius + 8);
    }
    if (plan->crossing.exists) {
        sum += 3 * nearness(at, plan->crossing.at, mark->radius + CROSSING_HALF_LENGTH);
    }
    return sum;
}

// How unclear it would be which road a figure stands on, or what that road ends at.
static double road_doubt(const Plan *plan, Point at) {
    double sum = clamped(1 - edge_distance(at) / 14, 0, 1);
    for (const Site *site = plan->sites; site < plan->sites + plan->site_count; site++) {
        sum += 2 * nearness(at, site->at, site->radius + 14);
    }
    for (int portal = 0; portal < plan->portal_count; portal++) {
        sum += 2 * nearness(at, portal_arch(&plan->portals[portal]), PORTAL_RADIUS);
    }
    for (const Way *way = plan->ways; way < plan->ways + plan->way_count; way++) {
        Point crown = curve_at(&way->curve, (way->bridge_from + way->bridge_to) / 2).at;
        sum += way->bridge_to > 0 ? 2 * nearness(at, crown, 28) : 0;
    }
    return sum;
}

// What a mark looks for on one kind of ground.
typedef struct {
    bool on_road;        // It is a standing point on a road.
    double room;         // With less than this around it, it is cramped.
    Point near;          // Where it would be on an empty tile.
    double pull;         // The cost of each unit of distance from there.
    const Room *to_road; // For an inn or a sign, the distances to its road; or NULL.
    double road_offset;  // The distance that it should keep from that road.
} Wish;

static double wanted_room(const Mark *mark, bool on_road) {
    if (mark->type == MARK_STAND) {
        return on_road ? ROAD_RADIUS - 1 : FIGURE_ROOM;
    }
    return mark->radius + (mark->type == MARK_PICTURE ? PICTURE_MARGIN : SYMBOL_MARGIN);
}

static double pull_on(const Mark *mark) {
    if (mark->radius > LARGE_MARK) {
        return LARGE_MARK_PULL;
    }
    return mark->area == NO_AREA ? PICTURE_PULL : AREA_PULL;
}

// A mark of an area wishes for its middle, and a picture for a corner that the tile's name picks.
static Wish wish_of(const Plan *plan, const Mark *mark, Labels ground) {
    bool has_road = ground & plan->roads;
    Wish wish = {.on_road = mark->type == MARK_STAND && has_road, .pull = pull_on(mark)};
    wish.room = wanted_room(mark, wish.on_road);
    wish.near = mark->area == NO_AREA ? corner_point((int)name_hash(plan->kind->name) & 3)
                                      : area_middle(plan, mark->area);
    wish.road_offset = mark->radius * (has_road ? OFFSET_OVER_ROAD : OFFSET_BESIDE_ROAD);
    return wish;
}

// A road is narrow, so a figure there minds even a little less room than it wants.
static double cramp_cost(const Wish *wish, double room) {
    double lack = clamped(1 - room / wish->room, 0, 1);
    double weight = wish->on_road ? ROAD_CRAMP_COST : SLIGHT_CRAMP_COST + TIGHT_CRAMP_COST * lack;
    return lack * weight + (room < LEAST_ROOM ? NO_ROOM_COST : 0);
}

// How badly a plot suits a wish, whatever the other marks do.
static double plot_cost(const Plan *plan, const Wish *wish, int plot) {
    Point at = plot_centre(plot);
    double cost = cramp_cost(wish, room_within(&plan->room, plot));
    cost += wish->pull * point_distance(at, wish->near);
    if (wish->on_road) {
        cost += road_doubt(plan, at);
    }
    if (wish->to_road) {
        cost += ROAD_OFFSET_COST * fabs(wish->to_road->at[plot] - wish->road_offset);
    }
    return cost;
}

// Moves a mark to the best place on `ground`, if that costs less than `best`. Gives the lower cost.
static double place_on(Plan *plan, Mark *mark, Labels ground, double best) {
    Wish wish = wish_of(plan, mark, ground);
    Room to_road;
    if (is_roadside(plan, mark)) {
        ground_room(&plan->ground, ~LABEL(mark->area), &to_road);
        wish.to_road = &to_road;
    }
    ground_room(&plan->ground, ground, &plan->room);
    int stride = wish.on_road ? 1 : STRIDE;
    for (int row = 0; row < GROUND_SIZE; row += stride) {
        for (int plot = row * GROUND_SIZE; plot < (row + 1) * GROUND_SIZE; plot += stride) {
            if (!ground_is(&plan->ground, plot, ground)) {
                continue;
            }
            double cost = plot_cost(plan, &wish, plot);
            if (cost < best) { // Crowding is slow to work out, and can only add to the cost.
                cost += crowding(plan, mark, plot_centre(plot));
            }
            if (cost < best) {
                best = cost;
                mark->at = plot_centre(plot);
                mark->ground = ground;
            }
        }
    }
    return best;
}

static bool is_inn(const Mark *mark) {
    return mark->type == MARK_SPRITE && strcmp(mark->sprite, "inn") == 0;
}

static void place(Plan *plan, Mark *mark) {
    if (mark->area == NO_AREA) {
        // A picture belongs in a field, and goes to a city only where those are cramped.
        double in_field = place_on(plan, mark, plan->fields, INFINITY);
        place_on(plan, mark, plan->cities, in_field - PICTURE_IN_CITY_COST);
    } else if (is_roadside(plan, mark)) {
        // A sign overlaps its road. An inn stands beside it, unless that is too cramped.
        double beside = is_inn(mark) ? place_on(plan, mark, plan->fields, INFINITY) : INFINITY;
        place_on(plan, mark, plan->fields | LABEL(mark->area), beside - INN_OVER_ROAD_COST);
    } else {
        place_on(plan, mark, LABEL(mark->area), INFINITY);
    }
    if (!mark->ground) {
        // Areas that cross one another may leave one of them no ground of its own.
        place_on(plan, mark, ALL_LABELS, INFINITY);
    }
}

// A symbol in a field leaves a strip of grass along a wall, or the field would look cut in two.
static double size_beside_walls(Plan *plan, const Mark *mark) {
    if (!(mark->ground & plan->fields) || !plan->cities) {
        return mark->radius;
    }
    ground_room(&plan->ground, ~plan->cities, &plan->room);
    return fmin(fmax(plan->room.at[plot_at(mark->at)] - 5, 10), mark->radius);
}

// The first `settled` marks have their size already, so only this one can give way to them.
static void shrink_to_fit(Plan *plan, Mark *mark, int settled) {
    ground_room(&plan->ground, mark->ground, &plan->room);
    mark->size = fmin(plan->room.at[plot_at(mark->at)] + 1.5, edge_distance(mark->at));
    mark->size = fmin(mark->size, size_beside_walls(plan, mark));
    for (const Mark *other = plan->marks; other < plan->marks + plan->mark_count; other++) {
        double distance = point_distance(mark->at, other->at);
        double share = other < plan->marks + settled
                           ? distance - other->size
                           : distance * mark->radius / (mark->radius + other->radius);
        mark->size = other == mark ? mark->size : clamped(share, 0, mark->size);
    }
}

static void arrange(Plan *plan, int first) {
    int cloister = plan_cloister_area(plan);
    for (int round = 0; round < ROUNDS; round++) {
        // Symbols go before standing points, which fit almost anywhere.
        for (int i = plan->mark_count - 1; i >= first; i--) {
            if (i != cloister) {
                place(plan, &plan->marks[i]);
            }
        }
    }
    int settled = first ? first : plan->kind->area_count;
    for (int i = settled; i < plan->mark_count; i++) {
        shrink_to_fit(plan, &plan->marks[i], settled);
    }
}

// Near the rim and between two sides, so that a figure hides neither the building nor a road to it.
static Point cloister_stand(const Plan *plan, const Site *site, int area) {
    Point at = point_step(site->at, heading_to(TILE_CENTRE, (Point){0, 100}),
                          CLOISTER_STAND * site->radius);
    bool is_inside = site->radius > SMALLEST_CLOISTER && plan->ground.labels[plot_at(at)] == area;
    return is_inside ? at : site->at;
}

void plan_marks(Plan *plan) {
    for (int area = 0; area < plan->kind->area_count; area++) {
        add_marks(plan, (Mark){.type = MARK_STAND, .area = area, .radius = 19, .size = STAND_SIZE},
                  1);
    }
    int cloister = plan_cloister_area(plan);
    if (cloister != NO_AREA) {
        const Site *garden = plan_site(plan, SITE_GARDEN);
        plan->marks[cloister].at =
            cloister_stand(plan, garden ? garden : plan_site(plan, SITE_MONASTERY), cloister);
    }
    for (int area = 0; area < plan->kind->area_count; area++) {
        list_symbols(plan, area);
    }
    list_pictures(plan, PICTURE_GARDEN + 1, PICTURE_BUILTIN_COUNT);
    arrange(plan, 0);
    // A set's own pictures come last, so that the areas are the same in every set.
    int first = plan->mark_count;
    list_pictures(plan, PICTURE_BUILTIN_COUNT, MAX_PICTURES);
    arrange(plan, first);
}
