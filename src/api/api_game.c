// BastideGame: a record behind the public API.
#include "api.h"

#include "packed_move.h"
#include "tile_file.h"
#include "words.h"

#include <stdlib.h>
#include <string.h>

_Static_assert((int)BASTIDE_SPECTATOR == VIEW_SPECTATOR && (int)BASTIDE_REFEREE == VIEW_ALL,
               "viewers pass through");

// Takes the record over. It is NULL after a failure, which `fault` then describes.
static BastideGame *wrap(Record *record, Error *fault, BastideError *error) {
    BastideGame *game = record ? calloc(1, sizeof *game) : NULL;
    if (!game) {
        if (record) {
            (void)FAIL_NO_MEMORY(fault);
        }
        record_free(record);
        api_report(error, fault);
        return NULL;
    }
    atomic_init(&game->holders, 1);
    game->record = record;
    return game;
}

static bool add_sets(Record *record, const char *sets, Error *error) {
    Words words;
    bool added = words_split(&words, sets, "", "@", error);
    for (int i = 0; added && i < words.count; i++) {
        added = record_add_set(record, words.word[i], error);
    }
    return added;
}

static bool set_rules(Record *record, const char *rules, Error *error) {
    Text line = {0};
    text_printf(&line, "rules %s", rules);
    bool read =
        line.failed ? FAIL_NO_MEMORY(error) : record_line(record, line.bytes, CHANCE_NAMED, error);
    text_free(&line);
    return read;
}

BastideGame *bastide_game_new(int seats, const char *sets, const char *rules, const char *tiles,
                              BastideError *error) {
    Error fault;
    Record *record = record_new();
    bool made = (record || FAIL_NO_MEMORY(&fault)) &&
                (!tiles || record_add_tiles(record, tiles, strlen(tiles), &fault)) &&
                record_set_players(record, seats, NULL, &fault) &&
                add_sets(record, sets ? sets : "base", &fault) &&
                (!rules || set_rules(record, rules, &fault)) && record_begin(record, &fault);
    if (!made) {
        record_free(record);
    }
    return wrap(made ? record : NULL, &fault, error);
}

BastideGame *bastide_game_read(const char *bytes, size_t length, BastideError *error) {
    if (!api_given(bytes, "the record", error)) {
        return NULL;
    }
    Error fault;
    return wrap(record_read(bytes, length, &fault), &fault, error);
}

const char *bastide_game_write(BastideGame *game, int viewer, BastideError *error) {
    if (!api_given(game, "the game", error)) {
        return NULL;
    }
    Error fault;
    if (api_check_viewer(game->record->setup, viewer, &fault)) {
        text_clear(&game->written);
        record_write(game->record, viewer, &game->written);
        if (!game->written.failed) {
            return game->written.bytes;
        }
        (void)FAIL_NO_MEMORY(&fault);
    }
    api_report(error, &fault);
    return NULL;
}

void bastide_game_free(BastideGame *game) {
    if (game && atomic_fetch_sub(&game->holders, 1) == 1) {
        record_free(game->record);
        text_free(&game->written);
        free(game);
    }
}

void bastide_game_set_seed(BastideGame *game, uint64_t low, uint64_t high) {
    Seed seed = {{(uint32_t)low, (uint32_t)(low >> 32), (uint32_t)high, (uint32_t)(high >> 32)}};
    if (game) {
        record_set_seed(game->record, seed);
    }
}

const char *bastide_game_name(const BastideGame *game, int seat) {
    bool seated = game && seat >= 0 && seat < game->record->setup->seat_count;
    return seated ? game->record->names[seat] : NULL;
}

bool bastide_game_set_name(BastideGame *game, int seat, const char *name, BastideError *error) {
    if (!api_given(game, "the game", error) || !api_given(name, "the name", error)) {
        return false;
    }
    Error fault;
    return record_set_name(game->record, seat, name, &fault) || api_report(error, &fault);
}

// One player's `?` would stop the game at their next turn, even for the referee.
static bool check_seed_picks(const Record *record, const Move *move, Error *error) {
    return !record->has_seed || move->kind != KIND_UNKNOWN ||
           FAIL(error, "this game's seed picks the tile, so \"?\" cannot stand for it");
}

bool bastide_game_play(BastideGame *game, BastideMove move, BastideError *error) {
    if (!api_given(game, "the game", error)) {
        return false;
    }
    Record *record = game->record;
    Move judged;
    Error fault;
    return (api_judge(record->game, record->scratch, move, &judged, &fault) &&
            check_seed_picks(record, &judged, &fault) && record_play(record, judged, &fault)) ||
           api_report(error, &fault);
}

int bastide_game_length(const BastideGame *game) {
    return game ? game->record->moves.count : -1;
}

BastideMove bastide_game_move(const BastideGame *game, int index) {
    if (!game) {
        return BASTIDE_NO_MOVE;
    }
    const MoveList *list = &game->record->moves;
    return index >= 0 && index < list->count ? packed_move(&list->moves[index]) : BASTIDE_NO_MOVE;
}

void bastide_game_rewind(BastideGame *game, int length) {
    if (game) {
        record_truncate(game->record, length > 0 ? length : 0);
    }
}

// Picks one event out of the final scoring.
typedef struct {
    int to_skip;
    ScoreEvent found;
} EventSearch;

static void offer_event(void *context, const ScoreEvent *event) {
    EventSearch *search = context;
    if (search->to_skip-- == 0) {
        search->found = *event;
    }
}

static bool find_event(const Record *record, int index, RecordEvent *event) {
    if (index < record->event_count) {
        *event = record->events[index];
        return true;
    }
    int scores[MAX_SEATS];
    EventSearch search = {.to_skip = index - record->event_count};
    game_final_scores(record->game, scores, &(ScoreLog){offer_event, &search});
    *event = (RecordEvent){search.found, -1};
    return search.to_skip < 0;
}

const BastideEvent *bastide_game_event(BastideGame *game, int index) {
    RecordEvent found;
    if (!game || index < 0 || !find_event(game->record, index, &found)) {
        return NULL;
    }
    const Game *state = game->record->game;
    int tiles[MAX_TILES];
    int count = score_event_tiles(state, &found.score, tiles);
    for (int i = 0; i < count; i++) {
        Cell cell = state->board.tiles[tiles[i]].cell;
        game->event_cells[i] = (BastideCell){cell.x, cell.y};
    }
    game->event_text = score_event_text(state->setup, &found.score);
    game->event = (BastideEvent){.seat = found.score.seat,
                                 .points = found.score.points,
                                 .move = found.move,
                                 .reason = score_reason_name(&found.score),
                                 .text = game->event_text.text,
                                 .cells = game->event_cells,
                                 .cell_count = count};
    return &game->event;
}
