// The landscape as a list of features, and the references to them from holes and spots.
#include "observe.h"

#include "api.h"

#include <string.h>

typedef struct {
    const Observer *observer;
    FeatureRow *rows;
    int count;
    bool left_out;
    int16_t numbers[MAX_FEATURE_IDS];     // For each feature its row counted from 1, or 0.
    int16_t fewest_fits[MAX_FEATURE_IDS]; // By that number.
} FeatureList;

static int16_t follower_count(const Feature *feature, int seat) {
    bool has_mayor =
        feature->tally.type == AREA_CITY && figures_hold(feature->figures, seat, HOLDS_MAYOR);
    return (int16_t)(figures_strength(feature->figures, seat) -
                     figures_hold(feature->figures, seat, HOLDS_BIG) + has_mayor);
}

static void write_holders(const Observer *observer, FeatureId root, FeatureRow *row) {
    const Feature *feature = &observer->game->board.features[root];
    Balance balance = observer_balance(observer, root);
    row->mine = balance.mine;
    row->my_figures = follower_count(feature, observer->seat);
    row->my_helper = figures_hold(feature->figures, observer->seat, HOLDS_HELPER);
    if (balance.rival) {
        row->rival = balance.rival;
        row->rival_seat = observer_seat(observer, balance.rival_seat);
        row->rival_figures = follower_count(feature, balance.rival_seat);
        row->rival_helper = figures_hold(feature->figures, balance.rival_seat, HOLDS_HELPER);
    }
}

// The new row, or NULL if the table is full.
static inline FeatureRow *add_row(FeatureList *list, FeatureId root, FeatureSurvey survey) {
    if (list->count == list->observer->layout->size) {
        list->left_out = true;
        return NULL;
    }
    FeatureRow *row = &list->rows[list->count++];
    list->numbers[root] = (int16_t)list->count;
    list->fewest_fits[list->count] = INT16_MAX;
    row->terrain = (int16_t)api_area_terrain(survey.type);
    row->points = observer_points(survey.points);
    row->points_completed = observer_points(survey.points_completed);
    if (survey.type == AREA_FIELD) {
        row->cities = (int16_t)survey.cities;
        row->completed_cities = (int16_t)survey.completed_cities;
        return row;
    }
    row->open_ends = (int16_t)survey.open;
    row->tiles = (int16_t)survey.tiles;
    row->shields = (int16_t)survey.shields;
    row->boosted = survey.boosted;
    row->goods = (int16_t)survey.goods;
    row->treasures = (int16_t)survey.treasures;
    return row;
}

static void add_occupied(FeatureList *list, const LiveFeatures *live) {
    const Observer *observer = list->observer;
    for (int i = 0; i < live->occupied_count; i++) {
        FeatureId root = live->occupied[i];
        FeatureRow *row = add_row(list, root, observer_survey(observer, root));
        if (row) {
            write_holders(observer, root, row);
        }
    }
}

static void add_free(FeatureList *list, const LiveFeatures *live) {
    for (int i = 0; i < live->line_count; i++) {
        add_row(list, live->lines[i], survey_line(list->observer->game, live->lines[i]));
    }
    for (int i = 0; i < live->field_count; i++) {
        add_row(list, live->fields[i], observer_field(list->observer, live->fields[i]));
    }
}

// Each feature of a tile that waits for its figure gets a row, even one that is completed.
static void add_spots(FeatureList *list) {
    const Game *game = list->observer->game;
    const Kind *kind = game_last_kind(game);
    int rotation = game->board.tiles[game->board.count.tiles - 1].rotation;
    int16_t *spots = observer_row(list->observer, TABLE_SPOTS, 0);
    memset(spots, 0, AREA_SPOTS * sizeof *spots);
    for (int area = 0; game->phase == PHASE_FIGURE && area < kind->area_count; area++) {
        FeatureId root = game_last_feature(game, area);
        if (!list->numbers[root]) {
            add_row(list, root, observer_survey(list->observer, root));
        }
        spots[tile_spot_of(&kind->tile, area, rotation)] = list->numbers[root];
    }
}

static inline void lower_fits(FeatureList *list, int number, int16_t fits) {
    list->fewest_fits[number] =
        (int16_t)(fits < list->fewest_fits[number] ? fits : list->fewest_fits[number]);
}

static void link_holes(FeatureList *list) {
    const Board *board = &list->observer->game->board;
    const Census *census = &list->observer->census;
    HoleRow *rows = observer_row(list->observer, TABLE_HOLES, 0);
    for (int id = 1; id < board->count.features; id++) {
        list->numbers[id] = list->numbers[board->roots[id]];
    }
    for (int i = 0; i < census->slot_count; i++) {
        int index = census->slots[i];
        const Slot *slot = &board->slots[index];
        for (unsigned sides = slot->sides; sides; sides &= sides - 1) {
            size_t first = 3 * (size_t)__builtin_ctz(sides);
            for (size_t part = 0; part < 3; part++) {
                rows[index].features[first + part] = list->numbers[slot->ports[first + part]];
            }
            lower_fits(list, list->numbers[slot->ports[first + 1]], census->fits[index]);
        }
    }
}

static void write_fewest_fits(FeatureList *list) {
    const Game *game = list->observer->game;
    for (int i = 0; i < game->cloister_count; i++) {
        int slots[8];
        for (int j = observer_holes_around(list->observer, game->cloisters[i].cell, slots);
             j-- > 0;) {
            lower_fits(list, list->numbers[game->cloisters[i].feature],
                       list->observer->census.fits[slots[j]]);
        }
    }
    for (int i = 0; i < list->count; i++) {
        int16_t fewest = list->fewest_fits[i + 1];
        list->rows[i].fewest_fits = (int16_t)(fewest == INT16_MAX ? 0 : fewest);
    }
}

void observe_features(Observer *observer) {
    FeatureList list;
    list.observer = observer;
    list.rows = observer_row(observer, TABLE_FEATURES, 0);
    list.count = 0;
    list.left_out = false;
    list.fewest_fits[0] = 0;
    memset(list.rows, 0, (size_t)observer->footprint->features * sizeof *list.rows);
    memset(list.numbers, 0, (size_t)observer->game->board.count.features * sizeof *list.numbers);
    LiveFeatures live;
    observer_live_features(observer, &live);
    add_occupied(&list, &live);
    add_free(&list, &live);
    add_spots(&list);
    link_holes(&list);
    write_fewest_fits(&list);
    observer->footprint->features = list.count;
    GameRow *game_row = observer_row(observer, TABLE_GAME, 0);
    game_row->left_out = (int16_t)list.left_out;
}
