// Threads that do slow work for the event loop, at a lower priority than it has.
#ifndef BASTIDE_WORKERS_H
#define BASTIDE_WORKERS_H

#include <event2/event.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <sys/queue.h>

// The first member of a larger struct, which shares nothing with the event loop while it runs.
typedef struct Task {
    void (*run)(struct Task *task); // On a worker, unless the task was cancelled before its turn.
    void (*finish)(struct Task *task); // On the event loop, always, and last.
    atomic_bool cancel;
    TAILQ_ENTRY(Task) link;
} Task;

// How much less of a busy processor a kind of work gets than the event loop, as for nice(1).
// Eight thinking bots together weigh about a quarter of the loop.
typedef enum { NICE_QUICK = 2, NICE_THINKING = 15, NICE_BACKGROUND = 17, NICE_LAST = 19 } Niceness;

typedef struct Workers Workers;

// Threads start as work comes, up to `most`.
Workers *workers_new(struct event_base *base, int most, Niceness niceness);

// Cancels every task, and finishes it.
void workers_free(Workers *workers);

// False without a thread or room for it, and then the task is still the caller's.
bool workers_add(Workers *workers, Task *task);

// The tasks that have been added and not finished.
int workers_load(const Workers *workers);

#endif
