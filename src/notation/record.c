// A record's life, and playing moves on it.
#include "record.h"

#include "record_header.h"
#include "referee.h"
#include "tile_file.h"

#include <stdlib.h>

// More than one move can score: every follower, two tiles' bonuses and every seat's treasures.
enum { MAX_MOVE_EVENTS = MAX_OCCUPIED + 2 * MAX_BONUSES + MAX_SEATS + 1 };

Record *record_new(void) {
    Record *record = calloc(1, sizeof *record);
    Library *library = library_builtin();
    if (!record || !library) {
        free(record);
        library_free(library);
        return NULL;
    }
    record->library = library;
    record->choice.seat_count = 2;
    return record;
}

void record_unbegin(Record *record) {
    game_free(record->game);
    game_free(record->scratch);
    setup_free(record->setup);
    record->game = record->scratch = NULL;
    record->setup = NULL;
}

void record_free(Record *record) {
    if (record) {
        record_unbegin(record);
        library_free(record->library_is_shared ? NULL : record->library);
        move_list_free(&record->moves);
        text_free(&record->set_names);
        free(record->events);
        free(record);
    }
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
    record->game = game_new(record->setup);
    record->scratch = game_new(record->setup);
    if (!record->game || !record->scratch) {
        record_unbegin(record);
        return FAIL_NO_MEMORY(error);
    }
    record->choice = choice;
    return true;
}

void record_share_library(Record *record, Library *builtin) {
    if (record->setup && !record->library_is_shared &&
        record->library->set_count == builtin->set_count) {
        library_free(record->library);
        record->setup->library = record->library = builtin;
        record->library_is_shared = true;
    }
}

static void keep_event(void *context, const ScoreEvent *event) {
    Record *record = context;
    record->events[record->event_count++] = (RecordEvent){*event, record->moves.count - 1};
}

static bool reserve_events(Record *record) {
    if (record->event_count + MAX_MOVE_EVENTS > record->event_capacity) {
        int capacity = record->event_count + 2 * MAX_MOVE_EVENTS;
        RecordEvent *events = realloc(record->events, (size_t)capacity * sizeof *events);
        if (!events) {
            return false;
        }
        record->events = events;
        record->event_capacity = capacity;
    }
    return true;
}

bool record_play(Record *record, Move move, Error *error) {
    if (!record_begin(record, error) ||
        !referee_allows(record->game, record->scratch, &move, error)) {
        return false;
    }
    if (chance_is_open(record->game, &move) && !record->has_seed) {
        return FAIL(error, "the tile must be named, since the game has no seed");
    }
    chance_settle(record->game, record->seed, &move);
    if (!reserve_events(record) || !move_list_add(&record->moves, move)) {
        return FAIL_NO_MEMORY(error);
    }
    game_play(record->game, &move, &(ScoreLog){keep_event, record});
    return true;
}

void record_truncate(Record *record, int count) {
    if (count >= record->moves.count) {
        return;
    }
    game_reset(record->game);
    record->event_count = 0;
    for (record->moves.count = 0; record->moves.count < count;) {
        game_play(record->game, &record->moves.moves[record->moves.count++],
                  &(ScoreLog){keep_event, record});
    }
}
