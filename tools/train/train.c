// bastide-train: makes the bot's weights. docs/contributors/training.md explains it.
#include "train.h"

#include "cli.h"
#include "hash.h"
#include "system.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static const char usage[] =
    "Usage: bastide-train run FOLDER [SHARD...]  Plays and learns, from the folder's checkpoint\n"
    "       bastide-train play SHARD             Only plays\n"
    "       bastide-train duel [WEIGHTS]         Plays one move deep against those weights\n"
    "       bastide-train widen FILE             Writes weights that are less sure who wins\n"
    "       bastide-train check                  Checks the gradients\n"
    "  --weights FILE  Where to start without a checkpoint: a file, or `new` (default: built in)\n"
    "  --rounds N      The round after which the run ends (default 100)\n"
    "  --games N       Games played in a round, a shard or a duel (default 500)\n"
    "  --study N       Games studied in a round (default 2000)\n"
    "  --window N      How many of the latest games they are picked from (default 20000)\n"
    "  --hands N       The policy studies one turn in so many (default 50)\n"
    "  --rate N        The learning rate in millionths, which falls to nothing (default 600)\n"
    "  --percent N     The widened spread, of the old one (default 120)\n"
    "  --seed N        Decides the games (default 1)\n"
    "  --threads N     (default: one for each core)\n";

enum { ROUNDS, GAMES, STUDY, WINDOW, HANDS, RATE, SEED, THREADS, PERCENT, NUMBER_COUNT };
enum { MAX_GAMES = 2500 };

typedef struct {
    int64_t numbers[NUMBER_COUNT];
    const char *weights;
    char **words; // After the options.
    int word_count;
} Call;

static bool read_number(const char *option, const int64_t limits[2], int64_t *number) {
    Error error;
    bool sound = cli_parse_number(option, optarg, limits[0], limits[1], number, &error);
    if (!sound) {
        (void)fprintf(stderr, "bastide-train: %s\n", error.message);
    }
    return sound;
}

static bool read_call(int argc, char **argv, Call *call) {
    static const struct option options[] = {{"rounds", required_argument, NULL, ROUNDS},
                                            {"games", required_argument, NULL, GAMES},
                                            {"study", required_argument, NULL, STUDY},
                                            {"window", required_argument, NULL, WINDOW},
                                            {"hands", required_argument, NULL, HANDS},
                                            {"rate", required_argument, NULL, RATE},
                                            {"seed", required_argument, NULL, SEED},
                                            {"threads", required_argument, NULL, THREADS},
                                            {"percent", required_argument, NULL, PERCENT},
                                            {"weights", required_argument, NULL, 'w'},
                                            {0}};
    // A shard of more games would be too large to read.
    static const int64_t limits[NUMBER_COUNT][2] = {
        [ROUNDS] = {1, INT32_MAX}, [GAMES] = {0, MAX_GAMES},     [STUDY] = {1, INT32_MAX},
        [WINDOW] = {1, INT32_MAX}, [HANDS] = {1, INT32_MAX},     [RATE] = {0, 100000},
        [SEED] = {0, INT64_MAX},   [THREADS] = {1, MAX_THREADS}, [PERCENT] = {25, 400}};
    int cores = system_core_count() < MAX_THREADS ? system_core_count() : MAX_THREADS;
    *call = (Call){.numbers = {[ROUNDS] = 100,
                               [GAMES] = 500,
                               [STUDY] = 2000,
                               [WINDOW] = 20000,
                               [HANDS] = 50,
                               [RATE] = 600,
                               [SEED] = 1,
                               [THREADS] = cores,
                               [PERCENT] = 120}};
    for (int option; (option = getopt_long(argc, argv, "", options, NULL)) != -1;) {
        if (option == 'w') {
            call->weights = optarg;
        } else if (option >= NUMBER_COUNT ||
                   !read_number(options[option].name, limits[option], &call->numbers[option])) {
            return false;
        }
    }
    call->words = argv + optind;
    call->word_count = argc - optind;
    return call->word_count > 0;
}

static bool load_weights(const char *path, Weights *weights) {
    if (!path) {
        weights_builtin(weights);
    } else if (strcmp(path, "new") == 0) {
        learn_randomise(weights, &(Rng){1});
    } else {
        return cli_read_weights(path, weights);
    }
    return true;
}

// A checkpoint is a Progress as it lies in memory, and a checksum of that and the inputs' version.
static uint64_t checksum_of(const Progress *progress) {
    return hash_bytes(INPUTS_VERSION, progress, sizeof *progress);
}

static bool load_checkpoint(const char *path, Progress *progress) {
    Text bytes = {0};
    uint64_t checksum = 0;
    bool read = cli_read_file(path, &bytes);
    bool fits = read && bytes.length == sizeof *progress + sizeof checksum;
    if (fits) {
        memcpy(progress, bytes.bytes, sizeof *progress);
        memcpy(&checksum, bytes.bytes + sizeof *progress, sizeof checksum);
    }
    text_free(&bytes);
    bool sound = fits && checksum == checksum_of(progress);
    if (read && !sound) {
        (void)fprintf(stderr, "%s: this checkpoint is damaged, or of another network\n", path);
    }
    return sound;
}

typedef struct {
    char text[4096];
} Path;

static Path path_in(const char *folder, const char *name) {
    Path path;
    (void)snprintf(path.text, sizeof path.text, "%s/%s", folder, name);
    return path;
}

static Path shard_path(const char *folder, int64_t round) {
    char name[32];
    (void)snprintf(name, sizeof name, "%05" PRId64 ".shard", round);
    return path_in(folder, name);
}

static bool save_weights(const char *path, const Weights *weights) {
    Text bytes = {0};
    weights_write(weights, &bytes);
    bool saved = write_whole(path, &bytes);
    text_free(&bytes);
    return saved;
}

static bool save(const char *folder, const Progress *progress) {
    Text bytes = {0};
    bool saved = save_weights(path_in(folder, "weights.bin").text, &progress->weights);
    uint64_t checksum = checksum_of(progress);
    text_add_bytes(&bytes, (const char *)progress, sizeof *progress);
    text_add_bytes(&bytes, (const char *)&checksum, sizeof checksum);
    saved = saved && write_whole(path_in(folder, "checkpoint").text, &bytes);
    text_free(&bytes);
    return saved;
}

// Loads the checkpoint if there is one, the shards that were named, and the folder's own.
static bool resume(Trainer *trainer, const Call *call, const char *folder) {
    Path checkpoint = path_in(folder, "checkpoint");
    bool sound =
        access(checkpoint.text, F_OK) != 0 || load_checkpoint(checkpoint.text, &trainer->progress);
    for (int i = 2; sound && i < call->word_count; i++) {
        sound = shard_read(call->words[i], &trainer->games);
    }
    int64_t rounds = trainer->progress.rounds;
    int64_t games = call->numbers[GAMES];
    int64_t first = games ? rounds - call->numbers[WINDOW] / games : 1;
    for (int64_t round = first > 1 ? first : 1; sound && round <= rounds; round++) {
        Path shard = shard_path(folder, round);
        sound = access(shard.text, F_OK) != 0 || shard_read(shard.text, &trainer->games);
    }
    if (sound && !games && !trainer->games.count) {
        (void)fputs("bastide-train: with --games 0, name shards to learn from\n", stderr);
        return false;
    }
    return sound;
}

static void report(Trainer *trainer) {
    Student *sum = trainer->students[0];
    for (int i = 1; i < trainer->threads; i++) {
        sum->squared_error += trainer->students[i]->squared_error;
        sum->regret += trainer->students[i]->regret;
        sum->lessons += trainer->students[i]->lessons;
        sum->hands += trainer->students[i]->hands;
    }
    printf("round %" PRId64 ": %" PRId64 " games, %" PRId64
           " lessons, squared error %.4f, the policy loses %.3f\n",
           trainer->progress.rounds, trainer->progress.games, trainer->progress.lessons,
           sum->squared_error / (double)sum->lessons,
           sum->hands ? sum->regret / (double)sum->hands : 0);
    (void)fflush(stdout);
    for (int i = 0; i < trainer->threads; i++) {
        Student *student = trainer->students[i];
        student->squared_error = student->regret = 0;
        student->lessons = student->hands = 0;
    }
}

static bool run_round(Trainer *trainer, const Call *call, const char *folder) {
    const int64_t *numbers = call->numbers;
    Progress *progress = &trainer->progress;
    PlayedGames *games = &trainer->games;
    int count = (int)numbers[GAMES];
    float left = 1 - (float)progress->rounds / (float)numbers[ROUNDS];
    Rng rng = {hash_with((uint64_t)numbers[SEED], (uint64_t)++progress->rounds)};
    desks_use_weights(trainer->desks, trainer->threads, &progress->weights);
    if (count) {
        selfplay(trainer->desks, trainer->threads, rng_next(&rng), count, games);
        progress->games += count;
        if (!shard_write(shard_path(folder, progress->rounds).text,
                         games->items + games->count - count, count)) {
            return false;
        }
    }
    games_drop_oldest(games, (int)numbers[WINDOW]);
    learn_games(trainer, (int)numbers[STUDY], (int)numbers[HANDS],
                (float)numbers[RATE] * 1e-6F * left, &rng);
    report(trainer);
    return save(folder, progress);
}

static bool run(Trainer *trainer, const Call *call) {
    const char *folder = call->words[1];
    (void)mkdir(folder, 0777); // If it cannot be had, the first file says so.
    bool sound = resume(trainer, call, folder);
    while (sound && trainer->progress.rounds < call->numbers[ROUNDS]) {
        sound = run_round(trainer, call, folder);
    }
    return sound;
}

static bool play(Trainer *trainer, const Call *call) {
    selfplay(trainer->desks, trainer->threads, (uint64_t)call->numbers[SEED],
             (int)call->numbers[GAMES], &trainer->games);
    return shard_write(call->words[1], trainer->games.items, trainer->games.count);
}

static bool duel(Trainer *trainer, const Call *call) {
    Weights *theirs = needed(weights_new());
    bool loaded = load_weights(call->word_count > 1 ? call->words[1] : NULL, theirs);
    if (loaded) {
        int pairs = call->numbers[GAMES] > 4 ? (int)call->numbers[GAMES] / 2 : 2;
        Desk rival = {0};
        desks_use_weights(&rival, 1, theirs);
        Duel result = selfplay_duel(trainer->desks, &rival, pairs);
        printf("lead %+.2f ± %.2f in %d games\n", result.lead, result.error, 2 * pairs);
        desks_free(&rival, 1);
    }
    free(theirs);
    return loaded;
}

// Whole games scatter more than the targets do. The network gives the spread's logarithm.
static bool widen(Weights *weights, const Call *call) {
    weights->seat_out[SEAT_HIDDEN][OUTPUT_SPREAD] += logf((float)call->numbers[PERCENT] / 100);
    return save_weights(call->words[1], weights);
}

static int obey(Trainer *trainer, const Call *call) {
    const char *verb = call->words[0];
    int words = call->word_count;
    bool done = false;
    if (strcmp(verb, "run") == 0 && words >= 2) {
        done = run(trainer, call);
    } else if (strcmp(verb, "play") == 0 && words == 2) {
        done = play(trainer, call);
    } else if (strcmp(verb, "duel") == 0 && words <= 2) {
        done = duel(trainer, call);
    } else if (strcmp(verb, "widen") == 0 && words == 2) {
        done = widen(&trainer->progress.weights, call);
    } else if (strcmp(verb, "check") == 0 && words == 1) {
        done = check_gradients(trainer);
    } else {
        (void)fputs(usage, stderr);
        return EXIT_WRONG_CALL;
    }
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}

int main(int argc, char **argv) {
    static _Alignas(64) Trainer trainer;
    Call call;
    if (!read_call(argc, argv, &call)) {
        (void)fputs(usage, stderr);
        return EXIT_WRONG_CALL;
    }
    if (!load_weights(call.weights, &trainer.progress.weights)) {
        return EXIT_BAD_INPUT;
    }
    trainer.progress.value_decays = trainer.progress.policy_decays = (Decays){1, 1};
    trainer.threads = (int)call.numbers[THREADS];
    desks_use_weights(trainer.desks, trainer.threads, &trainer.progress.weights);
    for (int i = 0; i < trainer.threads; i++) {
        trainer.students[i] = needed(aligned_alloc(_Alignof(Student), sizeof(Student)));
        memset(trainer.students[i], 0, sizeof(Student));
    }
    int status = obey(&trainer, &call);
    for (int i = 0; i < trainer.threads; i++) {
        free(trainer.students[i]);
    }
    for (int i = 0; i < KEPT_HANDS; i++) {
        hand_free(&trainer.hands[i]);
    }
    games_drop_oldest(&trainer.games, 0);
    free(trainer.games.items);
    desks_free(trainer.desks, trainer.threads);
    courses_free();
    return status;
}
