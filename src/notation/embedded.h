// A file that the build compiled into the program: see bastide_embed in cmake/helpers.cmake.
#ifndef BASTIDE_EMBEDDED_H
#define BASTIDE_EMBEDDED_H

#include <stddef.h>

typedef struct {
    const char *name;  // NULL ends a list.
    const char *bytes; // Followed by a zero byte.
    size_t length;
} EmbeddedFile;

#endif
