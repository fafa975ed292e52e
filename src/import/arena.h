// Board Game Arena's logs of the base game.
#ifndef BASTIDE_ARENA_H
#define BASTIDE_ARENA_H

#include "importer.h"

bool arena_recognise(const json_t *root);
bool arena_import(Importer *importer, const json_t *root);

#endif
