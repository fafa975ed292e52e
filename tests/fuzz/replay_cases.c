// Stands in for libFuzzer in the tests: gives a target each file that is named, once.
#include "fuzz.h"
#include "support.h"

static void run_case(void **state) {
    Text bytes = support_file(*state);
    assert_int_equal(LLVMFuzzerTestOneInput((const uint8_t *)bytes.bytes, bytes.length), 0);
    text_free(&bytes);
}

int main(int argc, char **argv) {
    int failed = argc < 2;
    for (int i = 1; i < argc; i++) {
        const struct CMUnitTest tests[] = {{argv[i], run_case, NULL, NULL, argv[i]}};
        failed |= cmocka_run_group_tests(tests, NULL, NULL);
    }
    return failed;
}
