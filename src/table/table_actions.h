// What people do at a table besides moving, and the agreement that some of it needs.
#ifndef BASTIDE_TABLE_ACTIONS_H
#define BASTIDE_TABLE_ACTIONS_H

#include "table.h"

typedef enum { UNDO_NO, UNDO_NOW, UNDO_ASK } Undo;

Undo table_undo_offer(const Table *table, int seat);

// Only ACTION_BOT may come from the host. `connected` has a bit for each seat whose player is
// there.
bool table_act(Table *table, Caller caller, const ActionRequest *action, unsigned connected,
               Refusal *refusal);

#endif
