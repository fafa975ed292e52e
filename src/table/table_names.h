// Seats' names, which must tell the players apart.
#ifndef BASTIDE_TABLE_NAMES_H
#define BASTIDE_TABLE_NAMES_H

#include "table.h"

// Gives a seat this name, or with NULL its usual one. A number follows a name that looks like
// another seat's.
bool names_set(Table *table, int seat, const char *name, Error *error);

#endif
