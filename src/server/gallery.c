#include "gallery.h"

#include "id_map.h"
#include "table_setup.h"
#include "workers.h"

#include <stdlib.h>

enum { PAINTERS = 2, KEPT_BYTES = 16 << 20 };

typedef struct Visitor {
    Exchange exchange;
    SLIST_ENTRY(Visitor) link;
} Visitor;

typedef struct Exhibit {
    Drawing drawing;
    Job job;
    Gallery *gallery;
    bool ready;
    Text text, gzipped;
    SLIST_HEAD(, Visitor) visitors;
    TAILQ_ENTRY(Exhibit) link;
} Exhibit;

struct Gallery {
    Workers *painters;
    IdMap by_key;
    TAILQ_HEAD(, Exhibit) by_use; // The ready ones, the longest unused first.
    size_t bytes;
};

static Exhibit *picture_of(Job *job) {
    return (Exhibit *)((char *)job - offsetof(Exhibit, job));
}

static size_t size_of(const Exhibit *picture) {
    return sizeof *picture + picture->text.capacity;
}

static void discard(Exhibit *picture) {
    id_map_remove(&picture->gallery->by_key, picture);
    record_free(picture->drawing.subject.table.record);
    text_free(&picture->text);
    text_free(&picture->gzipped);
    free(picture);
}

static void shrink_to(Gallery *gallery, size_t bytes) {
    for (Exhibit *oldest = TAILQ_FIRST(&gallery->by_use), *next = NULL;
         oldest && gallery->bytes > bytes; oldest = next) {
        next = TAILQ_NEXT(oldest, link);
        TAILQ_REMOVE(&gallery->by_use, oldest, link);
        gallery->bytes -= size_of(oldest);
        discard(oldest);
    }
}

static bool show(Exhibit *picture, const Exchange *exchange) {
    Content content = {picture->drawing.type, picture->drawing.caching, picture->text.bytes,
                       picture->text.length, &picture->gzipped};
    return reply_content(exchange, STATUS_OK, content);
}

static void paint(Job *job) {
    Exhibit *picture = picture_of(job);
    picture->drawing.draw(&picture->text, &picture->drawing.subject);
    picture->text.failed |= !reply_compress(&picture->text, &picture->gzipped);
}

static void hang(Job *job) {
    Exhibit *picture = picture_of(job);
    Gallery *gallery = picture->gallery;
    picture->ready = picture->text.length && !picture->text.failed;
    for (Visitor *visitor; (visitor = SLIST_FIRST(&picture->visitors)); free(visitor)) {
        SLIST_REMOVE_HEAD(&picture->visitors, link);
        if (picture->ready) {
            show(picture, &visitor->exchange);
        } else {
            reply_refusal(&visitor->exchange,
                          &(Refusal){STATUS_BUSY, {.message = "the picture could not be drawn"}});
        }
    }
    if (!picture->ready) {
        discard(picture);
        return;
    }
    record_free(picture->drawing.subject.table.record);
    picture->drawing.subject.table.record = NULL;
    TAILQ_INSERT_TAIL(&gallery->by_use, picture, link);
    gallery->bytes += size_of(picture);
    shrink_to(gallery, KEPT_BYTES);
}

static bool start_painting(Exhibit *picture, Refusal *refusal) {
    Gallery *gallery = picture->gallery;
    Drawing *drawing = &picture->drawing;
    if (workers_load(gallery->painters) >= MAX_WAITING_PICTURES) {
        return REFUSE(refusal, STATUS_BUSY, "the server is busy with %d pictures; try again soon",
                      MAX_WAITING_PICTURES);
    }
    if (drawing->source) {
        drawing->subject.table = *drawing->source;
        drawing->subject.table.record = table_copy_record(drawing->source, drawing->at, refusal);
        if (!drawing->subject.table.record) {
            return false;
        }
    }
    return (id_map_add(&gallery->by_key, picture) &&
            workers_add(gallery->painters, &picture->job)) ||
           REFUSE_NO_MEMORY(refusal);
}

static Exhibit *commission(Gallery *gallery, const Drawing *drawing, Refusal *refusal) {
    Exhibit *picture = id_map_find(&gallery->by_key, drawing->key.text);
    Exhibit *fresh = picture ? NULL : malloc(sizeof *fresh);
    if (!fresh) {
        record_free(drawing->subject.table.record);
        REFUSE_NO_MEMORY(refusal);
        return picture;
    }
    *fresh = (Exhibit){*drawing, {.run = paint, .finish = hang}, .gallery = gallery};
    if (!start_painting(fresh, refusal)) {
        discard(fresh);
        return NULL;
    }
    return fresh;
}

bool gallery_show(Gallery *gallery, const Exchange *exchange, Drawing drawing, Refusal *refusal) {
    Exhibit *picture = commission(gallery, &drawing, refusal);
    if (!picture) {
        return false;
    }
    if (picture->ready) {
        TAILQ_REMOVE(&gallery->by_use, picture, link);
        TAILQ_INSERT_TAIL(&gallery->by_use, picture, link);
        return show(picture, exchange);
    }
    Visitor *visitor = malloc(sizeof *visitor);
    if (!visitor) {
        return REFUSE_NO_MEMORY(refusal);
    }
    visitor->exchange = *exchange;
    SLIST_INSERT_HEAD(&picture->visitors, visitor, link);
    return true;
}

Gallery *gallery_new(struct event_base *base) {
    Gallery *gallery = calloc(1, sizeof *gallery);
    Workers *painters = gallery ? workers_new(base, PAINTERS, NICE_QUICK) : NULL;
    if (!painters) {
        free(gallery);
        return NULL;
    }
    gallery->painters = painters;
    TAILQ_INIT(&gallery->by_use);
    return gallery;
}

void gallery_free(Gallery *gallery) {
    if (gallery) {
        workers_free(gallery->painters);
        shrink_to(gallery, 0);
        free(gallery);
    }
}
