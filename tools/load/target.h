// The server under load: a child process on loopback, with a temporary data folder. The tool takes
// no address, so it cannot be aimed at anything else.
#ifndef BASTIDE_LOAD_TARGET_H
#define BASTIDE_LOAD_TARGET_H

#include <limits.h>
#include <stdbool.h>
#include <sys/types.h>

typedef struct {
    const char *program;
    char folder[PATH_MAX / 2]; // Made at the first start.
    pid_t process;
    int port;
} Target;

// Returns once it listens.
bool target_start(Target *target);
void target_stop(Target *target);
void target_remove(Target *target);

// The most memory that it has had, in megabytes.
double target_peak_megabytes(const Target *target);

// The processor time that its event loop has had, in milliseconds.
double target_loop_ms(const Target *target);

// Copies the stopped server's games until it has `count`.
bool target_fill(const Target *target, int count);

#endif
