#include "judge.h"

#include "cpu.h"
#include "curves.h"
#include "extras.h"
#include "handmade.h"
#include "scoring.h"
#include "wide.h"

#include <float.h>
#include <stdlib.h>

// The network has seen few games of more than two seats or with expansions, and misjudges how sure
// they are. These factors on its spread were fitted to whole games.
static float caution_for(const Setup *setup) {
    const unsigned with_sudden_losses = USES_INNS_CATHEDRALS | USES_PRINCESS_DRAGON | USES_TOWER;
    if (setup->seat_count > 2) {
        return 1.3F;
    }
    if (setup->modules & USES_TRADERS_BUILDERS) {
        return 0.85F;
    }
    return setup->modules & with_sudden_losses ? 1.15F : 1;
}

Judge *judge_new(const Setup *setup, bool learned) {
    Judge *judge = calloc(1, sizeof *judge);
    if (!judge) {
        return NULL;
    }
    // The network has never seen a game without a rival.
    learned &= setup->seat_count > 1;
    judge->caution = caution_for(setup);
    judge->outlook = outlook_new(setup);
    judge->weights = judge->own_weights = learned ? weights_new() : NULL;
    if (!judge->outlook || (learned && !judge->own_weights)) {
        judge_free(judge);
        return NULL;
    }
    if (learned) {
        weights_builtin(judge->own_weights);
    }
    return judge;
}

void judge_free(Judge *judge) {
    if (judge) {
        outlook_free(judge->outlook);
        free(judge->own_weights);
        free(judge);
    }
}

void judge_use_weights(Judge *judge, const Weights *weights) {
    judge->weights = weights;
    memset(judge->keys, 0, sizeof judge->keys);
}

// Six independent products, each folded from 128 bits to 64.
static inline uint64_t stake_key(const Stake *stake) {
    static const uint64_t salts[12] = {0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9, 0x94D049BB133111EB,
                                       0xD6E8FEB86659FD93, 0xC2B2AE3D27D4EB4F, 0xA0761D6478BD642F,
                                       0xE7037ED1A0B428DB, 0x8EBC6AF09C88C6E3, 0x589965CC75374CC3,
                                       0x1D8E4E27C47D124F, 0xFF51AFD7ED558CCD, 0xC4CEB9FE1A85EC53};
    uint64_t words[12];
    memcpy(words, stake, sizeof words);
    uint64_t key = 0;
    for (int i = 0; i < 12; i += 2) {
        Wide product = wide_product(words[i] ^ salts[i], words[i + 1] ^ salts[i + 1]);
        key += product.low ^ product.high;
    }
    return key;
}

static inline const float *digest_of(Judge *judge, const Stake *stake, uint64_t key) {
    size_t index = key % DIGEST_CACHE_SIZE;
    if (judge->keys[index] != key) {
        judge->keys[index] = key;
        if (judge->weights) {
            StakePass pass;
            network_stake(judge->weights, stake, &pass);
            memcpy(judge->digests[index], pass.digest, sizeof pass.digest);
        } else {
            judge->digests[index][0] = handmade_stake(stake);
        }
    }
    return judge->digests[index];
}

// The cache is larger than the processor's, so all its entries are sent for before any is read.
static inline void add_digests(Judge *judge, DigestSums *sums) {
    const Ledger *ledger = &judge->ledger;
    uint64_t keys[MAX_STAKES];
    int count = ledger->stake_count;
    for (int i = 0; i < count; i++) {
        keys[i] = stake_key(&ledger->stakes[i]);
        const float *digest = judge->digests[keys[i] % DIGEST_CACHE_SIZE];
        __builtin_prefetch(&judge->keys[keys[i] % DIGEST_CACHE_SIZE]);
        __builtin_prefetch(digest);
        __builtin_prefetch(&digest[DIGEST - 1]);
    }
    for (int i = 0; i < count; i++) {
        lanes_add_scaled(sums->of[ledger->holders[i]],
                         digest_of(judge, &ledger->stakes[i], keys[i]), 1, DIGEST);
    }
}

FAST_PATH static void add_digests_fast(Judge *judge, DigestSums *sums) {
    add_digests(judge, sums);
}

static Forecast handmade_forecast(const Ledger *ledger, const DigestSums *sums) {
    Forecast forecast = {.spread = handmade_spread(ledger->standings[0].resources.tiles_left)};
    for (int seat = 0; seat < ledger->seat_count; seat++) {
        const Standing *standing = &ledger->standings[seat];
        forecast.points[seat] =
            standing->banked + standing->extras + handmade_standing(standing) + sums->of[seat][0];
    }
    forecast.points[ledger->mover] += sums->of[NOBODY][0];
    return forecast;
}

static Forecast final_forecast(const Game *game) {
    Forecast forecast = {0};
    int scores[MAX_SEATS];
    game_final_scores(game, scores, NULL);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        forecast.points[seat] = (float)scores[seat];
    }
    if (game->phase != PHASE_OVER && game->pile_left[PILE_ABBEY]) {
        extras_add_last_round(game, forecast.points);
    }
    return forecast;
}

Forecast judge_forecast(Judge *judge, const Game *game) {
    if (game->phase == PHASE_OVER || (game->phase != PHASE_PLACE && !game_tiles_left(game))) {
        return final_forecast(game);
    }
    const Ledger *ledger = &judge->ledger;
    outlook_survey(judge->outlook, game);
    ledger_fill(&judge->ledger, judge->outlook, game);
    DigestSums sums = {0};
    (cpu_has_fast_paths() ? add_digests_fast : add_digests)(judge, &sums);
    if (!judge->weights) {
        return handmade_forecast(ledger, &sums);
    }
    SeatPass passes[MAX_SEATS];
    Forecast forecast = network_seats(judge->weights, ledger, &sums, passes);
    forecast.spread *= judge->caution;
    return forecast;
}

Value forecast_value(const Forecast *forecast, int seat_count, unsigned out) {
    float top = -FLT_MAX;
    float second = -FLT_MAX;
    for (int seat = 0; seat < seat_count; seat++) {
        float points = out >> seat & 1 ? -FLT_MAX : forecast->points[seat];
        second = points > top ? top : points > second ? points : second;
        top = points > top ? points : top;
    }
    Value value = {0};
    float odds = 0;
    for (int seat = 0; seat < seat_count; seat++) {
        float points = forecast->points[seat];
        float rival = points == top ? second : top;
        value.points[seat] = points;
        value.margins[seat] = points - (rival == -FLT_MAX ? 0 : rival);
        if (!(out >> seat & 1)) {
            value.wins[seat] = points == top ? 1
                               : forecast->spread > 0
                                   ? exponential((points - top) / forecast->spread)
                                   : 0;
        }
        odds += value.wins[seat];
    }
    for (int seat = 0; seat < seat_count && odds > 0; seat++) {
        value.wins[seat] /= odds;
    }
    return value;
}

Value judge_value(Judge *judge, const Game *game) {
    Forecast forecast = judge_forecast(judge, game);
    return forecast_value(&forecast, game->setup->seat_count, game->out);
}
