// Quick 64-bit hashes, for tables of positions.
#ifndef BASTIDE_HASH_H
#define BASTIDE_HASH_H

#include "rng.h"

#include <stddef.h>

static inline uint64_t hash_with(uint64_t hash, uint64_t word) {
    Rng mixer = {hash * UINT64_C(0xD6E8FEB86659FD93) + word};
    return rng_next(&mixer);
}

static inline uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t length) {
    for (size_t done = 0; done < length; done += sizeof(uint64_t)) {
        uint64_t word = 0;
        __builtin_memcpy(&word, (const char *)bytes + done,
                         length - done < sizeof word ? length - done : sizeof word);
        hash = hash_with(hash, word);
    }
    return hash;
}

#endif
