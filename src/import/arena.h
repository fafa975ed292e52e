// Board Game Arena's logs of the base game.
#ifndef BASTIDE_ARENA_H
#define BASTIDE_ARENA_H

#include "importer.h"

bool arena_recognise(const Json *root);
bool arena_import(Importer *importer, const Json *root);

#endif
