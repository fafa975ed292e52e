#include "prefetch.h"

enum { CACHE_LINE = 64, GAMES_THAT_FIT = 32 };

static inline void prefetch(const void *start, int count, size_t size) {
    for (size_t at = 0; at < (size_t)count * size; at += CACHE_LINE) {
        __builtin_prefetch((const char *)start + at);
        // Without this, gcc finds that the loop has no effect and drops it.
        __asm__ volatile("");
    }
}

static void prefetch_board(const Board *board) {
    const struct BoardCounts *count = &board->count;
    prefetch(board->words, board_word_count(board), sizeof *board->words);
    prefetch(board->slots, count->slots + 2, sizeof *board->slots);
    prefetch(board->tiles, count->tiles + 1, sizeof *board->tiles);
    prefetch(board->twins, count->twins + 1, sizeof *board->twins);
    prefetch(board->parts, count->parts, sizeof *board->parts);
    prefetch(board->roots, count->features, sizeof *board->roots);
    prefetch(board->borders, count->borders, sizeof *board->borders);
    prefetch(board->features, count->features + 4, sizeof *board->features);
}

static void prefetch_output(const Batch *batch, size_t index) {
    const Footprint *footprint = &batch->lanes[index].footprint;
    const Layout *layout = &batch->plan.layout;
    int16_t *out = batch->arrays.observations + index * (size_t)layout->length;
    int16_t *holes_end = layout_row(layout, out, TABLE_HOLES, footprint->holes);
    prefetch(out, (int)(holes_end - out), sizeof *out);
    prefetch(layout_row(layout, out, TABLE_FEATURES, 0), footprint->features, sizeof(FeatureRow));
    for (int i = 0; i < footprint->cell_count; i++) {
        prefetch(layout_row(layout, out, TABLE_PLANES, footprint->cells[i]), 2, CACHE_LINE);
    }
    int action_count = actions_count(batch->plan.start->setup);
    prefetch(batch->arrays.masks + index * (size_t)action_count,
             ACTION_PLACE + 4 * footprint->holes, 1);
}

// Each stage reads what the stage before it asked for, one game earlier.
void prefetch_after(const Batch *batch, int index, int end) {
    if (batch->plan.count <= GAMES_THAT_FIT) {
        return;
    }
    if (index + 3 < end) {
        prefetch(&batch->lanes[index + 3], 1, offsetof(Lane, footprint.cells[CACHE_LINE]));
    }
    if (index + 2 < end) {
        const Lane *lane = &batch->lanes[index + 2];
        prefetch(lane->draft.game, 1, offsetof(Game, pieces[2 * MEEPLES_EACH]));
        prefetch(lane->legal, lane->legal_count, sizeof *lane->legal);
        if (lane->now.moves.count) {
            prefetch(&lane->now.moves.moves[lane->now.moves.count], 1, sizeof(Move));
        }
    }
    if (index + 1 < end) {
        const Game *game = batch->lanes[index + 1].draft.game;
        prefetch(game->stock, game->setup->stock_size, sizeof *game->stock);
        prefetch(game->cloisters, game->cloister_count, sizeof *game->cloisters);
        prefetch_board(&game->board);
        prefetch_output(batch, (size_t)index + 1);
    }
}
