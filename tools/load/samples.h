// Games to load a server with.
#ifndef BASTIDE_LOAD_SAMPLES_H
#define BASTIDE_LOAD_SAMPLES_H

#include "rng.h"
#include "text.h"

// A base game after this many random turns, or at its end.
void sample_record(Text *out, Rng *rng, int turns);

// A game with own sets of 110 kB each.
void sample_long_record(Text *out, int sets);

// The body of a request for a game of two people that goes on from a record.
void sample_new_game(Text *out, const Text *record);

#endif
