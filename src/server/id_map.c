#include "id_map.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

typedef struct IdNode {
    void *item;
    struct IdNode *next;
} IdNode;

// The link to the node with this id, or else the empty one at the end of its bucket.
static IdNode **link_to(IdMap *map, const char *id) {
    IdNode **link = &map->buckets[crc32_z(0, (const Bytef *)id, strlen(id)) % ID_MAP_BUCKETS];
    while (*link && strcmp((*link)->item, id) != 0) {
        link = &(*link)->next;
    }
    return link;
}

void *id_map_find(IdMap *map, const char *id) {
    const IdNode *node = *link_to(map, id);
    return node ? node->item : NULL;
}

bool id_map_add(IdMap *map, void *item) {
    IdNode *node = malloc(sizeof *node);
    if (node) {
        *node = (IdNode){.item = item};
        *link_to(map, item) = node;
    }
    return node;
}

void id_map_remove(IdMap *map, const void *item) {
    IdNode **link = link_to(map, item);
    IdNode *node = *link;
    if (node) {
        *link = node->next;
        free(node);
    }
}
