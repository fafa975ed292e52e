// A save does not record discards, so they are worked out from the tiles that it never lays.
#include "jcz.h"

#include "jcz_choices.h"
#include "jcz_setup.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

static const char PROGRAM[] = "JCloisterZone";

bool jcz_recognise(const Json *root) {
    return json_field(root, "appVersion") || json_field(root, "setup");
}

// Development builds have no number, and are read as new ones.
static bool check_version(Importer *importer, const char *version) {
    char *end;
    long major = strtol(version, &end, 10);
    bool old = *end == '.' && (major < 5 || (major == 5 && strtol(end + 1, NULL, 10) < 7));
    return !old || IMPORT_FAIL(importer, "this save is from %s %s, and Bastide reads 5.7 and later",
                               PROGRAM, version);
}

// The tiles that a save is taken to have discarded.
typedef struct {
    int due[MAX_KINDS]; // Those that it may have.
    int land_left;      // How many land tiles: the other unlaid ones lie under hills.
} Discards;

static bool could_discard(const Game *game, int kind) {
    Placement placements[MAX_PLACEMENTS];
    return game->phase == PHASE_DRAW && game_tiles_left(game) &&
           game_draw_weight(game, game_common_pile(game), kind) &&
           !game_placements(game, kind, placements);
}

// Each tile that is `due` goes at the first moment when it fits nowhere.
static bool discard_misfits(Importer *importer, Discards *discards) {
    int *due = discards->due;
    const Game *game = importer->record->game;
    int kind = 0;
    while (kind < game->setup->kind_count) {
        bool is_land = game->setup->kinds[kind].pile == PILE_LAND;
        if (!due[kind] || (is_land && !discards->land_left) || !could_discard(game, kind)) {
            kind++;
            continue;
        }
        const char *name = setup_kind_name(game->setup, kind);
        IMPORT_NOTE(importer, "discard-assumed",
                    "JCloisterZone does not record discards. Tile {tile} is never laid and fitted "
                    "nowhere after "
                    "move {move}, so it is assumed to have been discarded then.",
                    WITH_TEXT("tile", name), WITH_NUMBER("move", importer_move_count(importer)));
        if (!importer_line(importer, "discard %s", name)) {
            return false;
        }
        due[kind]--;
        discards->land_left -= is_land;
        kind = 0; // The next draw may be from another pile, or be the lake.
    }
    return true;
}

static bool ends_river(const Setup *setup, int kind) {
    return setup->kinds[kind].pile == PILE_LAND || setup->kinds[kind].last_count;
}

// The other program keeps more room around a river, and so discards tiles that Bastide would lay.
static bool check_river(Importer *importer, const int *due, int next_kind) {
    const Setup *setup = importer->record->setup;
    for (int kind = 0; ends_river(setup, next_kind) && kind < setup->kind_count; kind++) {
        if (due[kind] && kind != next_kind && setup->kinds[kind].pile == PILE_RIVER) {
            return IMPORT_FAIL(importer,
                               "the river ends without %s, which Bastide cannot discard as it fits",
                               setup_kind_name(setup, kind));
        }
    }
    return true;
}

// No draw comes before an abbey, or before a pass of one, unless it is one that empties the pile.
static bool discard_last_tiles(Importer *importer, Discards *discards) {
    return discards->land_left < game_tiles_left(importer->record->game) ||
           discard_misfits(importer, discards);
}

static bool begin_turn(Importer *importer, const JczTurn *turn, Discards *discards) {
    const ImportedTurn *laid = &turn->laid;
    const Setup *setup = importer->record->setup;
    bool is_abbey = setup->kinds[laid->kind].pile == PILE_ABBEY;
    if (!jcz_pass_until_turn(importer, NOT_FOUND) ||
        !(is_abbey ? discard_last_tiles : discard_misfits)(importer, discards) ||
        !jcz_pass_until_turn(importer, laid->seat) ||
        !check_river(importer, discards->due, laid->kind)) {
        return false;
    }
    return !turn->ransom.verb ||
           (importer_line(importer, "draw %s", setup_kind_name(setup, laid->kind)) &&
            jcz_play_choice(importer, &turn->ransom));
}

static void note_inns(Importer *importer, const ImportedTurn *turn) {
    const char *tile = setup_kind_name(importer->record->setup, turn->kind);
    if (strcmp(tile, "inns-C") == 0) {
        IMPORT_NOTE(importer, "junction-inn",
                    "The junction inn at {x},{y} serves two roads in Bastide and only one in "
                    "JCloisterZone, "
                    "so the scores may differ.",
                    WITH_NUMBER("x", turn->cell.x), WITH_NUMBER("y", turn->cell.y));
    } else if (strcmp(tile, "wild-4") == 0) {
        IMPORT_NOTE(importer, "winter-inn",
                    "The tile at {x},{y} has an inn in JCloisterZone and none in Bastide, "
                    "so the scores may differ.",
                    WITH_NUMBER("x", turn->cell.x), WITH_NUMBER("y", turn->cell.y));
    }
}

static bool play_turn(Importer *importer, const JczTurn *whole, Discards *discards) {
    const ImportedTurn *turn = &whole->laid;
    jcz_locate(importer, turn->place);
    if (!begin_turn(importer, whole, discards)) {
        return false;
    }
    jcz_locate(importer, turn->place);
    if (!importer_play(importer, turn)) {
        return false;
    }
    note_inns(importer, turn);
    return true;
}

// With `land_discards` of NOT_FOUND the game is unfinished: only the river's unlaid tiles were
// discarded, and only if the save goes on past the river.
static bool play_turns(Importer *importer, const JczTurns *turns, int land_discards) {
    const Setup *setup = importer->record->setup;
    bool to_the_end = land_discards != NOT_FOUND;
    bool past_river = turns->count && ends_river(setup, turns->turns[turns->count - 1].laid.kind);
    Discards discards = {.land_left = to_the_end ? land_discards : 0};
    for (int kind = 0; kind < setup->kind_count; kind++) {
        if (to_the_end || (past_river && setup->kinds[kind].pile == PILE_RIVER)) {
            discards.due[kind] = turns->unlaid[kind];
        }
    }
    bool played = true;
    const JczChoice *choice = turns->choices;
    for (int i = 0; played && i < turns->count; i++) {
        played = play_turn(importer, &turns->turns[i], &discards);
        for (; played && choice < turns->choices + turns->turns[i].choice_end; choice++) {
            played = (choice->verb != VERB_PASS || discard_last_tiles(importer, &discards)) &&
                     jcz_play_choice(importer, choice);
        }
    }
    return played && discard_misfits(importer, &discards);
}

// A game is taken to be over if discards and hills can account for all its missing land tiles.
// Gives the number of those discards, or NOT_FOUND.
static int count_discards(const Importer *importer, const JczTurns *turns) {
    const Setup *setup = importer->record->setup;
    int missing = setup->pile_sizes[PILE_LAND];
    int hills = 0;
    for (int i = 0; i < turns->count; i++) {
        const Kind *kind = &setup->kinds[turns->turns[i].laid.kind];
        missing -= kind->pile == PILE_LAND;
        hills += (kind->signs & SIGN_HILL) != 0;
    }
    Importer trial = {.record = importer->record};
    int count = missing > hills ? missing - hills : 0;
    bool over = play_turns(&trial, turns, count) && !game_tiles_left(trial.record->game) &&
                trial.record->game->phase != PHASE_PLACE;
    importer_free_notes(&trial);
    record_truncate(trial.record, 0);
    return over ? count : NOT_FOUND;
}

static bool last_choice_scored(const Record *record) {
    int last = record->moves.count - 1;
    return record->moves.moves[last].type == MOVE_CHOOSE && record->event_count > 0 &&
           record->events[record->event_count - 1].move == last;
}

// The other program scores a turn only once it is confirmed, and Bastide at its last choice.
static void settle_unconfirmed(Importer *importer) {
    Record *record = importer->record;
    if (last_choice_scored(record)) {
        record_truncate(record, record->moves.count - 1);
        IMPORT_NOTE(importer, "choice-open",
                    "The last choice was not confirmed yet, and is left to be made again.");
    } else {
        IMPORT_NOTE(importer, "unconfirmed",
                    "The last move was not confirmed yet, and is played as it stood.");
    }
}

static void note_ending(Importer *importer, const Json *root, const JczTurns *turns) {
    const Game *game = importer->record->game;
    const Json *annotations = json_field(root, "gameAnnotations");
    if (game->phase != PHASE_OVER &&
        (json_field(annotations, "endTurn") || json_field(annotations, "drawLimit"))) {
        IMPORT_NOTE(importer, "set-to-end",
                    "The save is set to end early. Bastide leaves the game open, with "
                    "the final scores as they would be if it ended here.");
    }
    int theirs[MAX_SEATS];
    for (int seat = 0; seat < game->setup->seat_count; seat++) {
        int64_t points;
        if (!pasted_json_integer(json_item(turns->points, (size_t)seat), INT16_MIN, INT16_MAX,
                                 &points)) {
            return;
        }
        theirs[seat] = (int)points;
    }
    importer_compare_final(importer, PROGRAM, theirs);
}

// `created` is when it was saved, in UTC, and `clock` how many milliseconds the game had run by
// then.
static int64_t read_date(const Json *root) {
    struct tm saved = {0};
    int64_t played = 0;
    pasted_json_integer(json_field(root, "clock"), 0, UINT32_MAX, &played);
    return strptime(json_text_at(root, "created"), "%Y-%m-%dT%H:%M:%S", &saved)
               ? timegm(&saved) - played / 1000
               : 0;
}

bool jcz_import(Importer *importer, const Json *root) {
    if (!check_version(importer, json_text_at(root, "appVersion")) ||
        !jcz_setup_begin(importer, root)) {
        return false;
    }
    const Json *replay = json_field(root, "replay");
    if (!json_is(replay, JSON_KIND_ARRAY)) {
        return IMPORT_FAIL(importer, "the save has no \"replay\" list of moves");
    }
    JczTurns turns = {0};
    bool played = jcz_turns_read(importer, root, &turns) &&
                  play_turns(importer, &turns, count_discards(importer, &turns));
    if (played && turns.mid_turn && !turns.turns[turns.count - 1].laid.undecided) {
        settle_unconfirmed(importer);
    }
    if (played) {
        note_ending(importer, root, &turns);
        background_set_date(&importer->record->background, read_date(root));
    }
    jcz_turns_free(&turns);
    return played;
}
