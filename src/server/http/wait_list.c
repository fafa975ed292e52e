#include "wait_list.h"

#include <stdlib.h>

typedef struct Waiter {
    Exchange exchange;
    WaitList *list;
    TAILQ_ENTRY(Waiter) link;
} Waiter;

void wait_list_init(WaitList *list, void (*on_deserted)(void *context), void *context) {
    *list = (WaitList){.on_deserted = on_deserted, .context = context};
    TAILQ_INIT(&list->waiters);
}

bool wait_list_is_empty(const WaitList *list) {
    return TAILQ_EMPTY(&list->waiters);
}

static void on_leave(void *context) {
    Waiter *waiter = context;
    WaitList *list = waiter->list;
    exchange_abandon(&waiter->exchange);
    TAILQ_REMOVE(&list->waiters, waiter, link);
    free(waiter);
    if (wait_list_is_empty(list) && list->on_deserted) {
        list->on_deserted(list->context);
    }
}

bool wait_list_add(WaitList *list, const Exchange *exchange, Refusal *refusal) {
    Waiter *waiter = malloc(sizeof *waiter);
    if (!waiter) {
        return REFUSE_NO_MEMORY(refusal);
    }
    *waiter = (Waiter){*exchange, .list = list};
    TAILQ_INSERT_TAIL(&list->waiters, waiter, link);
    connections_on_close(exchange->connections, exchange->request, on_leave, waiter);
    return true;
}

static Exchange release(Waiter *waiter) {
    Exchange exchange = waiter->exchange;
    connections_on_close(exchange.connections, exchange.request, NULL, NULL);
    TAILQ_REMOVE(&waiter->list->waiters, waiter, link);
    free(waiter);
    return exchange;
}

bool wait_list_take(WaitList *list, Exchange *exchange) {
    if (wait_list_is_empty(list)) {
        return false;
    }
    *exchange = release(TAILQ_FIRST(&list->waiters));
    return true;
}

void wait_list_refuse(WaitList *list, const Refusal *refusal) {
    for (Waiter *waiter = TAILQ_FIRST(&list->waiters), *next = NULL; waiter; waiter = next) {
        next = TAILQ_NEXT(waiter, link);
        Exchange exchange = release(waiter);
        exchange_refuse(&exchange, refusal);
    }
}

void wait_list_give_up(WaitList *list) {
    Refusal refusal;
    REFUSE(&refusal, STATUS_BUSY, "the server is stopping, or could not do this; try again soon");
    wait_list_refuse(list, &refusal);
}
