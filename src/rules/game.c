// A game's life: making, copying and hiding it, and what its piles hold.
#include "game.h"

#include "hash.h"
#include "module.h"

#include <stdlib.h>
#include <string.h>

enum { ALIGNMENT = 64 };

static size_t aligned(size_t size) {
    return (size + ALIGNMENT - 1) & ~(size_t)(ALIGNMENT - 1);
}

// The modules' states and the stock lie in one run.
static size_t game_counts_size(const Setup *setup) {
    return (size_t)setup->states_size + (size_t)setup->stock_size * sizeof(uint16_t);
}

Game *game_new(const Setup *setup) {
    size_t states_offset = aligned(sizeof(Game));
    size_t board_offset = states_offset + aligned(game_counts_size(setup));
    size_t size = aligned(board_offset + board_size(setup));
    Game *game = aligned_alloc(ALIGNMENT, size);
    if (!game) {
        return NULL;
    }
    memset(game, 0, size);
    game->setup = setup;
    game->states = (char *)game + states_offset;
    game->stock = (void *)(game->states + setup->states_size);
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
    memset(&game->phase, 0, offsetof(Game, pieces) - offsetof(Game, phase));
    memset(game->states, 0, (size_t)setup->states_size);
    board_reset(&game->board, setup);
    memcpy(game->pile_left, setup->pile_sizes, sizeof game->pile_left);
    game->pile_left[PILE_ABBEY] = (uint16_t)(setup->pile_sizes[PILE_ABBEY] * setup->seat_count);
    for (int seat = 0; seat < setup->seat_count; seat++) {
        memcpy(game->players[seat].supply, setup->supply, sizeof setup->supply);
        for (int kind = 0; kind < setup->kind_count; kind++) {
            game->stock[setup_stock_index(setup, kind, seat)] = setup->kinds[kind].count;
        }
    }
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        game->players[seat].crown = KIND_NONE;
    }
    FOR_MODULES(setup, reset, module) {
        module->reset(game);
    }
    game->turn = (Turn){.drawn = KIND_NONE, .crowned = KIND_NONE};
    game->phase = game_tiles_left(game) ? PHASE_DRAW : PHASE_OVER;
}

void game_copy(Game *to, const Game *from) {
    const char *end = (const char *)&from->pieces[from->piece_count];
    memcpy(&to->phase, &from->phase, (size_t)(end - (const char *)&from->phase));
    memcpy(to->cloisters, from->cloisters, (size_t)from->cloister_count * sizeof(Cloister));
    memcpy(to->states, from->states, game_counts_size(from->setup));
    board_copy(&to->board, &from->board);
}

uint64_t game_key(const Game *game, int common_tiles) {
    const Board *board = &game->board;
    uint64_t key = 0;
    for (int i = common_tiles; i < board->count.tiles; i++) {
        const LaidTile *tile = &board->tiles[i];
        key += hash_bytes((uint64_t)tile->kind << 2 | tile->rotation, &tile->cell, sizeof(Cell));
    }
    for (const Piece *piece = game->pieces; piece < game->pieces + game->piece_count; piece++) {
        // A tile's index and a feature's id depend on the order, and a cell does not.
        uint64_t word = 0;
        memcpy(&word, &board->tiles[piece->tile].cell, sizeof(Cell));
        memcpy((char *)&word + sizeof(Cell), &piece->area, sizeof *piece - offsetof(Piece, area));
        key += hash_with(UINT32_MAX, word);
    }
    const char *end = (const char *)&game->players[game->setup->seat_count];
    key = hash_bytes(key, &game->phase, (size_t)(end - (const char *)&game->phase));
    return hash_bytes(key, game->states, game_counts_size(game->setup));
}

int game_draw_weight(const Game *game, Pile pile, int kind) {
    const Kind *info = &game->setup->kinds[kind];
    if (info->pile != pile) {
        return 0;
    }
    int stock = game_stock(game, kind, game->seat);
    int last_tiles = game->setup->pile_last_counts[pile];
    if (last_tiles && game->pile_left[pile] <= last_tiles) {
        return stock < info->last_count ? stock : info->last_count;
    }
    // Tiles are withheld only as long as there are others to draw.
    bool waits = info->signs & SIGN_DRAGON && pile == PILE_LAND && game->withheld &&
                 game->pile_left[pile] + game->buried > game->withheld + last_tiles;
    return waits ? 0 : stock - info->last_count;
}

uint64_t game_abbey_fits(const Game *game, int word) {
    uint64_t fits = 0;
    for (uint64_t rest = game->board.words[word].live; rest; rest &= rest - 1) {
        int bit = __builtin_ctzll(rest);
        fits |= (uint64_t)(game->board.slots[64 * word + bit].sides == 0xF) << bit;
    }
    return fits;
}

bool game_may_lay_abbey(const Game *game, int seat, int kind) {
    return game->setup->kinds[kind].pile == PILE_ABBEY && game_stock(game, kind, seat) &&
           game_kind_fits(game, kind);
}

bool game_has_abbey_move(const Game *game, int seat) {
    const Setup *setup = game->setup;
    for (int kind = 0; setup->pile_sizes[PILE_ABBEY] && kind < setup->kind_count; kind++) {
        if (game_may_lay_abbey(game, seat, kind)) {
            return true;
        }
    }
    return false;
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
