// The limits on a request that hold on every host. docs/hosting.md states them.
#ifndef BASTIDE_TABLE_LIMITS_H
#define BASTIDE_TABLE_LIMITS_H

enum {
    MAX_JSON_BYTES = 256 << 10, // Any body but an imported file.
    MAX_SUMMARIES = 200,
    MAX_NAME_CHARACTERS = 40,
    MAX_CLOCK_SECONDS = 90 * 24 * 3600,
};

#endif
