// The public API's reading of the table.
#include "support.h"

#include <bastide/bastide.h>
#include <limits.h>
#include <string.h>

static BastidePosition *position_of(const char *record) {
    BastideError error = {0};
    BastideGame *game = bastide_game_read(record, strlen(record), &error);
    assert_string_equal(error.message, "");
    BastidePosition *position = bastide_position_new(game, BASTIDE_SPECTATOR, NULL);
    bastide_game_free(game);
    return position;
}

static void a_tile_turns(void **state) {
    (void)state;
    BastidePosition *position = position_of("bastide 1");
    int start = bastide_laid_tile(position, 0)->tile;
    const BastideTerrain edges[] = {BASTIDE_ROAD, BASTIDE_CITY, BASTIDE_ROAD, BASTIDE_FIELD};
    for (int side = 0; side < 4; side++) {
        assert_int_equal(bastide_tile_edge(position, start, 90, side), edges[side]);
    }
    BastideArea city = {0};
    BastideArea field = {0};
    for (const BastideArea *area = bastide_tile_area(position, start, 90, 0); area;
         area = bastide_tile_area(position, start, 90, area->id + 1)) {
        city = area->terrain == BASTIDE_CITY ? *area : city;
        field = area->borders ? *area : field;
    }
    assert_string_equal(city.spot, "E");
    assert_int_equal(city.sides, 2);
    assert_string_equal(field.spot, "NNE");
    assert_int_equal(field.halves, 1 << 1 | 1 << 4);
    assert_int_equal(field.borders, 1 << city.id);
    assert_int_equal(bastide_tile_edge(position, start, 45, 0), BASTIDE_NO_TERRAIN);
    assert_int_equal(bastide_tile_edge(position, start, 0, 4), BASTIDE_NO_TERRAIN);
    assert_null(bastide_tile_area(position, BASTIDE_SECRET_TILE, 0, 0));
    assert_null(bastide_figure(position, INT_MAX));
    assert_null(bastide_feature(position, INT_MAX));
    assert_null(bastide_hole(position, INT_MIN));
    bastide_position_free(position);
}

static void features_have_owners_ends_and_worth(void **state) {
    (void)state;
    BastidePosition *position = position_of("bastide 1\nF 0,-1 90 meeple@S\nB 0,1 0 meeple@C");
    BastideFigure knight = *bastide_figure(position, 0);
    BastideFigure monk = *bastide_figure(position, knight.id + 1);
    assert_null(bastide_figure(position, monk.id + 1));
    assert_string_equal(knight.figure, "meeple");
    assert_int_equal(bastide_laid_tile(position, knight.laid_tile)->cell.y, -1);
    const BastideFeature *city = bastide_feature(position, knight.feature);
    const int city_facts[] = {(int)city->owners, city->open_ends, city->tiles,
                              city->shields,     city->points,    city->points_completed};
    assert_memory_equal(city_facts, ((int[]){1, 1, 2, 1, 3, 6}), sizeof city_facts);
    const BastideFeature *abbey = bastide_feature(position, monk.feature);
    const int abbey_facts[] = {abbey->strengths[1], abbey->open_ends, abbey->points};
    assert_int_equal(abbey->terrain, BASTIDE_MONASTERY);
    assert_memory_equal(abbey_facts, ((int[]){1, 7, 2}), sizeof abbey_facts);
    bastide_position_free(position);
}

static void tokens_and_stacks(void **state) {
    (void)state;
    BastidePosition *position =
        position_of("bastide 1\nset mine\nuses traders-builders\n"
                    "tile vat 1 | city N wine wine | field E S W > N\n"
                    "sets base labyrinth mine\ntreasure-key 1,0 90\nvat 0,-1 180");
    const BastideTokens *wine = bastide_tokens(position, 0);
    assert_string_equal(wine->name, "wine");
    assert_true(wine->seat == 1 && wine->count == 2);
    assert_null(bastide_tokens(position, wine->id + 1));
    const BastideArea *road =
        bastide_tile_area(position, bastide_laid_tile(position, 1)->tile, 0, 0);
    assert_int_equal(road->symbol_count, 1);
    assert_string_equal(road->symbols[0], "key");
    Text stacks = {0};
    for (const BastideStack *s = bastide_stack(position, 0); s;
         s = bastide_stack(position, s->id + 1)) {
        text_printf(&stacks, "%s %d %d, ", s->treasure ? s->treasure : s->pile, s->seat, s->height);
    }
    support_expect_part(stacks.bytes, "land -1 71, own 0 7, own 1 8, book -1 2, ");
    text_free(&stacks);
    bastide_position_free(position);
}

// Every figure stands in a feature that counts it, and the owners' points make the final scores.
static void check_features(BastidePosition *p) {
    int scores[BASTIDE_MAX_SEATS];
    int finals[BASTIDE_MAX_SEATS];
    int strength = 0;
    bastide_scores(p, scores);
    bastide_final_scores(p, finals);
    for (const BastideFeature *f = bastide_feature(p, 0); f; f = bastide_feature(p, f->id + 1)) {
        for (int seat = 0; seat < BASTIDE_MAX_SEATS; seat++) {
            scores[seat] += f->owners >> seat & 1 ? f->points : 0;
            strength += f->strengths[seat];
        }
    }
    for (const BastideFigure *f = bastide_figure(p, 0); f; f = bastide_figure(p, f->id + 1)) {
        strength -= strcmp(f->figure, "big") == 0 ? 2 : 1;
        assert_int_equal(bastide_laid_tile(p, f->laid_tile)->features[f->area], f->feature);
        assert_true(bastide_feature(p, f->feature)->strengths[f->seat] > 0);
    }
    assert_int_equal(strength, 0);
    assert_memory_equal(scores, finals, sizeof scores);
}

static bool matches(const BastidePosition *p, const BastideHole *hole, int tile, int rotation) {
    for (int side = 0; side < 4; side++) {
        if (hole->edges[side] && hole->edges[side] != bastide_tile_edge(p, tile, rotation, side)) {
            return false;
        }
    }
    return true;
}

// A hole fits the tiles whose edges match, and faces each open end of a road or city once.
static void check_holes(BastidePosition *p) {
    int open_ends = 0;
    for (const BastideHole *h = bastide_hole(p, 0); h; h = bastide_hole(p, h->id + 1)) {
        int fits = 0;
        for (int tile = 0; bastide_tile_name(p, tile); tile++) {
            bool fit = matches(p, h, tile, 0) || matches(p, h, tile, 90) ||
                       matches(p, h, tile, 180) || matches(p, h, tile, 270);
            fits += fit ? bastide_tile_unseen(p, tile) : 0;
        }
        assert_int_equal(h->fits, fits);
        for (int side = 0; side < 4; side++) {
            if (h->edges[side] == BASTIDE_ROAD || h->edges[side] == BASTIDE_CITY) {
                assert_int_equal(bastide_feature(p, h->features[side][1])->terrain, h->edges[side]);
                open_ends++;
            }
        }
    }
    for (const BastideFeature *f = bastide_feature(p, 0); f; f = bastide_feature(p, f->id + 1)) {
        open_ends -= f->terrain == BASTIDE_ROAD || f->terrain == BASTIDE_CITY ? f->open_ends : 0;
    }
    assert_int_equal(open_ends, 0);
}

static void random_games_add_up(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 4; seed++) {
        BastidePosition *position =
            position_of("bastide 1\nplayers 3\nsets base abbot inns-cathedrals winter");
        for (uint64_t random = seed; bastide_play_random(position, &random);) {
            check_features(position);
            check_holes(position);
        }
        bastide_position_free(position);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tile_turns),
        cmocka_unit_test(features_have_owners_ends_and_worth),
        cmocka_unit_test(tokens_and_stacks),
        cmocka_unit_test(random_games_add_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
