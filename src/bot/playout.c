#include "playout.h"

#include "cpu.h"
#include "scoring.h"
#include "wide.h"

// The position of the `index`-th set bit.
static inline int select_bit(uint64_t bits, unsigned index, bool fast) {
#ifdef CPU_DEPOSITS_BITS
    if (fast) {
        return __builtin_ctzll(cpu_deposit_bits((uint64_t)1 << index, bits));
    }
#endif
    (void)fast;
    for (; index > 0; index--) {
        bits &= bits - 1;
    }
    return __builtin_ctzll(bits);
}

// A turn's three choices share one random number. This takes one from its top, by multiplying.
static inline unsigned choose_below(uint64_t *luck, unsigned bound) {
    Wide product = wide_product(*luck, bound);
    *luck = product.low;
    return (unsigned)product.high;
}

// The slots of one word in which a kind fits, by rotation, and the placements before each.
typedef struct {
    uint64_t slots[4];
    unsigned before[4];
} Fits;

// Fills the caller's own struct: a copy would wait for each small store to land.
static inline unsigned find_fits(Fits *fits, const SlotWord *word, const Kind *kind) {
    unsigned count = 0;
#pragma GCC unroll 4
    for (int rotation = 0; rotation < 4; rotation++) {
        fits->slots[rotation] = slot_word_fits(word, &kind->facings[rotation]);
        fits->before[rotation] = count;
        count += (unsigned)__builtin_popcountll(fits->slots[rotation]);
    }
    return count;
}

// Picks without listing: the bitsets are counted, and only the chosen bit is looked for.
static inline bool pick_placement(const Game *game, int kind, uint64_t *luck, bool fast,
                                  Placement *placement) {
    const Kind *info = &game->setup->kinds[kind];
    const SlotWord *words = game->board.words;
    Fits fits;
    unsigned count = find_fits(&fits, words, info);
    unsigned total = count;
    for (int word = 1; SELDOM(64 * word < game->board.count.slots); word++) {
        Fits others;
        total += find_fits(&others, &words[word], info);
    }
    if (SELDOM(total == 0)) {
        return false;
    }
    // A symmetric tile's placements all come two or four times, so the choice is still even.
    unsigned index = choose_below(luck, total);
    int word = 0;
    while (SELDOM(index >= count)) {
        index -= count;
        count = find_fits(&fits, &words[++word], info);
    }
    int rotation =
        (fits.before[1] <= index) + (fits.before[2] <= index) + (fits.before[3] <= index);
    int slot = 64 * word + select_bit(fits.slots[rotation], index - fits.before[rotation], fast);
    *placement = (Placement){(uint16_t)slot, (uint8_t)(rotation & (info->rotation_count - 1))};
    return true;
}

// The land tiles, the last of which is drawn first, and what is left of each one's random number.
typedef struct {
    unsigned count;
    uint16_t kinds[MAX_TILES];
    uint64_t lucks[MAX_TILES];
} Deck;

// All at once, so that no turn has to wait for its tile.
static inline void shuffle(Deck *deck, const Game *game, Rng *rng) {
    unsigned count = 0;
    for (uint16_t kind = 0; kind < game->setup->kind_count; kind++) {
        for (int copies = game_draw_weight(game, PILE_LAND, kind); copies > 0; copies--) {
            deck->kinds[count++] = kind;
        }
    }
    deck->count = count;
    for (; count > 0; count--) {
        uint64_t luck = rng_next(rng);
        uint16_t *drawn = &deck->kinds[choose_below(&luck, count)];
        uint16_t kind = *drawn;
        *drawn = deck->kinds[count - 1];
        deck->kinds[count - 1] = kind;
        deck->lucks[count - 1] = luck;
    }
}

static inline void play(Game *game, Rng *rng, bool fast, int scores[MAX_SEATS]) {
    Deck deck;
    game_reset(game);
    shuffle(&deck, game, rng);
    for (unsigned left = deck.count; left-- > 0;) {
        uint64_t luck = deck.lucks[left];
        int kind = deck.kinds[left];
        game_draw(game, kind);
        Placement placement;
        if (pick_placement(game, kind, &luck, fast, &placement)) {
            FigureStep steps[MAX_FIGURE_STEPS];
            game_lay(game, kind, placement);
            unsigned count = (unsigned)game_figure_steps(game, steps);
            game_finish(game, steps[choose_below(&luck, count)], NULL);
        } else {
            game_discard(game, NULL);
        }
    }
    game_final_scores(game, scores, NULL);
}

FAST_PATH static void play_fast(Game *game, Rng *rng, int scores[MAX_SEATS]) {
    play(game, rng, true, scores);
}

void playout_from_start(Game *game, Rng *rng, int scores[MAX_SEATS]) {
    if (cpu_has_fast_paths()) {
        play_fast(game, rng, scores);
    } else {
        play(game, rng, false, scores);
    }
}
