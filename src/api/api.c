#include "api.h"

#include "packed_move.h"
#include "referee.h"

#include <stdio.h>

const char *bastide_version(void) {
    return LIBRARY_VERSION;
}

bool api_report(BastideError *out, const Error *error) {
    if (out) {
        out->line = error->line;
        (void)snprintf(out->message, sizeof out->message, "%s", error->message);
    }
    return false;
}

bool api_check_viewer(const Setup *setup, int viewer, Error *error) {
    return (viewer >= BASTIDE_REFEREE && viewer < setup->seat_count) ||
           FAIL(error, "the viewer is a seat from 0 to %d, BASTIDE_SPECTATOR or BASTIDE_REFEREE",
                setup->seat_count - 1);
}

bool api_check_known(const Game *game, Error *error) {
    bool secret = game->phase == PHASE_DRAW && game_crown_unknown(game);
    return !(secret || game->turn.crowned == KIND_UNKNOWN) ||
           FAIL(error, "seat %d has a tile to lay that this view does not know", game->seat + 1);
}

bool api_judge(const Game *game, Game *scratch, BastideMove packed, Move *move, Error *error) {
    if (!packed_move_read(game->setup, packed, move)) {
        return FAIL(error, "that number is no move of this game");
    }
    return (move_withdraws(move) || api_check_known(game, error)) &&
           referee_allows(game, scratch, move, error);
}
