// The routes for tile sets and pictures.
#include "call.h"

#include "tile_file.h"
#include "view.h"
#include "words.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SAMPLE_PICTURES = 3 };

typedef struct {
    char text[3 * WORD_SIZE];
} Path;

static Path set_picture_path(const TileSet *set, const char *kind) {
    Path path;
    snprintf(path.text, sizeof path.text, set->revision > 1 ? "/api/sets/%s@%d" : "/api/sets/%s",
             set->name, set->revision);
    size_t length = strlen(path.text);
    snprintf(path.text + length, sizeof path.text - length, "/%s", kind);
    return path;
}

static void draw_in_set(Text *out, const Subject *subject) {
    TileKind tile = subject->library->kinds[subject->kind].tile;
    tile.pictures |= subject->library->sets[subject->set].shows;
    art_tile(out, subject->library, subject->set, &tile, subject->rotation);
}

static void write_sample(Emitter *out, const Library *library, int set, int kind, bool uploaded) {
    Text address = {0};
    if (uploaded) {
        Text picture = {0};
        draw_in_set(&picture, &(Subject){.library = library, set, kind});
        char *encoded = evhttp_encode_uri(text_string(&picture));
        text_printf(&address, "data:" TYPE_SVG ",%s", encoded ? encoded : "");
        address.failed |= picture.failed || !encoded;
        free(encoded);
        text_free(&picture);
    } else {
        text_printf(&address, "%s/0.svg",
                    set_picture_path(&library->sets[set], library->kinds[kind].tile.name).text);
    }
    emit_string(out, NULL, text_string(&address));
    out->text.failed |= address.failed;
    text_free(&address);
}

// How well a tile shows what its set brings: marks and pictures most, then a busy layout.
static int interest(const TileKind *tile) {
    int marks = __builtin_popcountll(tile->pictures);
    for (int i = 0; i < tile->area_count; i++) {
        const Area *area = &tile->areas[i];
        marks += 2 * (area->boosted + area->treasure_count) + (area->shields > 0) +
                 area->goods[GOOD_WINE] + area->goods[GOOD_GRAIN] + area->goods[GOOD_CLOTH];
    }
    return MAX_AREAS * marks + tile->area_count;
}

// The most telling tile of each third of the set, since neighbours in a file tend to be alike.
static void write_samples(Emitter *out, const Library *library, int index, bool uploaded) {
    const TileSet *set = &library->sets[index];
    emit_array(out, "pictures");
    for (int part = 0, entry = 0; part < SAMPLE_PICTURES; part++) {
        int best = NOT_FOUND;
        for (; entry < set->entry_count * (part + 1) / SAMPLE_PICTURES; entry++) {
            int kind = set->entries[entry].kind;
            if (best == NOT_FOUND ||
                interest(&library->kinds[kind].tile) > interest(&library->kinds[best].tile)) {
                best = kind;
            }
        }
        if (best != NOT_FOUND) {
            write_sample(out, library, index, best, uploaded);
        }
    }
    emit_end(out);
}

static void write_set(Emitter *out, const Library *library, int index, bool uploaded) {
    const TileSet *set = &library->sets[index];
    int tile_count = 0;
    for (int i = 0; i < set->entry_count; i++) {
        tile_count += set->entries[i].count;
    }
    emit_object(out, NULL);
    emit_string(out, "name", set->name);
    emit_bool(out, "builtin", set->builtin);
    emit_bool(out, "standin", set->standin);
    view_uses(out, set->uses);
    emit_bool(out, "hasStart", set->start[0]);
    emit_int(out, "tileCount", tile_count);
    write_samples(out, library, index, uploaded);
    emit_end(out);
}

static void write_sets(Emitter *out, const Library *library, bool uploaded) {
    emit_object(out, NULL);
    emit_array(out, "sets");
    for (int i = 0; i < library->set_count; i++) {
        bool newest = library_find_set(library, library->sets[i].name, 0) == i;
        if (newest && !(uploaded && library->sets[i].builtin)) {
            write_set(out, library, i, uploaded);
        }
    }
    emit_end(out);
    emit_end(out);
}

bool api_sets(Call *call) {
    Emitter out = {0};
    write_sets(&out, call->server->library, false);
    return reply_json(&call->exchange, STATUS_OK, &out);
}

static bool show(Call *call, Drawing drawing) {
    return gallery_show(call->server->gallery, &call->exchange, drawing, &call->refusal);
}

PRINTF_LIKE(1) static Digest key_of(const char *format, ...) {
    char key[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(key, sizeof key, format, arguments);
    va_end(arguments);
    return secret_digest(key);
}

static void draw_upload(Text *text, const Subject *subject) {
    Emitter out = {0};
    write_sets(&out, subject->table.record->library, true);
    *text = out.text;
}

bool api_check_sets(Call *call) {
    const char *tiles = NULL;
    Record *record = record_new();
    if (!record) {
        return REFUSE_NO_MEMORY(&call->refusal);
    }
    if (!request_tiles(call->body, &tiles, &call->refusal.error) ||
        !record_add_tiles(record, tiles, strlen(tiles), &call->refusal.error)) {
        record_free(record);
        return call_malformed(call);
    }
    return show(call, (Drawing){key_of("upload %s", secret_digest(tiles).text), draw_upload,
                                TYPE_JSON, CACHE_BRIEFLY, .subject.table.record = record});
}

static bool no_such_picture(Call *call) {
    return REFUSE(&call->refusal, STATUS_NOT_FOUND, "there is no such picture");
}

static int rotation_of(const char *word) {
    static const char *const degrees[] = {"0", "90", "180", "270"};
    return words_find(word, degrees, COUNT_OF(degrees));
}

bool api_set_picture(Call *call) {
    const Library *library = call->server->library;
    int set = tile_file_find_set(library, call->words[0], false, NULL);
    int rotation = rotation_of(call->words[2]);
    if (set == NOT_FOUND || rotation == NOT_FOUND) {
        return no_such_picture(call);
    }
    // A tile whose picture no rule reads is played as its model, which the set need not list.
    int entry = library_find_entry(library, &library->sets[set], call->words[1]);
    int kind = entry == NOT_FOUND ? library_find_kind(library, call->words[1])
                                  : library->sets[set].entries[entry].kind;
    if (kind == NOT_FOUND) {
        return no_such_picture(call);
    }
    return show(call, (Drawing){key_of("set %d %d %d", set, kind, rotation), draw_in_set, TYPE_SVG,
                                library->sets[set].builtin ? CACHE_FOR_A_DAY : CACHE_BRIEFLY,
                                .subject = {.library = library, set, kind, rotation}});
}

static void draw_in_game(Text *out, const Subject *subject) {
    const Record *record = subject->table.record;
    const Kind *kind = &record->setup->kinds[subject->kind];
    art_tile(out, record->library, kind->set, &kind->tile, subject->rotation);
}

bool api_tile_picture(Call *call) {
    const Setup *setup = call->table->record->setup;
    uint16_t kind = setup_find_kind(setup, call->words[1]);
    int rotation = rotation_of(call->words[2]);
    if (kind == KIND_NONE || rotation == NOT_FOUND) {
        return no_such_picture(call);
    }
    return show(call, (Drawing){key_of("tile %s %d %d", call->table->id.text, kind, rotation),
                                draw_in_game,
                                TYPE_SVG,
                                CACHE_FOR_A_DAY,
                                {.kind = kind, .rotation = rotation},
                                .source = call->table});
}

bool api_symbol(Call *call) {
    Text svg = {0};
    for (int good = 0; good < GOOD_COUNT; good++) {
        if (strcmp(call->words[0], good_name(good)) == 0) {
            art_good(&svg, (Good)good);
        }
    }
    if (!svg.length) {
        art_treasure(&svg, call->words[0]);
    }
    return reply_text(&call->exchange, TYPE_SVG, CACHE_FOR_A_DAY, &svg);
}

static void draw_landscape(Text *out, const Subject *subject) {
    SeatColour colours[MAX_SEATS];
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        colours[seat] = subject->table.state.seats[seat].colour;
    }
    art_landscape(out, subject->table.record->game, colours);
}

bool api_landscape(Call *call) {
    const Table *table = call->table;
    int at = AT_PRESENT;
    if (!call_position(call, &at)) {
        return false;
    }
    Digest key =
        key_of("landscape %s %lld %d", table->id.text, (long long)table->state.version, at);
    return show(call, (Drawing){key, draw_landscape, TYPE_SVG, CACHE_BRIEFLY, .source = table,
                                .at = view_moves_until(table, at)});
}

static void write_areas(Emitter *out, const TileKind *tile) {
    AreaShape shapes[MAX_AREAS];
    out->text.failed |= !art_areas(tile, shapes);
    emit_array(out, "areas");
    for (int area = 0; area < tile->area_count && !out->text.failed; area++) {
        emit_object(out, NULL);
        emit_string(out, "type", area_type_name(tile->areas[area].type));
        emit_string(out, "path", text_string(&shapes[area].outline));
        emit_int(out, "x", shapes[area].x);
        emit_int(out, "y", shapes[area].y);
        emit_array(out, "spots");
        for (int rotation = 0; rotation < 4; rotation++) {
            emit_string(out, NULL, spot_name(tile, area, rotation));
        }
        emit_end(out);
        emit_end(out);
    }
    emit_end(out);
    art_areas_free(shapes);
}

static void write_kind(Emitter *out, const Table *table, const Kind *kind) {
    static const char *const piles[PILE_COUNT] = {"river", "land", "own", "treasure"};
    const TileSet *set = &table->record->library->sets[kind->set];
    Path picture = set_picture_path(set, kind->tile.name);
    if (!set->builtin) {
        snprintf(picture.text, sizeof picture.text, "/api/games/%s/tiles/%s", table->id.text,
                 kind->tile.name);
    }
    emit_object(out, NULL);
    emit_string(out, "name", kind->tile.name);
    emit_string(out, "set", set->name);
    emit_string(out, "pile", piles[kind->pile]);
    emit_int(out, "count", kind->count);
    emit_string(out, "picture", picture.text);
    write_areas(out, &kind->tile);
    emit_end(out);
}

static void draw_kinds(Text *text, const Subject *subject) {
    const Setup *setup = subject->table.record->setup;
    Emitter out = {0};
    emit_object(&out, NULL);
    emit_array(&out, "kinds");
    for (int kind = 0; kind < setup->kind_count; kind++) {
        write_kind(&out, &subject->table, &setup->kinds[kind]);
    }
    emit_end(&out);
    emit_end(&out);
    *text = out.text;
}

// Games of the same built-in sets share one answer.
static Digest kinds_key(const Table *table) {
    const SetupChoice *choice = &table->record->choice;
    char sets[MAX_SETS + 1] = "";
    for (int i = 0; i < choice->set_count; i++) {
        if (!table->record->library->sets[choice->sets[i]].builtin) {
            return key_of("kinds of %s", table->id.text);
        }
        sets[i] = (char)('0' + choice->sets[i]);
    }
    return key_of("kinds %s %d", sets, choice->options.start_tile_in_bag);
}

bool api_tiles(Call *call) {
    return show(call, (Drawing){kinds_key(call->table), draw_kinds, TYPE_JSON, CACHE_FOR_A_DAY,
                                .source = call->table});
}
