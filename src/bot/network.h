// The learned evaluation. One small network turns each stake into a few numbers. These are added
// up by holder, and a second network turns the sums into each seat's correction to the hand-made
// value, and into how uncertain the game still is. tools/train makes the weights.
#ifndef BASTIDE_NETWORK_H
#define BASTIDE_NETWORK_H

#include "stake.h"

#include <string.h>

enum {
    STAKE_SORTS =
        7, // Free or held roads, cities and fields, and cloisters: each has its own inputs.
    SORT_INPUTS = 118,
    STAKE_INPUTS = STAKE_SORTS * SORT_INPUTS,
    WIDE = 96,
    NARROW = 32,
    DIGEST = 16, // The first number is in points, and goes straight into the seat's value.
    STANDING_INPUTS = 24,
    SEAT_INPUTS = 3 * DIGEST + STANDING_INPUTS, // Own, rivals' and free stakes, and the standing.
    SEAT_HIDDEN = 32,
    SEAT_OUTPUTS = 8, // Only the two below are used; the rest fill the vector.
    OUTPUT_POINTS = 0,
    OUTPUT_SPREAD = 1,
};

// Each layer's last row is its bias. data/bot/weights.bin is this, in little-endian floats.
typedef struct {
    float stake_in[STAKE_INPUTS][WIDE];
    float stake_mid[WIDE + 1][NARROW];
    float stake_out[NARROW + 1][DIGEST];
    float seat_in[SEAT_INPUTS + 1][SEAT_HIDDEN];
    float seat_out[SEAT_HIDDEN + 1][SEAT_OUTPUTS];
} Weights;

// The inputs of a stake that are not zero.
typedef struct {
    int count;
    int indexes[SORT_INPUTS + 1];
    float values[SORT_INPUTS + 1];
} StakeInputs;

// Every layer of one pass, which the trainer goes back through.
typedef struct {
    StakeInputs inputs;
    float wide[WIDE];
    float narrow[NARROW];
    float digest[DIGEST];
} StakePass;

typedef struct {
    float inputs[SEAT_INPUTS];
    float hidden[SEAT_HIDDEN];
    float outputs[SEAT_OUTPUTS];
} SeatPass;

// What a position comes to.
typedef struct {
    float points[MAX_SEATS]; // Only their differences mean anything.
    float spread;            // See handmade_spread.
} Forecast;

typedef struct {
    float of[NOBODY + 1][DIGEST];
} DigestSums;

// How much the sums are shrunk to be the second network's inputs.
#define SUM_SCALE 0.1F

static inline float sum_scale(const Ledger *ledger, int holder, int seat) {
    return holder == seat ? SUM_SCALE : SUM_SCALE / (float)(ledger->seat_count - 1);
}

// Copies out the compiled-in weights. False if they are not of this shape.
bool weights_builtin(Weights *weights);

void encode_stake(const Stake *stake, float handmade, StakeInputs *inputs);
void encode_standing(const Standing *standing, float inputs[STANDING_INPUTS]);

void network_stake(const Weights *weights, const Stake *stake, StakePass *pass);
Forecast network_seats(const Weights *weights, const Ledger *ledger, const DigestSums *sums,
                       SeatPass passes[MAX_SEATS]);

// Eight floats. Sums run in the same order whatever the processor makes of them.
typedef float Lanes __attribute__((vector_size(32), aligned(4), may_alias));
enum { LANES = 8 };

// sum += scale * row
static inline void lanes_add_scaled(float *sum, const float *row, float scale, int width) {
    for (int i = 0; i < width; i += LANES) {
        *(Lanes *)&sum[i] += *(const Lanes *)&row[i] * scale;
    }
}

#endif
