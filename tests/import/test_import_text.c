#include "imported.h"
#include "pasted_json.h"
#include "player_name.h"

#define LOG(name, space, minus)                                                                    \
    "[{'data':" space "[{'type':'playTile','args':{'player_id':1,'player_name':'" name "'," space  \
    "'type':17,'x':'" minus                                                                        \
    "1','y':0,'ori':3}},\n{'type':'playTile','args':{'player_id':2,'type':20,'x':" minus           \
    "1,'y':1,'ori':1}}]}]"
#define CLEAN LOG("Zoë B", " ", "-")

static const char GAME[] =
    "players Zoë B, Player 2\nsets base\n1: V -1,0 180 = 0 0\n2: B -1,1 0 = 0 0\n";

static void pasted_forms_give_the_same_game(void **state) {
    (void)state;
    static const char *const forms[] = {
        CLEAN,
        "\xEF\xBB\xBF" CLEAN,
        LOG("Zo\xEB B", "\xA0", "\x96"),
        LOG("Zoë\u00A0B", "\u00A0\t", "\u2212"),
        LOG("Zoë B", "\r\n", "\u2013"),
        "Bastide 1 night [final] {round 2}, 'Zoë\n\n" CLEAN,
        "```json\n" CLEAN "\n```\n",
        "{'data':" CLEAN ",\n}",
        "g_gamelogs = " CLEAN ";",
    };
    for (size_t i = 0; i < sizeof forms / sizeof *forms; i++) {
        expect_game(imported_json(forms[i]), GAME, NULL);
    }
}

static void utf16_and_curly_quotes_give_the_same_game(void **state) {
    (void)state;
    Text wide = {0};
    text_add(&wide, "\xFF\xFE");
    bool opening = true;
    for (const char *at = LOG("Zo\xEB B", " ", "-"); *at; at++) {
        text_add_bytes(&wide,
                       *at != '\'' ? (char[]){*at, 0}
                       : opening   ? "\x1C\x20"
                                   : "\x1D\x20",
                       2);
        opening ^= *at == '\'';
    }
    expect_game(imported_bytes(wide.bytes, wide.length), GAME, NULL);
    text_free(&wide);
}

static void a_record_is_a_record_whatever_its_title_and_names(void **state) {
    (void)state;
    expect_game(imported_json("From {'status':1}\nBASTIDE 1 \nplayers Ada, Bo\nB 0,1 0 # {'x':1}"),
                "1: B 0,1 0 = 0 0\n", NULL);
    expect_refusal(imported_json("just words"), "not a game record");
    expect_refusal(imported_json("{'name':'bastide'}"), "neither");
}

static void damage_is_named_with_its_line(void **state) {
    (void)state;
    Imported imported = imported_json("Title\n\n{'status':1,\n'data':nope}");
    assert_int_equal(imported.error.line, 4);
    expect_refusal(imported, "damaged at column 11");
    expect_refusal(imported_json("{'status':1,'data':{'da"), "cut short");
    expect_refusal(imported_json("{'status':1,'status':2}"), "duplicate");
    expect_refusal(imported_json(CLEAN "\n" CLEAN), "more JSON follows");
}

static Imported import_repeated(const char *part, int count) {
    Text json = {0};
    text_add(&json, "{\"a\":[");
    for (int i = 0; i < count; i++) {
        text_add(&json, part);
    }
    Imported imported = imported_bytes(json.bytes, json.length);
    text_free(&json);
    return imported;
}

static void the_limits_hold(void **state) {
    (void)state;
    expect_refusal(import_repeated("[", MAX_JSON_DEPTH - 2), "cut short");
    expect_refusal(import_repeated("[", MAX_JSON_DEPTH - 1), "nested more than 64 deep");
    expect_refusal(import_repeated("{},", MAX_JSON_CONTAINERS), "objects and arrays");
    expect_refusal(import_repeated("0,", MAX_JSON_VALUES), "values");
    expect_refusal(import_repeated("\"\\\"[{\",", 100), "cut short");
}

static void a_long_name_is_cut_between_characters(void **state) {
    (void)state;
    Text text = {0};
    text_add(&text, " \ta\u2028");
    for (int i = 0; i < 100; i++) {
        text_add(&text, "\u57CE");
    }
    char name[PLAYER_NAME_SIZE];
    player_name_fit(name, text.bytes);
    assert_int_equal(strlen(name), 2 + 84 * 3);
    assert_memory_equal(name, "a \u57CE", 5);
    text_free(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pasted_forms_give_the_same_game),
        cmocka_unit_test(utf16_and_curly_quotes_give_the_same_game),
        cmocka_unit_test(a_record_is_a_record_whatever_its_title_and_names),
        cmocka_unit_test(damage_is_named_with_its_line),
        cmocka_unit_test(the_limits_hold),
        cmocka_unit_test(a_long_name_is_cut_between_characters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
