// The application's randomness and hashing, from the system and from libmd.
#include "host.h"

#include "system.h"

#include <sha2.h>

void host_random(void *bytes, size_t length) {
    system_random(bytes, length);
}

void host_sha256(const char *bytes, size_t length, Digest *digest) {
    SHA256Data((const uint8_t *)bytes, length, digest->text);
}
