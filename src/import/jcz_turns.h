// A JCloisterZone save's messages, as turns and the choices that follow them.
#ifndef BASTIDE_JCZ_TURNS_H
#define BASTIDE_JCZ_TURNS_H

#include "importer.h"

typedef struct {
    int verb; // VERB_NONE for no choice.
    int seat; // NOT_FOUND when the file does not say.
    Cell cell;
    const char *spot;
    Figure figure;
    int jailer;    // Of a prisoner who is ransomed.
    double random; // Decides the token that a shepherd draws.
    int place;     // The message, for errors.
} JczChoice;

typedef struct {
    ImportedTurn laid;
    JczChoice ransom;
    int choice_end; // Its choices are those from the end of the turn before, up to here.
} JczTurn;

typedef struct {
    JczTurn *turns;
    JczChoice *choices;
    int count, choice_count;
    bool mid_turn;         // The last turn was not confirmed.
    int unlaid[MAX_KINDS]; // By kind: the tiles that no turn lays.
    const Json *points;    // The final scores, if the save has them.
} JczTurns;

// `turns` starts all zero, and the game has begun. End with jcz_turns_free, also after a failure.
bool jcz_turns_read(Importer *importer, const Json *root, JczTurns *turns);
void jcz_turns_free(JczTurns *turns);

// Makes a message, from 1, the place that errors name.
void jcz_locate(Importer *importer, int message);

#endif
