// Draws for real games: a keyed function of the seed, so that nothing is ever re-rolled and past
// draws say nothing about coming ones. docs/records.md specifies it.
#ifndef BASTIDE_CHANCE_H
#define BASTIDE_CHANCE_H

#include "game.h"

typedef struct {
    uint32_t words[4]; // The least significant first.
} Seed;

// Whether a move is a draw or a take whose tile chance has yet to pick.
bool chance_is_open(const Game *game, const Move *move);

// The pile that a draw or a take gets its tile from.
Pile chance_pile(const Game *game, const Move *move);

// The first 64 bits of the ChaCha20 block for a pile's stream and the number of a draw from it.
uint64_t chance_number(Seed seed, uint32_t stream, uint32_t draw);

// Names the tile of a legal move, if that is still open.
void chance_settle(const Game *game, Seed seed, Move *move);

// The kind of the `index`-th tile, in order of name, that a draw from `pile` could be.
// `index` is below chance_total.
int chance_total(const Game *game, Pile pile);
uint16_t chance_pick(const Game *game, Pile pile, int index);

#endif
