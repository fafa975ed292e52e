#include "survey.h"

static void survey_field(const Game *game, FeatureId root, FeatureSurvey *survey) {
    FeatureId cities[MAX_BORDERS];
    int count = field_cities(game, root, cities);
    int completed = 0;
    for (int i = 0; i < count; i++) {
        completed += feature_completed(game, cities[i]);
    }
    *survey = survey_of_field(game->setup, count, completed);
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
        survey = survey_line(game, root);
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

uint64_t survey_kind_slots(const Game *game, int kind, int word) {
    uint64_t slots = 0;
    for (int rotation = 0; rotation < game->setup->kinds[kind].rotation_count; rotation++) {
        slots |= game_fits(game, kind, rotation, word);
    }
    return slots;
}

int survey_slot_fits(const Game *game, int slot) {
    int fits = 0;
    for (int kind = 0; kind < game->setup->kind_count; kind++) {
        int stock = survey_common_stock(game, kind);
        fits += stock && survey_kind_slots(game, kind, slot / 64) >> slot % 64 & 1 ? stock : 0;
    }
    return fits;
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
