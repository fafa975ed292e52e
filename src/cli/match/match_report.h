// A match's results for people to read.
#ifndef BASTIDE_MATCH_REPORT_H
#define BASTIDE_MATCH_REPORT_H

#include "match_results.h"

// `sprt` may be NULL.
void match_report(const MatchResults *results, const SprtBounds *sprt, Text *out);

// The first player's standing, in less than 80 columns and with no line end.
void match_report_progress(const MatchPlan *plan, const Standings *standings, Text *out);

#endif
