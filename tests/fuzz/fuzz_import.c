// Imports another program's game, which must then be a sound record.
#include "fuzz.h"
#include "import.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Text notes = {0};
    Error error = {0};
    Record *record = import_game((const char *)data, size, &notes, &error);
    if (record) {
        fuzz_check_record(record);
    } else {
        fuzz_check_error(&error);
    }
    record_free(record);
    text_free(&notes);
    return 0;
}
