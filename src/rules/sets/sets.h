// The few rules of expansions that the core calls by name, since tiles' marks bring them into its
// own loops. Everything else goes through module.h.
#ifndef BASTIDE_SETS_H
#define BASTIDE_SETS_H

#include "module.h"

OUT_OF_LINE void river_before_lay(Game *game, int kind, Placement placement);
// Why a river tile may not go where its edges match.
const char *river_refusal(const Game *game, int slot);

// The points of a road with an inn or a city with a cathedral, from its counts.
int inns_cathedrals_points(const ScoreEvent *worth, bool completed);

enum { ARMS_POINTS = 2 }; // For each coat of arms on a completed road.

bool seasons_by_statue(const Game *game);

#endif
