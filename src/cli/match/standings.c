#include "standings.h"

#include <math.h>

enum { SPRT_LEAST_DECKS = 20 }; // Fewer say too little about the variance.

static const double SPRT_ERROR_RATE = 0.05;

// The variance of a typical deck's result. The test counts one such deck in, so that a run of
// equal results does not pass for certainty.
static const double TYPICAL_WIN_VARIANCE = 0.125;
static const double TYPICAL_LEAD_VARIANCE = 200;

// Of the decks' means a game.
typedef struct {
    double count, mean;
    double scatter; // The sum of the squared deviations.
} Sample;

static void add_sums(int64_t *total, const int64_t *part) {
    for (int sum = 0; sum < SUM_COUNT; sum++) {
        if (sum != SUM_LONGEST) {
            total[sum] += part[sum];
        } else if (part[sum] > total[sum]) {
            total[sum] = part[sum];
        }
    }
}

static void add_showing(int64_t *total, const Showing *showing) {
    int64_t sums[SUM_COUNT] = {
        [SUM_WON] = showing->share == WHOLE_WIN,
        [SUM_DRAWN] = showing->share > 0 && showing->share < WHOLE_WIN,
        [SUM_LOST] = showing->share == 0,
        [SUM_FORFEITS] = showing->forfeited,
        [SUM_SCORE] = showing->score,
        [SUM_SHARE] = showing->share,
        [SUM_LEAD] = showing->lead,
        [SUM_DECISIONS] = showing->decisions,
        [SUM_MICROSECONDS] = showing->microseconds,
        [SUM_LONGEST] = showing->longest,
    };
    add_sums(total, sums);
}

void standings_add_deck(Standings *standings, Showing *const *games) {
    for (int player = 0; player < standings->player_count; player++) {
        int64_t deck[SUM_COUNT] = {0};
        for (int game = 0; game < standings->player_count; game++) {
            add_showing(deck, &games[game][player]);
        }
        deck[SUM_SHARE_SQUARES] = deck[SUM_SHARE] * deck[SUM_SHARE];
        deck[SUM_LEAD_SQUARES] = deck[SUM_LEAD] * deck[SUM_LEAD];
        add_sums(standings->sums[player], deck);
    }
    standings->decks++;
}

void standings_merge(Standings *total, const Standings *part) {
    for (int player = 0; player < total->player_count; player++) {
        add_sums(total->sums[player], part->sums[player]);
    }
    total->decks += part->decks;
}

static double ratio(int64_t amount, int64_t count) {
    return count ? (double)amount / (double)count : NAN;
}

static Sample sample_of(const Standings *standings, int64_t sum, int64_t squares, int unit) {
    double scale = unit * standings->player_count;
    double mean = ratio(sum, standings->decks);
    double scatter = fmax(0, (double)squares - mean * (double)sum);
    return (Sample){(double)standings->decks, mean / scale, scatter / (scale * scale)};
}

static Sample win_sample(const Standings *standings, int player) {
    const int64_t *sums = standings->sums[player];
    return sample_of(standings, sums[SUM_SHARE], sums[SUM_SHARE_SQUARES], WHOLE_WIN);
}

static Sample lead_sample(const Standings *standings, int player) {
    const int64_t *sums = standings->sums[player];
    return sample_of(standings, sums[SUM_LEAD], sums[SUM_LEAD_SQUARES], 1);
}

// Student's t at 97.5% for a sample of two or more: a table, then the Cornish-Fisher series.
static double student_t(Sample sample) {
    static const double first[] = {12.706, 4.303, 3.182, 2.776};
    double freedom = sample.count - 1;
    if (freedom <= 4) {
        return first[(int)freedom - 1];
    }
    return 1.95996 + (2.37227 + (2.82250 + 2.55585 / freedom) / freedom) / freedom;
}

static double variance_of_mean(Sample sample) {
    return sample.scatter / (sample.count - 1) / sample.count;
}

// Wilson's interval, for as many independent games as would scatter as the decks did. It stays
// within 0 and 1, and keeps a width when every deck ended alike.
Estimate standings_win_rate(const Standings *standings, int player) {
    Sample sample = win_sample(standings, player);
    if (sample.count < 2) {
        return (Estimate){sample.mean, NAN, NAN};
    }
    double spread = sample.mean * (1 - sample.mean);
    double games = sample.scatter > 0 ? spread / variance_of_mean(sample) : sample.count;
    double weight = pow(student_t(sample), 2) / games;
    double middle = (sample.mean + weight / 2) / (1 + weight);
    double reach = sqrt(weight * spread + weight * weight / 4) / (1 + weight);
    return (Estimate){sample.mean, fmax(0, middle - reach), fmin(1, middle + reach)};
}

Estimate standings_lead(const Standings *standings, int player) {
    Sample sample = lead_sample(standings, player);
    double reach = sample.count < 2 ? NAN : student_t(sample) * sqrt(variance_of_mean(sample));
    return (Estimate){sample.mean, sample.mean - reach, sample.mean + reach};
}

double standings_mean_score(const Standings *standings, int player) {
    return ratio(standings->sums[player][SUM_SCORE], standings_games(standings));
}

double standings_mean_ms(const Standings *standings, int player) {
    const int64_t *sums = standings->sums[player];
    return ratio(sums[SUM_MICROSECONDS], sums[SUM_DECISIONS]) / 1000;
}

double standings_longest_ms(const Standings *standings, int player) {
    return (double)standings->sums[player][SUM_LONGEST] / 1000;
}

// Wald's test for the mean of a normal variable, with the variance taken from the decks.
SprtState standings_sprt(const Standings *standings, const SprtBounds *bounds) {
    SprtState state = {.limit = log((1 - SPRT_ERROR_RATE) / SPRT_ERROR_RATE)};
    if (!standings->decks) {
        return state;
    }
    Sample sample = bounds->on_lead ? lead_sample(standings, 0) : win_sample(standings, 0);
    double typical = bounds->on_lead ? TYPICAL_LEAD_VARIANCE : TYPICAL_WIN_VARIANCE;
    double variance = (sample.scatter + typical) / sample.count;
    double midway = (bounds->low + bounds->high) / 2;
    state.ratio = sample.count * (bounds->high - bounds->low) * (sample.mean - midway) / variance;
    if (standings->decks >= SPRT_LEAST_DECKS && fabs(state.ratio) >= state.limit) {
        state.verdict = state.ratio > 0 ? VERDICT_PASSED : VERDICT_FAILED;
    }
    return state;
}
