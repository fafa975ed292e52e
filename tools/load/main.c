// Measures a server of its own under load. docs/hosting.md says how to run it.
#include "crowd.h"
#include "target.h"

#include "cli.h"
#include "stopwatch.h"
#include "words.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>

static const char usage[] = "Usage: bastide-load [--games N] [--rate MOVES_A_SECOND] [--seconds N] "
                            "[--masters N] [--stored N] PATH_OF_BASTIDE\n";

static bool read_options(int argc, char **argv, CrowdPlan *plan, int *stored) {
    static const struct option options[] = {
        {"games", required_argument, NULL, 0},   {"rate", required_argument, NULL, 1},
        {"seconds", required_argument, NULL, 2}, {"masters", required_argument, NULL, 3},
        {"stored", required_argument, NULL, 4},  {0},
    };
    const struct {
        int *value, least, most;
    } bounds[] = {{&plan->games, 1, 1900},
                  {&plan->rate, 1, 5000},
                  {&plan->seconds, 1, 60},
                  {&plan->masters, 0, 64},
                  {stored, 0, 1000000}};
    for (int i; (i = getopt_long(argc, argv, "", options, NULL)) != -1;) {
        if (i == '?') {
            return false;
        }
        if (!word_number(optarg, bounds[i].least, bounds[i].most, bounds[i].value)) {
            fprintf(stderr, "--%s is from %d to %d\n", options[i].name, bounds[i].least,
                    bounds[i].most);
            return false;
        }
    }
    if (plan->rate * plan->seconds > plan->games * MOVES_A_GAME) {
        fprintf(stderr, "%d games do not last for that many moves\n", plan->games);
        return false;
    }
    return optind == argc - 1;
}

static bool measure_play(Target *target, const CrowdPlan *plan, Error *error) {
    CrowdResult result;
    if (!crowd_run(target->port, plan, &result, error)) {
        return false;
    }
    printf("%d games, %d streams, %d master bots thinking: %d moves at %d a second\n", plan->games,
           2 * plan->games, plan->masters, result.moves, plan->rate);
    printf("A move reaches the other seat in: median %.1f ms, 99th percentile %.1f ms, worst "
           "%.1f ms\n",
           result.median_ms, result.p99_ms, result.worst_ms);
    printf("The server's peak memory: %.0f MB\n", target_peak_megabytes(target));
    return true;
}

static bool measure_start(Target *target, int stored, Error *error) {
    target_stop(target);
    if (!target_fill(target, stored)) {
        return FAIL(error, "cannot fill the database in %s", target->folder);
    }
    int64_t began_at = stopwatch_us();
    if (!target_start(target)) {
        return FAIL(error, "the server did not start again");
    }
    printf("With %d stored games it starts in %.1f ms\n", stored,
           (double)(stopwatch_us() - began_at) / 1000);
    return true;
}

int main(int argc, char **argv) {
    CrowdPlan plan = {.games = 1000, .rate = 300, .seconds = 30};
    int stored = 0;
    if (!read_options(argc, argv, &plan, &stored)) {
        fputs(usage, stderr);
        return EXIT_WRONG_CALL;
    }
    struct rlimit files;
    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);
    signal(SIGPIPE, SIG_IGN);

    Target target = {.program = argv[optind]};
    Error error;
    bool measured = (target_start(&target) || FAIL(&error, "cannot start %s", target.program)) &&
                    measure_play(&target, &plan, &error) &&
                    (!stored || measure_start(&target, stored, &error));
    target_remove(&target);
    if (!measured) {
        fprintf(stderr, "bastide-load: %s\n", error.message);
    }
    return measured ? EXIT_SUCCESS : EXIT_FAILURE;
}
