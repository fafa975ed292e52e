// The one queue for slow work. Clients take turns in it, each has a budget, and none can hold all
// the threads. It lives on the event loop, and hands a thread its next work only once it is free.
#ifndef BASTIDE_QUEUE_H
#define BASTIDE_QUEUE_H

#include "clients.h"
#include "workers.h"

typedef struct Queue Queue;

// A member of a larger struct, which shares nothing with the event loop while it runs.
typedef struct Work {
    Task task; // The queue's own, except that `task.cancel` may be read.
    WorkKind kind;
    size_t bytes;                      // About how much memory it holds.
    bool (*begin)(struct Work *work);  // On the loop when its turn comes, if not NULL. False skips:
    void (*run)(struct Work *work);    // on a worker.
    void (*finish)(struct Work *work); // On the event loop, always, and last.

    Queue *queue;
    Client *client;
    bool started;
    int64_t processor_time;
    TAILQ_ENTRY(Work) link;
} Work;

Queue *queue_new(struct event_base *base);

// Cancels all work, and finishes it. Work that is added from then on is refused.
void queue_stop(Queue *queue);
void queue_free(Queue *queue);

// Whether the client's budget allows more work of a kind. `refusal` may be NULL.
bool queue_check_room(const Queue *queue, const Client *client, WorkKind kind, Refusal *refusal);

// Call it once there is room. The work is never finished before this returns.
void queue_add(Queue *queue, Work *work, Client *client);

// Work that has not started is finished at once. Any other is asked to stop.
void queue_cancel(Work *work);

// Tells that another client wants the same work. It moves to that one's line if that is shorter.
void queue_share(Work *work, Client *client);

// How many times over the work's line would fill the threads that its client may have: 1 or more.
int queue_crowding(const Work *work);

// How many threads one client may have for a kind.
int queue_width(const Queue *queue, WorkKind kind);

#endif
