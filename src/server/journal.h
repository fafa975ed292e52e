// The server's log, on standard error.
#ifndef BASTIDE_JOURNAL_H
#define BASTIDE_JOURNAL_H

#include "error.h"

// Writes one line after the time. Anything but printable ASCII becomes `?`, so that no client can
// forge a line. A log that nobody reads loses lines rather than stop the games.
PRINTF_LIKE(1) void journal(const char *format, ...);

#endif
