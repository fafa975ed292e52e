#include "imported.h"
#include "jcz_tiles.h"

#define SAVE_WITH(setup, replay)                                                                   \
    "{'appVersion':'6.2.0','players':[{'name':'Ada','slot':4},{'slot':0}],'setup':{" setup         \
    "},'replay':[" replay "{'type':'GAME_FINISHED'}]}"
#define SETUP(sets, elements)                                                                      \
    "'sets':{" sets "},'elements':{'small-follower':7,'farmers':true" elements "}"
#define BASE SETUP("'basic:1':1", "")
#define ABBOT(edition) SETUP("'basic:" #edition "':1", ",'abbot':1,'garden':true")
#define INNS                                                                                       \
    SETUP("'basic:1':1,'inns-and-cathedrals:1':1", ",'big-follower':1,'inn':true,'cathedral':"     \
                                                   "true")
#define TRADERS                                                                                    \
    SETUP("'basic:2':1,'traders-and-builders:2':1",                                                \
          ",'builder':1,'pig':1,'traders':true,'pig-herd':true")
#define DRAGON                                                                                     \
    SETUP("'basic:1':1,'princess-and-dragon:1':1",                                                 \
          ",'dragon':1,'fairy':1,'princess':true,'portal':true")
#define RIVER                                                                                      \
    SETUP("'basic:1':1,'river/1:1':1", "") ",'start':[{'tile':'RI/s','x':0,'y':0,'rotation':0}]"
#define SAVE(replay) SAVE_WITH(BASE, replay)

#define MESSAGE(type, payload) "{'type':'" type "','payload':{" payload "}},"
#define PLACE(id, x, y, degrees)                                                                   \
    MESSAGE("PLACE_TILE", "'tileId':'" id "','position':[" #x "," #y "],'rotation':'R" #degrees "'")
#define DEPLOY(id, feature, location)                                                              \
    MESSAGE("DEPLOY_MEEPLE",                                                                       \
            "'meepleId':'" id ".1','pointer':{'feature':'" feature "','location':'" location "'}")
#define PASS MESSAGE("PASS", "")
#define COMMIT MESSAGE("COMMIT", "'random':0.25")
#define UNDO MESSAGE("UNDO", "")
#define TURN(id, x, y, degrees) PLACE(id, x, y, degrees) COMMIT

static void locations_name_areas_as_the_tile_lies(void **state) {
    (void)state;
    expect_game(imported_json(SAVE(PLACE("BA/Ccc", 0, -1, 180) DEPLOY("0.small", "City", "_N")
                                       COMMIT PLACE("BA/RFr", 1, 0, 0)
                                           DEPLOY("1.small", "Field", "ER.SL.SR.WL")
                                               COMMIT PLACE("BA/L", 0, 1, 270)
                                                   DEPLOY("0.small", "Monastery", "I") COMMIT)),
                "players Ada, Player 2\nsets base\n1: R 0,-1 180 meeple@E = 0 0\n"
                "2: U 1,0 90 meeple@ESE = 0 0\n1: B 0,1 0 meeple@C = 0 0\n",
                NULL);
}

static void letter_case_matters_only_in_tile_ids(void **state) {
    (void)state;
    expect_game(imported_json(SAVE_WITH(ABBOT(2), PLACE("BA/CcG", 0, 1, 180) MESSAGE("commit", "")
                                                      PLACE("BA/CCG", 1, 1, 270)
                                                          DEPLOY("1.abbot", "GARDEN", "i") COMMIT)),
                "1: N.garden 0,1 180 = 0 0\n2: I.garden 1,1 270 abbot@C = 0 0\n", NULL);
}

static void undo_takes_back_one_message(void **state) {
    (void)state;
    expect_game(imported_json(SAVE(PLACE("BA/C", 0, 1, 180) DEPLOY("0.small", "City", "S")
                                       UNDO UNDO PLACE("BA/C", 0, -1, 180)
                                           PASS UNDO DEPLOY("0.small", "City", "S") COMMIT)),
                "sets base\n1: E 0,-1 180 meeple@S = 4 0\n", NULL);
    expect_refusal(imported_json(SAVE(UNDO)), "replay message 1: UNDO has nothing");
}

static void a_save_may_stop_anywhere(void **state) {
    (void)state;
    expect_game(imported_json(SAVE("")), "sets base\n", NULL);
    expect_game(imported_json(SAVE(PLACE("BA/L", 0, 1, 0))), "1: draw B\n", "back in hand");
    expect_game(imported_json(SAVE(PLACE("BA/L", 0, 1, 0) PASS)), "1: B 0,1 0 = 0 0\n",
                "not confirmed");
}

#define STEP(x, y) MESSAGE("MOVE_NEUTRAL_FIGURE", "'figureId':'dragon.1','to':[" #x "," #y "]")
#define DRAGON_TURN(figure)                                                                        \
    TURN("DG/F.v", 0, 1, 0)                                                                        \
    TURN("BA/RFr", 1, 0, 0) PLACE("DG/C.d", 0, -1, 180) figure STEP(0, 0) STEP(1, 0)
#define KNIGHT DEPLOY("0.small", "City", "S")

static void an_unconfirmed_choice_scores_nothing(void **state) {
    (void)state;
    expect_game(imported_json(SAVE_WITH(DRAGON, DRAGON_TURN(KNIGHT) COMMIT)),
                "2: dragon 1,0 = 4 0\n", NULL);
    expect_game(imported_json(SAVE_WITH(DRAGON, DRAGON_TURN(KNIGHT))), "1: dragon 0,0\n",
                "made again");
    expect_game(imported_json(SAVE_WITH(DRAGON, DRAGON_TURN(PASS))), "2: dragon 1,0\n",
                "as it stood");
}

static void the_abbot_stands_in_a_garden_and_returns(void **state) {
    (void)state;
    expect_game(imported_json(SAVE_WITH(
                    ABBOT(2), PLACE("BA/RFrG", 1, 0, 0) DEPLOY("0.abbot", "Garden", "I")
                                  COMMIT TURN("BA/L", 0, 1, 0) PLACE("BA/L", 1, 1, 0)
                                      MESSAGE("RETURN_MEEPLE", "'source':'ABBOT_RETURN'") COMMIT)),
                "1: U.garden 1,0 90 abbot@C = 0 0\n2: B 0,1 0 = 0 0\n1: B 1,1 0 recall = 4 0\n",
                NULL);
}

static void gardens_come_and_go_with_the_abbot(void **state) {
    (void)state;
    expect_game(imported_json(SAVE_WITH(SETUP("'basic:2':1", ""), TURN("BA/CG", 0, -1, 180))),
                "1: E 0,-1 180 = 0 0\n", NULL);
    expect_game(
        imported_json(SAVE_WITH(ABBOT(1), TURN("BA/CC.2", 0, 1, 270) TURN("BA/CC.2", 1, 1, 180))),
        "1: I 0,1 270 = 0 0\n2: I.garden 1,1 180 = 0 0\n", "without all the gardens");
}

static void the_builder_earns_a_tile_for_the_pig(void **state) {
    (void)state;
    expect_game(
        imported_json(SAVE_WITH(
            TRADERS,
            PLACE("BA/RFr", 1, 0, 0) DEPLOY("0.small", "Road", "WE") COMMIT TURN("BA/L", 0, 1, 0)
                PLACE("BA/RFr", 2, 0, 0) DEPLOY("0.builder", "Road", "WE")
                    COMMIT TURN("BA/L", 1, 1, 0) PLACE("BA/RFr", 3, 0, 0)
                        DEPLOY("0.small", "Field", "NL.NR.EL.WR") COMMIT PLACE("BA/RFr", 4, 0, 0)
                            DEPLOY("0.pig", "Field", "NL.NR.EL.WR") COMMIT)),
        "1: U 3,0 90 meeple@NNW = 0 0\n1: U 4,0 90 pig@NNW = 0 0\n", NULL);
}

static void the_junction_inn_is_noted(void **state) {
    (void)state;
    expect_game(imported_json(SAVE_WITH(INNS, PLACE("IC/RRR.i", 1, 0, 0)
                                                  DEPLOY("0.big", "Road", "W") COMMIT)),
                "1: inns-C 1,0 0 big@W = 0 0\n", "junction inn at 1,0");
}

static void rules_carry_over(void **state) {
    (void)state;
    expect_game(
        imported_json(SAVE_WITH("'sets':{'basic:1':1},'elements':{'small-follower':7,'mayor':0},'"
                                "rules':{'tiny-city-scoring':'2','wagon-move':'C1'}",
                                "")),
        "rules farmers=off tiny-city=2\n", NULL);
    expect_game(imported_json(SAVE_WITH("'sets':{'basic:1':1},'elements':{'small-follower':7,"
                                        "'farmers':0},'rules':{'tiny-city-scoring':'2'}",
                                        "")),
                "rules tiny-city=2\n", NULL);
    expect_game(imported_json(SAVE_WITH(RIVER, TURN("RI.1/IFI", 1, 0, 0))),
                "sets base river-classic\nrules start-tile=bag\n1: river-D 1,0 90 = 0 0\n", NULL);
    expect_refusal(imported_json(SAVE_WITH(RIVER, TURN("RI.1/I.e", 1, 0, 0))),
                   "the river ends without river-B");
}

static const JczTile *base_tile(const char *name) {
    static const char *const ids[] = {
        "BA/LR",   "BA/L",   "BA/Cccc+", "BA/RCr",  "BA/C",   "BA/CFc+", "BA/CFc.1", "BA/CFC.2",
        "BA/CC.2", "BA/CRr", "BA/RrC",   "BA/CRRR", "BA/Cc+", "BA/Cc.1", "BA/CcRr+", "BA/CcRr",
        "BA/Ccc+", "BA/Ccc", "BA/CccR+", "BA/CccR", "BA/RFr", "BA/Rr",   "BA/RRR",   "BA/RRRR"};
    return jcz_tile_find(ids[*name - 'A']);
}

// The game's first `tiles` tiles, as a save.
static Imported import_part(int tiles, const char *ending) {
    Record *record = game_with_discard();
    Text replay = {0};
    for (int i = 1; i <= tiles; i++) {
        const LaidTile *laid = &record->game->board.tiles[i];
        const JczTile *tile = base_tile(setup_kind_name(record->setup, laid->kind));
        text_printf(
            &replay,
            MESSAGE("PLACE_TILE", "'tileId':'%s','position':[%d,%d],'rotation':'R%d'") COMMIT,
            tile->id, laid->cell.x, laid->cell.y, (laid->rotation + 4 - tile->turns) % 4 * 90);
    }
    Text json = {0};
    text_printf(&json, "{'players':[{},{}],'setup':{" BASE "},'replay':[%s%s]}",
                text_string(&replay), ending);
    Imported imported = imported_json(text_string(&json));
    text_free(&json);
    text_free(&replay);
    record_free(record);
    return imported;
}

static void a_discard_is_assumed_only_when_it_ends_the_game(void **state) {
    (void)state;
    Imported whole = import_part(70, "{'type':'COMMIT'}");
    support_expect_part(text_string(&whole.written), "1: E 0,-1 180 = 0 0\n2: discard C\n");
    expect_game(whole, "final 0 0\n", "Tile C is never laid and fitted nowhere after move 1");
    Imported part = import_part(60, "{'type':'COMMIT'}");
    assert_null(strstr(text_string(&part.written), "discard"));
    expect_game(part, "= 0 0\n", NULL);
    expect_game(import_part(70, "{'type':'GAME_FINISHED','payload':{'points':[0,5]}}"),
                "final 0 0\n", "JCloisterZone has 0 5 and Bastide has 0 0");
}

static void rules_and_switches_with_no_tile_to_act_on_are_idle(void **state) {
    (void)state;
    expect_game(imported_json(SAVE_WITH(BASE ",'rules':{'gq11-pig-herd':'pig'}", "")),
                "sets base\n", NULL);
    expect_game(imported_json(SAVE_WITH(SETUP("'basic:1':1", ",'bazaar':true,'siege':true"), "")),
                "sets base\n", NULL);
    expect_game(imported_json(SAVE_WITH(BASE ",'rules':{'new-rule':true}", "")), "sets base\n",
                "does not know the rule new-rule");
}

#define WINTER SETUP("'winter':1", ",'inn':true")

static void the_winter_set_takes_the_place_of_the_base_game(void **state) {
    (void)state;
    expect_game(
        imported_json(SAVE_WITH(WINTER, PLACE("WI/CcR", 0, -1, 180) DEPLOY("0.small", "Road", "W")
                                            COMMIT TURN("BA/L", 0, 1, 0))),
        "sets winter-edition\n1: wild-10 0,-1 90 meeple@W = 0 0\n2: B 0,1 0 = 0 0\n", NULL);
    expect_game(imported_json(SAVE_WITH(WINTER, TURN("WI/RCc.i", 1, 0, 90))),
                "1: wild-4 1,0 0 = 0 0\n", "1,0 has an inn");
}

static void winter_tiles_lie_as_the_other_program_has_them(void **state) {
    (void)state;
    // North, east, south and west: city, road or field.
    static const char *const tiles[][2] = {
        {"WI/RRR", "frrr"},   {"WI/RC", "cffr"},   {"WI/CR", "crff"},  {"WI/LR", "ffrf"},
        {"WI/RCc.i", "cfrc"}, {"WI/LRFR", "frfr"}, {"WI/CRr", "crrf"}, {"WI/CFR", "cfrf"},
        {"WI/RrRr", "rrrr"},  {"WI/CcR", "crfc"},  {"WI/R", "ffrf"},   {"WI/RrC", "cfrr"}};
    Record *record = support_game("sets winter-edition\n");
    for (size_t i = 0; i < sizeof tiles / sizeof *tiles; i++) {
        const JczTile *tile = jcz_tile_find(tiles[i][0]);
        const TileKind *kind =
            &record->setup->kinds[setup_find_kind(record->setup, tile->name)].tile;
        for (int side = 0; side < 4; side++) {
            assert_int_equal(*edge_name(tile_edge(kind, tile->turns, side)), tiles[i][1][side]);
        }
    }
    record_free(record);
}

#define TIMED(player, clock, type, payload)                                                        \
    "{'type':'" type "','player':" #player ",'clock':" #clock ",'payload':{" payload "}},"
#define MONASTERY(y) "'tileId':'BA/L','rotation':'R0','position':[0," #y "]"

static void the_date_and_each_turns_time_are_kept(void **state) {
    (void)state;
    Imported imported = imported_json(
        "{'created':'2024-02-29T12:00:20.500Z','clock':20000,'players':[{},{}],'setup':{" BASE
        "},'replay':[" TIMED(0, 2000, "PLACE_TILE", MONASTERY(1)) TIMED(0, 3500, "COMMIT", "")
            TIMED(1, 4000, "PLACE_TILE", MONASTERY(2)) TIMED(1, 5000, "UNDO", "")
                TIMED(1, 9000, "PLACE_TILE", MONASTERY(2)) TIMED(1, 9500, "COMMIT", "") "]}");
    const Background *background = &imported.record->background;
    assert_int_equal(background->date, 1709208000);
    assert_int_equal(background_time(background, 1), 3500);
    assert_int_equal(background_time(background, 3), 6000);
    expect_game(imported, "sets base\n1: B 0,1 0 = 0 0\n2: B 0,2 0 = 0 0\n", NULL);
}

static void what_bastide_cannot_play_is_refused_by_name(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {SAVE_WITH(SETUP("'basic:1':1,'river/2:1':1", ",'mayor':1,'fairy':1"), ""),
         "the set \"river/2:1\"; \"mayor\" without the set \"abbey-and-mayor\"; \"fairy\""},
        {SAVE_WITH(SETUP("'basic:1':2", ""), ""), "several copies of the set \"basic\""},
        {SAVE_WITH(SETUP("'basic:1':1,'basic:2':1", ""), ""), "several copies"},
        {SAVE_WITH(SETUP("'river/1:1':1", ""), ""), "without the set \"basic\""},
        {SAVE_WITH(SETUP("'basic:1':1,'winter':1", ""), ""), "\"winter\" together"},
        {SAVE_WITH("'sets':{'winter':1},'elements':{}", ""),
         "\"winter\" without \"small-follower\""},
        {SAVE_WITH("'sets':{'basic:1':1},'elements':{'small-follower':9}", ""),
         "\"small-follower\" other than 7"},
        {SAVE_WITH(SETUP("'basic:1':1", ",'abbot':2"), ""), "\"abbot\" other than 1"},
        {SAVE_WITH(SETUP("'basic:1':1", ",'pig':1"), ""), "\"pig\" without the set"},
        {SAVE_WITH(SETUP("'basic:1':1,'inns-and-cathedrals:1':1", ",'big-follower':1,'inn':true"),
                   ""),
         "without \"cathedral\""},
        {SAVE_WITH(INNS ",'rules':{'inn-and-cathedral-final-scoring':'ignore'}", ""),
         "inn-and-cathedral-final-scoring=ignore"},
        {SAVE_WITH(BASE ",'start':[{'tile':'WR/CFR'}]", ""), "the start tile \"WR/CFR\""},
        {"{'appVersion':'5.6.2','setup':{" BASE "}}", "JCloisterZone 5.6.2"},
        {"{'appVersion':'6.0.0','setup':{" BASE "}}", "a setup, but no game"},
        {"{'setup':{" BASE "},'players':[{},{},{},{},{},{},{}]}", "7 players"},
        {SAVE(TURN("AM/A", 0, 1, 0)), "no tile \"AM/A\""},
        {SAVE(TURN("IC/Rr.i", 1, 0, 0)), "no tile \"IC/Rr.i\" left"},
        {SAVE(TURN("BA/L", 0, 1, 45)), "not \"R45\""},
        {SAVE(MESSAGE("PLACE_TOKEN", "")), "the message \"PLACE_TOKEN\""},
        {SAVE(PLACE("BA/L", 0, 1, 0) DEPLOY("0.phantom", "Monastery", "I")), "\"0.phantom.1\""},
        {SAVE(PLACE("BA/L", 0, 1, 0) DEPLOY("0.small", "Castle", "I")), "\"Castle\""},
        {SAVE(PLACE("BA/L", 0, 1, 0) MESSAGE("RETURN_MEEPLE", "'source':'FESTIVAL'")), "FESTIVAL"},
        {SAVE(TURN("BA/L", 0, 1, 0) DEPLOY("0.small", "Monastery", "I")), "straight after"},
        {SAVE(PLACE("BA/L", 0, 1, 0) DEPLOY("1.small", "Monastery", "I")), "move 1 (2: B"},
        {SAVE(TURN("BA/L", 0, 1, 0) TURN("BA/L", 1, 0, 0)), "replay message 3: move 2"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        expect_refusal(imported_json(cases[i][0]), cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(locations_name_areas_as_the_tile_lies),
        cmocka_unit_test(letter_case_matters_only_in_tile_ids),
        cmocka_unit_test(undo_takes_back_one_message),
        cmocka_unit_test(a_save_may_stop_anywhere),
        cmocka_unit_test(an_unconfirmed_choice_scores_nothing),
        cmocka_unit_test(the_abbot_stands_in_a_garden_and_returns),
        cmocka_unit_test(gardens_come_and_go_with_the_abbot),
        cmocka_unit_test(the_builder_earns_a_tile_for_the_pig),
        cmocka_unit_test(the_junction_inn_is_noted),
        cmocka_unit_test(rules_carry_over),
        cmocka_unit_test(a_discard_is_assumed_only_when_it_ends_the_game),
        cmocka_unit_test(rules_and_switches_with_no_tile_to_act_on_are_idle),
        cmocka_unit_test(the_winter_set_takes_the_place_of_the_base_game),
        cmocka_unit_test(winter_tiles_lie_as_the_other_program_has_them),
        cmocka_unit_test(the_date_and_each_turns_time_are_kept),
        cmocka_unit_test(what_bastide_cannot_play_is_refused_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
