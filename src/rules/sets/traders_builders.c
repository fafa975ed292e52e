// Traders & Builders: goods for whoever completes a city, the builder's extra tile, and the pig.
#include "awards.h"
#include "sets.h"

void traders_builders_prepare(Setup *setup) {
    setup->hooks |= setup->uses & USES_TRADERS_BUILDERS ? HOOK_BUILDER : 0;
    for (int kind = 0; kind < setup->kind_count; kind++) {
        for (int area = 0; area < setup->kinds[kind].line_count; area++) {
            const uint8_t *goods = setup->kinds[kind].tile.areas[area].goods;
            setup->hooks |= goods[0] || goods[1] || goods[2] ? HOOK_CARGO : 0;
        }
    }
}

Figures traders_builders_supply(const Setup *setup, int seat) {
    Figures both = figures_one(seat, FIGURE_BUILDER) + figures_one(seat, FIGURE_PIG);
    return setup->uses & USES_TRADERS_BUILDERS ? both : 0;
}

void traders_builders_add_steps(const Game *game, StepList *list) {
    const Kind *kind = game_last_kind(game);
    for (int area = 0; area < kind->area_count; area++) {
        int figure = area < kind->line_count ? FIGURE_BUILDER : FIGURE_PIG;
        Figures there = game->board.features[game_last_feature(game, area)].figures;
        if (figures_count(game->supply, game->seat, figure) &&
            figures_strength(there, game->seat)) {
            step_list_add(list, figure, area);
        }
    }
}

void traders_builders_after_lay(Game *game) {
    for (int area = 0; area < game_last_kind(game)->line_count; area++) {
        Figures there = game->board.features[game_last_feature(game, area)].figures;
        game->turn.earns_extra |= figures_count(there, game->seat, FIGURE_BUILDER);
    }
}

void traders_builders_completed(Game *game, FeatureId root) {
    for (int good = 0; good < GOOD_COUNT; good++) {
        game->players[game->turn.seat].goods[good] += game->board.cargo[root].goods[good];
    }
}

int traders_builders_pig_points(Figures figures, int seat) {
    return figures_count(figures, seat, FIGURE_PIG);
}

void traders_builders_final(const Game *game, int scores[MAX_SEATS], ScoreLog *log) {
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
