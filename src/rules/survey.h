// What an evaluation reads off the table: features, holes and stacks. Nothing here changes a game,
// or tells a secret.
#ifndef BASTIDE_SURVEY_H
#define BASTIDE_SURVEY_H

#include "decision.h"
#include "pieces.h"
#include "scoring.h"

typedef struct {
    int type; // AreaType
    bool completed;
    bool boosted;
    int open;             // A road's or city's open edges, or a cloister's empty neighbours.
    int tiles;            // Not counted for a field.
    int shields;          // Pennants or coats of arms.
    int goods, treasures; // Symbols, repeats included.
    int cities;           // That a field borders.
    int completed_cities;
    int points;           // As feature_worth gives them.
    int points_completed; // If it were completed as it stands, or all of a field's cities were.
} FeatureSurvey;

FeatureSurvey survey_feature(const Game *game, FeatureId root);

// The same for a road or a city.
static inline FeatureSurvey survey_line(const Game *game, FeatureId root) {
    ScoreEvent worth = line_worth(game, root);
    Tally tally = game->board.features[root].tally;
    FeatureSurvey survey = {.type = tally.type,
                            .completed = tally.open == 0,
                            .boosted = worth.boosted,
                            .open = tally.open,
                            .tiles = worth.count,
                            .shields = worth.shields,
                            .points = worth.points,
                            .points_completed = line_points(game->setup, &worth, true)};
    if (game->board.cargo) {
        const Cargo *cargo = &game->board.cargo[root];
        survey.treasures = cargo->treasure_count;
        for (int good = 0; good < GOOD_COUNT; good++) {
            survey.goods += cargo->goods[good];
        }
    }
    return survey;
}

// The same for a field whose cities have been counted.
static inline FeatureSurvey survey_of_field(const Setup *setup, int cities, int completed_cities) {
    return (FeatureSurvey){.type = AREA_FIELD,
                           .cities = cities,
                           .completed_cities = completed_cities,
                           .points = field_points(setup, completed_cities),
                           .points_completed = field_points(setup, cities)};
}

// The first feature from `id` on that has not been joined to another, or 0.
FeatureId survey_next_feature(const Board *board, int id);

// Lists the feature of each area of a laid tile, and says how many there are.
int survey_tile_features(const Game *game, int tile, int features[MAX_AREAS]);

enum { MAX_AREA_SYMBOLS = GOOD_COUNT * MAX_MARK_REPEATS + MAX_AREA_TREASURES };

// Names an area's goods and treasures, repeats included, and says how many there are.
int survey_symbols(const Setup *setup, const Area *area, const char *names[MAX_AREA_SYMBOLS]);

// How many of a kind the common pile holds.
static inline int survey_common_stock(const Game *game, int kind) {
    return game->setup->kinds[kind].pile <= PILE_LAND ? game_stock(game, kind, 0) : 0;
}

// The slots of one word in which a kind fits at some rotation.
uint64_t survey_kind_slots(const Game *game, int kind, int word);

// How many tiles of the common pile could be laid in a slot.
int survey_slot_fits(const Game *game, int slot);

// A seat's goods, and then the modules' tokens: those of which it has any.
void survey_tokens(const Game *game, int seat, SeatTokens *tokens);

typedef struct {
    Pile pile;
    int seat;             // Whose own stack it is, else -1.
    const char *treasure; // Whose stack it is, else NULL.
    int height;
} Stack;

static inline const char *pile_name(Pile pile) {
    static const char *const names[PILE_COUNT] = {"river", "land", "own", "treasure", "abbey"};
    return names[pile];
}

enum { MAX_STACKS = 2 + MAX_SEATS + MAX_TREASURES };

// Lists the stacks that the game began with, and says how many there are.
int survey_stacks(const Game *game, Stack stacks[MAX_STACKS]);

// The tile that a seat's crown gave and that is not yet laid, KIND_NONE or KIND_UNKNOWN.
static inline uint16_t survey_crown(const Game *game, int seat) {
    bool in_hand = seat == game->turn.seat && game->turn.crowned != KIND_NONE;
    return in_hand ? game->turn.crowned : game->players[seat].crown;
}

#endif
