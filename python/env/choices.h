// The choices of decision.h as actions: the verb, and then each part of its target. Nothing here
// knows an expansion.
#ifndef BASTIDE_CHOICES_H
#define BASTIDE_CHOICES_H

#include "actions.h"

// Lists the actions that lead on from those chosen to a legal choice, and says how many there are.
int choices_list(const Draft *draft, uint16_t *legal);

// Takes one of them, and says whether the move is now whole.
bool choices_add(Draft *draft, int action);

#endif
