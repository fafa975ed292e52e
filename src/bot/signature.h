// A fixed piece of the bot's work. Its node count changes with nearly any change to the search or
// the evaluation, and with nothing else, so a test pins it.
#ifndef BASTIDE_SIGNATURE_H
#define BASTIDE_SIGNATURE_H

#include <stdint.h>

// The positions judged, or 0 without memory.
uint64_t search_signature(void);

#endif
