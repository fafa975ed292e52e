// The whole product of two 64-bit numbers, also where the compiler has no 128-bit type.
#ifndef BASTIDE_WIDE_H
#define BASTIDE_WIDE_H

#include <stdint.h>

typedef struct {
    uint64_t low, high;
} Wide;

// WebAssembly has the type, but multiplies it through a slower library call.
#if defined(__SIZEOF_INT128__) && !defined(__wasm__) && !defined(BASTIDE_PORTABLE)

static inline Wide wide_product(uint64_t a, uint64_t b) {
    __uint128_t product = (__uint128_t)a * b;
    return (Wide){(uint64_t)product, (uint64_t)(product >> 64)};
}

#else

static inline Wide wide_product(uint64_t a, uint64_t b) {
    uint64_t a_low = (uint32_t)a;
    uint64_t b_low = (uint32_t)b;
    uint64_t middle = (a >> 32) * b_low + (a_low * b_low >> 32);
    uint64_t other_middle = a_low * (b >> 32) + (uint32_t)middle;
    return (Wide){a * b, (a >> 32) * (b >> 32) + (middle >> 32) + (other_middle >> 32)};
}

#endif

#endif
