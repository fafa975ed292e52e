// A quick generator (SplitMix64) for bots, benchmarks and tests. Real draws use chance.h.
#ifndef BASTIDE_RNG_H
#define BASTIDE_RNG_H

#include <stdint.h>

typedef struct {
    uint64_t state; // Any value will do as a seed.
} Rng;

static inline uint64_t rng_next(Rng *rng) {
    uint64_t z = rng->state += UINT64_C(0x9E3779B97F4A7C15);
    z = (z ^ z >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    z = (z ^ z >> 27) * UINT64_C(0x94D049BB133111EB);
    return z ^ z >> 31;
}

// From 0 to below `bound`.
static inline int rng_below(Rng *rng, int bound) {
    return (int)((rng_next(rng) >> 32) * (uint64_t)bound >> 32);
}

// From 0 to below 1.
static inline float rng_unit(Rng *rng) {
    return (float)(rng_next(rng) >> 40) / (float)(1 << 24);
}

#endif
