// Apart from system.c, since WebAssembly has this call and none of those.
#include "system.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#ifdef __APPLE__
#include <sys/random.h>
#endif

void system_random(void *bytes, size_t length) {
    if (getentropy(bytes, length) != 0) {
        perror("bastide: the system gives no random numbers");
        abort();
    }
}
