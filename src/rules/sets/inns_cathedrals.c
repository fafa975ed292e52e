// Inns & Cathedrals: a sixth seat, the big meeple, and features that pay more or nothing.
// The big meeple's weight is part of figures_one.
#include "sets.h"

static bool allows(const Setup *setup, Error *error) {
    if (setup->seat_count == MAX_SEATS && !(setup->uses & USES_INNS_CATHEDRALS)) {
        return FAIL_AS(error, "sixth-seat",
                       "a sixth player needs Inns & Cathedrals (inns-cathedrals)");
    }
    return true;
}

int inns_cathedrals_points(const ScoreEvent *worth, bool completed) {
    if (!completed) {
        return 0;
    }
    return worth->reason == SCORE_CITY ? 3 * (worth->count + worth->shields)
                                       : 2 * worth->count + ARMS_POINTS * worth->shields;
}

const Module inns_cathedrals_module = {
    .name = "inns-cathedrals",
    .figures = 1 << FIGURE_BIG,
    .shortcuts = ALL_SHORTCUTS,
    .allows = allows,
};
