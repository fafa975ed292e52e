#include "jcz_turns.h"

#include "jcz_tiles.h"
#include "words.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void jcz_locate(Importer *importer, int message) {
    snprintf(importer->place, sizeof importer->place, "replay message %d", message);
}

static bool is_type(const Json *message, const char *type) {
    return word_is(json_text_at(message, "type"), type);
}

// The first edition has no gardens, so its last copy of a layout stands for our one with a garden.
static bool take_tile(Importer *importer, JczTurns *turns, const JczTile *tile, uint16_t *kind) {
    char with_garden[NAME_SIZE];
    snprintf(with_garden, sizeof with_garden, "%s.garden", tile->name);
    const char *const names[] = {tile->name, with_garden};
    for (int i = 0; i < 2; i++) {
        *kind = setup_find_kind(importer->record->setup, names[i]);
        if (*kind != KIND_NONE && turns->unlaid[*kind]) {
            turns->unlaid[*kind]--;
            return true;
        }
    }
    return IMPORT_FAIL(importer, "the game's sets have no tile \"%s\" left", tile->id);
}

static bool read_rotation(Importer *importer, const char *text, int *rotation) {
    static const char *const names[] = {"R0", "R90", "R180", "R270"};
    for (*rotation = 0; *rotation < 4; ++*rotation) {
        if (word_is(text, names[*rotation])) {
            return true;
        }
    }
    return IMPORT_FAIL(importer, "the rotation must be R0, R90, R180 or R270, not \"%s\"", text);
}

static bool read_position(Importer *importer, const Json *owner, Cell *cell) {
    const Json *position = json_field(owner, "position");
    return importer_cell(importer, json_item(position, 0), json_item(position, 1), cell);
}

static bool read_tile(Importer *importer, JczTurns *turns, const Json *message, int place) {
    const Json *payload = json_field(message, "payload");
    const char *id = json_text_at(payload, "tileId");
    const JczTile *tile = jcz_tile_find(id);
    if (!tile) {
        return IMPORT_FAIL(importer, "Bastide has no tile \"%s\"", id);
    }
    ImportedTurn turn = {.seat = NOT_FOUND, .undecided = true, .place = place};
    const Json *player = json_field(message, "player");
    int last_seat = importer->record->setup->seat_count - 1;
    if (!take_tile(importer, turns, tile, &turn.kind) ||
        !read_rotation(importer, json_text_at(payload, "rotation"), &turn.rotation) ||
        !read_position(importer, payload, &turn.cell) ||
        (player && !json_is(player, JSON_KIND_NULL) &&
         !importer_number(importer, player, "player", 0, last_seat, &turn.seat))) {
        return false;
    }
    turn.rotation = (turn.rotation + tile->turns) % 4;
    if (turns->count) {
        turns->turns[turns->count - 1].undecided = false;
    }
    turns->turns[turns->count++] = turn;
    turns->mid_turn = true;
    return true;
}

// `0.small.1` is a seat, a figure and which of them it is.
static bool read_figure(Importer *importer, const char *id, ImportedTurn *turn) {
    static const char *const names[] = {".small.", ".big.", ".abbot.", ".builder.", ".pig."};
    int seat = *id - '0';
    for (int figure = 0; seat >= 0 && seat < MAX_SEATS && figure < COUNT_OF(names); figure++) {
        if (strncmp(id + 1, names[figure], strlen(names[figure])) != 0) {
            continue;
        }
        if (turn->seat != NOT_FOUND && turn->seat != seat) {
            return IMPORT_FAIL(importer, "the figure \"%s\" is another player's", id);
        }
        turn->seat = seat;
        turn->figure = (Figure)figure;
        return true;
    }
    return IMPORT_FAIL(importer, "Bastide has no figure \"%s\"", id);
}

static bool read_deployment(Importer *importer, const Json *payload, ImportedTurn *turn) {
    const Json *pointer = json_field(payload, "pointer");
    Cell cell = turn->cell;
    if (!read_figure(importer, json_text_at(payload, "meepleId"), turn) ||
        (json_field(pointer, "position") && !read_position(importer, pointer, &cell))) {
        return false;
    }
    if (!cell_equal(cell, turn->cell)) {
        return IMPORT_FAIL(importer, "the figure goes on %d,%d, which is not the tile just laid",
                           cell.x, cell.y);
    }
    const char *feature = json_text_at(pointer, "feature");
    const char *location = json_text_at(pointer, "location");
    turn->spot = jcz_spot(feature, location);
    return turn->spot || IMPORT_FAIL(importer, "Bastide has no feature \"%s\" at location \"%s\"",
                                     feature, location);
}

static bool read_return(Importer *importer, const Json *payload, ImportedTurn *turn) {
    const char *source = json_text_at(payload, "source");
    turn->recall = !*source || word_is(source, "ABBOT_RETURN");
    return turn->recall ||
           IMPORT_FAIL(importer, "Bastide cannot play the return of a figure by \"%s\"", source);
}

static bool read_message(Importer *importer, JczTurns *turns, const Json *message, int place) {
    const char *type = json_text_at(message, "type");
    const Json *payload = json_field(message, "payload");
    ImportedTurn *turn = turns->mid_turn ? &turns->turns[turns->count - 1] : NULL;
    jcz_locate(importer, place);
    if (is_type(message, "PLACE_TILE")) {
        return read_tile(importer, turns, message, place);
    }
    if (is_type(message, "GAME_FINISHED")) {
        turns->points = json_field(payload, "points");
        return true;
    }
    bool deploys = is_type(message, "DEPLOY_MEEPLE");
    if (deploys || is_type(message, "RETURN_MEEPLE")) {
        if (!turn || !turn->undecided) {
            return IMPORT_FAIL(importer, "%s must come straight after PLACE_TILE", type);
        }
        turn->undecided = false;
        return (deploys ? read_deployment : read_return)(importer, payload, turn);
    }
    if (!is_type(message, "PASS") && !is_type(message, "COMMIT")) {
        return IMPORT_FAIL(importer, "Bastide cannot play the message \"%s\"", type);
    }
    if (turn) {
        turn->undecided = false;
        turns->mid_turn = !is_type(message, "COMMIT");
    }
    return true;
}

// Lists the indexes of the messages that were not taken back.
static bool apply_undos(Importer *importer, const Json *replay, int *kept, int *count) {
    for (size_t i = 0; i < json_count(replay); i++) {
        if (!is_type(json_item(replay, i), "UNDO")) {
            kept[(*count)++] = (int)i;
        } else if (--*count < 0) {
            jcz_locate(importer, (int)i + 1);
            return IMPORT_FAIL(importer, "UNDO has nothing to take back");
        }
    }
    return true;
}

bool jcz_turns_read(Importer *importer, const Json *replay, JczTurns *turns) {
    const Game *game = importer->record->game;
    for (int kind = 0; kind < game->setup->kind_count; kind++) {
        turns->unlaid[kind] = game_stock(game, kind, 0);
    }
    int *kept = calloc(json_count(replay) + 1, sizeof *kept);
    int count = 0;
    bool ok = kept ? apply_undos(importer, replay, kept, &count) : FAIL_NO_MEMORY(importer->error);
    for (int i = 0; ok && i < count; i++) {
        ok = read_message(importer, turns, json_item(replay, (size_t)kept[i]), kept[i] + 1);
    }
    free(kept);
    return ok;
}
