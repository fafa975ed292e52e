#include "pictures.h"

#include "id_map.h"
#include "server_limits.h"
#include "workers.h"

#include <stdlib.h>

enum { DRAWING_THREADS = 2, KEPT_BYTES = 16 << 20 };

typedef struct Waiting {
    Exchange exchange;
    SLIST_ENTRY(Waiting) link;
} Waiting;

typedef struct Drawn {
    Job job; // First, since its key is what the map reads.
    Task task;
    Pictures *all;
    bool ready;
    Reply reply;
    Text gzipped;
    SLIST_HEAD(, Waiting) waiting;
    TAILQ_ENTRY(Drawn) link;
} Drawn;

struct Pictures {
    Workers *workers;
    IdMap by_key;
    TAILQ_HEAD(, Drawn) by_use; // The ready ones, the longest unused first.
    size_t bytes;
};

static Drawn *picture_of(Task *task) {
    return (Drawn *)((char *)task - offsetof(Drawn, task));
}

static size_t size_of(const Drawn *picture) {
    return sizeof *picture + picture->reply.body.capacity;
}

static void discard(Drawn *picture) {
    id_map_remove(&picture->all->by_key, picture);
    job_free(&picture->job);
    text_free(&picture->reply.body);
    text_free(&picture->gzipped);
    free(picture);
}

static void shrink_to(Pictures *pictures, size_t bytes) {
    for (Drawn *oldest = TAILQ_FIRST(&pictures->by_use), *next = NULL;
         oldest && pictures->bytes > bytes; oldest = next) {
        next = TAILQ_NEXT(oldest, link);
        TAILQ_REMOVE(&pictures->by_use, oldest, link);
        pictures->bytes -= size_of(oldest);
        discard(oldest);
    }
}

static void send_picture(Drawn *picture, const Exchange *exchange) {
    const Reply *reply = &picture->reply;
    Content content = {reply->type, reply->caching, reply->body.bytes, reply->body.length,
                       &picture->gzipped};
    exchange_send_content(exchange, STATUS_OK, content);
}

static void draw(Task *task) {
    Drawn *picture = picture_of(task);
    picture->reply = picture->job.run(&picture->job, &task->cancel);
    picture->reply.body.failed |= !content_compress(&picture->reply.body, &picture->gzipped);
}

static void answer_waiting(Drawn *picture) {
    for (Waiting *waiting; (waiting = SLIST_FIRST(&picture->waiting)); free(waiting)) {
        SLIST_REMOVE_HEAD(&picture->waiting, link);
        if (picture->ready) {
            send_picture(picture, &waiting->exchange);
        } else {
            Refusal refusal;
            REFUSE(&refusal, STATUS_BUSY, "the picture could not be drawn");
            exchange_refuse(&waiting->exchange, &refusal);
        }
    }
}

static void finish_drawing(Task *task) {
    Drawn *picture = picture_of(task);
    Pictures *pictures = picture->all;
    picture->ready = picture->reply.body.length && !picture->reply.body.failed;
    answer_waiting(picture);
    if (!picture->ready) {
        discard(picture);
        return;
    }
    job_free(&picture->job);
    TAILQ_INSERT_TAIL(&pictures->by_use, picture, link);
    pictures->bytes += size_of(picture);
    shrink_to(pictures, KEPT_BYTES);
}

static bool queue_drawing(Drawn *picture, Refusal *refusal) {
    Pictures *pictures = picture->all;
    if (workers_load(pictures->workers) >= MAX_WAITING_PICTURES) {
        return REFUSE_AS(refusal, STATUS_BUSY, "busy",
                         "the server is busy with {most} pictures; try again soon",
                         WITH_NUMBER("most", MAX_WAITING_PICTURES));
    }
    if (!job_detach(&picture->job, refusal)) {
        return false;
    }
    return (id_map_add(&pictures->by_key, picture) &&
            workers_add(pictures->workers, &picture->task)) ||
           REFUSE_NO_MEMORY(refusal);
}

static Drawn *start_drawing(Pictures *pictures, Job *job, Refusal *refusal) {
    Drawn *picture = malloc(sizeof *picture);
    if (!picture) {
        job_free(job);
        REFUSE_NO_MEMORY(refusal);
        return NULL;
    }
    *picture = (Drawn){*job, {.run = draw, .finish = finish_drawing}, .all = pictures};
    if (!queue_drawing(picture, refusal)) {
        discard(picture);
        return NULL;
    }
    return picture;
}

static bool wait_for(Drawn *picture, const Exchange *exchange, Refusal *refusal) {
    Waiting *waiting = malloc(sizeof *waiting);
    if (!waiting) {
        return REFUSE_NO_MEMORY(refusal);
    }
    waiting->exchange = *exchange;
    SLIST_INSERT_HEAD(&picture->waiting, waiting, link);
    return true;
}

bool pictures_answer(Pictures *pictures, const Exchange *exchange, Job *job, Refusal *refusal) {
    Drawn *picture = id_map_find(&pictures->by_key, job->key.text);
    if (!picture) {
        picture = start_drawing(pictures, job, refusal);
        return picture && wait_for(picture, exchange, refusal);
    }
    job_free(job);
    if (!picture->ready) {
        return wait_for(picture, exchange, refusal);
    }
    TAILQ_REMOVE(&pictures->by_use, picture, link);
    TAILQ_INSERT_TAIL(&pictures->by_use, picture, link);
    send_picture(picture, exchange);
    return true;
}

Pictures *pictures_new(struct event_base *base) {
    Pictures *pictures = calloc(1, sizeof *pictures);
    Workers *workers = pictures ? workers_new(base, DRAWING_THREADS, NICE_QUICK) : NULL;
    if (!workers) {
        free(pictures);
        return NULL;
    }
    pictures->workers = workers;
    TAILQ_INIT(&pictures->by_use);
    return pictures;
}

void pictures_free(Pictures *pictures) {
    if (pictures) {
        workers_free(pictures->workers);
        shrink_to(pictures, 0);
        free(pictures);
    }
}
