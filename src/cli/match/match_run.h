// Runs a match on many threads. Decks are counted in their order, whichever ends first, so the
// results and the point at which a sequential test stops do not depend on the number of jobs.
#ifndef BASTIDE_MATCH_RUN_H
#define BASTIDE_MATCH_RUN_H

#include "match_plan.h"

enum { MAX_JOBS = 1024 };

// Plays until the decks run out, the sequential test ends or `stop` becomes true, which a signal
// handler may see to. Forfeits, and progress on a terminal, go to standard error. Even after a
// failure `standings` holds the decks counted.
bool match_run(const MatchPlan *plan, atomic_bool *stop, Standings *standings, Error *error);

#endif
