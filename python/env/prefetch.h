// A large batch does not fit in the processor's caches, so each game would wait for its memory.
#ifndef BASTIDE_PREFETCH_H
#define BASTIDE_PREFETCH_H

#include "batch.h"

// Asks for what the games after `index` will need, while that one is stepped. It reads only those
// before `end`, since other threads step the rest.
void prefetch_after(const Batch *batch, int index, int end);

#endif
