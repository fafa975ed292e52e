// A JCloisterZone save's messages, as turns.
#ifndef BASTIDE_JCZ_TURNS_H
#define BASTIDE_JCZ_TURNS_H

#include "importer.h"

typedef struct {
    ImportedTurn turns[MAX_TILES];
    int count;
    bool mid_turn;         // The last turn was not confirmed.
    int unlaid[MAX_KINDS]; // By kind: the tiles that no turn lays.
    const Json *points;    // The final scores, if the save has them.
} JczTurns;

// `turns` starts all zero, and the game has begun.
bool jcz_turns_read(Importer *importer, const Json *replay, JczTurns *turns);

// Makes a message, from 1, the place that errors name.
void jcz_locate(Importer *importer, int message);

#endif
