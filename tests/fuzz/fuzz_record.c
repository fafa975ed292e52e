// Reads a record, and plays a little further from where it stops.
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Error error = {0};
    Record *record = record_read((const char *)data, size, &error);
    if (!record) {
        fuzz_check_error(&error);
        if (error.line < 1) {
            fuzz_fail("no line is blamed for: %s", error.message);
        }
        return 0;
    }
    Rng rng = fuzz_rng(data, size);
    fuzz_play(record, &rng, 4);
    fuzz_check_record(record);
    record_free(record);
    return 0;
}
