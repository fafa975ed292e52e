// Where the core calls the rule modules, one group a file. Nothing outside src/rules uses these.
#ifndef BASTIDE_SETS_H
#define BASTIDE_SETS_H

#include "cpu.h"
#include "scoring.h"

// A list of figure steps that is being made.
typedef struct {
    FigureStep *steps;
    int count;
} StepList;

static inline void step_list_add(StepList *list, int figure, int area) {
    list->steps[list->count++] =
        (FigureStep){.count = 1, .figures = {{(uint8_t)figure, (uint8_t)area}}};
}

// river.c
void river_prepare(Setup *setup);
OUT_OF_LINE void river_before_lay(Game *game, int kind, Placement placement);
// Why a river tile may not go where its edges match.
const char *river_refusal(const Game *game, int slot);

// abbot.c
uint64_t abbot_pictures_read(const Setup *setup);
Figures abbot_supply(const Setup *setup, int seat);
OUT_OF_LINE void abbot_add_steps(const Game *game, StepList *list);
OUT_OF_LINE void abbot_recall(Game *game, ScoreLog *log);

// inns_cathedrals.c
bool inns_cathedrals_allows(const Setup *setup, Error *error);
Figures inns_cathedrals_supply(const Setup *setup, int seat);
// The points of a road with an inn or a city with a cathedral, from its counts.
int inns_cathedrals_points(const ScoreEvent *worth, bool completed);

// traders_builders.c
void traders_builders_prepare(Setup *setup);
Figures traders_builders_supply(const Setup *setup, int seat);
OUT_OF_LINE void traders_builders_add_steps(const Game *game, StepList *list);
OUT_OF_LINE void traders_builders_after_lay(Game *game);
OUT_OF_LINE void traders_builders_completed(Game *game, FeatureId root);
// What a seat's pig adds for each city, given the figures in its fields.
int traders_builders_pig_points(Figures figures, int seat);
OUT_OF_LINE void traders_builders_final(const Game *game, int scores[MAX_SEATS], ScoreLog *log);

// labyrinth.c
enum { ARMS_POINTS = 2 }; // For each coat of arms on a completed road.
bool labyrinth_allows(const Setup *setup, Error *error);
bool labyrinth_prepare(Setup *setup, Error *error);
void labyrinth_reset(Game *game);
OUT_OF_LINE void labyrinth_completed(Game *game, FeatureId root);
// Settles the treasures that need no choice, and says whether a seat now has one to make.
OUT_OF_LINE bool labyrinth_next_choice(Game *game, ScoreLog *log);
void labyrinth_take(Game *game, int treasure, int kind, ScoreLog *log);
OUT_OF_LINE void labyrinth_final(const Game *game, int scores[MAX_SEATS], ScoreLog *log);

// seasons.c
uint64_t seasons_pictures_read(const Setup *setup);
void seasons_prepare(Setup *setup);
bool seasons_by_statue(const Game *game);
OUT_OF_LINE void seasons_add_pairs(const Game *game, StepList *list);
OUT_OF_LINE void seasons_score_tile(Game *game, int tile, ScoreLog *log);

// A seat's figures besides its meeples.
static inline Figures extra_figures(const Setup *setup, int seat) {
    return abbot_supply(setup, seat) + inns_cathedrals_supply(setup, seat) +
           traders_builders_supply(setup, seat);
}

#endif
