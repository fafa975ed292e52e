// Plays the choices of a JCloisterZone save, and those that it leaves unsaid.
#ifndef BASTIDE_JCZ_CHOICES_H
#define BASTIDE_JCZ_CHOICES_H

#include "jcz_turns.h"

// A pass that answers nothing in Bastide, such as the abbey's before a draw, is left out.
bool jcz_play_choice(Importer *importer, const JczChoice *choice);

// Passes whatever stands between the game and the start of a turn of `seat`, or of any seat.
bool jcz_pass_until_turn(Importer *importer, int seat);

#endif
