#include "library.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Library *library_new(void) {
    static const char *const pictures[PICTURE_BUILTIN_COUNT] = {
        "garden", "highwaymen", "animal", "statue", "forest",  "volcano",
        "dragon", "portal",     "tower",  "hill",   "vineyard"};
    Library *library = calloc(1, sizeof *library);
    if (!library) {
        return NULL;
    }
    for (int i = 0; i < PICTURE_BUILTIN_COUNT; i++) {
        (void)snprintf(library->pictures[i], NAME_SIZE, "%s", pictures[i]);
        library->picture_sets[i] = NOT_FOUND;
    }
    library->picture_count = PICTURE_BUILTIN_COUNT;
    return library;
}

// NULL for an empty array, and without memory, which also sets `failed`.
static void *clone_array(const void *array, int count, size_t size, bool *failed) {
    if (count == 0) {
        return NULL;
    }
    int room = (count + LIBRARY_GROWTH - 1) / LIBRARY_GROWTH * LIBRARY_GROWTH;
    void *copy = malloc((size_t)room * size);
    *failed |= !copy;
    return copy ? memcpy(copy, array, (size_t)count * size) : NULL;
}

Library *library_clone(const Library *library) {
    Library *copy = malloc(sizeof *copy);
    if (!copy) {
        return NULL;
    }
    bool failed = false;
    *copy = *library;
    copy->kinds = clone_array(library->kinds, library->kind_count, sizeof *copy->kinds, &failed);
    copy->sets = clone_array(library->sets, library->set_count, sizeof *copy->sets, &failed);
    copy->set_count = copy->sets ? library->set_count : 0;
    for (int i = 0; i < copy->set_count; i++) {
        TileSet *set = &copy->sets[i];
        set->entries = clone_array(set->entries, set->entry_count, sizeof *set->entries, &failed);
        set->source =
            clone_array(set->source, set->source ? set->source_length + 1 : 0, 1, &failed);
    }
    if (failed) {
        library_free(copy);
        return NULL;
    }
    return copy;
}

void library_free(Library *library) {
    if (!library) {
        return;
    }
    for (int i = 0; i < library->set_count; i++) {
        free(library->sets[i].entries);
        free(library->sets[i].source);
    }
    free(library->sets);
    free(library->kinds);
    free(library);
}

uint64_t library_set_bit(const Library *library, int set) {
    _Static_assert(MAX_OWN_SETS <= 64, "own sets lie side by side, so no two share a bit");
    return set == NOT_FOUND || library->sets[set].builtin ? 0 : (uint64_t)1 << set % 64;
}

static bool own_tiles_show(const Library *library, int picture) {
    for (const LibraryKind *kind = library->kinds; kind < library->kinds + library->kind_count;
         kind++) {
        if (!library->sets[kind->set].builtin && kind->tile.pictures >> picture & 1) {
            return true;
        }
    }
    return false;
}

// The larger expansions' pictures are younger than some players' files, which may need their
// places.
static int give_up_picture(Library *library) {
    for (int picture = PICTURE_BUILTIN_COUNT - 1; picture >= PICTURE_VOLCANO; picture--) {
        if (library->picture_sets[picture] == NOT_FOUND && !own_tiles_show(library, picture)) {
            library->pictures_given_up |= (uint64_t)1 << picture;
            return picture;
        }
    }
    return NOT_FOUND;
}

int library_add_picture(Library *library, const char *name) {
    int picture =
        library->picture_count < MAX_PICTURES ? library->picture_count++ : give_up_picture(library);
    if (picture != NOT_FOUND) {
        (void)snprintf(library->pictures[picture], NAME_SIZE, "%s", name);
        library->picture_sets[picture] = library->set_count - 1;
    }
    return picture;
}

static int folded(char letter) {
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : (unsigned char)letter;
}

int name_compare(const char *a, const char *b) {
    while (*a && folded(*a) == folded(*b)) {
        a++;
        b++;
    }
    return folded(*a) - folded(*b);
}

int library_find_set(const Library *library, const char *name, int revision) {
    // Revisions are defined in rising order.
    for (int i = library->set_count - 1; i >= 0; i--) {
        const TileSet *set = &library->sets[i];
        if (name_compare(set->name, name) == 0 && (revision == 0 || revision == set->revision)) {
            return i;
        }
    }
    return NOT_FOUND;
}

int library_find_kind(const Library *library, const char *name) {
    for (int i = library->kind_count - 1; i >= 0; i--) {
        if (name_compare(library->kinds[i].tile.name, name) == 0) {
            return i;
        }
    }
    return NOT_FOUND;
}

int library_find_picture(const Library *library, const char *name) {
    for (int i = 0; i < library->picture_count; i++) {
        if (name_compare(library->pictures[i], name) == 0) {
            return i;
        }
    }
    return NOT_FOUND;
}

int library_find_entry(const Library *library, const TileSet *set, const char *name) {
    for (int i = 0; i < set->entry_count; i++) {
        if (name_compare(library->kinds[set->entries[i].kind].tile.name, name) == 0) {
            return i;
        }
    }
    return NOT_FOUND;
}
