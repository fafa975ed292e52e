// What a request is answered with, whichever host sends it.
#ifndef BASTIDE_REPLY_H
#define BASTIDE_REPLY_H

#include "emit.h"
#include "refusal.h"

#define TYPE_JSON "application/json"
#define TYPE_SVG "image/svg+xml"
#define CACHE_BRIEFLY "private, no-cache"
#define CACHE_FOR_A_DAY "max-age=86400"

// What a host sends, as a fault, in place of a body that has failed.
#define INCOMPLETE_JSON "{\"error\":\"the server could not make its answer\"}"

typedef struct {
    Status status;
    const char *type, *caching;
    Text body; // For whoever holds the reply to free.
} Reply;

// This takes the emitter's text.
Reply reply_json(Status status, const Emitter *json);
Reply reply_refusal(const Refusal *refusal);

#endif
