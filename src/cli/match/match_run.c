#include "match_run.h"

#include "match_game.h"
#include "match_report.h"
#include "stopwatch.h"
#include "system.h"

#include <errno.h>
#include <inttypes.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    SLOTS_A_JOB = 64, // How far the other jobs may run ahead of a slow game.
    PROGRESS_MICROSECONDS = 200000,
    STACK_BYTES = 8 << 20, // What a main thread has, for the search.
};

typedef struct {
    PlayedGame played;
    bool ready;
} GameSlot;

typedef struct {
    const MatchPlan *plan;
    atomic_bool *stop;
    bool on_terminal;
    int slot_count;
    pthread_mutex_t lock; // Guards all that follows, but for a slot while its game is played.
    pthread_cond_t changed;
    GameSlot *slots; // A ring of the games begun and not yet counted.
    int64_t next_game;
    int64_t next_progress; // A time.
    Standings *standings;
    bool failed;
    Error *error;
} Run;

static GameSlot *slot_of(const Run *run, int64_t game) {
    return &run->slots[game % run->slot_count];
}

// Whatever fails after a stop fails because of it.
static void fail_run(Run *run, const Error *error) {
    if (!atomic_exchange(run->stop, true)) {
        run->failed = true;
        *run->error = *error;
    }
}

static void clear_progress(const Run *run) {
    if (run->on_terminal) {
        fputs("\r\033[K", stderr);
    }
}

static void show_progress(Run *run) {
    int64_t now = stopwatch_us();
    if (run->on_terminal && now >= run->next_progress) {
        run->next_progress = now + PROGRESS_MICROSECONDS;
        Text line = {0};
        match_report_progress(run->plan, run->standings, &line);
        clear_progress(run);
        fputs(text_string(&line), stderr);
        text_free(&line);
    }
}

static bool save_record(const MatchPlan *plan, int64_t game, const Text *record, Error *error) {
    Text path = {0};
    text_printf(&path, "%s/%" PRIu64 "-%06" PRId64 ".bst", plan->records, plan->seed, game + 1);
    FILE *file = path.failed ? NULL : fopen(path.bytes, "w");
    bool ok = file && fputs(record->bytes, file) >= 0;
    ok = file && fclose(file) == 0 && ok;
    if (!ok) {
        error_set(error, "cannot write %s: %s", text_string(&path), strerror(errno));
    }
    text_free(&path);
    return ok;
}

static bool next_deck_is_ready(const Run *run) {
    for (int game = 0; game < run->plan->player_count; game++) {
        if (!slot_of(run, standings_games(run->standings) + game)->ready) {
            return false;
        }
    }
    return true;
}

static void count_deck(Run *run) {
    const MatchPlan *plan = run->plan;
    Showing *games[MAX_SEATS];
    for (int i = 0; i < plan->player_count; i++) {
        int64_t game = standings_games(run->standings) + i;
        GameSlot *slot = slot_of(run, game);
        slot->ready = false;
        games[i] = slot->played.showings;
        if (slot->played.forfeits.length) {
            clear_progress(run);
            fputs(slot->played.forfeits.bytes, stderr);
        }
        Error error;
        if (plan->records && !save_record(plan, game, &slot->played.record, &error)) {
            fail_run(run, &error);
        }
    }
    standings_add_deck(run->standings, games);
    if (plan->sprt && standings_sprt(run->standings, plan->sprt).verdict != VERDICT_OPEN) {
        *run->stop = true;
    }
    show_progress(run);
}

// With the lock held. False when there is no game left to play.
static bool claim_game(Run *run, int64_t *game) {
    while (!*run->stop && run->next_game >= standings_games(run->standings) + run->slot_count) {
        pthread_cond_wait(&run->changed, &run->lock);
    }
    if (*run->stop || run->next_game == run->plan->decks * run->plan->player_count) {
        return false;
    }
    *game = run->next_game++;
    return true;
}

static void *work(void *context) {
    Run *run = context;
    MatchTable table;
    Error error;
    bool ok = match_table_open(&table, run->plan, run->stop, &error);
    int64_t game;
    pthread_mutex_lock(&run->lock);
    while (ok && claim_game(run, &game)) {
        GameSlot *slot = slot_of(run, game);
        pthread_mutex_unlock(&run->lock);
        ok = match_table_play(&table, game, &slot->played, &error);
        pthread_mutex_lock(&run->lock);
        slot->ready = ok;
        while (!*run->stop && next_deck_is_ready(run)) {
            count_deck(run);
        }
        pthread_cond_broadcast(&run->changed);
    }
    if (!ok) {
        fail_run(run, &error);
    }
    pthread_cond_broadcast(&run->changed);
    pthread_mutex_unlock(&run->lock);
    match_table_close(&table);
    return NULL;
}

static int job_count(const MatchPlan *plan) {
    int jobs = plan->jobs ? plan->jobs : system_core_count();
    int64_t games = plan->decks * plan->player_count;
    return jobs < games ? jobs : (int)games;
}

// This thread is one of the jobs, so the match goes on even if no other can be had.
static void run_jobs(Run *run, int jobs) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    pthread_t threads[MAX_JOBS];
    int started = 0;
    while (started < jobs - 1 && pthread_create(&threads[started], &attributes, work, run) == 0) {
        started++;
    }
    pthread_attr_destroy(&attributes);
    work(run);
    while (started) {
        pthread_join(threads[--started], NULL);
    }
}

bool match_run(const MatchPlan *plan, atomic_bool *stop, Standings *standings, Error *error) {
    *standings = (Standings){.player_count = plan->player_count};
    int jobs = job_count(plan);
    Run run = {
        .plan = plan,
        .stop = stop,
        .on_terminal = isatty(STDERR_FILENO),
        .slot_count = jobs * SLOTS_A_JOB,
        .lock = PTHREAD_MUTEX_INITIALIZER,
        .changed = PTHREAD_COND_INITIALIZER,
        .standings = standings,
        .error = error,
    };
    run.slots = calloc((size_t)run.slot_count, sizeof *run.slots);
    if (!run.slots) {
        return FAIL_NO_MEMORY(error);
    }
    show_progress(&run);
    run_jobs(&run, jobs);
    clear_progress(&run);
    for (int i = 0; i < run.slot_count; i++) {
        text_free(&run.slots[i].played.forfeits);
        text_free(&run.slots[i].played.record);
    }
    free(run.slots);
    return !run.failed;
}
