// Turns a tile's description into the tables that board_lay reads.
#ifndef BASTIDE_KIND_H
#define BASTIDE_KIND_H

#include "setup.h"

// Fills in everything that follows from `kind->tile`.
void kind_compile(Kind *kind);

#endif
