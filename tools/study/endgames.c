// Times `solve win best` on games cut to their last tiles.
#include "study.h"

#include "endgame.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

// Goes back to the first move with so many tiles left, the one in hand included.
static void cut_record(Record *record, int tiles) {
    Game *game = record->scratch;
    int played = 0;
    game_reset(game);
    while (played < record->moves.count &&
           (game->phase != PHASE_PLACE || endgame_tiles(game) > tiles)) {
        game_play(game, &record->moves.moves[played++], NULL);
    }
    record_truncate(record, played);
}

static bool time_endgame(const char *path, int tiles, double *seconds) {
    Record *record = cli_read_game(path);
    if (!record) {
        return false;
    }
    cut_record(record, tiles);
    Solution solution;
    Error error;
    clock_t start = clock();
    bool solved = endgame_solve(record->game, &(EndgameOrders){.aim = AIM_WIN, .best_only = true},
                                &solution, &error);
    *seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
    if (solved) {
        printf("%8.3f s %11llu nodes  wins %.4f  %s\n", *seconds,
               (unsigned long long)solution.nodes, solution.moves[0].value, path);
    } else {
        cli_bad_input(path, &error);
    }
    solution_free(&solution);
    record_free(record);
    return solved;
}

static int compare_seconds(const void *a, const void *b) {
    double difference = *(const double *)a - *(const double *)b;
    return (difference > 0) - (difference < 0);
}

bool study_endgames(const StudyPlan *plan) {
    int count = plan->path_count;
    double *seconds = calloc((size_t)count, sizeof *seconds);
    bool solved = seconds != NULL;
    for (int i = 0; solved && i < count; i++) {
        solved = time_endgame(plan->paths[i], plan->tiles, &seconds[i]);
    }
    if (solved) {
        qsort(seconds, (size_t)count, sizeof *seconds, compare_seconds);
        printf("%d games with %d tiles left: median %.3f s, worst %.3f s of processor time\n",
               count, plan->tiles, (seconds[(count - 1) / 2] + seconds[count / 2]) / 2,
               seconds[count - 1]);
    }
    free(seconds);
    return solved;
}
