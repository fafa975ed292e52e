// A JCloisterZone save's sets, figures, rules and players.
#ifndef BASTIDE_JCZ_SETUP_H
#define BASTIDE_JCZ_SETUP_H

#include "importer.h"

// Begins the game, or names everything in the setup that Bastide cannot play.
bool jcz_setup_begin(Importer *importer, const Json *root);

#endif
