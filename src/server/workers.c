#include "workers.h"

#include <pthread.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

enum { STACK_BYTES = 8 << 20, FINISHED_A_ROUND = 4 };

TAILQ_HEAD(JobList, Job);

struct Workers {
    pthread_mutex_t mutex; // Guards the lists and `stopping`.
    pthread_cond_t wakeup;
    struct JobList waiting, running, done;
    bool stopping;
    struct event *on_done;
    int load, niceness, most, thread_count;
    pthread_t threads[];
};

static void move_job(struct JobList *from, struct JobList *to, Job *job) {
    TAILQ_REMOVE(from, job, link);
    TAILQ_INSERT_TAIL(to, job, link);
}

// Unlike event_active, a timer lets the loop look at its sockets first.
static void run_next_round(Workers *workers) {
    event_add(workers->on_done, &(struct timeval){0});
}

static void *work(void *argument) {
    Workers *workers = argument;
    // On Linux each thread has a priority of its own. A batch thread that wakes preempts nothing.
    pthread_setschedparam(pthread_self(), SCHED_BATCH, &(struct sched_param){0});
    id_t thread = (id_t)gettid();
    setpriority(PRIO_PROCESS, thread, getpriority(PRIO_PROCESS, thread) + workers->niceness);
    pthread_mutex_lock(&workers->mutex);
    while (!workers->stopping) {
        Job *job = TAILQ_FIRST(&workers->waiting);
        if (!job) {
            pthread_cond_wait(&workers->wakeup, &workers->mutex);
            continue;
        }
        move_job(&workers->waiting, &workers->running, job);
        pthread_mutex_unlock(&workers->mutex);
        if (!job->cancel) {
            job->run(job);
        }
        pthread_mutex_lock(&workers->mutex);
        move_job(&workers->running, &workers->done, job);
        // The loop wakes at once and takes the mutex, which a thread this nice must not be holding.
        pthread_mutex_unlock(&workers->mutex);
        run_next_round(workers);
        pthread_mutex_lock(&workers->mutex);
    }
    pthread_mutex_unlock(&workers->mutex);
    return NULL;
}

// False if the list is empty.
static bool finish_first(Workers *workers, struct JobList *list) {
    pthread_mutex_lock(&workers->mutex);
    Job *job = TAILQ_FIRST(list);
    if (job) {
        TAILQ_REMOVE(list, job, link);
    }
    pthread_mutex_unlock(&workers->mutex);
    if (!job) {
        return false;
    }
    workers->load--;
    if (workers->stopping) {
        job->cancel = true;
    }
    job->finish(job);
    return true;
}

// A few at a time, so that a heap of quick jobs does not keep the loop from its sockets.
static void on_done(evutil_socket_t socket, short what, void *argument) {
    (void)socket, (void)what;
    Workers *workers = argument;
    for (int i = 0; i < FINISHED_A_ROUND; i++) {
        if (!finish_first(workers, &workers->done)) {
            return;
        }
    }
    run_next_round(workers);
}

Workers *workers_new(struct event_base *base, int most, Niceness niceness) {
    Workers *workers = calloc(1, sizeof *workers + (size_t)most * sizeof(pthread_t));
    struct event *event = workers ? event_new(base, -1, 0, on_done, workers) : NULL;
    if (!event) {
        free(workers);
        return NULL;
    }
    pthread_mutex_init(&workers->mutex, NULL);
    pthread_cond_init(&workers->wakeup, NULL);
    TAILQ_INIT(&workers->waiting);
    TAILQ_INIT(&workers->running);
    TAILQ_INIT(&workers->done);
    workers->on_done = event;
    workers->niceness = (int)niceness;
    workers->most = most;
    return workers;
}

void workers_free(Workers *workers) {
    if (!workers) {
        return;
    }
    pthread_mutex_lock(&workers->mutex);
    workers->stopping = true;
    for (Job *job = TAILQ_FIRST(&workers->running); job; job = TAILQ_NEXT(job, link)) {
        job->cancel = true;
    }
    pthread_cond_broadcast(&workers->wakeup);
    pthread_mutex_unlock(&workers->mutex);
    for (int i = 0; i < workers->thread_count; i++) {
        pthread_join(workers->threads[i], NULL);
    }
    while (finish_first(workers, &workers->done) || finish_first(workers, &workers->waiting)) {
    }
    event_free(workers->on_done);
    pthread_cond_destroy(&workers->wakeup);
    pthread_mutex_destroy(&workers->mutex);
    free(workers);
}

static void start_thread(Workers *workers) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    workers->thread_count +=
        pthread_create(&workers->threads[workers->thread_count], &attributes, work, workers) == 0;
    pthread_attr_destroy(&attributes);
}

bool workers_add(Workers *workers, Job *job) {
    if (workers->load >= workers->thread_count && workers->thread_count < workers->most) {
        start_thread(workers);
    }
    if (workers->thread_count == 0) {
        return false;
    }
    workers->load++;
    pthread_mutex_lock(&workers->mutex);
    TAILQ_INSERT_TAIL(&workers->waiting, job, link);
    pthread_mutex_unlock(&workers->mutex);
    pthread_cond_signal(&workers->wakeup);
    return true;
}

int workers_load(const Workers *workers) {
    return workers->load;
}
