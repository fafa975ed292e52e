// The saves in ../shared/expansions say how many choices of each kind JCloisterZone offered at
// every decision. They are not part of the project, so this skips without them.
#include "imported.h"

#include "json.h"
#include "pieces.h"

#include <glob.h>

// The figures come first.
enum { TILE = FIGURE_COUNT, OFFER_SORTS = TILE + 1 + VERB_COUNT };
#define BY_VERB(verb) (TILE + 1 + (verb))

static const char *const names[OFFER_SORTS] = {
    "SmallFollower",
    "BigFollower",
    "Abbot",
    "Builder",
    "Pig",
    "Mayor",
    "Wagon",
    "Shepherd",
    "Barn",
    "TilePlacement",
    [BY_VERB(VERB_RECALL)] = "ReturnABBOT_RETURN",
    [BY_VERB(VERB_PRINCESS)] = "ReturnPRINCESS",
    [BY_VERB(VERB_FAIRY)] = "FairyNextTo",
    [BY_VERB(VERB_DRAGON)] = "MoveDragon",
    [BY_VERB(VERB_FLOOR)] = "TowerPiece",
    [BY_VERB(VERB_CAPTURE)] = "CaptureFollower",
    [BY_VERB(VERB_EXCHANGE)] = "SelectPrisonerToExchange",
    [BY_VERB(VERB_GRAZE)] = "Flock",
};

typedef struct {
    int of[OFFER_SORTS];
} Counts;

typedef struct {
    const char *path;
    const Json *replay;
    size_t next;
    Game *laid, *acted;
} Reading;

static const Json *next_choices(Reading *reading) {
    const Json *choices = NULL;
    while (!choices && reading->next < json_count(reading->replay)) {
        choices = json_field(json_item(reading->replay, reading->next++), "choices");
    }
    return choices;
}

// Where nothing is offered, the save has no note.
static void expect_counts(Reading *reading, Counts counts) {
    if (memcmp(&counts, &(Counts){{0}}, sizeof counts) == 0) {
        return;
    }
    const Json *choices = next_choices(reading);
    for (int sort = 0; sort < OFFER_SORTS; sort++) {
        int64_t theirs = names[sort] ? json_whole(json_field(choices, names[sort])) : 0;
        if (theirs != counts.of[sort]) {
            fail_msg("%s, message %zu: %d of %s, not %d", reading->path, reading->next,
                     counts.of[sort], names[sort], (int)theirs);
        }
    }
}

static bool count_choice(void *counts, const Move *move) {
    int verb = move->choice.verb;
    int sort = verb == VERB_PORTAL || verb == VERB_GUARD ? move->choice.figure
               : verb == VERB_BARN                       ? FIGURE_BARN
               : verb == VERB_WAGON                      ? FIGURE_WAGON
               : verb == VERB_HERD                       ? BY_VERB(VERB_GRAZE)
                                                         : BY_VERB(verb);
    ((Counts *)counts)->of[sort] += verb != VERB_PASS;
    return true;
}

// The other program counts every rotation of a symmetric tile.
static Counts count_placements(const Game *game, int kind) {
    Placement placements[MAX_PLACEMENTS];
    Counts counts = {{0}};
    counts.of[TILE] =
        game_placements(game, kind, placements) * 4 / game->setup->kinds[kind].rotation_count;
    return counts;
}

// It offers no builder on what has just been completed.
static Counts count_steps(Reading *reading, const Game *game, const Move *move) {
    FigureStep steps[MAX_FIGURE_STEPS];
    Placement placement = {(uint16_t)board_slot_at(&game->board, move->cell), move->rotation};
    Counts counts = {{0}};
    for (int i = game_try_placement(game, reading->laid, move->kind, placement, steps); --i > 0;) {
        Deployment put = steps[i].figures[0];
        if (steps[i].count) {
            counts.of[put.figure] +=
                put.figure != FIGURE_BUILDER ||
                !feature_completed(reading->laid, game_last_feature(reading->laid, put.area));
        } else if (steps[i].action == VERB_RECALL) {
            counts.of[BY_VERB(VERB_RECALL)]++;
        } else {
            game_copy(reading->acted, reading->laid);
            game_finish(reading->acted, steps[i], NULL);
            game_each_choice(reading->acted, count_choice, &counts);
        }
    }
    return counts;
}

static void check_decision(Reading *reading, const Game *game) {
    Counts counts = {{0}};
    game_each_choice(game, count_choice, &counts);
    bool goes_unasked = (game->pending == VERB_GRAZE || game->pending == VERB_EXCHANGE) &&
                        game_choice_count(game) == 1;
    if (!verb_rules(game->pending)->is_action && !goes_unasked) {
        expect_counts(reading, counts);
    }
}

static void check_move(Reading *reading, const Game *game, const Move *move) {
    if (game->phase == PHASE_DECIDE) {
        check_decision(reading, game);
    } else if (game->phase == PHASE_DRAW) {
        if (game_draw_is_choice(game)) {
            expect_counts(reading, count_placements(game, setup_find_kind(game->setup, "abbey")));
        }
        int pile = move->type == MOVE_DRAW ? game->setup->kinds[move->kind].pile : PILE_ABBEY;
        if (pile == PILE_LAND) {
            expect_counts(reading, count_placements(game, move->kind));
        } else if (pile == PILE_RIVER && game_kind_fits(game, move->kind)) {
            next_choices(reading); // It keeps more room around the river.
        }
    } else if (move->type != MOVE_DISCARD) {
        // A ransom is paid there with the tile laid, which is the next move here.
        expect_counts(reading, count_steps(reading, game, move + (move->type == MOVE_CHOOSE)));
    }
}

static void check_save(const char *path) {
    Text file = support_file(path);
    Json *root = json_parse(file.bytes, file.length, false, &(JsonFault){0});
    Imported imported = imported_bytes(file.bytes, file.length);
    const Record *record = imported.record;
    assert_non_null(record);
    Game *game = game_new(record->setup);
    Reading reading = {path, json_field(root, "replay"), 0, game_clone(game), game_clone(game)};
    for (int i = 0; i < record->moves.count; i++) {
        check_move(&reading, game, &record->moves.moves[i]);
        game_play(game, &record->moves.moves[i], NULL);
    }
    // It may offer an abbey that was passed in the last round once more.
    for (const Json *rest; (rest = next_choices(&reading));) {
        assert_true(record->setup->pile_sizes[PILE_ABBEY] && json_field(rest, names[TILE]));
    }
    game_free(game);
    game_free(reading.laid);
    game_free(reading.acted);
    imported_free(&imported);
    json_release(root);
    text_free(&file);
}

static void every_decision_has_the_stated_choices(void **state) {
    (void)state;
    glob_t files;
    if (glob("../shared/expansions/*.jcz", 0, NULL, &files) != 0) {
        skip();
    }
    for (size_t i = 0; i < files.gl_pathc; i++) {
        check_save(files.gl_pathv[i]);
    }
    globfree(&files);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_decision_has_the_stated_choices)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
