// What people do at a table besides moving, and the agreement that some of it needs.
#ifndef BASTIDE_TABLE_ACTIONS_H
#define BASTIDE_TABLE_ACTIONS_H

#include "table.h"

// `connected` has a bit for each seat whose player is there. table_rights.h decides what is
// allowed.
bool table_act(Table *table, Caller caller, const ActionRequest *action, unsigned connected,
               Refusal *refusal);

#endif
