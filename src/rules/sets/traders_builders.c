// Traders & Builders: goods for whoever completes a city, the builder's extra tile, and the pig.
#include "module.h"

static bool prepare(Setup *setup, Error *error) {
    (void)error;
    for (int kind = 0; kind < setup->kind_count; kind++) {
        for (int area = 0; area < setup->kinds[kind].line_count; area++) {
            const uint8_t *goods = setup->kinds[kind].tile.areas[area].goods;
            if (goods[0] || goods[1] || goods[2]) {
                setup->hooks |= HOOK_CARGO;
                setup->modules |= USES_TRADERS_BUILDERS;
            }
        }
    }
    return true;
}

static int helper_for(int type) {
    return type == AREA_FIELD ? FIGURE_PIG : FIGURE_BUILDER;
}

static void add_steps(const Game *game, StepList *list) {
    for (int area = 0; area < game_last_kind(game)->area_count; area++) {
        const Feature *feature = &game->board.features[game_last_feature(game, area)];
        int figure = helper_for(feature->tally.type);
        if (game_supply(game, game->seat, figure) && feature_has_follower(feature, game->seat) &&
            game_tile_admits(game, game->board.count.tiles - 1)) {
            step_list_add(list, figure, area);
        }
    }
}

static void earn_extra_tile(Game *game) {
    for (int area = 0; area < game_last_kind(game)->line_count; area++) {
        Figures there = game->board.features[game_last_feature(game, area)].figures;
        game->turn.earns_extra |= figures_hold(there, game->seat, HOLDS_HELPER);
    }
}

static void take_goods(Game *game, FeatureId root, ScoreLog *log) {
    (void)log;
    for (int good = 0; game->board.cargo && good < GOOD_COUNT; good++) {
        game->players[game->turn.seat].goods[good] += game->board.cargo[root].goods[good];
    }
}

// A builder or a pig goes home with its seat's last follower there.
static void follow_home(Game *game, const Piece *piece) {
    const Feature *feature = &game->board.features[piece_feature(game, piece)];
    if (figures_hold(feature->figures, piece->seat, HOLDS_HELPER) &&
        !feature_has_follower(feature, piece->seat)) {
        piece_remove(game, piece_find(game, piece->seat, helper_for(feature->tally.type)));
    }
}

static void score_goods(const Game *game, int scores[MAX_SEATS], ScoreLog *log) {
    for (int good = 0; good < GOOD_COUNT; good++) {
        ScoreEvent event = {.reason = SCORE_GOODS,
                            .final = true,
                            .points = GOODS_POINTS,
                            .count = 1,
                            .detail = good};
        for (int seat = 0; seat < game->setup->seat_count; seat++) {
            int held = game->players[seat].goods[good];
            event.count = held > event.count ? held : event.count;
        }
        for (event.seat = 0; event.seat < game->setup->seat_count; event.seat++) {
            if (game->players[event.seat].goods[good] == event.count) {
                award(game, &scores[event.seat], event, log);
            }
        }
    }
}

const Module traders_builders_module = {
    .name = "traders-builders",
    .figures = 1 << FIGURE_BUILDER | 1 << FIGURE_PIG,
    .shortcuts = ALL_SHORTCUTS,
    .prepare = prepare,
    .laid = earn_extra_tile,
    .add_steps = add_steps,
    .completed = take_goods,
    .final = score_goods,
    .removed = follow_home,
};
