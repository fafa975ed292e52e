// A bot that tries each move in random games and keeps the best. Here it plays Bastide's `random`
// level, and prints the record.    cc playout_bot.c $(pkg-config --cflags --libs bastide)
#include <bastide/bastide.h>

#include <limits.h>
#include <stdio.h>

enum { PLAYOUTS = 12 };

static BastideMove choose(BastidePosition *now, BastidePosition *trial, uint64_t *random) {
    const BastideMove *moves = NULL;
    int count = bastide_moves(now, &moves, NULL);
    BastideMove best = count == 1 ? moves[0] : BASTIDE_NO_MOVE;
    for (int i = 0, best_lead = INT_MIN; count > 1 && i < count; i++) {
        int lead = 0;
        for (int playout = 0; playout < PLAYOUTS; playout++) {
            int scores[BASTIDE_MAX_SEATS];
            bastide_position_copy(trial, now);
            bastide_play_listed(trial, moves[i]); // A draw or a take would need bastide_outcomes.
            while (bastide_play_random(trial, random)) {
            }
            bastide_final_scores(trial, scores);
            lead += scores[0] - scores[1];
        }
        best = lead > best_lead ? moves[i] : best;
        best_lead = lead > best_lead ? lead : best_lead;
    }
    return best;
}

int main(void) {
    BastideError error;
    BastideGame *game = bastide_game_new(2, "base", NULL, NULL, &error);
    uint64_t random = 1;
    bool over = false;
    bool good = game != NULL;
    if (good) {
        bastide_game_set_seed(game, 42, 0);
    }
    while (good && !over) {
        BastidePosition *now = bastide_position_new(game, 0, &error);
        BastidePosition *trial = now ? bastide_position_clone(now, &error) : NULL;
        good = trial != NULL;
        over = good && bastide_phase(now) == BASTIDE_PHASE_OVER;
        if (good && !over) {
            BastideBotOptions rival = {.level = "random", .seed = random++};
            BastideMove move = bastide_seat(now) == 0 ? choose(now, trial, &random)
                                                      : bastide_bot_choose(now, &rival, &error);
            good = bastide_game_play(game, move, &error);
        }
        bastide_position_free(now);
        bastide_position_free(trial);
    }
    const char *record = good ? bastide_game_write(game, BASTIDE_SPECTATOR, &error) : NULL;
    (void)fprintf(record ? stdout : stderr, "%s\n", record ? record : error.message);
    bastide_game_free(game);
    return !record;
}
