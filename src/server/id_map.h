// Finds structs by the id, or other text, that is their first member.
#ifndef BASTIDE_ID_MAP_H
#define BASTIDE_ID_MAP_H

#include <search.h>
#include <stdbool.h>
#include <string.h>

// Start it all zero.
typedef struct {
    void *root;
} IdMap;

static inline int id_compare(const void *a, const void *b) {
    return strcmp(a, b);
}

static inline void *id_map_find(const IdMap *map, const char *id) {
    void **node = tfind(id, &map->root, id_compare);
    return node ? *node : NULL;
}

// False without memory.
static inline bool id_map_add(IdMap *map, void *item) {
    return tsearch(item, &map->root, id_compare) != NULL;
}

static inline void id_map_remove(IdMap *map, const void *item) {
    tdelete(item, &map->root, id_compare);
}

#endif
