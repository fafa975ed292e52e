// The picture never lies: on the built-in tiles, and on whatever a player may type in.
#include "art_plan.h"
#include "random_tile.h"
#include "survey.h"
#include "tile_file.h"

#include <stdlib.h>
#include <string.h>

static bool has_bridge(const Plan *plan) {
    bool found = plan->span_count > 0;
    for (int way = 0; way < plan->way_count; way++) {
        found |= plan->ways[way].bridge_to > plan->ways[way].bridge_from;
    }
    return found;
}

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
    if (!survey_finds_true(kind, kind, has_bridge(plan), &error)) {
        fail_msg("%s: %s", name, error.message);
    }
    expect_symbols_show(plan, smallest_symbol, name);
    return plan;
}

// No hint draws a tunnel, crossed cities, or a road or wall that only just touches a city.
static bool lacks_a_hint(const char *name) {
    static const char *const names[] = {"dragon-J", "dragon-Y", "tower-K", "mayor-B", "mayor-C",
                                        "mayor-G",  "mayor-H",  "mayor-L", "sheep-G", "king-E"};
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
        bool made_up =
            plan->span_count || has_ground(plan, GROUND_HEDGE) || has_ground(plan, GROUND_MOAT);
        if (made_up != lacks_a_hint(kind.name)) {
            fail_msg("%s needs %s", kind.name, made_up ? "a hint" : "no makeshift");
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
        "tile hoard 1 | city N E S W cathedral pennant pennant wine grain cloth treasure=key\n");
    for (int index = 0; index < library->kind_count; index++) {
        free(expect_true(&library->kinds[index].tile, 6, library->kinds[index].tile.name));
    }
    library_free(library);
}

static void the_survey_sees_through_a_false_picture(void **state) {
    (void)state;
    Library *library = library_of("set liars\n"
                                  "tile both 1 | city N | city S | field E W > N S\n"
                                  "tile north 1 | city N | city S | field E W > N\n"
                                  "tile turned 1 | city E | city W | field N S > E W\n");
    const TileKind *both = &library->kinds[0].tile;
    const TileKind *north = &library->kinds[1].tile;
    assert_false(survey_finds_true(both, north, false, NULL));
    assert_false(survey_finds_true(north, both, false, NULL));
    assert_false(survey_finds_true(&library->kinds[2].tile, both, false, NULL));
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
        cmocka_unit_test(the_survey_sees_through_a_false_picture),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
