// Labyrinth: own stacks, treasures and their stacks, and the crown with its secret tile.
// The two-tile turn that a crown leads to is a path through turn.c.
#include "module.h"

#include <string.h>

enum { LABYRINTH_SEATS = 4 };

static bool allows(const Setup *setup, Error *error) {
    if (setup->uses & USES_LABYRINTH && setup->seat_count > LABYRINTH_SEATS) {
        return FAIL_AS(
            error, "labyrinth-seats", "Labyrinth is for at most {most} players, not {count}",
            WITH_NUMBER("most", LABYRINTH_SEATS), WITH_NUMBER("count", setup->seat_count));
    }
    return true;
}

static bool add_treasure(Setup *setup, uint8_t name, Error *error) {
    if (memchr(setup->treasure_names, name, (size_t)setup->treasure_count)) {
        return true;
    }
    if (setup->treasure_count == MAX_TREASURES) {
        return FAIL_AS(error, "too-many-treasures",
                       "a game may have {most} different treasures at most",
                       WITH_NUMBER("most", MAX_TREASURES));
    }
    setup->treasure_of_name[name] = (uint8_t)setup->treasure_count;
    setup->treasure_names[setup->treasure_count++] = name;
    setup->hooks |= HOOK_CARGO;
    setup->modules |= USES_LABYRINTH;
    return true;
}

static bool prepare(Setup *setup, Error *error) {
    if (setup->pile_sizes[PILE_OWN] || setup->pile_sizes[PILE_TREASURE]) {
        setup->hooks |= HOOK_STACKS;
        setup->modules |= USES_LABYRINTH;
    }
    for (int kind = 0; kind < setup->kind_count; kind++) {
        for (int i = 0; i < setup->kinds[kind].line_count; i++) {
            const Area *area = &setup->kinds[kind].tile.areas[i];
            for (int j = 0; j < area->treasure_count; j++) {
                if (!add_treasure(setup, area->treasures[j], error)) {
                    return false;
                }
            }
        }
    }
    return true;
}

// A player's own set may bring too few tiles to fill the stacks. They then all run out together.
static void empty_stacks_with_pool(Game *game) {
    if (game->pile_left[PILE_TREASURE] == 0) {
        memset(game->stack_heights, 0, sizeof game->stack_heights);
    }
}

static void reset(Game *game) {
    const Setup *setup = game->setup;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        game->players[seat].own_left = setup->pile_sizes[PILE_OWN];
    }
    memset(game->stack_heights, setup->seat_count, (size_t)setup->treasure_count);
    empty_stacks_with_pool(game);
}

bool game_may_draw_own(const Game *game) {
    return game->players[game->seat].own_left && !game->pile_left[PILE_RIVER] &&
           game->pile_left[PILE_LAND];
}

static void hide_tile(Game *game, uint16_t *tile) {
    if (*tile < KIND_UNKNOWN) {
        game->stock[setup_stock_index(game->setup, *tile, 0)]++;
        *tile = KIND_UNKNOWN;
    }
}

void game_hide(Game *game, int seat) {
    for (int other = 0; other < game->setup->seat_count; other++) {
        if (other != seat) {
            hide_tile(game, &game->players[other].crown);
        }
    }
    if (game->turn.seat != seat) {
        hide_tile(game, &game->turn.crowned);
    }
}

void game_reveal_crown(Game *game, int seat, int kind) {
    game->stock[setup_stock_index(game->setup, kind, seat)]--;
    game->players[seat].crown = (uint16_t)kind;
}

static void offer_treasures(Game *game, FeatureId root, ScoreLog *log) {
    (void)log;
    if (!game->board.cargo) {
        return;
    }
    const Cargo *cargo = &game->board.cargo[root];
    unsigned owners = cargo->treasures ? game_owners(game, root) : 0;
    for (; owners; owners &= owners - 1) {
        Player *player = &game->players[__builtin_ctz(owners)];
        player->offered |= cargo->treasures;
        player->offered_count += cargo->treasure_count;
        player->offer_feature = root;
    }
}

static bool has_choice(const Game *game, int seat) {
    const Player *player = &game->players[seat];
    bool stocked = false;
    for (unsigned rest = player->offered; rest; rest &= rest - 1) {
        stocked |= game->stack_heights[__builtin_ctz(rest)] > 0;
    }
    return stocked && player->crown == KIND_NONE;
}

// Scores the symbols that gave no tile.
static void close_offer(Game *game, int seat, ScoreLog *log) {
    Player *player = &game->players[seat];
    if (player->offered_count) {
        ScoreEvent event = {.seat = seat,
                            .reason = SCORE_TREASURES,
                            .feature = player->offer_feature,
                            .count = player->offered_count,
                            .points = TREASURE_POINTS * player->offered_count};
        award(game, &player->score, event, log);
    }
    player->offered = player->offered_count = player->offer_feature = 0;
}

// Settles the treasures that need no choice, up to a seat that has one.
static bool ask_for_treasure(Game *game, ScoreLog *log) {
    for (int i = 0; i < game->setup->seat_count; i++) {
        int seat = (game->turn.seat + i) % game->setup->seat_count;
        if (has_choice(game, seat) && game_ask(game, seat, VERB_TAKE)) {
            return true;
        }
        close_offer(game, seat, log);
    }
    return false;
}

static void list_treasures(const Game *game, Offer *offer) {
    for (unsigned rest = game->players[game->seat].offered; rest; rest &= rest - 1) {
        offer_add(offer, (Cell){0, 0},
                  (Choice){.verb = VERB_TAKE, .item = (uint8_t)__builtin_ctz(rest)});
    }
}

static Choice fullest_stack(const Game *game) {
    unsigned offered = game->players[game->seat].offered;
    int best = __builtin_ctz(offered);
    for (; offered; offered &= offered - 1) {
        int treasure = __builtin_ctz(offered);
        best = game->stack_heights[treasure] > game->stack_heights[best] ? treasure : best;
    }
    return (Choice){.verb = VERB_TAKE, .item = (uint8_t)best};
}

static bool stack_has_tile(const Game *game, const Move *move) {
    return game->stack_heights[move->choice.item] > 0;
}

static void take(Game *game, const Move *move, ScoreLog *log) {
    int treasure = move->choice.item;
    int kind = move->kind;
    Player *player = &game->players[game->seat];
    if (game->stack_heights[treasure]) {
        game->stack_heights[treasure]--;
        game->pile_left[PILE_TREASURE]--;
        empty_stacks_with_pool(game);
        player->offered_count--;
        player->crown = KIND_UNKNOWN;
        if (kind != KIND_UNKNOWN) {
            game_reveal_crown(game, game->seat, kind);
        }
    }
    close_offer(game, game->seat, log);
}

static void score_tiles_left(const Game *game, int scores[MAX_SEATS], ScoreLog *log) {
    for (int seat = 0; seat < game->setup->seat_count; seat++) {
        const Player *player = &game->players[seat];
        ScoreEvent event = {.seat = seat, .final = true};
        if (player->own_left) {
            event.reason = SCORE_OWN_STACK;
            event.points = event.count = player->own_left;
            award(game, &scores[seat], event, log);
        }
        if (player->crown != KIND_NONE) {
            event.reason = SCORE_CROWN;
            event.points = event.count = 1;
            award(game, &scores[seat], event, log);
        }
    }
}

const VerbRules take_verb = {
    .name = "take",
    .form = FORM_TREASURE,
    .module = USES_LABYRINTH,
    .task = "choose a treasure",
    .absent = "there is no treasure to choose now",
    .list = list_treasures,
    .play = take,
    .gives_tile = stack_has_tile,
    .obvious = fullest_stack,
};

const Module labyrinth_module = {
    .name = "labyrinth",
    .shortcuts = ALL_SHORTCUTS,
    .allows = allows,
    .prepare = prepare,
    .reset = reset,
    .completed = offer_treasures,
    .after_scoring = ask_for_treasure,
    .final = score_tiles_left,
};
