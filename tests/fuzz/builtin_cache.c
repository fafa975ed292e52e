// Most of a run would go into parsing the built-in sets again. The fuzzers are linked with
// --wrap=library_builtin, so that they get a copy instead.
#include "fuzz.h"

#include <stdlib.h>
#include <string.h>

Library *parsed_library(void) __asm__("__real_library_builtin");
Library *copied_library(void) __asm__("__wrap_library_builtin");

// With room to spare, as the reader grows its arrays in steps of this many.
static void *copied(const void *array, int count, size_t size) {
    enum { GROWTH = 32 };
    void *copy = count ? calloc((size_t)(count + GROWTH - 1) / GROWTH * GROWTH, size) : NULL;
    return copy ? memcpy(copy, array, (size_t)count * size) : NULL;
}

Library *copied_library(void) {
    static Library *model;
    model = model ? model : parsed_library();
    Library *library = library_new();
    *library = *model;
    library->kinds = copied(model->kinds, model->kind_count, sizeof *model->kinds);
    library->sets = copied(model->sets, model->set_count, sizeof *model->sets);
    for (int i = 0; i < library->set_count; i++) {
        TileSet *set = &library->sets[i];
        set->entries = copied(set->entries, set->entry_count, sizeof *set->entries);
    }
    return library;
}
