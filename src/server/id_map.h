// Finds structs by the id, or other random text, that is their first member.
#ifndef BASTIDE_ID_MAP_H
#define BASTIDE_ID_MAP_H

#include <stdbool.h>

enum { ID_MAP_BUCKETS = 2048 };

// Start it all zero, and remove every item in the end.
typedef struct {
    struct IdNode *buckets[ID_MAP_BUCKETS];
} IdMap;

void *id_map_find(IdMap *map, const char *id);
bool id_map_add(IdMap *map, void *item);          // False without memory.
void id_map_remove(IdMap *map, const void *item); // It need not have been added.

#endif
