#include "reviews.h"

#include "review.h"
#include "server_limits.h"
#include "stopwatch.h"
#include "system.h"
#include "table_setup.h"
#include "workers.h"

#include <stdlib.h>
#include <string.h>

enum { KEPT_REVIEWS = 32, PATIENCE_MS = 20000 };

typedef struct {
    Reviews *all;
    Secret id;
    Digest key; // Of the record, so a free board gets a new review whenever it changes.
    Record *record;
    Review *review; // NULL in an empty place.
    int started, working;
    int64_t wanted_until;
    bool failed;
    Error error;
} Study;

typedef struct {
    Task task;
    Study *study;
    int index;
    Decision decision;
    bool decided;
    Error error;
} Step;

struct Reviews {
    Workers *workers;
    int threads;
    Study studies[KEPT_REVIEWS];
};

static void advance(Study *study);

static void decide(Task *task) {
    Step *step = (Step *)task;
    step->decided = review_decide(step->study->record, &(BotOrders){.cancel = &task->cancel},
                                  &step->decision, &step->error);
}

static void finish_step(Task *task) {
    Step *step = (Step *)task;
    Study *study = step->study;
    study->working--;
    if (!step->decided) {
        study->failed = true;
        study->error = step->error;
    } else if (!task->cancel) {
        study->review->decisions[step->index] = step->decision;
        advance(study);
    }
    free(step);
}

// A review has no more steps queued than there are threads, so several reviews take turns.
static void advance(Study *study) {
    while (!study->failed && study->working < study->all->threads &&
           study->started < study->review->count && stopwatch_ms() < study->wanted_until) {
        Step *step = malloc(sizeof *step);
        if (!step) {
            return;
        }
        *step = (Step){{.run = decide, .finish = finish_step},
                       study,
                       study->started,
                       .decision = study->review->decisions[study->started]};
        if (!workers_add(study->all->workers, &step->task)) {
            free(step);
            return;
        }
        study->started++;
        study->working++;
    }
}

static void clear(Study *study) {
    review_free(study->review);
    record_free(study->record);
    *study = (Study){0};
}

// The table's study, or else the place that was wanted longest ago, emptied. NULL when too many
// others are at work.
static Study *find_place(Reviews *reviews, const Table *table, const Digest *key) {
    Study *found = NULL;
    Study *oldest = NULL;
    int at_work = 0;
    for (Study *study = reviews->studies; study < reviews->studies + KEPT_REVIEWS; study++) {
        if (digest_equal(&study->key, key)) {
            found = study;
        } else if (strcmp(study->id.text, table->id.text) == 0) {
            study->wanted_until = 0;
        }
        at_work += study->working > 0;
        if (!study->working && (!oldest || study->wanted_until < oldest->wanted_until)) {
            oldest = study;
        }
    }
    if (found || !oldest || at_work >= MAX_WAITING_REVIEWS) {
        return found;
    }
    clear(oldest);
    return oldest;
}

static bool begin(Reviews *reviews, Study *study, const Table *table, Digest key,
                  Refusal *refusal) {
    Record *record = table_copy_record(table, table->record->moves.count, refusal);
    Review *review = record ? review_new(record) : NULL;
    if (!review) {
        record_free(record);
        return REFUSE_NO_MEMORY(refusal);
    }
    *study = (Study){.all = reviews, .id = table->id, .key = key, .record = record};
    study->review = review;
    return true;
}

bool reviews_write(Reviews *reviews, const Table *table, Text *out, Refusal *refusal) {
    Text record = {0};
    record_write(table->record, VIEW_ALL, &record);
    Digest key = secret_digest(text_string(&record));
    text_free(&record);
    Study *study = find_place(reviews, table, &key);
    if (!study) {
        return REFUSE_AS(refusal, STATUS_BUSY, "busy",
                         "the server is busy with {most} reviews; try again soon",
                         WITH_NUMBER("most", MAX_WAITING_REVIEWS));
    }
    if (!study->review && !begin(reviews, study, table, key, refusal)) {
        return false;
    }
    if (study->failed) {
        study->key = (Digest){""}; // So that asking again starts afresh.
        return REFUSE_AS(refusal, STATUS_FAULT, "review-failed", "the review failed: {cause}",
                         WITH_TEXT("cause", study->error.message));
    }
    study->wanted_until = stopwatch_ms() + PATIENCE_MS;
    advance(study);
    review_write_json(study->review, out);
    return true;
}

Reviews *reviews_new(struct event_base *base) {
    int cores = system_core_count();
    Reviews *reviews = calloc(1, sizeof *reviews);
    Workers *workers = reviews ? workers_new(base, cores, NICE_BACKGROUND) : NULL;
    if (!workers) {
        free(reviews);
        return NULL;
    }
    reviews->workers = workers;
    reviews->threads = cores;
    return reviews;
}

void reviews_free(Reviews *reviews) {
    if (reviews) {
        workers_free(reviews->workers);
        for (int i = 0; i < KEPT_REVIEWS; i++) {
            clear(&reviews->studies[i]);
        }
        free(reviews);
    }
}
