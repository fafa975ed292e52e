#include "network.h"

#include "cpu.h"
#include "curves.h"
#include "handmade.h"

_Static_assert(WIDE % KEPT_SUMS == 0 && LANES_FIT(WIDE, NARROW) && LANES_FIT(NARROW, DIGEST) &&
                   LANES_FIT(SEAT_INPUTS, SEAT_HIDDEN) && LANES_FIT(SEAT_HIDDEN, SEAT_OUTPUTS),
               "every layer is whole strips");

// The first layer, which has few inputs that are not zero.
static inline void sum_input_rows(const StakeWeights *own, StakePass *pass) {
    for (int first = 0; first < WIDE; first += KEPT_SUMS) {
        Lanes sums[KEPT_SUMS / LANES] = {0};
        for (int i = 0; i < pass->inputs.count; i++) {
            const float *row = &own->in[pass->inputs.indexes[i]][first];
            for (int j = 0; j < KEPT_SUMS / LANES; j++) {
                sums[j] += *(const Lanes *)&row[j * LANES] * pass->inputs.values[i];
            }
        }
        memcpy(&pass->wide[first], sums, sizeof sums);
    }
}

static inline void stake_pass(const Weights *weights, const Stake *stake, StakePass *pass) {
    float handmade = handmade_stake(stake);
    encode_stake(stake, handmade, &pass->inputs);
    const StakeWeights *own = &weights->stakes[pass->inputs.sort];
    sum_input_rows(own, pass);
    lanes_rectify(pass->wide, WIDE);
    lanes_layer((const float *)own->mid, own->mid[WIDE], pass->wide, WIDE, pass->narrow, NARROW);
    lanes_rectify(pass->narrow, NARROW);
    lanes_layer((const float *)own->out, own->out[NARROW], pass->narrow, NARROW, pass->digest,
                DIGEST);
    pass->digest[0] += handmade;
}

static inline void gather_inputs(const Ledger *ledger, const DigestSums *sums, int seat,
                                 float inputs[SEAT_INPUTS]) {
    memset(inputs, 0, sizeof(float) * 3 * DIGEST);
    for (int holder = 0; holder < ledger->seat_count; holder++) {
        lanes_add_scaled(&inputs[holder == seat ? 0 : DIGEST], sums->of[holder],
                         sum_scale(ledger, holder, seat), DIGEST);
    }
    lanes_add_scaled(&inputs[2 * DIGEST], sums->of[NOBODY], SUM_SCALE, DIGEST);
    encode_standing(&ledger->standings[seat], &inputs[3 * DIGEST]);
}

static inline Forecast seat_passes(const Weights *weights, const Ledger *ledger,
                                   const DigestSums *sums, SeatPass passes[MAX_SEATS]) {
    Forecast forecast = {0};
    float widening = 0;
    for (int seat = 0; seat < ledger->seat_count; seat++) {
        const Standing *standing = &ledger->standings[seat];
        SeatPass *pass = &passes[seat];
        gather_inputs(ledger, sums, seat, pass->inputs);
        lanes_layer((const float *)weights->seat_in, weights->seat_in[SEAT_INPUTS], pass->inputs,
                    SEAT_INPUTS, pass->hidden, SEAT_HIDDEN);
        lanes_rectify(pass->hidden, SEAT_HIDDEN);
        lanes_layer((const float *)weights->seat_out, weights->seat_out[SEAT_HIDDEN], pass->hidden,
                    SEAT_HIDDEN, pass->outputs, SEAT_OUTPUTS);
        forecast.points[seat] = standing->banked + standing->extras + standing->farm_shift +
                                handmade_standing(standing) + sums->of[seat][0] +
                                pass->outputs[OUTPUT_POINTS];
        widening += pass->outputs[OUTPUT_SPREAD] / (float)ledger->seat_count;
    }
    forecast.points[ledger->mover] += sums->of[NOBODY][0];
    forecast.spread = handmade_spread(ledger->standings[0].resources.tiles_left) *
                      exponential(clamped(widening, -2, 2));
    return forecast;
}

FAST_PATH static void stake_pass_fast(const Weights *weights, const Stake *stake, StakePass *pass) {
    stake_pass(weights, stake, pass);
}

FAST_PATH static Forecast seat_passes_fast(const Weights *weights, const Ledger *ledger,
                                           const DigestSums *sums, SeatPass passes[MAX_SEATS]) {
    return seat_passes(weights, ledger, sums, passes);
}

void network_stake(const Weights *weights, const Stake *stake, StakePass *pass) {
    (cpu_has_fast_paths() ? stake_pass_fast : stake_pass)(weights, stake, pass);
}

Forecast network_seats(const Weights *weights, const Ledger *ledger, const DigestSums *sums,
                       SeatPass passes[MAX_SEATS]) {
    return (cpu_has_fast_paths() ? seat_passes_fast : seat_passes)(weights, ledger, sums, passes);
}
