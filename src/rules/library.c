#include "library.h"

#include <stdio.h>
#include <stdlib.h>

Library *library_new(void) {
    static const char *const pictures[PICTURE_BUILTIN_COUNT] = {"garden", "highwaymen", "animal",
                                                                "statue", "forest"};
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
