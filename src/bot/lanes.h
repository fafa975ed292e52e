// The vector arithmetic of the networks. Sums run in the same order whatever the processor makes
// of them, so every processor gets the same results.
#ifndef BASTIDE_LANES_H
#define BASTIDE_LANES_H

#include "cpu.h"

typedef float Lanes __attribute__((vector_size(32), aligned(4), may_alias));
enum { LANES = 8 };

// How many running sums stay in registers. WebAssembly's are half as wide as AVX2's.
#ifdef __wasm__
enum { KEPT_SUMS = 32 };
#else
enum { KEPT_SUMS = 96 };
#endif

// sum += scale * row
static inline void lanes_add_scaled(float *sum, const float *row, float scale, int width) {
    for (int i = 0; i < width; i += LANES) {
        *(Lanes *)&sum[i] += *(const Lanes *)&row[i] * scale;
    }
}

static inline float lanes_dot(const float *a, const float *b, int width) {
    Lanes sum = {0};
    for (int i = 0; i < width; i += LANES) {
        sum += *(const Lanes *)&a[i] * *(const Lanes *)&b[i];
    }
    return ((sum[0] + sum[4]) + (sum[2] + sum[6])) + ((sum[1] + sum[5]) + (sum[3] + sum[7]));
}

static inline void lanes_rectify(float *values, int count) {
    for (int i = 0; i < count; i++) {
        values[i] = values[i] > 0 ? values[i] : 0;
    }
}

// Whether lanes_layer can work out a layer of this size.
#define LANES_FIT(input_count, width)                                                              \
    ((input_count) % 2 == 0 && (width) % LANES == 0 &&                                             \
     ((width) < KEPT_SUMS / 2 || (width) % (KEPT_SUMS / 2) == 0))

// One layer, with a row for each input, worked out in strips that fit the registers. `bias` may be
// NULL. There are two running sums, for the even and the odd rows, so that the additions overlap.
ALWAYS_INLINE void lanes_layer(const float *rows, const float *bias, const float *inputs,
                               int input_count, float *outputs, int width) {
    int strip = width < KEPT_SUMS / 2 ? width : KEPT_SUMS / 2;
    for (int first = 0; first < width; first += strip) {
        Lanes even[KEPT_SUMS / 2 / LANES];
        Lanes odd[KEPT_SUMS / 2 / LANES];
        for (int j = 0; j < strip / LANES; j++) {
            even[j] = bias ? *(const Lanes *)&bias[first + j * LANES] : (Lanes){0};
            odd[j] = (Lanes){0};
        }
        for (int i = 0; i < input_count; i += 2) {
            const float *row = &rows[i * width + first];
            for (int j = 0; j < strip / LANES; j++) {
                even[j] += *(const Lanes *)&row[j * LANES] * inputs[i];
                odd[j] += *(const Lanes *)&row[width + j * LANES] * inputs[i + 1];
            }
        }
        for (int j = 0; j < strip / LANES; j++) {
            *(Lanes *)&outputs[first + j * LANES] = even[j] + odd[j];
        }
    }
}

#endif
