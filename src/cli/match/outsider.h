// Another program that speaks the engine protocol, as a child process. The caller ignores SIGPIPE.
#ifndef BASTIDE_OUTSIDER_H
#define BASTIDE_OUTSIDER_H

#include "text.h"

#include <stdatomic.h>
#include <sys/types.h>

// Set the first three fields and leave the rest zero. The first exchange starts the program.
typedef struct {
    const char *command; // For the shell.
    int timeout_ms;      // For each exchange.
    const atomic_bool *cancel;
    pid_t pid; // Also its process group. 0 while it is not running.
    int input, output;
    size_t buffered;
    char buffer[MAX_LINE_BYTES + 1]; // Output that is not yet a whole line.
    char answer[MAX_LINE_BYTES + 1]; // The last exchange's last line before an `ok`.
} Outsider;

typedef enum {
    EXCHANGE_DONE,
    EXCHANGE_FAULT,  // It crashed, refused a command or broke the protocol.
    EXCHANGE_SILENT, // It took longer than `timeout_ms`.
    EXCHANGE_ABORTED // Cancelled, or this machine failed: not the program's fault.
} Exchange;

// Sends commands, each ending in \n, and waits for every reply. `error` completes a sentence
// about the program. After anything but EXCHANGE_DONE it is out of step, and must be stopped.
Exchange outsider_exchange(Outsider *outsider, const char *commands, Error *error);

// Ends the program and everything that it started.
void outsider_stop(Outsider *outsider);

#endif
