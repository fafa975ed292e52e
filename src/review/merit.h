// Why a hint is good: what sets the best move of an analysis apart from the others.
#ifndef BASTIDE_MERIT_H
#define BASTIDE_MERIT_H

#include "review.h"

typedef struct {
    const char *code; // Such as `closes`; NULL if nothing stands out. The rest are as in Reason.
    int feature;
    int seat;
    int points;
} Merit;

// `game` is as the deciding seat knows it. False without memory.
bool merit_find(const Game *game, const Analysis *analysis, Merit *merit);

#endif
