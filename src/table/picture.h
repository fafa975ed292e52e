// What the routes for sets and for pictures share.
#ifndef BASTIDE_PICTURE_H
#define BASTIDE_PICTURE_H

#include "job.h"

// A job's key, from whatever decides its reply.
PRINTF_LIKE(1) Digest picture_key(const char *format, ...);

// A kind of the library, as it looks in one of its sets.
void picture_draw_in_set(Text *out, const Library *library, int set, int kind, int rotation,
                         bool is_plain);

#endif
