// JCloisterZone's saved games, from version 5.7 on.
#ifndef BASTIDE_JCZ_H
#define BASTIDE_JCZ_H

#include "importer.h"

bool jcz_recognise(const Json *root);
bool jcz_import(Importer *importer, const Json *root);

#endif
