// Taking a turn back.
#ifndef BASTIDE_TABLE_UNDO_H
#define BASTIDE_TABLE_UNDO_H

#include "table.h"

bool undo_is_possible(const Table *table, int seat, Error *error); // `error` may be NULL.
void undo_take_back(Table *table, int seat);                       // It must be possible.

#endif
