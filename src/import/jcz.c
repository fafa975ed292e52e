// A save does not record discards, so they are worked out from the tiles that it never lays.
#include "jcz.h"

#include "jcz_setup.h"
#include "jcz_turns.h"

#include <stdlib.h>
#include <string.h>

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

static bool could_discard(const Game *game, int kind) {
    Placement placements[MAX_PLACEMENTS];
    return game->phase == PHASE_DRAW && game_draw_weight(game, game_common_pile(game), kind) &&
           !game_placements(game, kind, placements);
}

// Each tile that is `due` goes at the first moment when it fits nowhere.
static bool discard_misfits(Importer *importer, int *due) {
    const Game *game = importer->record->game;
    int kind = 0;
    while (kind < game->setup->kind_count) {
        if (!due[kind] || !could_discard(game, kind)) {
            kind++;
            continue;
        }
        const char *name = setup_kind_name(game->setup, kind);
        IMPORT_NOTE(importer,
                    "%s does not record discards. Tile %s is never laid and fitted nowhere after "
                    "move %d, so it is assumed to have been discarded then.",
                    PROGRAM, name, importer_move_count(importer));
        if (!importer_line(importer, "discard %s", name)) {
            return false;
        }
        due[kind]--;
        kind = 0; // The next draw may be from another pile, or be the lake.
    }
    return true;
}

static bool ends_river(const Setup *setup, int kind) {
    return setup->kinds[kind].pile != PILE_RIVER || setup->kinds[kind].last_count;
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

static bool play_turn(Importer *importer, const ImportedTurn *turn, int *due) {
    jcz_locate(importer, turn->place);
    if (!discard_misfits(importer, due) || !check_river(importer, due, turn->kind) ||
        !importer_play(importer, turn)) {
        return false;
    }
    if (strcmp(setup_kind_name(importer->record->setup, turn->kind), "inns-C") == 0) {
        IMPORT_NOTE(importer,
                    "The junction inn at %d,%d serves two roads in Bastide and only one in %s, "
                    "so the scores may differ.",
                    turn->cell.x, turn->cell.y, PROGRAM);
    }
    return true;
}

// If `to_the_end`, every tile that is never laid was discarded. Otherwise only the river's were,
// and only if the save goes on past the river.
static bool play_turns(Importer *importer, const JczTurns *turns, bool to_the_end) {
    const Setup *setup = importer->record->setup;
    bool past_river = turns->count && ends_river(setup, turns->turns[turns->count - 1].kind);
    int due[MAX_KINDS] = {0};
    for (int kind = 0; kind < setup->kind_count; kind++) {
        if (to_the_end || (past_river && setup->kinds[kind].pile == PILE_RIVER)) {
            due[kind] = turns->unlaid[kind];
        }
    }
    for (int i = 0; i < turns->count; i++) {
        if (!play_turn(importer, &turns->turns[i], due)) {
            return false;
        }
    }
    return discard_misfits(importer, due);
}

// A game is taken to be over if discards can account for all its missing tiles.
static bool is_played_out(const Importer *importer, const JczTurns *turns) {
    Importer trial = {.record = importer->record};
    bool over = play_turns(&trial, turns, true) && trial.record->game->phase == PHASE_OVER;
    text_free(&trial.notes);
    record_truncate(trial.record, 0);
    return over;
}

static void note_ending(Importer *importer, const Json *root, const JczTurns *turns) {
    const Game *game = importer->record->game;
    const Json *annotations = json_field(root, "gameAnnotations");
    if (turns->mid_turn && !turns->turns[turns->count - 1].undecided) {
        IMPORT_NOTE(importer, "The last move was not confirmed yet, and is played as it stood.");
    }
    if (game->phase != PHASE_OVER &&
        (json_field(annotations, "endTurn") || json_field(annotations, "drawLimit"))) {
        IMPORT_NOTE(importer, "The save is set to end early. Bastide leaves the game open, with "
                              "the final scores as they would be if it ended here.");
    }
    int ours[MAX_SEATS];
    int theirs[MAX_SEATS];
    game_final_scores(game, ours, NULL);
    for (int seat = 0; seat < game->setup->seat_count; seat++) {
        int64_t points;
        if (!pasted_json_integer(json_item(turns->points, (size_t)seat), INT16_MIN, INT16_MAX,
                                 &points)) {
            return;
        }
        theirs[seat] = (int)points;
    }
    importer_compare(importer, "at the end", PROGRAM, theirs, ours);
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
    if (!jcz_turns_read(importer, replay, &turns) ||
        !play_turns(importer, &turns, is_played_out(importer, &turns))) {
        return false;
    }
    note_ending(importer, root, &turns);
    return true;
}
