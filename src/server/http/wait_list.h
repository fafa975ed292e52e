// Requests that wait for something, in order. One whose client leaves drops out by itself.
#ifndef BASTIDE_WAIT_LIST_H
#define BASTIDE_WAIT_LIST_H

#include "exchange.h"

typedef struct {
    TAILQ_HEAD(, Waiter) waiters;
    void (*on_deserted)(void *context); // The last one has left. It may free the list, or be NULL.
    void *context;
} WaitList;

// How a request that has waited is taken up again.
typedef struct {
    void (*call)(void *context, const Exchange *exchange);
    void *context;
} Resume;

void wait_list_init(WaitList *list, void (*on_deserted)(void *context), void *context);
bool wait_list_add(WaitList *list, const Exchange *exchange, Refusal *refusal);
bool wait_list_is_empty(const WaitList *list);

// Takes out the first, which the caller must then answer. False if there is none.
bool wait_list_take(WaitList *list, Exchange *exchange);

void wait_list_refuse(WaitList *list, const Refusal *refusal);

// Refuses them because their work was not done.
void wait_list_give_up(WaitList *list);

#endif
