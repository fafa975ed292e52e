// A record's life, and playing moves on it.
#include "record.h"

#include "grow.h"
#include "record_header.h"
#include "referee.h"
#include "tile_file.h"

#include <stdlib.h>
#include <string.h>

Record *record_new(void) {
    const Library *library = library_shared();
    Record *record = library ? calloc(1, sizeof *record) : NULL;
    if (!record) {
        return NULL;
    }
    record->library = library;
    record->choice.seat_count = 2;
    return record;
}

static void release_setup(Record *record) {
    if (!record->borrows_setup) {
        game_free(record->scratch);
        setup_free(record->setup);
    }
    record->borrows_setup = false;
}

void record_borrow_setup(Record *record, const Record *lender) {
    release_setup(record);
    record->borrows_setup = true;
    record->setup = lender->setup;
    record->scratch = lender->scratch;
    record->game->setup = lender->setup;
}

void record_unbegin(Record *record) {
    game_free(record->game);
    release_setup(record);
    record->game = record->scratch = NULL;
    record->setup = NULL;
}

void record_free(Record *record) {
    if (record) {
        record_unbegin(record);
        library_free(record->own_library);
        move_list_free(&record->moves);
        text_free(&record->set_names);
        background_free(&record->background);
        free(record->events);
        free(record);
    }
}

bool record_own_library(Record *record, Error *error) {
    if (!record->own_library) {
        record->own_library = library_clone(record->library);
    }
    if (!record->own_library) {
        return FAIL_NO_MEMORY(error);
    }
    record->library = record->own_library;
    return true;
}

bool record_add_tiles(Record *record, const char *bytes, size_t length, Error *error) {
    return record_own_library(record, error) &&
           tile_file_read(record->own_library, bytes, length, error);
}

// `record->setup` has just been made, or is NULL for lack of memory.
static bool make_games(Record *record) {
    record->game = record->setup ? game_new(record->setup) : NULL;
    record->scratch = record->game ? game_new(record->setup) : NULL;
    return record->scratch;
}

bool record_begin(Record *record, Error *error) {
    if (record->game) {
        return true;
    }
    SetupChoice choice = record->choice;
    if (!record_header_finish(record, &choice, error)) {
        return false;
    }
    record->setup = setup_new(record->library, &choice, error);
    if (!record->setup) {
        return false;
    }
    if (!make_games(record)) {
        record_unbegin(record);
        return FAIL_NO_MEMORY(error);
    }
    record->choice = choice;
    return true;
}

typedef struct {
    Record *record;
    bool failed;
} EventKeeper;

static void keep_event(void *context, const ScoreEvent *event) {
    EventKeeper *keeper = context;
    Record *record = keeper->record;
    RecordEvent *events = list_make_room(record->events, record->event_count,
                                         &record->event_capacity, sizeof *events);
    if (!events) {
        keeper->failed = true;
        return;
    }
    record->events = events;
    record->events[record->event_count++] = (RecordEvent){*event, record->moves.count - 1};
}

// Plays the list's last move on the game. False without memory for its events.
static bool play_last_move(Record *record) {
    EventKeeper keeper = {.record = record};
    game_play(record->game, &record->moves.moves[record->moves.count - 1],
              &(ScoreLog){keep_event, &keeper});
    return !keeper.failed;
}

// Plays a move that is known to be legal. False without memory.
static bool append_move(Record *record, Move move) {
    if (!move_list_add(&record->moves, move)) {
        return false;
    }
    bool played = play_last_move(record);
    if (!played) {
        record_truncate(record, record->moves.count - 1);
    }
    return played;
}

bool record_play(Record *record, Move move, Error *error) {
    if (!record_begin(record, error) ||
        !referee_allows(record->game, record->scratch, &move, error)) {
        return false;
    }
    if (chance_is_open(record->game, &move) && !record->has_seed) {
        return FAIL(error, "the %s must be named, since the game has no seed",
                    chance_bag(&move) ? "token" : "tile");
    }
    chance_settle(record->game, record->seed, &move);
    return append_move(record, move) || FAIL_NO_MEMORY(error);
}

static bool clone_setup(Record *clone, const Record *record) {
    clone->library = record->library;
    clone->choice = record->choice;
    memcpy(clone->names, record->names, sizeof clone->names);
    clone->has_seed = record->has_seed;
    clone->seed_is_lent = record->seed_is_lent;
    clone->seed = record->seed;
    clone->headers_seen = record->headers_seen;
    text_add(&clone->set_names, text_string(&record->set_names));
    if (clone->set_names.failed || (record->own_library && !record_own_library(clone, NULL))) {
        return false;
    }
    clone->setup = setup_clone(record->setup, clone->library);
    return make_games(clone);
}

Record *record_clone(const Record *record, int count) {
    Record *clone = calloc(1, sizeof *clone);
    bool whole = clone && clone_setup(clone, record) &&
                 background_copy(&clone->background, &record->background, count);
    for (int i = 0; whole && i < count && i < record->moves.count; i++) {
        whole = append_move(clone, record->moves.moves[i]);
    }
    if (!whole) {
        record_free(clone);
        return NULL;
    }
    return clone;
}

void record_truncate(Record *record, int count) {
    if (count >= record->moves.count) {
        return;
    }
    background_truncate(&record->background, count);
    game_reset(record->game);
    record->event_count = 0;
    record->moves.count = 0;
    while (record->moves.count < count) {
        record->moves.count++;
        play_last_move(record); // Its events had room before.
    }
}
