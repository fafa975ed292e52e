// The results of one run or of several merged, and their JSON form, which holds enough to merge.
#ifndef BASTIDE_MATCH_RESULTS_H
#define BASTIDE_MATCH_RESULTS_H

#include "match_plan.h"

#include <jansson.h>

// Start it all zero, and end with match_results_free.
typedef struct {
    json_t *conditions; // What runs must agree on to be merged.
    json_t *seeds;      // One for each run, as text.
    Standings standings;
    bool interrupted;
} MatchResults;

// For a match about to be played by this `version` of Bastide.
bool match_results_begin(MatchResults *results, const MatchPlan *plan, const char *version,
                         Error *error);
void match_results_free(MatchResults *results);

const char *match_results_name(const MatchResults *results, int player);

// Adds the results in a file of JSON, unless their conditions differ or a seed comes again.
bool match_results_merge(MatchResults *results, const Text *file, Error *error);

// NULL without memory. `sprt` may be NULL.
json_t *match_results_json(const MatchResults *results, const SprtBounds *sprt);

#endif
