#include "setup.h"

#include "kind.h"
#include "module.h"

#include <stdlib.h>
#include <string.h>

// A library kind as one set brings it into the game, before equal kinds are folded together.
typedef struct {
    int set;
    Pile pile;
    int count, last_count;
    bool used;
} Holding;

// The working state of setup_new.
typedef struct {
    Setup *setup;
    Holding *holdings; // By library kind.
    int start;         // The start tile, as a library kind.
    Error *error;
} Dealer;

static const TileSet *chosen_set(const Setup *setup, int i) {
    return &setup->library->sets[setup->choice.sets[i]];
}

static bool check_pair(const TileSet *a, const TileSet *b, Error *error) {
    if (name_compare(a->name, b->name) == 0) {
        return FAIL_AS(error, "set-twice", "the set {set} is named twice",
                       WITH_TEXT("set", a->name));
    }
    if (a->uses & b->uses & USES_RIVER) {
        return FAIL_AS(error, "two-rivers",
                       "{first} and {second} are both Rivers, and a game has at most one",
                       WITH_TEXT("first", a->name), WITH_TEXT("second", b->name));
    }
    if (a->start[0] && b->start[0] && !((a->uses | b->uses) & USES_RIVER)) {
        return FAIL_AS(
            error, "two-start-tiles",
            "{first} and {second} both bring a start tile: play one in place of the other",
            WITH_TEXT("first", a->name), WITH_TEXT("second", b->name));
    }
    return true;
}

static bool check_combination(Setup *setup, Error *error) {
    bool has_start = false;
    for (int i = 0; i < setup->choice.set_count; i++) {
        const TileSet *set = chosen_set(setup, i);
        for (int j = 0; j < i; j++) {
            if (!check_pair(chosen_set(setup, j), set, error)) {
                return false;
            }
        }
        has_start |= set->start[0] && !(set->uses & USES_RIVER);
        setup->uses |= set->uses;
    }
    if (!has_start) {
        return FAIL_AS(error, "no-start-tile",
                       "no land set brings a start tile: add base or winter-edition");
    }
    if (setup->seat_count < 1 || setup->seat_count > MAX_SEATS) {
        return FAIL(error, "a game has 1 to %d players, not %d", MAX_SEATS, setup->seat_count);
    }
    if (modules_sign_pictures(setup) & setup->library->pictures_given_up) {
        return FAIL(error, "your tiles have too many pictures to be played with these expansions");
    }
    // From the last, so that a limit on the seats is named before a set that would lift one.
    for (int i = MODULE_COUNT - 1; i >= 0; i--) {
        if (modules[i]->allows && !modules[i]->allows(setup, error)) {
            return false;
        }
    }
    return true;
}

static bool check_name_is_free(const Dealer *dealer, int kind, const TileSet *set) {
    const Library *library = dealer->setup->library;
    const char *name = library->kinds[kind].tile.name;
    for (int i = 0; i < library->kind_count; i++) {
        if (dealer->holdings[i].used && name_compare(library->kinds[i].tile.name, name) == 0) {
            return FAIL_AS(
                dealer->error, "sets-share-tile",
                "the tile {tile} is in both {first} and {second}, so they do not combine",
                WITH_TEXT("tile", name),
                WITH_TEXT("first", library->sets[dealer->holdings[i].set].name),
                WITH_TEXT("second", set->name));
        }
    }
    return true;
}

static Pile pile_of(const Library *library, const TileSet *set, const SetEntry *entry) {
    if (library->kinds[entry->kind].tile.enclosed) {
        return PILE_ABBEY;
    }
    if (entry->own) {
        return PILE_OWN;
    }
    return set->uses & USES_RIVER       ? PILE_RIVER
           : set->uses & USES_LABYRINTH ? PILE_TREASURE
                                        : PILE_LAND;
}

static bool gather_set(Dealer *dealer, int set_index) {
    const Setup *setup = dealer->setup;
    const TileSet *set = &setup->library->sets[set_index];
    bool starts_game = (set->uses & USES_RIVER) == (setup->uses & USES_RIVER);
    for (int i = 0; i < set->entry_count; i++) {
        const SetEntry *entry = &set->entries[i];
        const char *name = setup->library->kinds[entry->kind].tile.name;
        if (!check_name_is_free(dealer, entry->kind, set)) {
            return false;
        }
        Holding *holding = &dealer->holdings[entry->kind];
        *holding = (Holding){set_index, pile_of(setup->library, set, entry), entry->count,
                             name_compare(name, set->last) == 0, true};
        if (name_compare(name, set->start) == 0) {
            holding->count -= starts_game || !setup->choice.options.start_tile_in_bag;
            dealer->start = starts_game ? entry->kind : dealer->start;
        }
    }
    return true;
}

// Whether two sets treat their tiles alike, so that a tile of one can pass for one of the other.
static bool sets_score_alike(const Library *library, int a, int b) {
    const TileSet *first = &library->sets[a];
    const TileSet *second = &library->sets[b];
    return a == b || (first->shows == second->shows && !first->bonus_count && !second->bonus_count);
}

// The kind that a library kind is played as: its model, if nothing reads what tells them apart.
static int played_as(const Dealer *dealer, int kind, uint64_t pictures_read) {
    const Library *library = dealer->setup->library;
    const Holding *holding = &dealer->holdings[kind];
    int played = kind;
    for (int model = library->kinds[kind].model; model != NOT_FOUND;
         model = library->kinds[model].model) {
        const Holding *other = &dealer->holdings[model];
        uint64_t added = library->kinds[kind].tile.pictures & ~library->kinds[model].tile.pictures;
        if (!(added & pictures_read) && other->used && other->pile == holding->pile &&
            sets_score_alike(library, other->set, holding->set)) {
            played = model;
        }
    }
    return played;
}

static int compare_kinds(const void *a, const void *b) {
    return name_compare(((const Kind *)a)->tile.name, ((const Kind *)b)->tile.name);
}

static uint16_t find_played_kind(const Setup *setup, const char *name) {
    for (int i = 0; i < setup->kind_count; i++) {
        if (name_compare(setup_kind_name(setup, i), name) == 0) {
            return (uint16_t)i;
        }
    }
    return KIND_NONE;
}

static bool list_kinds(Dealer *dealer, uint64_t pictures_read) {
    Setup *setup = dealer->setup;
    const Library *library = setup->library;
    int kinds[MAX_KINDS];
    int count = 0;
    for (int i = 0; i < library->kind_count; i++) {
        if (dealer->holdings[i].used && played_as(dealer, i, pictures_read) == i) {
            if (count == MAX_KINDS) {
                return FAIL_AS(dealer->error, "too-many-kinds",
                               "a game may have {most} kinds of tile at most",
                               WITH_NUMBER("most", MAX_KINDS));
            }
            kinds[count++] = i;
        }
    }
    setup->kinds = calloc((size_t)count + 1, sizeof *setup->kinds);
    if (!setup->kinds) {
        return FAIL_NO_MEMORY(dealer->error);
    }
    for (int i = 0; i < count; i++) {
        const Holding *holding = &dealer->holdings[kinds[i]];
        Kind *kind = &setup->kinds[i];
        kind->tile = library->kinds[kinds[i]].tile;
        tile_add_pictures(&kind->tile, library->sets[holding->set].shows);
        kind->set = holding->set;
        kind->pile = (uint8_t)holding->pile;
        kind_compile(kind);
    }
    setup->kind_count = count;
    qsort(setup->kinds, (size_t)count, sizeof *setup->kinds, compare_kinds);
    return true;
}

static bool count_kinds(Dealer *dealer, uint64_t pictures_read) {
    Setup *setup = dealer->setup;
    const Library *library = setup->library;
    int total = 1;
    for (int i = 0; i < library->kind_count; i++) {
        const Holding *holding = &dealer->holdings[i];
        setup->kind_of_library_kind[i] = KIND_NONE;
        if (holding->used) {
            const char *name = library->kinds[played_as(dealer, i, pictures_read)].tile.name;
            setup->kind_of_library_kind[i] = find_played_kind(setup, name);
            Kind *kind = &setup->kinds[setup->kind_of_library_kind[i]];
            kind->count = (uint16_t)(kind->count + holding->count);
            kind->last_count = (uint16_t)(kind->last_count + holding->last_count);
            total += holding->count * (pile_is_personal(holding->pile) ? setup->seat_count : 1);
        }
    }
    if (total > MAX_TILES) {
        return FAIL_AS(dealer->error, "too-many-tiles",
                       "these sets come to {count} tiles, and a game may have {most} at most",
                       WITH_NUMBER("count", total), WITH_NUMBER("most", MAX_TILES));
    }
    setup->start_kind = setup->kind_of_library_kind[dealer->start];
    return true;
}

static void measure(Setup *setup) {
    for (int i = 0; i < setup->kind_count; i++) {
        Kind *kind = &setup->kinds[i];
        int stacks = pile_is_personal(kind->pile) ? setup->seat_count : 1;
        int tiles = kind->count * stacks + (i == setup->start_kind);
        kind->stock = (uint16_t)setup->stock_size;
        setup->stock_size += stacks;
        setup->pile_sizes[kind->pile] += kind->count;
        setup->pile_last_counts[kind->pile] += kind->last_count;
        setup->tile_limit += tiles;
        setup->part_limit += tiles * kind->area_count;
        setup->border_limit += tiles * kind->border_count;
        setup->hooks |= kind->shares_edges || kind->tile.enclosed ? HOOK_ODD_EDGES : 0;
    }
}

static bool deal(Dealer *dealer) {
    Setup *setup = dealer->setup;
    if (!check_combination(setup, dealer->error)) {
        return false;
    }
    for (int i = 0; i < setup->choice.set_count; i++) {
        if (!gather_set(dealer, setup->choice.sets[i])) {
            return false;
        }
    }
    uint64_t pictures_read = modules_pictures_read(setup);
    if (!list_kinds(dealer, pictures_read) || !count_kinds(dealer, pictures_read)) {
        return false;
    }
    measure(setup);
    return modules_prepare(setup, dealer->error);
}

Setup *setup_new(const Library *library, const SetupChoice *choice, Error *error) {
    size_t kind_count = (size_t)library->kind_count + 1;
    Setup *setup = calloc(1, sizeof *setup);
    uint16_t *kind_map = calloc(kind_count, sizeof *kind_map);
    Holding *holdings = calloc(kind_count, sizeof *holdings);
    bool made = setup && kind_map && holdings;
    if (made) {
        *setup = (Setup){.library = library,
                         .choice = *choice,
                         .seat_count = choice->seat_count,
                         .kind_of_library_kind = kind_map,
                         .library_kind_count = library->kind_count};
        made = deal(&(Dealer){setup, holdings, 0, error});
    } else {
        free(kind_map);
        (void)FAIL_NO_MEMORY(error);
    }
    free(holdings);
    if (!made) {
        setup_free(setup);
    }
    return made ? setup : NULL;
}

Setup *setup_clone(const Setup *setup, const Library *library) {
    Setup *copy = malloc(sizeof *copy);
    if (!copy) {
        return NULL;
    }
    size_t kinds_size = ((size_t)setup->kind_count + 1) * sizeof *setup->kinds;
    size_t map_size = ((size_t)setup->library_kind_count + 1) * sizeof *setup->kind_of_library_kind;
    *copy = *setup;
    copy->library = library;
    copy->kinds = malloc(kinds_size);
    copy->kind_of_library_kind = malloc(map_size);
    if (!copy->kinds || !copy->kind_of_library_kind) {
        setup_free(copy);
        return NULL;
    }
    memcpy(copy->kinds, setup->kinds, kinds_size);
    memcpy(copy->kind_of_library_kind, setup->kind_of_library_kind, map_size);
    return copy;
}

void setup_free(Setup *setup) {
    if (setup) {
        free(setup->kinds);
        free(setup->kind_of_library_kind);
        free(setup);
    }
}

uint16_t setup_find_kind(const Setup *setup, const char *name) {
    for (int i = 0; i < setup->library_kind_count; i++) {
        if (setup->kind_of_library_kind[i] != KIND_NONE &&
            name_compare(setup->library->kinds[i].tile.name, name) == 0) {
            return setup->kind_of_library_kind[i];
        }
    }
    return KIND_NONE;
}
