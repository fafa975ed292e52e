// What a match has shown, and how surely. The games of one deck share their luck, so the deck is
// the unit of every interval. All sums are whole numbers: their order cannot change a result.
#ifndef BASTIDE_STANDINGS_H
#define BASTIDE_STANDINGS_H

#include "setup.h"

enum { WHOLE_WIN = 60 }; // One to six winners share it evenly.

// One player's game.
typedef struct {
    int share; // Of WHOLE_WIN.
    int score;
    int lead; // Over the best rival; with no rival, the score.
    bool forfeited;
    int64_t decisions, microseconds, longest;
} Showing;

typedef enum {
    SUM_WON,
    SUM_DRAWN,
    SUM_LOST,
    SUM_FORFEITS,
    SUM_SCORE,
    SUM_SHARE,
    SUM_SHARE_SQUARES, // Of each deck's total.
    SUM_LEAD,
    SUM_LEAD_SQUARES,
    SUM_DECISIONS,
    SUM_MICROSECONDS,
    SUM_LONGEST, // A maximum.
    SUM_COUNT,
} Sum;

typedef struct {
    int player_count;
    int64_t decks;
    int64_t sums[MAX_SEATS][SUM_COUNT];
} Standings;

// A mean and its 95% interval, whose ends are NaN when there are too few decks.
typedef struct {
    double mean, low, high;
} Estimate;

// The sequential test asks whether the first player's lead, or win rate, is `low` or `high`.
typedef struct {
    bool on_lead;
    double low, high;
} SprtBounds;

typedef enum { VERDICT_OPEN, VERDICT_PASSED, VERDICT_FAILED } Verdict;

typedef struct {
    double ratio; // The log-likelihood ratio.
    double limit; // The test ends when the ratio reaches it, or minus it.
    Verdict verdict;
} SprtState;

// `games[g][p]` is what player p did in the deck's g-th game.
void standings_add_deck(Standings *standings, Showing *const *games);
void standings_merge(Standings *total, const Standings *part);

static inline int64_t standings_games(const Standings *standings) {
    return standings->decks * standings->player_count;
}

Estimate standings_win_rate(const Standings *standings, int player);
Estimate standings_lead(const Standings *standings, int player);
double standings_mean_score(const Standings *standings, int player);
double standings_mean_ms(const Standings *standings, int player);
double standings_longest_ms(const Standings *standings, int player);
SprtState standings_sprt(const Standings *standings, const SprtBounds *bounds);

#endif
