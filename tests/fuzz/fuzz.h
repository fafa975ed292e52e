// What the fuzz targets share: the checks that go beyond "it did not crash".
#ifndef BASTIDE_FUZZ_H
#define BASTIDE_FUZZ_H

#include "record.h"
#include "rng.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

// Says what went wrong and aborts, which libFuzzer takes as a finding.
PRINTF_LIKE(1) _Noreturn void fuzz_fail(const char *format, ...);

// A generator that depends on the input alone, so that a case repeats.
Rng fuzz_rng(const uint8_t *data, size_t size);

// A refusal is one line of UTF-8 that says something.
void fuzz_check_error(const Error *error);

// What is written for any viewer can be read, and is then written the same.
void fuzz_check_record(const Record *record);

// Plays up to `count` random moves, each of which the referee must allow.
void fuzz_play(Record *record, Rng *rng, int count);

#endif
