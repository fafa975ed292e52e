// Who may do what at a table, and whose agreement it takes. The actions obey this, and a view
// lists it for the client's menu.
#ifndef BASTIDE_TABLE_RIGHTS_H
#define BASTIDE_TABLE_RIGHTS_H

#include "table.h"

typedef struct {
    const Table *table;
    Caller caller;
    unsigned connected; // A bit for each seat whose player is there.
    ActionKind action;
    int seat; // The one to act on, for an action that names one.
} Attempt;

// The host's token acts as the creator's own seats, if there are any, so it outlives no
// resignation.
Caller rights_acting_as(const Table *table, Caller caller);

// `error` may be NULL. Gives STATUS_OK, or the status to refuse with.
Status rights_check(const Attempt *attempt, Error *error);

// The seats that must agree to an attempt that is allowed.
unsigned rights_consent(const Attempt *attempt);

// Writes `may`: all that the caller could do now.
void rights_write(Emitter *out, const Table *table, Caller caller, unsigned connected);

#endif
