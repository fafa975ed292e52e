#include "playout.h"

#include "cpu.h"
#include "scoring.h"
#include "wide.h"

// The position of the `index`-th set bit.
static inline int select_bit(uint64_t bits, int index, bool fast) {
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
static inline int choose_below(uint64_t *luck, int bound) {
    Wide product = wide_product(*luck, (unsigned)bound);
    *luck = product.low;
    return (int)product.high;
}

// Picks without listing: the bitsets are counted, and only the chosen bit is looked for.
static inline bool pick_placement(const Game *game, int kind, uint64_t *luck, bool fast,
                                  Placement *placement) {
    enum { MAX_WORDS = MAX_SLOTS / 64 + 1 };
    const Kind *info = &game->setup->kinds[kind];
    uint64_t fits[MAX_WORDS][4];
    int before[MAX_WORDS][4];
    int words = board_word_count(&game->board);
    int total = 0;
    for (int word = 0; word < words; word++) {
        for (int rotation = 0; rotation < 4; rotation++) {
            fits[word][rotation] =
                slot_word_fits(&game->board.words[word], &info->facings[rotation]);
            before[word][rotation] = total;
            total += __builtin_popcountll(fits[word][rotation]);
        }
    }
    if (total == 0) {
        return false;
    }
    // A symmetric tile's placements all come two or four times, so the choice is still even.
    int index = choose_below(luck, total);
    int word = 0;
    for (int later = 1; later < words; later++) {
        word += before[later][0] <= index;
    }
    int rotation =
        (before[word][1] <= index) + (before[word][2] <= index) + (before[word][3] <= index);
    int slot = 64 * word + select_bit(fits[word][rotation], index - before[word][rotation], fast);
    *placement = (Placement){(uint16_t)slot, (uint8_t)(rotation & (info->rotation_count - 1))};
    return true;
}

static inline void play(Game *game, Rng *rng, bool fast, int scores[MAX_SEATS]) {
    game_reset(game);
    uint16_t deck[MAX_TILES];
    int left = 0;
    for (uint16_t kind = 0; kind < game->setup->kind_count; kind++) {
        for (int copies = game_draw_weight(game, PILE_LAND, kind); copies > 0; copies--) {
            deck[left++] = kind;
        }
    }
    while (left > 0) {
        uint64_t luck = rng_next(rng);
        uint16_t *drawn = &deck[choose_below(&luck, left)];
        int kind = *drawn;
        *drawn = deck[--left];
        game_draw(game, kind);
        Placement placement;
        if (pick_placement(game, kind, &luck, fast, &placement)) {
            FigureStep steps[MAX_FIGURE_STEPS];
            game_lay(game, kind, placement);
            game_finish(game, steps[choose_below(&luck, game_figure_steps(game, steps))], NULL);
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
