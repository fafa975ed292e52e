// How many new games each client may still make.
#ifndef BASTIDE_QUOTA_H
#define BASTIDE_QUOTA_H

#include "refusal.h"

#include <stdint.h>

// Start it all zero. Clients share its buckets by a hash, so its size is fixed.
typedef struct {
    int64_t full_at[4096]; // When each bucket will be full again, in milliseconds.
} Quota;

// Takes one game from the bucket of a client, which is an address as text.
bool quota_take(Quota *quota, const char *client, int64_t now, Refusal *refusal);

#endif
