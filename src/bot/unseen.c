#include "unseen.h"

#include "cpu.h"

#include <stdlib.h>
#include <string.h>

static int common_count(const Kind *kind) {
    return kind->pile == PILE_LAND || kind->pile == PILE_RIVER ? kind->count : 0;
}

Unseen *unseen_new(const Setup *setup) {
    int words = (setup->pile_sizes[PILE_LAND] + setup->pile_sizes[PILE_RIVER] + 63) / 64;
    words = words < 2 ? 2 : words;
    Unseen *unseen =
        calloc(1, sizeof *unseen + (sizeof(uint64_t) << ANSWER_BITS) * (size_t)(words + 1));
    if (!unseen) {
        return NULL;
    }
    unseen->setup = setup;
    unseen->words = words;
    unseen->stamp = 1;
    for (int kind = 1; kind < setup->kind_count; kind++) {
        unseen->first_bits[kind] =
            (uint16_t)(unseen->first_bits[kind - 1] + common_count(&setup->kinds[kind - 1]));
    }
    return unseen;
}

static void set_bits(uint64_t *words, int first, int count) {
    for (int bit = first; bit < first + count; bit++) {
        words[bit / 64] |= (uint64_t)1 << bit % 64;
    }
}

void unseen_update(Unseen *unseen, const Game *game) {
    const Setup *setup = unseen->setup;
    size_t size = (size_t)setup->stock_size * sizeof *game->stock;
    if (memcmp(unseen->stock, game->stock, size) == 0) {
        return;
    }
    memcpy(unseen->stock, game->stock, size);
    memset(unseen->left, 0, sizeof unseen->left);
    for (int kind = 0; kind < setup->kind_count; kind++) {
        if (common_count(&setup->kinds[kind])) {
            set_bits(unseen->left, unseen->first_bits[kind], game_stock(game, kind, 0));
        }
    }
    unseen->stamp++;
}

// A pattern with a byte for each side, so that a facing's four edges are compared at once.
typedef struct {
    uint32_t edges, mask;
} Needs;

static Needs needs_of(Pattern pattern) {
    uint8_t edges[4];
    uint8_t mask[4];
    for (int side = 0; side < 4; side++) {
        edges[side] = pattern >> 2 * side & 3;
        mask[side] = pattern >> (8 + side) & 1 ? UINT8_MAX : 0;
    }
    Needs needs;
    memcpy(&needs.edges, edges, sizeof edges);
    memcpy(&needs.mask, mask, sizeof mask);
    return needs;
}

static bool matches(const Facing *facing, Needs needs) {
    uint32_t edges;
    memcpy(&edges, facing->edges, sizeof edges);
    return ((edges ^ needs.edges) & needs.mask) == 0;
}

// The edges on free sides that belong to the same areas as those on `sides`.
static int new_open_edges(const Facing *facing, Pattern pattern, unsigned sides) {
    unsigned areas = 0;
    for (int side = 0; side < 4; side++) {
        areas |= (sides >> side & 1) << facing->port_areas[3 * side + 1];
    }
    int open = 0;
    for (int side = 0; side < 4; side++) {
        open += !(pattern >> (8 + side) & 1) && areas >> facing->port_areas[3 * side + 1] & 1;
    }
    return open;
}

// For a facing that fits.
static bool answers(const Kind *kind, const Facing *facing, Question question) {
    Pattern pattern = question % PATTERN_COUNT;
    unsigned a = question >> 16 & 0xF;
    unsigned b = question >> 20 & 0xF;
    switch ((Ask)(question >> 12 & 0xF)) {
    case ASK_CLOSES:
        return new_open_edges(facing, pattern, a) == 0;
    case ASK_CARRIES:
        return new_open_edges(facing, pattern, a) <= 1;
    case ASK_JOINS:
        return facing->port_areas[a] == facing->port_areas[b];
    case ASK_CLOISTER:
        return kind->tallies[kind->area_count - 1].type == AREA_MONASTERY;
    default:
        return true;
    }
}

OUT_OF_LINE void unseen_work_out(const Unseen *unseen, Question question, uint64_t *answer) {
    Needs needs = needs_of(question % PATTERN_COUNT);
    memset(answer, 0, (size_t)unseen->words * sizeof *answer);
    for (int i = 0; i < unseen->setup->kind_count; i++) {
        const Kind *kind = &unseen->setup->kinds[i];
        bool found = false;
        for (int rotation = 0; !found && rotation < kind->rotation_count; rotation++) {
            const Facing *facing = &kind->facings[rotation];
            found = matches(facing, needs) && answers(kind, facing, question);
        }
        set_bits(answer, unseen->first_bits[i], found ? common_count(kind) : 0);
    }
}

Dangers unseen_find_dangers(Unseen *unseen, Pattern pattern) {
    Dangers dangers = {.stamp = unseen->stamp};
    int now = unseen_count(unseen, pattern, ASK_FITS, 0, 0);
    for (unsigned sides = now ? ~pattern >> 8 & 0xF : 0; sides; sides &= sides - 1) {
        int side = __builtin_ctz(sides);
        for (int edge = EDGE_FIELD; edge <= EDGE_CITY; edge++) {
            int then = unseen_count(unseen, pattern_with(pattern, side, edge), ASK_FITS, 0, 0);
            dangers.deadly |= (uint16_t)((then == 0) << (4 * side + edge));
            dangers.squeezing |= (uint16_t)((then <= SQUEEZED && then < now) << (4 * side + edge));
        }
    }
    unseen->dangers[pattern] = dangers;
    return dangers;
}
