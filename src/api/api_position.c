// BastidePosition: its life, and what can be read from it.
#include "api.h"

#include "survey.h"

#include <stdlib.h>
#include <string.h>

_Static_assert((int)MAX_SEATS <= (int)BASTIDE_MAX_SEATS, "every seat's score fits");

static BastidePosition *position_of(BastideGame *owner, const Game *game, BastideError *error) {
    BastidePosition *position = calloc(1, sizeof *position);
    if (position) {
        atomic_fetch_add(&owner->holders, 1);
        position->owner = owner;
        position->game = game_clone(game);
        position->scratch = game_new(game->setup);
    }
    if (!position || !position->game || !position->scratch) {
        Error fault;
        (void)FAIL_NO_MEMORY(&fault);
        api_report(error, &fault);
        bastide_position_free(position);
        return NULL;
    }
    return position;
}

BastidePosition *bastide_position_new(const BastideGame *game, int viewer, BastideError *error) {
    if (!api_given(game, "the game", error)) {
        return NULL;
    }
    Error fault;
    if (!api_check_viewer(game->record->setup, viewer, &fault)) {
        api_report(error, &fault);
        return NULL;
    }
    // Only the atomic count of holders is written through this pointer.
    BastidePosition *position = position_of((BastideGame *)game, game->record->game, error);
    if (position && viewer != BASTIDE_REFEREE) {
        game_hide(position->game, viewer);
    }
    return position;
}

BastidePosition *bastide_position_clone(const BastidePosition *position, BastideError *error) {
    if (!api_given(position, "the position", error)) {
        return NULL;
    }
    return position_of(position->owner, position->game, error);
}

void bastide_position_free(BastidePosition *position) {
    if (position) {
        game_free(position->game);
        game_free(position->scratch);
        move_list_free(&position->list);
        free(position->choices.moves);
        free(position->details.moves);
        bastide_game_free(position->owner);
        free(position);
    }
}

bool bastide_position_copy(BastidePosition *to, const BastidePosition *from) {
    if (!to || !from) {
        return false;
    }
    if (to->owner == from->owner && to != from) {
        game_copy(to->game, from->game);
    }
    return to->owner == from->owner;
}

BastidePhase bastide_phase(const BastidePosition *position) {
    static const BastidePhase phases[] = {[PHASE_DRAW] = BASTIDE_PHASE_DRAW,
                                          [PHASE_PLACE] = BASTIDE_PHASE_PLACE,
                                          [PHASE_DECIDE] = BASTIDE_PHASE_DECIDE,
                                          [PHASE_OVER] = BASTIDE_PHASE_OVER};
    if (!position) {
        return BASTIDE_PHASE_OVER;
    }
    return position->game->pending == VERB_TAKE ? BASTIDE_PHASE_TAKE
                                                : phases[position->game->phase];
}

int bastide_seat(const BastidePosition *position) {
    return !position || position->game->phase == PHASE_OVER ? -1 : position->game->seat;
}

int bastide_seat_count(const BastidePosition *position) {
    return position ? position->game->setup->seat_count : -1;
}

static bool has_seat(const BastidePosition *position, int seat) {
    return position && seat >= 0 && seat < position->game->setup->seat_count;
}

static bool has_tile(const BastidePosition *position, int tile) {
    return position && tile >= 0 && tile < position->game->setup->kind_count;
}

// Says whether there are scores to fill in.
static bool clear_scores(const BastidePosition *position, int scores[BASTIDE_MAX_SEATS]) {
    if (scores) {
        memset(scores, 0, BASTIDE_MAX_SEATS * sizeof *scores);
    }
    return position && scores;
}

void bastide_scores(const BastidePosition *position, int scores[BASTIDE_MAX_SEATS]) {
    if (clear_scores(position, scores)) {
        game_scores(position->game, scores);
    }
}

void bastide_final_scores(const BastidePosition *position, int scores[BASTIDE_MAX_SEATS]) {
    if (clear_scores(position, scores)) {
        game_final_scores(position->game, scores, NULL);
    }
}

unsigned bastide_winners(const BastidePosition *position) {
    return position ? game_winners(position->game) : 0;
}

int bastide_supply(const BastidePosition *position, int seat, const char *figure) {
    if (!position || !figure) {
        return -1;
    }
    for (int i = 0; i < FIGURE_COUNT && has_seat(position, seat); i++) {
        if (strcmp(figure, figure_name(i)) == 0) {
            return game_supply(position->game, seat, i);
        }
    }
    return 0;
}

const char *bastide_tile_name(const BastidePosition *position, int tile) {
    return has_tile(position, tile) ? setup_kind_name(position->game->setup, tile) : NULL;
}

int bastide_tile_unseen(const BastidePosition *position, int tile) {
    if (!position) {
        return -1;
    }
    return has_tile(position, tile) ? game_stock(position->game, tile, position->game->seat) : 0;
}

int bastide_tiles_left(const BastidePosition *position) {
    return position ? game_tiles_left(position->game) : -1;
}

int bastide_tile_at(const BastidePosition *position, int x, int y, int *rotation) {
    if (!position) {
        return BASTIDE_NO_TILE;
    }
    const Board *board = &position->game->board;
    bool near = x >= -MAX_TILES && x <= MAX_TILES && y >= -MAX_TILES && y <= MAX_TILES;
    int index = near ? board_tile_at(board, (Cell){(int16_t)x, (int16_t)y}) : NOT_FOUND;
    if (index == NOT_FOUND) {
        return BASTIDE_NO_TILE;
    }
    if (rotation) {
        *rotation = 90 * board->tiles[index].rotation;
    }
    return board->tiles[index].kind;
}

int bastide_tile_drawn(const BastidePosition *position) {
    return position ? api_tile(position->game->turn.drawn) : BASTIDE_NO_TILE;
}

int bastide_tile_crowned(const BastidePosition *position, int seat) {
    return has_seat(position, seat) ? api_tile(survey_crown(position->game, seat))
                                    : BASTIDE_NO_TILE;
}
