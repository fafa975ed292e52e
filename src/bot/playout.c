#include "playout.h"

#include "cpu.h"
#include "scoring.h"

// The position of the `index`-th set bit, found by halving.
static inline int select_bit(uint64_t bits, int index) {
    int position = 0;
    for (int width = 32; width; width /= 2) {
        int below = __builtin_popcountll(bits >> position & (((uint64_t)1 << width) - 1));
        int beyond = -(index >= below);
        position += width & beyond;
        index -= below & beyond;
    }
    return position;
}

// Picks without listing: the bitsets are counted, and only the chosen bit is looked for.
static inline bool pick_placement(const Game *game, int kind, Rng *rng, Placement *placement) {
    enum { MAX_GROUPS = 4 * (MAX_SLOTS / 64 + 1) };
    uint64_t fits[MAX_GROUPS];
    int before[MAX_GROUPS];
    int groups = 4 * board_word_count(&game->board);
    int rotations = game->setup->kinds[kind].rotation_count;
    int total = 0;
    for (int first = 0; first < groups; first += 4) {
        for (int rotation = 0; rotation < 4; rotation++) {
            uint64_t distinct = -(uint64_t)(rotation < rotations);
            fits[first + rotation] = game_fits(game, kind, rotation, first / 4) & distinct;
            before[first + rotation] = total;
            total += __builtin_popcountll(fits[first + rotation]);
        }
    }
    if (total == 0) {
        return false;
    }
    int index = rng_below(rng, total);
    int group = -1;
    for (int first = 0; first < groups; first += 4) {
        for (int rotation = 0; rotation < 4; rotation++) {
            group += before[first + rotation] <= index;
        }
    }
    int slot = group / 4 * 64 + select_bit(fits[group], index - before[group]);
    *placement = (Placement){(uint16_t)slot, (uint8_t)(group % 4)};
    return true;
}

static inline void play(Game *game, Rng *rng, int scores[MAX_SEATS]) {
    game_reset(game);
    uint16_t deck[MAX_TILES];
    int left = 0;
    for (uint16_t kind = 0; kind < game->setup->kind_count; kind++) {
        for (int copies = game_draw_weight(game, PILE_LAND, kind); copies > 0; copies--) {
            deck[left++] = kind;
        }
    }
    while (left > 0) {
        uint16_t *drawn = &deck[rng_below(rng, left)];
        int kind = *drawn;
        *drawn = deck[--left];
        game_draw(game, kind);
        Placement placement;
        if (pick_placement(game, kind, rng, &placement)) {
            FigureStep steps[MAX_FIGURE_STEPS];
            game_lay(game, kind, placement);
            game_finish(game, steps[rng_below(rng, game_figure_steps(game, steps))], NULL);
        } else {
            game_discard(game, NULL);
        }
    }
    game_final_scores(game, scores, NULL);
}

FAST_PATH static void play_fast(Game *game, Rng *rng, int scores[MAX_SEATS]) {
    play(game, rng, scores);
}

void playout_from_start(Game *game, Rng *rng, int scores[MAX_SEATS]) {
    (cpu_has_fast_paths() ? play_fast : play)(game, rng, scores);
}
