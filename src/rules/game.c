// A game's life: making, copying and hiding it, and what its piles hold.
#include "game.h"

#include "sets/sets.h"

#include <stdlib.h>
#include <string.h>

enum { ALIGNMENT = 64 };

static size_t aligned(size_t size) {
    return (size + ALIGNMENT - 1) & ~(size_t)(ALIGNMENT - 1);
}

Game *game_new(const Setup *setup) {
    size_t stock_offset = aligned(sizeof(Game));
    size_t board_offset = stock_offset + aligned((size_t)setup->stock_size * sizeof(uint16_t));
    size_t size = aligned(board_offset + board_size(setup));
    Game *game = aligned_alloc(ALIGNMENT, size);
    if (!game) {
        return NULL;
    }
    memset(game, 0, size);
    game->setup = setup;
    game->stock = (void *)((char *)game + stock_offset);
    board_attach(&game->board, setup, (char *)game + board_offset);
    game_reset(game);
    return game;
}

Game *game_clone(const Game *game) {
    Game *clone = game_new(game->setup);
    if (clone) {
        game_copy(clone, game);
    }
    return clone;
}

void game_free(Game *game) {
    free(game);
}

void game_reset(Game *game) {
    const Setup *setup = game->setup;
    memset(&game->phase, 0, offsetof(Game, cloisters) - offsetof(Game, phase));
    board_reset(&game->board, setup);
    memcpy(game->pile_left, setup->pile_sizes, sizeof game->pile_left);
    for (int seat = 0; seat < setup->seat_count; seat++) {
        game->supply +=
            MEEPLES_EACH * figures_one(seat, FIGURE_MEEPLE) + extra_figures(setup, seat);
        for (int kind = 0; kind < setup->kind_count; kind++) {
            game->stock[setup_stock_index(setup, kind, seat)] = setup->kinds[kind].count;
        }
    }
    labyrinth_reset(game);
    game->turn = (Turn){.drawn = KIND_NONE, .crowned = KIND_NONE};
    game->phase = game_tiles_left(game) ? PHASE_DRAW : PHASE_OVER;
}

void game_copy(Game *to, const Game *from) {
    const char *end = (const char *)&from->cloisters[from->cloister_count];
    memcpy(&to->phase, &from->phase, (size_t)(end - (const char *)&from->phase));
    memcpy(to->stock, from->stock, (size_t)from->setup->stock_size * sizeof *to->stock);
    board_copy(&to->board, &from->board);
}

int game_draw_weight(const Game *game, Pile pile, int kind) {
    const Kind *info = &game->setup->kinds[kind];
    if (info->pile != pile) {
        return 0;
    }
    bool last_tiles_wait = game->pile_left[pile] > game->setup->pile_last_counts[pile];
    return game_stock(game, kind, game->seat) - (last_tiles_wait ? info->last_count : 0);
}

int game_hand(const Game *game, uint16_t kinds[2]) {
    int count = 0;
    if (game->turn.drawn != KIND_NONE) {
        kinds[count++] = game->turn.drawn;
    }
    if (game->turn.crowned != KIND_NONE && game->turn.crowned != game->turn.drawn) {
        kinds[count++] = game->turn.crowned;
    }
    return count;
}
