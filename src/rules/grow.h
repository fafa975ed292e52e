// Arrays that grow as they are filled.
#ifndef BASTIDE_GROW_H
#define BASTIDE_GROW_H

#include <stdlib.h>

// The array, moved if need be so that it has room for one item more than `count`. Without memory
// it gives NULL, and the array stays as it was.
static inline void *list_make_room(void *items, int count, int *capacity, size_t item_size) {
    enum { FIRST_CAPACITY = 32 };
    if (count < *capacity) {
        return items;
    }
    int wanted = *capacity ? 2 * *capacity : FIRST_CAPACITY;
    void *grown = realloc(items, (size_t)wanted * item_size);
    *capacity = grown ? wanted : *capacity;
    return grown;
}

#endif
