// Answers that need drawing. A tile takes milliseconds and a whole set far longer, so they are made
// on worker threads, once for all who ask, and kept while there is room.
#ifndef BASTIDE_GALLERY_H
#define BASTIDE_GALLERY_H

#include "reply.h"
#include "table.h"

#include <event2/event.h>

// What a worker may read.
typedef struct {
    Table table;            // With a record of its own, or none.
    const Library *library; // One that outlives the gallery, or NULL.
    int set, kind, rotation;
} Subject;

typedef struct {
    Digest key; // The same key must always give the same bytes.
    void (*draw)(Text *out, const Subject *subject);
    const char *type, *caching;
    Subject subject;     // The gallery takes its record.
    const Table *source; // If not NULL, it is copied into the subject, as it was after `at` moves.
    int at;
} Drawing;

typedef struct Gallery Gallery;

Gallery *gallery_new(struct event_base *base);
void gallery_free(Gallery *gallery);

// Answers the exchange, now or later.
bool gallery_show(Gallery *gallery, const Exchange *exchange, Drawing drawing, Refusal *refusal);

#endif
