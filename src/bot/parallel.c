#include "parallel.h"

#ifdef __wasm__

// A browser's worker has no threads.
void parallel_run(int threads, int task_count, ParallelTask task, void *context) {
    (void)threads;
    for (int i = 0; i < task_count; i++) {
        task(context, i, 0);
    }
}

#else

#include <pthread.h>
#include <stdatomic.h>
#include <stddef.h>

typedef struct {
    atomic_int next_task, next_worker;
    int task_count;
    ParallelTask task;
    void *context;
} TaskList;

static void work(TaskList *list, int worker) {
    for (int task; (task = atomic_fetch_add(&list->next_task, 1)) < list->task_count;) {
        list->task(list->context, task, worker);
    }
}

static void *help(void *argument) {
    TaskList *list = argument;
    work(list, atomic_fetch_add(&list->next_worker, 1));
    return NULL;
}

void parallel_run(int threads, int task_count, ParallelTask task, void *context) {
    TaskList list = {0, 1, task_count, task, context};
    pthread_t helpers[MAX_THREADS];
    int started = 0;
    while (started + 1 < threads && started + 1 < task_count && started < MAX_THREADS &&
           pthread_create(&helpers[started], NULL, help, &list) == 0) {
        started++;
    }
    work(&list, 0);
    while (started > 0) {
        pthread_join(helpers[--started], NULL);
    }
}

#endif
