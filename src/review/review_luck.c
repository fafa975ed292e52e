// Luck: the best that could be made of the tile drawn, against the same for every tile that the
// draw might have given. The move that was then played has no part in it.
#include "review_parts.h"

// Lays what is in hand, each tile where the evaluation likes it most, and gives the margin then.
static float play_hand(Searcher *searcher, Game *game, Candidates *list) {
    int seat = game->seat;
    float margin = 0;
    while (game->phase == PHASE_PLACE && game_hand_fits(game)) {
        search_judge_moves(searcher, game, list);
        if (searcher->failed) {
            break;
        }
        candidates_sort(list);
        margin = list->items[0].value.margins[seat];
        search_play(game, list->items[0].move);
    }
    return margin;
}

bool review_find_luck(const Game *game, Searcher *searcher, int kind, float *luck) {
    Game *trial = game_new(game->setup);
    if (!trial) {
        return false;
    }
    Candidates list = {0};
    Pile pile = (Pile)game->setup->kinds[kind].pile;
    float drawn = 0;
    float sum = 0;
    int total = 0;
    for (int other = 0; other < game->setup->kind_count; other++) {
        int weight = game_draw_weight(game, pile, other);
        if (weight <= 0) {
            continue;
        }
        game_copy(trial, game);
        game_draw(trial, other);
        // A tile that fits nowhere is drawn again, which is neither good luck nor bad.
        if (game_hand_fits(trial)) {
            float margin = play_hand(searcher, trial, &list);
            drawn = other == kind ? margin : drawn;
            sum += (float)weight * margin;
            total += weight;
        }
    }
    *luck = total ? drawn - sum / (float)total : 0;
    candidates_free(&list);
    game_free(trial);
    return !searcher->failed;
}
