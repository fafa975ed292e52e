#include "checkpoints.h"

#include "workers.h"

#include <stdlib.h>

struct Checkpoints {
    Task task;
    Store *store;
    Workers *workers;
};

static void copy_most(Task *task) {
    store_copy_log(((Checkpoints *)task)->store);
}

static void copy_rest(Task *task) {
    store_end_log_copy(((Checkpoints *)task)->store);
}

void checkpoints_consider(Checkpoints *checkpoints) {
    if (!workers_load(checkpoints->workers) && store_log_is_long(checkpoints->store)) {
        workers_add(checkpoints->workers, &checkpoints->task);
    }
}

Checkpoints *checkpoints_new(struct event_base *base, Store *store) {
    Checkpoints *checkpoints = malloc(sizeof *checkpoints);
    Workers *workers = checkpoints ? workers_new(base, 1, NICE_QUICK) : NULL;
    if (!workers) {
        free(checkpoints);
        return NULL;
    }
    *checkpoints = (Checkpoints){{.run = copy_most, .finish = copy_rest}, store, workers};
    return checkpoints;
}

void checkpoints_free(Checkpoints *checkpoints) {
    if (checkpoints) {
        workers_free(checkpoints->workers);
        free(checkpoints);
    }
}
