#include "greedy.h"

#include "chance.h"
#include "scoring.h"

#include <limits.h>

int final_lead(const Game *game, int seat) {
    int scores[MAX_SEATS];
    game_final_scores(game, scores, NULL);
    int best_rival = 0;
    for (int rival = 0; rival < game->setup->seat_count; rival++) {
        if (rival != seat && !game_seat_out(game, rival) && scores[rival] > best_rival) {
            best_rival = scores[rival];
        }
    }
    return scores[seat] - best_rival;
}

Move greedy_choose(const Game *game, Game *scratch, const MoveList *moves, Rng *rng) {
    Move best = moves->moves[0]; // In the draw phase, `draw land`.
    int best_lead = INT_MIN;
    int ties = 0;
    for (int i = 0; i < moves->count && game->phase != PHASE_DRAW; i++) {
        Move move = moves->moves[i];
        move.kind =
            chance_is_open(game, &move) && chance_is_secret(&move) ? KIND_UNKNOWN : move.kind;
        game_copy(scratch, game);
        if (!chance_is_open(game, &move)) {
            game_play(scratch, &move, NULL);
        }
        int lead = final_lead(scratch, game->seat);
        ties = lead > best_lead ? 1 : ties + (lead == best_lead);
        if (lead >= best_lead && rng_below(rng, ties) == 0) {
            best = moves->moves[i];
            best_lead = lead;
        }
    }
    return best;
}
