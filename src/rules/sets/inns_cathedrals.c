// Inns & Cathedrals: a sixth seat, the big meeple, and features that pay more or nothing.
// The big meeple's weight is part of figures_strengths.
#include "sets.h"

bool inns_cathedrals_allows(const Setup *setup, Error *error) {
    if (setup->seat_count == MAX_SEATS && !(setup->uses & USES_INNS_CATHEDRALS)) {
        return FAIL_AS(error, "sixth-seat",
                       "a sixth player needs Inns & Cathedrals (inns-cathedrals)");
    }
    return true;
}

Figures inns_cathedrals_supply(const Setup *setup, int seat) {
    return setup->uses & USES_INNS_CATHEDRALS ? figures_one(seat, FIGURE_BIG) : 0;
}

int inns_cathedrals_points(const ScoreEvent *worth, bool completed) {
    if (!completed) {
        return 0;
    }
    return worth->reason == SCORE_CITY ? 3 * (worth->count + worth->shields)
                                       : 2 * worth->count + ARMS_POINTS * worth->shields;
}
