#include "crew.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stddef.h>

typedef struct {
    atomic_int next_task, next_worker;
    int task_count;
    CrewTask task;
    void *context;
} Crew;

static void work(Crew *crew, int worker) {
    for (int task; (task = atomic_fetch_add(&crew->next_task, 1)) < crew->task_count;) {
        crew->task(crew->context, task, worker);
    }
}

static void *help(void *argument) {
    Crew *crew = argument;
    work(crew, atomic_fetch_add(&crew->next_worker, 1));
    return NULL;
}

void crew_run(int threads, int task_count, CrewTask task, void *context) {
    Crew crew = {0, 1, task_count, task, context};
    pthread_t helpers[MAX_CREW];
    int started = 0;
    while (started + 1 < threads && started + 1 < task_count && started < MAX_CREW &&
           pthread_create(&helpers[started], NULL, help, &crew) == 0) {
        started++;
    }
    work(&crew, 0);
    while (started > 0) {
        pthread_join(helpers[--started], NULL);
    }
}
