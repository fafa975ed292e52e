#include "survey.h"

#include <string.h>

static void survey_line(const Game *game, FeatureId root, FeatureSurvey *survey) {
    ScoreEvent worth = feature_worth(game, root);
    survey->open = game->board.features[root].tally.open;
    survey->completed = survey->open == 0;
    survey->boosted = worth.boosted;
    survey->tiles = worth.count;
    survey->shields = worth.shields;
    survey->points = worth.points;
    survey->points_completed = line_points(game->setup, &worth, true);
    if (game->board.cargo) {
        const Cargo *cargo = &game->board.cargo[root];
        survey->treasures = cargo->treasure_count;
        for (int good = 0; good < GOOD_COUNT; good++) {
            survey->goods += cargo->goods[good];
        }
    }
}

static void survey_field(const Game *game, FeatureId root, FeatureSurvey *survey) {
    FeatureId cities[MAX_BORDERS];
    survey->cities = field_cities(game, root, cities);
    for (int i = 0; i < survey->cities; i++) {
        survey->completed_cities += feature_completed(game, cities[i]);
    }
    survey->points = field_points(game->setup, survey->completed_cities);
    survey->points_completed = field_points(game->setup, survey->cities);
}

static void survey_cloister(const Game *game, FeatureId root, FeatureSurvey *survey) {
    ScoreEvent worth = feature_worth(game, root);
    survey->tiles = worth.count;
    survey->open = CLOISTER_TILES - worth.count;
    survey->completed = survey->open == 0;
    survey->points = worth.points;
    survey->points_completed = CLOISTER_TILES;
}

FeatureSurvey survey_feature(const Game *game, FeatureId root) {
    FeatureSurvey survey = {.type = game->board.features[root].tally.type};
    if (area_is_cloister(survey.type)) {
        survey_cloister(game, root, &survey);
    } else if (survey.type == AREA_FIELD) {
        survey_field(game, root, &survey);
    } else {
        survey_line(game, root, &survey);
    }
    return survey;
}

FeatureId survey_next_feature(const Board *board, int id) {
    for (id = id > 1 ? id : 1; id < board->count.features; id++) {
        if (board_root(board, (FeatureId)id) == id) {
            return (FeatureId)id;
        }
    }
    return 0;
}

int survey_tile_features(const Game *game, int tile, int features[MAX_AREAS]) {
    int count = game->setup->kinds[game->board.tiles[tile].kind].area_count;
    for (int area = 0; area < count; area++) {
        features[area] = board_feature_at(&game->board, tile, area);
    }
    return count;
}

int survey_symbols(const Setup *setup, const Area *area, const char *names[MAX_AREA_SYMBOLS]) {
    int count = 0;
    for (int good = 0; good < GOOD_COUNT; good++) {
        for (int i = 0; i < area->goods[good]; i++) {
            names[count++] = good_name(good);
        }
    }
    for (int i = 0; i < area->treasure_count; i++) {
        names[count++] = setup->library->treasures[area->treasures[i]];
    }
    return count;
}

// A tile has room for two figures, and each room has an id.
void survey_tokens(const Game *game, int seat, SeatTokens *tokens) {
    SeatTokens all;
    game_tokens(game, seat, &all);
    tokens->count = 0;
    for (int i = 0; i < GOOD_COUNT + all.count; i++) {
        SeatToken token = i < GOOD_COUNT
                              ? (SeatToken){good_name(i), game->players[seat].goods[i], NO_OWNER, 0}
                              : all.items[i - GOOD_COUNT];
        tokens->items[tokens->count] = token;
        tokens->count += token.count > 0;
    }
}

static int common_stock(const Game *game, int kind) {
    return game->setup->kinds[kind].pile <= PILE_LAND ? game_stock(game, kind, 0) : 0;
}

// The slots of one word in which a kind fits at some rotation.
static uint64_t slots_for(const Game *game, int kind, int word) {
    uint64_t slots = 0;
    for (int rotation = 0; rotation < game->setup->kinds[kind].rotation_count; rotation++) {
        slots |= game_fits(game, kind, rotation, word);
    }
    return slots;
}

int survey_slot_fits(const Game *game, int slot) {
    int fits = 0;
    for (int kind = 0; kind < game->setup->kind_count; kind++) {
        int stock = common_stock(game, kind);
        fits += stock && slots_for(game, kind, slot / 64) >> slot % 64 & 1 ? stock : 0;
    }
    return fits;
}

void survey_all_fits(const Game *game, int fits[MAX_SLOTS]) {
    memset(fits, 0, (size_t)game->board.count.slots * sizeof *fits);
    for (int kind = 0; kind < game->setup->kind_count; kind++) {
        int stock = common_stock(game, kind);
        for (int word = 0; stock && word < board_word_count(&game->board); word++) {
            for (uint64_t slots = slots_for(game, kind, word); slots; slots &= slots - 1) {
                fits[64 * word + __builtin_ctzll(slots)] += stock;
            }
        }
    }
}

int survey_stacks(const Game *game, Stack stacks[MAX_STACKS]) {
    const Setup *setup = game->setup;
    int count = 0;
    if (setup->pile_sizes[PILE_RIVER]) {
        stacks[count++] = (Stack){PILE_RIVER, -1, NULL, game->pile_left[PILE_RIVER]};
    }
    stacks[count++] = (Stack){PILE_LAND, -1, NULL, game->pile_left[PILE_LAND]};
    for (int seat = 0; seat < setup->seat_count && setup->pile_sizes[PILE_OWN]; seat++) {
        stacks[count++] = (Stack){PILE_OWN, seat, NULL, game->players[seat].own_left};
    }
    for (int i = 0; i < setup->treasure_count; i++) {
        stacks[count++] =
            (Stack){PILE_TREASURE, -1, setup_treasure_name(setup, i), game->stack_heights[i]};
    }
    return count;
}
