#include "network.h"

#include "cpu.h"
#include "curves.h"
#include "embedded.h"
#include "handmade.h"

extern const EmbeddedFile builtin_weights[];

bool weights_builtin(Weights *weights) {
    if (builtin_weights[0].length != sizeof *weights) {
        return false;
    }
    memcpy(weights, builtin_weights[0].bytes, sizeof *weights);
    return true;
}

static inline void rectify(float *values, int count) {
    for (int i = 0; i < count; i++) {
        values[i] = values[i] > 0 ? values[i] : 0;
    }
}

// Two running sums, for the even and the odd rows, so that the additions overlap.
static inline void dense(const float *rows, const float *inputs, int input_count, float *outputs,
                         int width) {
    Lanes even[NARROW / LANES];
    Lanes odd[NARROW / LANES];
    for (int j = 0; j < width / LANES; j++) {
        even[j] = *(const Lanes *)&rows[input_count * width + j * LANES];
        odd[j] = (Lanes){0};
    }
    for (int i = 0; i < input_count; i += 2) {
        for (int j = 0; j < width / LANES; j++) {
            even[j] += *(const Lanes *)&rows[i * width + j * LANES] * inputs[i];
            odd[j] += *(const Lanes *)&rows[(i + 1) * width + j * LANES] * inputs[i + 1];
        }
    }
    for (int j = 0; j < width / LANES; j++) {
        *(Lanes *)&outputs[j * LANES] = even[j] + odd[j];
    }
}

static inline void stake_pass(const Weights *weights, const Stake *stake, StakePass *pass) {
    float handmade = handmade_stake(stake);
    encode_stake(stake, handmade, &pass->inputs);
    Lanes sums[WIDE / LANES] = {0};
    for (int i = 0; i < pass->inputs.count; i++) {
        const float *row = weights->stake_in[pass->inputs.indexes[i]];
        for (int j = 0; j < WIDE / LANES; j++) {
            sums[j] += *(const Lanes *)&row[j * LANES] * pass->inputs.values[i];
        }
    }
    memcpy(pass->wide, sums, sizeof sums);
    rectify(pass->wide, WIDE);
    dense((const float *)weights->stake_mid, pass->wide, WIDE, pass->narrow, NARROW);
    rectify(pass->narrow, NARROW);
    dense((const float *)weights->stake_out, pass->narrow, NARROW, pass->digest, DIGEST);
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
        dense((const float *)weights->seat_in, pass->inputs, SEAT_INPUTS, pass->hidden,
              SEAT_HIDDEN);
        rectify(pass->hidden, SEAT_HIDDEN);
        dense((const float *)weights->seat_out, pass->hidden, SEAT_HIDDEN, pass->outputs,
              SEAT_OUTPUTS);
        forecast.points[seat] = standing->banked + handmade_standing(standing) + sums->of[seat][0] +
                                pass->outputs[OUTPUT_POINTS];
        widening += pass->outputs[OUTPUT_SPREAD] / (float)ledger->seat_count;
    }
    forecast.points[ledger->mover] += sums->of[NOBODY][0];
    forecast.spread = handmade_spread(ledger) * exponential(clamped(widening, -2, 2));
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
