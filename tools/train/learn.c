// Backpropagation through network.c, and Adam.
#include "train.h"

#include "cpu.h"
#include "curves.h"

#include <math.h>

enum { WEIGHT_COUNT = sizeof(Weights) / sizeof(float) };

// The winning chance's log loss against the squared error in points.
#define SPREAD_LOSS_WEIGHT 4.0F
// A rare swing should not count for more than this many points.
#define GREATEST_ERROR 15.0F
// Only the seats' differences decide moves. But with no weight at all on the error that they share,
// their points drift into the millions together, and the network plays worse the longer it learns.
#define SHARED_ERROR_WEIGHT 0.03F

static void randomise(float *weights, int count, float reach, Rng *rng) {
    for (int i = 0; i < count; i++) {
        weights[i] = (2 * rng_unit(rng) - 1) * reach;
    }
}

void learner_start(Learner *learner, Rng *rng) {
    Weights *weights = &learner->weights;
    memset(learner, 0, sizeof *learner);
    learner->momentum_decay = learner->variance_decay = 1;
    randomise((float *)weights->stake_in, STAKE_INPUTS * WIDE, 0.25F, rng);
    randomise((float *)weights->stake_mid, WIDE * NARROW, 0.25F, rng);
    randomise((float *)weights->seat_in, SEAT_INPUTS * SEAT_HIDDEN, 0.25F, rng);
    for (int i = 0; i < NARROW; i++) {
        randomise(&weights->stake_out[i][1], DIGEST - 1, 0.3F, rng);
    }
}

static inline float dot(const float *a, const float *b, int width) {
    Lanes sum = {0};
    for (int i = 0; i < width; i += LANES) {
        sum += *(const Lanes *)&a[i] * *(const Lanes *)&b[i];
    }
    return ((sum[0] + sum[4]) + (sum[2] + sum[6])) + ((sum[1] + sum[5]) + (sum[3] + sum[7]));
}

// Goes back through a layer. An input of zero gets no slope, which is right after a rectifier.
static inline void dense_back(const float *rows, float *gradient, const float *inputs, int count,
                              const float *slopes, int width, float *input_slopes) {
    int active[WIDE + SEAT_INPUTS];
    int active_count = 0;
    for (int i = 0; i < count; i++) {
        input_slopes[i] = 0;
        active[active_count] = i;
        active_count += inputs[i] != 0;
    }
    for (int j = 0; j < active_count; j++) {
        int i = active[j];
        lanes_add_scaled(&gradient[i * width], slopes, inputs[i], width);
        input_slopes[i] = dot(&rows[i * width], slopes, width);
    }
    lanes_add_scaled(&gradient[count * width], slopes, 1, width);
}

static inline void stake_back(Learner *learner, const StakePass *pass, const float *slopes) {
    const Weights *weights = &learner->weights;
    Weights *gradient = &learner->gradient;
    float narrow[NARROW];
    float wide[WIDE];
    dense_back((const float *)weights->stake_out, (float *)gradient->stake_out, pass->narrow,
               NARROW, slopes, DIGEST, narrow);
    dense_back((const float *)weights->stake_mid, (float *)gradient->stake_mid, pass->wide, WIDE,
               narrow, NARROW, wide);
    for (int i = 0; i < pass->inputs.count; i++) {
        lanes_add_scaled(gradient->stake_in[pass->inputs.indexes[i]], wide, pass->inputs.values[i],
                         WIDE);
    }
}

static inline void seat_back(Learner *learner, const SeatPass *pass, int seat,
                             const float slopes[SEAT_OUTPUTS], DigestSums *sum_slopes) {
    const Weights *weights = &learner->weights;
    Weights *gradient = &learner->gradient;
    const Ledger *ledger = &learner->ledger;
    float hidden[SEAT_HIDDEN];
    float inputs[SEAT_INPUTS];
    dense_back((const float *)weights->seat_out, (float *)gradient->seat_out, pass->hidden,
               SEAT_HIDDEN, slopes, SEAT_OUTPUTS, hidden);
    dense_back((const float *)weights->seat_in, (float *)gradient->seat_in, pass->inputs,
               SEAT_INPUTS, hidden, SEAT_HIDDEN, inputs);
    for (int holder = 0; holder < ledger->seat_count; holder++) {
        lanes_add_scaled(sum_slopes->of[holder], &inputs[holder == seat ? 0 : DIGEST],
                         sum_scale(ledger, holder, seat), DIGEST);
    }
    lanes_add_scaled(sum_slopes->of[NOBODY], &inputs[2 * DIGEST], SUM_SCALE, DIGEST);
    sum_slopes->of[seat][0] += slopes[OUTPUT_POINTS];
    sum_slopes->of[NOBODY][0] += seat == ledger->mover ? slopes[OUTPUT_POINTS] : 0;
}

static inline Forecast forward(Learner *learner, const Lesson *lesson, SeatPass passes[MAX_SEATS]) {
    Ledger *ledger = &learner->ledger;
    ledger->seat_count = lesson->seat_count;
    ledger->mover = lesson->mover;
    memcpy(ledger->standings, lesson->standings, sizeof ledger->standings);
    DigestSums sums = {0};
    for (int i = 0; i < lesson->stake_count; i++) {
        network_stake(&learner->weights, &lesson->stakes[i].stake, &learner->passes[i]);
        lanes_add_scaled(sums.of[lesson->stakes[i].holder], learner->passes[i].digest, 1, DIGEST);
    }
    return network_seats(&learner->weights, ledger, &sums, passes);
}

static inline void study(Learner *learner, const Lesson *lesson) {
    SeatPass passes[MAX_SEATS];
    Forecast forecast = forward(learner, lesson, passes);
    Value value = forecast_value(&forecast, lesson->seat_count, 0);
    float seats = (float)lesson->seat_count;
    float mean_error = 0;
    float spread_slope = 0;
    for (int seat = 0; seat < lesson->seat_count; seat++) {
        mean_error += (forecast.points[seat] - lesson->points[seat]) / seats;
        spread_slope +=
            (lesson->wins[seat] - value.wins[seat]) * forecast.points[seat] / forecast.spread;
    }
    DigestSums sum_slopes = {0};
    for (int seat = 0; seat < lesson->seat_count; seat++) {
        float error = forecast.points[seat] - lesson->points[seat] - mean_error;
        float slopes[SEAT_OUTPUTS] = {
            [OUTPUT_POINTS] =
                clamped(error, -GREATEST_ERROR, GREATEST_ERROR) + SHARED_ERROR_WEIGHT * mean_error,
            [OUTPUT_SPREAD] = SPREAD_LOSS_WEIGHT * clamped(spread_slope, -8, 8) / seats};
        seat_back(learner, &passes[seat], seat, slopes, &sum_slopes);
        learner->squared_error += error * error / seats;
    }
    for (int i = 0; i < lesson->stake_count; i++) {
        stake_back(learner, &learner->passes[i], sum_slopes.of[lesson->stakes[i].holder]);
    }
    learner->studied++;
}

static inline void step(Learner *learner, float rate) {
    const float momentum_rate = 0.9F;
    const float variance_rate = 0.998F;
    const float shrinkage = 0.02F;
    const float tiny = 1e-12F; // Keeps unused weights' averages out of the slow subnormal range.
    float *restrict weights = (float *)&learner->weights;
    float *restrict gradient = (float *)&learner->gradient;
    float *restrict momentum = (float *)&learner->momentum;
    float *restrict variance = (float *)&learner->variance;
    learner->momentum_decay *= momentum_rate;
    learner->variance_decay *= variance_rate;
    float stride = rate * sqrtf(1 - learner->variance_decay) / (1 - learner->momentum_decay);
    for (int i = 0; i < WEIGHT_COUNT; i++) {
        float slope = gradient[i] + tiny;
        momentum[i] += (1 - momentum_rate) * (slope - momentum[i]);
        variance[i] += (1 - variance_rate) * (slope * slope - variance[i]);
        weights[i] -=
            stride * momentum[i] / (sqrtf(variance[i]) + 0.02F) + rate * shrinkage * weights[i];
        gradient[i] = 0;
    }
}

FAST_PATH static void study_fast(Learner *learner, const Lesson *lesson) {
    study(learner, lesson);
}

FAST_PATH static void step_fast(Learner *learner, float rate) {
    step(learner, rate);
}

void learner_study(Learner *learner, const Lesson *lesson) {
    (cpu_has_fast_paths() ? study_fast : study)(learner, lesson);
}

void learner_step(Learner *learner, float rate) {
    (cpu_has_fast_paths() ? step_fast : step)(learner, rate);
}
