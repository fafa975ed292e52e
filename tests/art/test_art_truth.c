// The picture never lies: on the built-in tiles, and on whatever a player may type in.
#include "art_plan.h"
#include "random_tile.h"
#include "survey.h"
#include "tile_file.h"

#include <stdlib.h>
#include <string.h>

static bool has_ground(const Plan *plan, int label) {
    return memchr(plan->ground.labels, label, PLOT_COUNT) != NULL;
}

static int count_symbols(const Plan *plan) {
    int count = __builtin_popcountll(plan->kind->pictures & ~plan->sited & ~(1U << PICTURE_GARDEN));
    for (int i = 0; i < plan->kind->area_count; i++) {
        const Area *area = &plan->kind->areas[i];
        count += area->shields + area->boosted + area->treasure_count + area->goods[GOOD_WINE] +
                 area->goods[GOOD_GRAIN] + area->goods[GOOD_CLOTH] + area->princess;
    }
    return count;
}

// Every symbol is there, whole, at least `smallest` in radius, and clear of all other marks.
static void expect_symbols_show(const Plan *plan, double smallest, const char *name) {
    assert_int_equal(plan->mark_count, plan->kind->area_count + count_symbols(plan));
    for (int i = plan->kind->area_count; i < plan->mark_count; i++) {
        const Mark *mark = &plan->marks[i];
        bool shows = mark->size >= smallest && mark->size <= edge_distance(mark->at);
        for (const Mark *other = plan->marks; other < mark; other++) {
            shows &= point_distance(mark->at, other->at) >= mark->size + other->size - 1e-6;
        }
        if (mark->area != NO_AREA && plan->cities & LABEL(mark->area)) {
            shows &= plan->ground.labels[plot_at(mark->at)] == mark->area;
        }
        if (!shows) {
            fail_msg("%s: symbol %d, of radius %.1f, does not show", name, i, mark->size);
        }
    }
}

// Gives the plan, to be freed.
static Plan *expect_true(const TileKind *kind, double smallest_symbol, const char *name) {
    Plan *plan = plan_new(kind);
    assert_non_null(plan);
    Error error;
    if (!survey_finds_true(plan, kind, &error)) {
        fail_msg("%s: %s", name, error.message);
    }
    expect_symbols_show(plan, smallest_symbol, name);
    return plan;
}

static bool has_moat_or_footbridge(const Plan *plan) {
    return plan->span_count > 0 || has_ground(plan, GROUND_MOAT);
}

// No hint draws a road or a wall that only just touches a city.
static bool needs_a_hedge(const char *name) {
    static const char *const names[] = {"tower-K", "mayor-G", "mayor-H", "sheep-G"};
    bool found = false;
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        found |= strcmp(name, names[i]) == 0;
    }
    return found;
}

static void built_in_tiles_are_true_with_no_makeshifts(void **state) {
    const Library *library = *state;
    assert_true(library->kind_count > 150);
    for (int index = 0; index < library->kind_count; index++) {
        TileKind kind = library->kinds[index].tile;
        kind.pictures |= library->sets[library->kinds[index].set].shows;
        Plan *plan = expect_true(&kind, 6, kind.name);
        if (has_moat_or_footbridge(plan)) {
            fail_msg("%s needs a hint", kind.name);
        }
        bool hedged = has_ground(plan, GROUND_HEDGE);
        if (hedged != needs_a_hedge(kind.name)) {
            fail_msg("%s needs %s", kind.name, hedged ? "a hint" : "no hedge");
        }
        free(plan);
    }
}

static void hinted_tiles_are_true_without_their_hints(void **state) {
    const Library *library = *state;
    int hinted = 0;
    for (int index = 0; index < library->kind_count; index++) {
        TileKind kind = library->kinds[index].tile;
        if (kind.hints[0]) {
            hinted++;
            kind.hints[0] = '\0';
            free(expect_true(&kind, 6, kind.name));
        }
    }
    assert_true(hinted >= 7);
}

static void random_tiles_are_true(void **state) {
    (void)state;
    Rng rng = {1};
    Text line = {0};
    int hedged = 0;
    int moated = 0;
    int spanned = 0;
    for (int i = 0; i < 100; i++) {
        Library *library = random_tile(&rng, &line);
        Plan *plan = expect_true(&library->kinds[0].tile, 3, line.bytes);
        hedged += has_ground(plan, GROUND_HEDGE);
        moated += has_ground(plan, GROUND_MOAT);
        spanned += plan->span_count > 0;
        free(plan);
        library_free(library);
    }
    text_free(&line);
    assert_true(hedged > 0 && moated > 0 && spanned > 0);
}

static Library *library_of(const char *tiles) {
    Library *library = library_new();
    Error error;
    if (!tile_file_read(library, tiles, strlen(tiles), &error)) {
        fail_msg("line %d: %s", error.line, error.message);
    }
    return library;
}

static void odd_tiles_are_true(void **state) {
    (void)state;
    Library *library = library_of(
        "set odd\n"
        "tile crossed-cities 1 | city N S | city E W\n"
        "tile crossed-fields 1 | field N S | field E W\n"
        "tile four-fields 1 | field N | field E | field S | field W | field inner\n"
        "tile no-field 1 | city N | city E | city S | city W\n"
        "tile court 1 | city N E S W | field inner > N\n"
        "tile town-abbey 1 | city N E S W pennant | monastery\n"
        "tile viaduct 1 | city N S | road E W | field ENE > N | field ESE > N | field WSW > N | "
        "field WNW > N\n"
        "tile half-cap 1 | city N E WNW | city W | road S | field SSE > N | field SSW > N W\n"
        "tile both-halves 1 | city N ENE WNW | city E W | field S > E\n"
        "tile two-half-caps 1 | city N ENE WNW | city E | city W | field S > N E W\n"
        "tile hoard 1 | city N E S W cathedral pennant pennant wine grain cloth treasure=key\n");
    for (int index = 0; index < library->kind_count; index++) {
        free(expect_true(&library->kinds[index].tile, 6, library->kinds[index].tile.name));
    }
    library_free(library);
}

// Gives the plan, to be freed.
static Plan *expect_no_makeshift(const TileKind *kind) {
    Plan *plan = expect_true(kind, 6, kind->name);
    if (has_moat_or_footbridge(plan) || has_ground(plan, GROUND_HEDGE) ||
        plan_site(plan, SITE_COURT)) {
        fail_msg("%s has a makeshift", kind->name);
    }
    return plan;
}

static void a_city_crosses_another_on_a_bridge(void **state) {
    (void)state;
    // In each, the upper city has the pennant.
    Library *library =
        library_of("set crossed\n"
                   "tile bare 1 | city N S pennant | city E W\n"
                   "tile hinted 1 | city N S | city E W pennant art:bridge-W | field inner > N E\n"
                   "tile east 1 | city E pennant | city N S | field W > N E\n"
                   "tile south 1 | city E W | city S pennant | field N > E S | field inner > E S\n"
                   "tile west 1 | city W pennant | city N S | field E > N W | field inner > N W | "
                   "field inner > N W\n");
    for (int index = 0; index < library->kind_count; index++) {
        Plan *plan = expect_no_makeshift(&library->kinds[index].tile);
        assert_true(plan->crossing.exists);
        assert_int_equal(plan->kind->areas[plan->ground.labels[plot_at(plan->crossing.at)]].shields,
                         1);
        free(plan);
    }
    library_free(library);
}

static void a_tunnel_has_a_portal_for_each_edge_and_no_bridge(void **state) {
    (void)state;
    Library *library = library_of(
        "set tunnels\n"
        "tile meadow 1 | road N S tunnel | field N E S W\n"
        "tile bend 1 | road N E tunnel inn | field N E S W\n"
        "tile fork 1 | road E S W tunnel | field N E S W\n"
        "tile ford 1 | road N S tunnel | river E W | field WNW N ENE | field ESE S WSW\n"
        "tile subway 1 | road E W tunnel | road N S | field NNE E SSE | field SSW W NNW\n"
        "tile walls 1 | city N S | road E W tunnel | field ENE > N | field ESE > N | "
        "field WSW > N | field WNW > N\n");
    for (int index = 0; index < library->kind_count; index++) {
        Plan *plan = expect_no_makeshift(&library->kinds[index].tile);
        const Area *road = &plan->kind->areas[plan->portals[0].road];
        assert_true(road->tunnel);
        assert_int_equal(plan->portal_count, __builtin_popcount(road->edges));
        for (int way = 0; way < plan->way_count; way++) {
            assert_true(plan->ways[way].bridge_to == 0);
        }
        plan->portal_count = 0; // Nothing else joins the road's ends.
        assert_false(survey_finds_true(plan, plan->kind, NULL));
        free(plan);
    }
    library_free(library);
}

static void random_tiles_are_true_with_their_roads_in_tunnels(void **state) {
    (void)state;
    Rng rng = {3};
    Text line = {0};
    for (int tried = 0; tried < 20;) {
        Library *library = random_tile(&rng, &line);
        TileKind kind = library->kinds[0].tile;
        for (Area *area = kind.areas; area < kind.areas + kind.area_count; area++) {
            if (area->type == AREA_ROAD && __builtin_popcount(area->edges) > 1) {
                area->tunnel = true;
                free(expect_true(&kind, 3, line.bytes));
                tried++;
            }
        }
        library_free(library);
    }
    text_free(&line);
}

// Gives each half-edge, with even odds, to the city round its corner where the rules allow that.
static bool share_halves(TileKind *kind, Rng *rng) {
    bool shares = false;
    for (int side = 0; side < 4; side++) {
        int half = 2 * side + rng_below(rng, 2);
        int owner = tile_area_at(kind, 0, 1U << side, 0);
        int sharer = tile_area_at(kind, 0, 1U << (side + (half % 2 ? 1 : 3)) % 4, 0);
        if (owner != NOT_FOUND && sharer != NOT_FOUND && owner != sharer &&
            kind->areas[owner].type == AREA_CITY && kind->areas[sharer].type == AREA_CITY &&
            rng_below(rng, 2)) {
            kind->areas[sharer].shared |= 1U << half;
            shares = true;
        }
    }
    return shares;
}

// Shared edges let two cities cross at a corner, which no picture shows truly.
static void every_mark_is_on_the_tile_however_edges_are_shared(void **state) {
    (void)state;
    Rng rng = {5};
    Text line = {0};
    for (int tried = 0; tried < 40;) {
        Library *library = random_tile(&rng, &line);
        TileKind kind = library->kinds[0].tile;
        if (share_halves(&kind, &rng)) {
            Plan *plan = plan_new(&kind);
            assert_non_null(plan);
            for (int i = 0; i < plan->mark_count; i++) {
                assert_true(edge_distance(plan->marks[i].at) > 0);
            }
            free(plan);
            tried++;
        }
        library_free(library);
    }
    text_free(&line);
}

static void the_survey_sees_through_a_false_picture(void **state) {
    (void)state;
    Library *library = library_of("set liars\n"
                                  "tile both 1 | city N | city S | field E W > N S\n"
                                  "tile north 1 | city N | city S | field E W > N\n"
                                  "tile turned 1 | city E | city W | field N S > E W\n");
    Plan *plans[3];
    for (int i = 0; i < 3; i++) {
        plans[i] = plan_new(&library->kinds[i].tile);
        assert_non_null(plans[i]);
    }
    assert_false(survey_finds_true(plans[0], plans[1]->kind, NULL));
    assert_false(survey_finds_true(plans[1], plans[0]->kind, NULL));
    assert_false(survey_finds_true(plans[2], plans[0]->kind, NULL));
    for (int i = 0; i < 3; i++) {
        free(plans[i]);
    }
    library_free(library);
}

static int set_up(void **state) {
    *state = library_builtin();
    return *state == NULL;
}

static int tear_down(void **state) {
    library_free(*state);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(built_in_tiles_are_true_with_no_makeshifts),
        cmocka_unit_test(hinted_tiles_are_true_without_their_hints),
        cmocka_unit_test(random_tiles_are_true),
        cmocka_unit_test(odd_tiles_are_true),
        cmocka_unit_test(a_city_crosses_another_on_a_bridge),
        cmocka_unit_test(a_tunnel_has_a_portal_for_each_edge_and_no_bridge),
        cmocka_unit_test(random_tiles_are_true_with_their_roads_in_tunnels),
        cmocka_unit_test(every_mark_is_on_the_tile_however_edges_are_shared),
        cmocka_unit_test(the_survey_sees_through_a_false_picture),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
