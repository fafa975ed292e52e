// What features are worth, the final scoring, and the events that explain every point.
#ifndef BASTIDE_SCORING_H
#define BASTIDE_SCORING_H

#include "game.h"

enum {
    FIELD_POINTS = 3,    // For each completed city.
    FED_CITY_POINTS = 4, // The same, with first-edition farmers.
    BARN_POINTS = 4,     // The same, for a barn.
    VINEYARD_POINTS = 3,
    CLOISTER_TILES = 9,
    GOODS_POINTS = 10,
    TREASURE_POINTS = 2,
};

// The first five match AreaType.
typedef enum {
    SCORE_ROAD,
    SCORE_CITY,
    SCORE_FIELD,      // `count` completed cities; `boosted` by the pig.
    SCORE_MONASTERY,  // `count` tiles, itself included.
    SCORE_GARDEN,     // The same.
    SCORE_RECALL,     // The same, for an abbot taken back.
    SCORE_FED_CITY,   // First-edition farmers: `feature` is the city; `boosted` by the pig.
    SCORE_GOODS,      // The most, `count`, of the Good `detail`.
    SCORE_TREASURES,  // `count` symbols that gave no tile.
    SCORE_NEIGHBOURS, // `count` neighbours of `tile` that show the picture `detail`.
    SCORE_OWN_STACK,  // `count` tiles left.
    SCORE_CROWN,
    SCORE_BONUS, // A module's own: see `bonus`.
} ScoreReason;

// A module's reason for points. It reads as "King, 12 completed cities".
typedef struct {
    const char *name; // One word, for programs.
    const char *title;
    const char *one, *many; // What `count` counts, or NULL.
} Bonus;

typedef struct {
    int seat;
    int points; // 0 for an unfinished inn road or cathedral city.
    ScoreReason reason;
    bool final;        // Part of the final scoring.
    FeatureId feature; // 0 when there is none.
    int tile;          // The tile laid, for SCORE_NEIGHBOURS.
    int tiles_laid;    // How many tiles lay on the table then.
    int count;         // Tiles, unless the reason says otherwise.
    int shields;
    int treasures; // In an unfinished road or city.
    bool boosted;
    int detail;
    const Bonus *bonus;
} ScoreEvent;

// Where events go. The rules keep none, so that a search pays nothing for them.
struct ScoreLog {
    void (*add)(void *context, const ScoreEvent *event);
    void *context;
};

// What a feature would pay each owner now, as an event with no seat: in full if it is completed,
// else as at the end. A field is valued without the pig.
ScoreEvent feature_worth(const Game *game, FeatureId root);

// The points of a road or city with the `reason`, `count`, `shields`, `treasures` and `boosted` of
// `worth`. The treasures of a completed one are scored apart.
int line_points(const Setup *setup, const ScoreEvent *worth, bool completed);

// feature_worth for a road or a city.
static inline ScoreEvent line_worth(const Game *game, FeatureId root) {
    const Board *board = &game->board;
    Tally tally = board->features[root].tally;
    ScoreEvent worth = {.reason = (ScoreReason)tally.type, .feature = root};
    worth.count = feature_tile_count(board, game->setup, root);
    worth.shields = tally.shields;
    worth.boosted = tally.flags & FEATURE_BOOSTED;
    worth.treasures = tally.open && board->cargo ? board->cargo[root].treasure_count : 0;
    worth.points = line_points(game->setup, &worth, tally.open == 0);
    return worth;
}

// What a field pays for so many completed cities, without the pig.
static inline int field_points(const Setup *setup, int cities) {
    bool first_edition = setup->choice.options.farmers == FARMERS_FIRST_EDITION;
    return cities * (first_edition ? FED_CITY_POINTS : FIELD_POINTS);
}

// Whether a road, city or cloister is completed. A field never is.
bool feature_completed(const Game *game, FeatureId root);

// Lists the different cities, completed or not, that a field borders. Room for `border_limit`.
int field_cities(const Game *game, FeatureId field, FeatureId *cities);

// How many of them are completed.
int field_completed_cities(const Game *game, FeatureId field);

// Adds what some of the modules, a bit each, would give in the final scoring.
void game_final_of_modules(const Game *game, unsigned which, int scores[MAX_SEATS], ScoreLog *log);

// Each seat's score if the game ended now. The game is not changed, even when it is over.
void game_final_scores(const Game *game, int scores[MAX_SEATS], ScoreLog *log);

// The seats still in the running that have the top final score, a bit each.
unsigned game_winners(const Game *game);

// The tiles that an event was about, from that game or any later state of it, and their number.
int score_event_tiles(const Game *game, const ScoreEvent *event, int tiles[MAX_TILES]);

#endif
