// The documents themselves: what they hold, what they never hold, and their size.
#include "art.h"
#include "random_tile.h"
#include "tile_file.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

static int count_of(const char *text, const char *part) {
    int count = 0;
    for (; (text = strstr(text, part)); text++) {
        count++;
    }
    return count;
}

static void expect_self_contained(const Text *svg) {
    static const char *const banned[] = {"<script", "<style", "<text", "<image", "filter",
                                         "{",       "nan",    "inf",   "=''"};
    assert_false(svg->failed);
    for (size_t i = 0; i < sizeof banned / sizeof *banned; i++) {
        assert_null(strstr(svg->bytes, banned[i]));
    }
    assert_int_equal(count_of(svg->bytes, "http"), 1); // The namespace.
    assert_int_equal(count_of(svg->bytes, "<"), count_of(svg->bytes, ">"));
    assert_int_equal(count_of(svg->bytes, "<"),
                     count_of(svg->bytes, "/>") + 2 * count_of(svg->bytes, "</"));
    for (const char *link = svg->bytes; (link = strstr(link, "href='")); link++) {
        char id[32];
        (void)snprintf(id, sizeof id, "id='%.*s'", (int)strcspn(link + 7, "'"), link + 7);
        assert_int_equal(link[6], '#');
        assert_non_null(strstr(svg->bytes, id));
    }
}

static unsigned long compressed_size(const Text *svg) {
    Bytef packed[16 << 10];
    uLongf size = sizeof packed;
    assert_int_equal(compress(packed, &size, (const Bytef *)svg->bytes, svg->length), Z_OK);
    return size;
}

static void built_in_tiles_are_small_and_self_contained(void **state) {
    (void)state;
    Library *library = library_builtin();
    unsigned long total = 0;
    for (int index = 0; index < library->kind_count; index++) {
        Text svg = {0};
        art_tile(&svg, library, library->kinds[index].set, &library->kinds[index].tile, index % 4);
        expect_self_contained(&svg);
        support_expect_part(svg.bytes, "viewBox=\"0 0 100 100\"");
        assert_in_range(compressed_size(&svg), 1, 4096);
        total += compressed_size(&svg);
        text_free(&svg);
    }
    assert_in_range(total / (unsigned long)library->kind_count, 1, 3000);
    library_free(library);
}

static void expect_plain_symbols(const Text *svg, const TileKind *tile) {
    int pennants = 0;
    int inns = 0;
    int wine = 0;
    for (const Area *area = tile->areas; area < tile->areas + tile->area_count; area++) {
        pennants += area->type == AREA_CITY && area->shields;
        inns += area->type == AREA_ROAD && area->boosted;
        wine += area->goods[GOOD_WINE];
    }
    // Each is known by a colour of its own.
    assert_int_equal(count_of(svg->bytes, "#1f62e0"), pennants > 0);
    assert_int_equal(count_of(svg->bytes, "#e0301f"), inns > 0);
    assert_int_equal(count_of(svg->bytes, "#8b2252"), wine > 0);
}

static void plain_tiles_keep_their_symbols_and_drop_the_scenery(void **state) {
    (void)state;
    Library *library = library_builtin();
    for (int index = 0; index < library->kind_count; index++) {
        const TileKind *tile = &library->kinds[index].tile;
        Text svg = {0};
        art_plain_tile(&svg, library, library->kinds[index].set, tile, index % 4);
        expect_self_contained(&svg);
        expect_plain_symbols(&svg, tile);
        assert_null(strstr(svg.bytes, "Gradient"));
        assert_in_range(compressed_size(&svg), 1, 1500);
        text_free(&svg);
    }
    library_free(library);
}

static void random_tiles_are_drawn_alike_every_time(void **state) {
    (void)state;
    Rng rng = {2};
    Text line = {0};
    for (int i = 0; i < 24; i++) {
        Library *library = random_tile(&rng, &line);
        Text svgs[2] = {0};
        for (int copy = 0; copy < 2; copy++) {
            art_tile(&svgs[copy], library, 0, &library->kinds[0].tile, i % 4);
        }
        expect_self_contained(&svgs[0]);
        assert_string_equal(svgs[0].bytes, svgs[1].bytes);
        text_free(&svgs[0]);
        text_free(&svgs[1]);
        Text plain = {0};
        art_plain_tile(&plain, library, 0, &library->kinds[0].tile, i % 4);
        expect_self_contained(&plain);
        expect_plain_symbols(&plain, &library->kinds[0].tile);
        text_free(&plain);
        library_free(library);
    }
    text_free(&line);
}

static void the_set_picks_the_palette(void **state) {
    (void)state;
    static const char mine[] = "set frost\nshows WINTER\ntile U 1\nset plain\ntile U 1\n";
    static const struct {
        const char *set;
        bool snowy;
    } cases[] = {{"base", false}, {"plain", false}, {"autumn", false},
                 {"frost", true}, {"winter", true}, {"winter-edition", true}};
    Library *library = library_builtin();
    assert_true(tile_file_read(library, mine, strlen(mine), NULL));
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        Text svg = {0};
        art_tile(&svg, library, library_find_set(library, cases[i].set, 0),
                 &library->kinds[library_find_kind(library, "U")].tile, 0);
        assert_int_equal(count_of(svg.bytes, "fill='#ebf2f8'"), cases[i].snowy);
        text_free(&svg);
    }
    library_free(library);
}

static void every_treasure_and_good_has_its_own_symbol(void **state) {
    (void)state;
    static const char *const names[] = {"key",         "ring",  "map",      "purse",
                                        "gem",         "sword", "book",     "chalice",
                                        "candlestick", "crown", "<b>\n@key"};
    enum { NAMES = sizeof names / sizeof *names };
    Text svgs[NAMES + GOOD_COUNT] = {0};
    for (int i = 0; i < NAMES + GOOD_COUNT; i++) {
        if (i < NAMES) {
            art_treasure(&svgs[i], names[i]);
        } else {
            art_good(&svgs[i], (Good)(i - NAMES));
        }
        expect_self_contained(&svgs[i]);
        for (int other = 0; other < i; other++) {
            assert_string_not_equal(svgs[i].bytes, svgs[other].bytes);
        }
    }
    Text shouted = {0};
    art_treasure(&shouted, "KEY");
    assert_string_equal(shouted.bytes, svgs[0].bytes);
    text_free(&shouted);
    for (int i = 0; i < NAMES + GOOD_COUNT; i++) {
        text_free(&svgs[i]);
    }
}

static void names_stay_text(void **state) {
    (void)state;
    Library *library = library_builtin();
    int set = library_find_set(library, "river", 0);
    // The loader refuses such names; the drawing must not depend on that.
    (void)snprintf(library->sets[set].name, NAME_SIZE, "<b>&'\"{grass}%%s");
    (void)snprintf(library->kinds[library->sets[set].entries[0].kind].tile.name, NAME_SIZE,
                   "</title><b>");
    Text svg = {0};
    art_sheet(&svg, library, set, 1);
    assert_null(strstr(svg.bytes, "<b>"));
    support_expect_part(svg.bytes, "&#60;b&#62;&#38;&#39;&#34;{grass}%s");
    assert_int_equal(count_of(svg.bytes, "&#60;/title&#62;&#60;b&#62;"), 2);
    text_free(&svg);
    library_free(library);
}

static void a_landscape_shows_the_figures_that_still_stand(void **state) {
    (void)state;
    Record *record = support_game("players 2\nsets base abbot\n"
                                  "1: E 0,-1 180 meeple@S\n" // Scores at once, and goes home.
                                  "2: U 1,0 90 meeple@E\n"
                                  "1: B 0,1 0 abbot@C\n"
                                  "2: U -1,0 90 meeple@N\n");
    Text svg = {0};
    art_landscape(&svg, record->game, (const SeatColour[]){SEAT_PINK, SEAT_BLACK});
    expect_self_contained(&svg);
    assert_int_equal(count_of(svg.bytes, "<title>"), 5);
    assert_int_equal(count_of(svg.bytes, "class="), 3);
    support_expect_part(svg.bytes, "class='meeple black'");
    support_expect_part(svg.bytes, "class='meeple black farmer'");
    static const char abbot[] = "class='abbot pink' transform='translate(";
    support_expect_part(svg.bytes, abbot);
    char *place = strstr(svg.bytes, abbot) + strlen(abbot);
    // On the tile at 0,1, beside the building in its middle.
    assert_in_range((long)strtod(place, &place), 32, 38);
    assert_in_range((long)strtod(place, &place), 162, 168);
    text_free(&svg);
    record_free(record);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(built_in_tiles_are_small_and_self_contained),
        cmocka_unit_test(plain_tiles_keep_their_symbols_and_drop_the_scenery),
        cmocka_unit_test(random_tiles_are_drawn_alike_every_time),
        cmocka_unit_test(the_set_picks_the_palette),
        cmocka_unit_test(every_treasure_and_good_has_its_own_symbol),
        cmocka_unit_test(names_stay_text),
        cmocka_unit_test(a_landscape_shows_the_figures_that_still_stand),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
