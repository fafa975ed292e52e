// Fast paths chosen at run time. A hot function is compiled twice from one source: plainly, and
// inside a FAST_PATH wrapper that inlines all that it calls. Both give the same results.
#ifndef BASTIDE_CPU_H
#define BASTIDE_CPU_H

#include <stdbool.h>
#include <stdint.h>

// For work that is seldom done, so that a fast path does not carry it inline.
#define OUT_OF_LINE __attribute__((noinline))

// For a function whose loops must get their sizes as constants.
#define ALWAYS_INLINE static inline __attribute__((always_inline))

// A condition that is seldom true, so that the compiler lays out the other path first.
#define SELDOM(condition) __builtin_expect(!!(condition), 0)

#if defined(__x86_64__) && !defined(BASTIDE_PORTABLE)

#define FAST_PATH __attribute__((target("avx2,bmi,bmi2,popcnt"), flatten, noinline))

static inline bool cpu_has_fast_paths(void) {
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2");
}

// Only for code that runs on a fast path.
static inline uint64_t cpu_deposit_bits(uint64_t bits, uint64_t places) {
    __asm__("pdep %1, %0, %0" : "+r"(bits) : "r"(places));
    return bits;
}

#define CPU_DEPOSITS_BITS

#else

#define FAST_PATH

static inline bool cpu_has_fast_paths(void) {
    return false;
}

#endif

#endif
