#include "chance.h"

#include <string.h>

static uint32_t rotate_left(uint32_t word, int bits) {
    return word << bits | word >> (32 - bits);
}

static void quarter_round(uint32_t *x, int a, int b, int c, int d) {
    static const int rotations[2][2] = {{16, 12}, {8, 7}};
    for (int half = 0; half < 2; half++) {
        x[a] += x[b];
        x[d] = rotate_left(x[d] ^ x[a], rotations[half][0]);
        x[c] += x[d];
        x[b] = rotate_left(x[b] ^ x[c], rotations[half][1]);
    }
}

// The rules depend on nothing but libc, so the one block function of RFC 8439 is written here.
uint64_t chance_number(Seed seed, uint32_t stream, uint32_t draw) {
    uint32_t start[16] = {0x61707865, 0x3320646E, 0x79622D32, 0x6B206574};
    memcpy(&start[4], seed.words, sizeof seed.words);
    start[12] = draw;
    start[13] = stream;
    uint32_t x[16];
    memcpy(x, start, sizeof x);
#pragma GCC unroll 20
    for (int round = 0; round < 20; round++) {
        int shift = round & 1; // Columns, then diagonals.
        for (int i = 0; i < 4; i++) {
            quarter_round(x, i, 4 + (i + shift) % 4, 8 + (i + 2 * shift) % 4,
                          12 + (i + 3 * shift) % 4);
        }
    }
    return (uint64_t)(x[1] + start[1]) << 32 | (x[0] + start[0]);
}

int chance_total(const Game *game, Pile pile) {
    int total = 0;
    for (int kind = 0; kind < game->setup->kind_count; kind++) {
        total += game_draw_weight(game, pile, kind);
    }
    return total;
}

uint16_t chance_pick(const Game *game, Pile pile, int index) {
    uint16_t kind = 0;
    while ((index -= game_draw_weight(game, pile, kind)) >= 0) {
        kind++;
    }
    return kind;
}

bool chance_decides(const Game *game, const Move *move) {
    if (move->type == MOVE_DRAW) {
        return move->kind >= KIND_UNKNOWN || game->setup->kinds[move->kind].pile != PILE_ABBEY;
    }
    return chance_bag(move) ||
           (chance_is_secret(move) && verb_rules(move->choice.verb)->gives_tile(game, move));
}

Pile chance_pile(const Game *game, const Move *move) {
    return move->type == MOVE_CHOOSE ? PILE_TREASURE
           : move->own               ? PILE_OWN
                                     : game_common_pile(game);
}

void chance_outcomes(const Game *game, const Move *move, Outcomes *outcomes) {
    const Bag *bag = chance_bag(move);
    Pile pile = chance_pile(game, move);
    outcomes->count = outcomes->total = 0;
    for (int kind = 0; kind < (bag ? bag->sort_count : game->setup->kind_count); kind++) {
        int weight = bag ? bag->count(game, kind) : game_draw_weight(game, pile, kind);
        if (weight > 0) {
            outcomes->items[outcomes->count].kind = (uint16_t)kind;
            outcomes->items[outcomes->count++].weight = (uint16_t)weight;
            outcomes->total += weight;
        }
    }
}

uint16_t outcomes_pick(const Outcomes *outcomes, int index) {
    for (int i = 0; i < outcomes->count; i++) {
        index -= outcomes->items[i].weight;
        if (index < 0) {
            return outcomes->items[i].kind;
        }
    }
    return KIND_NONE;
}

static uint64_t number_for(const Game *game, Seed seed, const Move *move) {
    enum { BAG_STREAM = 16 };
    static const uint32_t streams[PILE_COUNT] = {
        [PILE_RIVER] = 0, [PILE_LAND] = 1, [PILE_TREASURE] = 2, [PILE_OWN] = 3};
    if (chance_bag(move)) {
        return chance_number(seed, BAG_STREAM, game->tokens_drawn);
    }
    Pile pile = chance_pile(game, move);
    int left = pile == PILE_OWN ? game->players[game->seat].own_left : game->pile_left[pile];
    uint32_t stream = streams[pile] + (pile == PILE_OWN ? (uint32_t)game->seat : 0);
    return chance_number(seed, stream, (uint32_t)(game->setup->pile_sizes[pile] - left));
}

void chance_settle(const Game *game, Seed seed, Move *move) {
    if (!chance_is_open(game, move)) {
        return;
    }
    Outcomes outcomes;
    chance_outcomes(game, move, &outcomes);
    if (outcomes.total > 0) {
        uint64_t number = number_for(game, seed, move);
        move->kind = outcomes_pick(&outcomes, (int)(number % (uint64_t)outcomes.total));
    }
}
