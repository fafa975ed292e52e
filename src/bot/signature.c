#include "signature.h"

#include "record.h"
#include "think.h"

// Mostly one turn, with a deeper look now and then, and a deeper one still near the end.
static int depth_for(const Game *game, bool deep) {
    int left = game_tiles_left(game);
    if (!deep || game->phase == PHASE_DRAW) {
        return 1;
    }
    return left == 6 ? 3 : left % 20 == 0 ? 2 : 1;
}

static uint64_t play(const char *header, int moves, bool deep) {
    Record *record = record_read(header, strlen(header), NULL);
    Budget budget = {0};
    Candidates list = {0};
    bool sound = record != NULL;
    while (sound && record->moves.count < moves && record->game->phase != PHASE_OVER) {
        Move move = {.type = MOVE_DRAW, .seat = (uint8_t)record->game->seat, .kind = KIND_NONE};
        if (record->game->phase != PHASE_DRAW || game_draw_is_choice(record->game)) {
            ThinkOrders orders = {.budget = &budget,
                                  .learned = true,
                                  .threads = 1,
                                  .depth_limit = depth_for(record->game, deep)};
            game_copy(record->scratch, record->game);
            game_hide(record->scratch, record->game->seat);
            sound = think(record->scratch, &orders, &list);
            move = sound ? list.items[0].move : move;
        }
        sound = sound && record_play(record, move, NULL);
    }
    candidates_free(&list);
    record_free(record);
    return sound ? budget.nodes : 0;
}

uint64_t search_signature(void) {
    uint64_t base = play("bastide 1\nseed 1", 2 * MAX_TILES, true);
    uint64_t mixed = play("bastide 1\nplayers 3\nseed 1\n"
                          "sets base abbot inns-cathedrals traders-builders labyrinth winter",
                          24, false);
    return base && mixed ? base + mixed : 0;
}
