#include "workers.h"

#include "system.h"

#include <pthread.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    STACK_BYTES = 8 << 20,
    MOST_TASKS = 4096 / sizeof(void *), // What the smallest pipe holds, so that no write waits.
    FINISHED_A_ROUND = 4, // So that a heap of quick tasks does not keep the loop from its sockets.
};

enum { OUT, IN };

// Jobs travel as pointers through pipes. With a mutex, the event loop could be left waiting for a
// worker that holds it and is too nice to get a processor.
struct Workers {
    int waiting[2], done[2];
    struct event *on_done;
    TAILQ_HEAD(, Task) unfinished; // For the event loop only.
    int load, niceness, most, thread_count;
    pthread_t threads[];
};

static bool put(int pipe, void *task) {
    return system_write_whole(pipe, &task, sizeof task);
}

static Task *take(int pipe) {
    void *task = NULL;
    return system_read_whole(pipe, &task, sizeof task) ? task : NULL;
}

static void *work(void *argument) {
    const Workers *workers = argument;
    system_lower_thread_priority(workers->niceness);
    for (Task *task; (task = take(workers->waiting[OUT]));) {
        if (!task->cancel) {
            task->run(task);
        }
        put(workers->done[IN], task);
    }
    return NULL;
}

static void finish_tasks(Workers *workers, int most) {
    for (Task *task; most-- > 0 && (task = take(workers->done[OUT]));) {
        TAILQ_REMOVE(&workers->unfinished, task, link);
        workers->load--;
        task->finish(task);
    }
}

static void on_done(evutil_socket_t pipe, short what, void *workers) {
    (void)pipe, (void)what;
    finish_tasks(workers, FINISHED_A_ROUND);
}

Workers *workers_new(struct event_base *base, int most, Niceness niceness) {
    Workers *workers = malloc(sizeof *workers + (size_t)most * sizeof(pthread_t));
    if (!workers) {
        return NULL;
    }
    *workers = (Workers){{-1, -1}, {-1, -1}, .niceness = (int)niceness, .most = most};
    TAILQ_INIT(&workers->unfinished);
    if (system_pipe(workers->waiting, false) && system_pipe(workers->done, true)) {
        workers->on_done =
            event_new(base, workers->done[OUT], EV_READ | EV_PERSIST, on_done, workers);
    }
    if (!workers->on_done || event_add(workers->on_done, NULL) != 0) {
        workers_free(workers);
        return NULL;
    }
    return workers;
}

void workers_free(Workers *workers) {
    if (!workers) {
        return;
    }
    for (Task *task = TAILQ_FIRST(&workers->unfinished); task; task = TAILQ_NEXT(task, link)) {
        task->cancel = true;
    }
    close(workers->waiting[IN]);
    for (int i = 0; i < workers->thread_count; i++) {
        pthread_join(workers->threads[i], NULL);
    }
    finish_tasks(workers, workers->load);
    if (workers->on_done) {
        event_free(workers->on_done);
    }
    close(workers->waiting[OUT]);
    close(workers->done[IN]);
    close(workers->done[OUT]);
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

bool workers_add(Workers *workers, Task *task) {
    if (workers->load >= workers->thread_count && workers->thread_count < workers->most) {
        start_thread(workers);
    }
    if (!workers->thread_count || workers->load >= MOST_TASKS || !put(workers->waiting[IN], task)) {
        return false;
    }
    TAILQ_INSERT_TAIL(&workers->unfinished, task, link);
    workers->load++;
    return true;
}

int workers_load(const Workers *workers) {
    return workers->load;
}
