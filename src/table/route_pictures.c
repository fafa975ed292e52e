// The routes for pictures of tiles, symbols and landscapes.
#include "call.h"

#include "picture.h"
#include "tile_file.h"
#include "view.h"
#include "words.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

Digest picture_key(const char *format, ...) {
    char key[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(key, sizeof key, format, arguments);
    va_end(arguments);
    return secret_digest(key);
}

static void draw_tile(Text *out, const Library *library, int set, const TileKind *tile,
                      int rotation, bool is_plain) {
    if (is_plain) {
        art_plain_tile(out, library, set, tile, rotation);
    } else {
        art_tile(out, library, set, tile, rotation);
    }
}

void picture_draw_in_set(Text *out, const Library *library, int set, int kind, int rotation,
                         bool is_plain) {
    TileKind tile = library->kinds[kind].tile;
    tile.pictures |= library->sets[set].shows;
    draw_tile(out, library, set, &tile, rotation, is_plain);
}

static bool no_such_picture(Call *call) {
    return REFUSE(&call->refusal, STATUS_NOT_FOUND, "there is no such picture");
}

static int rotation_of(const char *word, bool *is_plain) {
    static const char *const degrees[] = {"0", "90", "180", "270"};
    static const char *const plain_degrees[] = {"0-plain", "90-plain", "180-plain", "270-plain"};
    int plain = words_find(word, plain_degrees, COUNT_OF(plain_degrees));
    *is_plain = plain != NOT_FOUND;
    return *is_plain ? plain : words_find(word, degrees, COUNT_OF(degrees));
}

static Reply draw_in_set(const Job *job, const atomic_bool *cancel) {
    (void)cancel;
    bool builtin = job->library->sets[job->tile.set].builtin;
    Text svg = {0};
    picture_draw_in_set(&svg, job->library, job->tile.set, job->tile.kind, job->tile.rotation,
                        job->tile.is_plain);
    return (Reply){STATUS_OK, TYPE_SVG, builtin ? CACHE_FOR_A_DAY : CACHE_BRIEFLY, svg};
}

bool route_set_picture(Call *call) {
    const Library *library = call->host->library;
    int set = tile_file_find_set(library, call->words[0], false, NULL);
    bool is_plain;
    int rotation = rotation_of(call->words[2], &is_plain);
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
    Digest key = picture_key("set %d %d %d %d", set, kind, rotation, is_plain);
    return call_reply_by_job(call, (Job){key, JOB_PICTURE, draw_in_set, .library = library,
                                         .tile = {set, kind, rotation, is_plain}});
}

static Reply draw_in_game(const Job *job, const atomic_bool *cancel) {
    (void)cancel;
    const Record *record = job->table.record;
    const Kind *kind = &record->setup->kinds[job->tile.kind];
    Text svg = {0};
    draw_tile(&svg, record->library, kind->set, &kind->tile, job->tile.rotation,
              job->tile.is_plain);
    return (Reply){STATUS_OK, TYPE_SVG, CACHE_FOR_A_DAY, svg};
}

bool route_tile_picture(Call *call) {
    const Setup *setup = call->table->record->setup;
    uint16_t kind = setup_find_kind(setup, call->words[1]);
    bool is_plain;
    int rotation = rotation_of(call->words[2], &is_plain);
    if (kind == KIND_NONE || rotation == NOT_FOUND) {
        return no_such_picture(call);
    }
    Digest key = picture_key("tile %s %d %d %d", call->table->id.text, kind, rotation, is_plain);
    return call_reply_by_job(
        call, (Job){key, JOB_PICTURE, draw_in_game, .source = call->table,
                    .tile = {.kind = kind, .rotation = rotation, .is_plain = is_plain}});
}

bool route_symbol(Call *call) {
    Text svg = {0};
    for (int good = 0; good < GOOD_COUNT; good++) {
        if (strcmp(call->words[0], good_name(good)) == 0) {
            art_good(&svg, (Good)good);
        }
    }
    art_token(&svg, call->words[0]);
    if (!svg.length) {
        art_treasure(&svg, call->words[0]);
    }
    return call_reply_text(call, TYPE_SVG, CACHE_FOR_A_DAY, &svg);
}

static void list_colours(const Table *table, SeatColour colours[MAX_SEATS]) {
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        colours[seat] = table->state.seats[seat].colour;
    }
}

// It takes less time than a view, so it is no job.
bool route_thumbnail(Call *call) {
    SeatColour colours[MAX_SEATS];
    list_colours(call->table, colours);
    Text svg = {0};
    art_thumbnail(&svg, call->table->record->game, colours);
    return call_reply_text(call, TYPE_SVG, CACHE_BRIEFLY, &svg);
}

static Reply draw_landscape(const Job *job, const atomic_bool *cancel) {
    (void)cancel;
    SeatColour colours[MAX_SEATS];
    list_colours(&job->table, colours);
    Text svg = {0};
    art_landscape(&svg, job->table.record->game, colours);
    return (Reply){STATUS_OK, TYPE_SVG, CACHE_BRIEFLY, svg};
}

bool route_landscape(Call *call) {
    const Table *table = call->table;
    int at = AT_PRESENT;
    if (!call_position(call, &at)) {
        return false;
    }
    Digest key =
        picture_key("landscape %s %lld %d", table->id.text, (long long)table->state.version, at);
    return call_reply_by_job(call, (Job){key, JOB_PICTURE, draw_landscape, .source = table,
                                         .at = view_moves_until(table, at)});
}
