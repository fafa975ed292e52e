#include "census.h"

#include <string.h>

// A count for each of sixteen slots.
typedef int16_t Counts __attribute__((vector_size(32)));

static void add_to_slots(Counts fits[4], uint64_t slots, int16_t count) {
    const Counts bits = {1,   2,   4,    8,    16,   32,   64,    128,
                         256, 512, 1024, 2048, 4096, 8192, 16384, INT16_MIN};
    for (int i = 0; i < 4; i++) {
        fits[i] += ((bits & (int16_t)(slots >> 16 * i)) == bits) & count;
    }
}

static void count_holes(const Game *game, Census *census) {
    census->slot_count = 0;
    for (int word = 0; word < board_word_count(&game->board); word++) {
        Counts fits[4] = {0};
        for (int kind = 0; kind < game->setup->kind_count; kind++) {
            int stock = survey_common_stock(game, kind);
            if (stock) {
                add_to_slots(fits, survey_kind_slots(game, kind, word), (int16_t)stock);
            }
        }
        memcpy(&census->fits[64 * word], fits, sizeof fits);
        for (uint64_t live = game->board.words[word].live; live; live &= live - 1) {
            census->slots[census->slot_count++] = (uint16_t)(64 * word + __builtin_ctzll(live));
        }
    }
}

// The board lists a field and a city once for each tile on which they touch. A hash set, at most
// half full, tells the repeats.
static void count_cities(const Board *board, Census *census) {
    enum { MOST_BITS = 14, PAIR_HASH = 40503 };
    _Static_assert(2 * MAX_BORDERS <= 1 << MOST_BITS, "the set has room");
    uint32_t seen[1 << MOST_BITS];
    uint32_t size = 256;
    while (size < 2 * (uint32_t)board->count.borders) {
        size *= 2;
    }
    memset(seen, 0, size * sizeof *seen);
    memset(census->cities, 0, (size_t)board->count.features * sizeof *census->cities);
    for (int i = 0; i < board->count.borders; i++) {
        FeatureId field = board_root(board, board->borders[i].field);
        FeatureId city = board_root(board, board->borders[i].city);
        uint32_t pair = (uint32_t)field << 16 | city;
        uint32_t place = ((uint32_t)field * PAIR_HASH + city) & (size - 1);
        while ((seen[place] != 0) & (seen[place] != pair)) {
            place = (place + 1) & (size - 1);
        }
        bool is_new = seen[place] == 0;
        seen[place] = pair;
        FieldCities *cities = &census->cities[field];
        cities->all = (int16_t)(cities->all + is_new);
        cities->completed =
            (int16_t)(cities->completed + (is_new & (board->features[city].tally.open == 0)));
    }
}

void census_take(const Game *game, Census *census) {
    count_holes(game, census);
    count_cities(&game->board, census);
}
