// bastide-train: makes the bot's weights by self-play. The result depends only on the number of
// games, not on the processor or the number of threads.
#include "train.h"

#include "cli.h"
#include "parallel.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    ROUND_GAMES = 100, // Played with the same weights.
    KEPT_ROUNDS = 60,  // Lessons are drawn from so many of the latest rounds.
    ROUND_BATCHES = 64,
    BATCH_LESSONS = 384,
    REPORTS = 10,
    DUEL_PAIRS = 150,
};

// What a round plays: mostly the two-player base game, and enough of the rest to learn its figures.
static const struct {
    int games;
    const char *header;
} curriculum[] = {
    {84, "players 2\nsets base"},
    {3, "players 3\nsets base"},
    {3, "players 4\nsets base abbot"},
    {2, "players 2\nsets base river abbot inns-cathedrals"},
    {3, "players 2\nsets base inns-cathedrals traders-builders"},
    {1, "players 4\nsets base abbot inns-cathedrals traders-builders"},
    {2, "players 2\nsets base labyrinth"},
    {1, "players 5\nsets winter-edition winter spring"},
    {1, "players 2\nsets base abbot inns-cathedrals traders-builders labyrinth winter"},
};

enum { COURSES = sizeof curriculum / sizeof *curriculum };

typedef struct {
    Learner learner;
    Record *records[COURSES];
    Searcher *searchers[MAX_THREADS][COURSES];
    Game *games[MAX_THREADS][COURSES];
    GameLessons played[KEPT_ROUNDS * ROUND_GAMES];
    int threads;
    int round;
} Trainer;

void *needed(void *memory) {
    if (!memory) {
        (void)fputs("bastide-train: there is not enough memory\n", stderr);
        exit(EXIT_FAILURE);
    }
    return memory;
}

static void set_up(Trainer *trainer) {
    for (int course = 0; course < COURSES; course++) {
        Text text = {0};
        text_printf(&text, "bastide 1\n%s", curriculum[course].header);
        trainer->records[course] = needed(record_read(text_string(&text), text.length, NULL));
        text_free(&text);
        const Setup *setup = trainer->records[course]->setup;
        for (int worker = 0; worker < trainer->threads; worker++) {
            trainer->searchers[worker][course] = needed(searcher_new(setup, false));
            trainer->games[worker][course] = needed(game_new(setup));
        }
    }
}

static void tear_down(Trainer *trainer) {
    for (int course = 0; course < COURSES; course++) {
        for (int worker = 0; worker < trainer->threads; worker++) {
            searcher_free(trainer->searchers[worker][course]);
            game_free(trainer->games[worker][course]);
        }
        record_free(trainer->records[course]);
    }
    for (int i = 0; i < KEPT_ROUNDS * ROUND_GAMES; i++) {
        game_lessons_clear(&trainer->played[i]);
    }
    free(trainer);
}

static void play_game(void *context, int task, int worker) {
    Trainer *trainer = context;
    int course = COURSES - 1; // The long games first, so that the threads finish together.
    for (int before = curriculum[course].games; before <= task && course > 0;) {
        before += curriculum[--course].games;
    }
    int number = trainer->round * ROUND_GAMES + task;
    GameLessons *lessons = &trainer->played[number % (KEPT_ROUNDS * ROUND_GAMES)];
    Searcher *searcher = trainer->searchers[worker][course];
    Rng rng = {rng_next(&(Rng){(uint64_t)number})};
    game_lessons_clear(lessons);
    judge_use_weights(searcher->judge, &trainer->learner.weights);
    selfplay_game(searcher, trainer->games[worker][course], &rng, lessons);
}

static void learn_round(Trainer *trainer, float rate, Rng *rng) {
    int rounds = trainer->round < KEPT_ROUNDS ? trainer->round + 1 : KEPT_ROUNDS;
    for (int batch = 0; batch < ROUND_BATCHES; batch++) {
        for (int studied = 0; studied < BATCH_LESSONS;) {
            const GameLessons *game = &trainer->played[rng_below(rng, rounds * ROUND_GAMES)];
            const Lesson *lesson = game->lessons[rng_below(rng, game->count)];
            if (!lesson->explored) {
                learner_study(&trainer->learner, lesson);
                studied++;
            }
        }
        learner_step(&trainer->learner, rate);
    }
}

static bool report_and_save(Trainer *trainer, const char *path) {
    Learner *learner = &trainer->learner;
    Searcher *learned = trainer->searchers[0][0];
    Searcher *handmade = needed(searcher_new(trainer->records[0]->setup, false));
    judge_use_weights(learned->judge, &learner->weights);
    double lead = selfplay_duel(learned, handmade, trainer->games[0][0], DUEL_PAIRS);
    searcher_free(handmade);
    (void)fprintf(stderr,
                  "%d games: squared error %.3f, lead over the hand-made evaluation %+.1f\n",
                  (trainer->round + 1) * ROUND_GAMES,
                  learner->squared_error / (double)learner->studied, lead);
    learner->squared_error = 0;
    learner->studied = 0;
    return cli_write_file(path,
                          &(Text){.bytes = (char *)&learner->weights, .length = sizeof(Weights)});
}

static bool train(Trainer *trainer, int rounds, const char *path) {
    const float first_rate = 1e-3F;
    const float last_rate = 1e-5F;
    Rng rng = {1};
    learner_start(&trainer->learner, &rng);
    for (trainer->round = 0; trainer->round < rounds; trainer->round++) {
        float left = 1 - (float)trainer->round / (float)rounds;
        parallel_run(trainer->threads, ROUND_GAMES, play_game, trainer);
        learn_round(trainer, last_rate + first_rate * left * left, &rng);
        bool due = (trainer->round + 1) * REPORTS / rounds > trainer->round * REPORTS / rounds;
        if (due && !report_and_save(trainer, path)) {
            return false;
        }
    }
    return true;
}

int main(int argc, char **argv) {
    int64_t games = 0;
    int64_t threads = 1;
    if (argc < 3 || argc > 4) {
        (void)fputs("Usage: bastide-train GAMES WEIGHTS-FILE [THREADS]\n", stderr);
        return EXIT_WRONG_CALL;
    }
    if (!cli_number("train", "GAMES", argv[1], ROUND_GAMES, 1000000000, &games) ||
        (argc == 4 && !cli_number("train", "THREADS", argv[3], 1, MAX_THREADS, &threads))) {
        return EXIT_WRONG_CALL;
    }
    Trainer *trainer = needed(calloc(1, sizeof *trainer));
    trainer->threads = (int)threads;
    set_up(trainer);
    bool saved = train(trainer, (int)(games / ROUND_GAMES), argv[2]);
    tear_down(trainer);
    return saved ? EXIT_SUCCESS : EXIT_FAILURE;
}
