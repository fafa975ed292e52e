// Gzip for replies that are made on the event loop. After a move, every screen gets a view that
// ends with the same landscape and log, which are nine tenths of it. That end is compressed once.
#ifndef BASTIDE_COMPRESSOR_H
#define BASTIDE_COMPRESSOR_H

#include "text.h"

typedef struct Compressor Compressor;

Compressor *compressor_new(void);
void compressor_free(Compressor *compressor);

// Appends a terminated text as gzip. False without memory.
bool compressor_gzip(Compressor *compressor, const char *bytes, size_t length, Text *out);

// The same, smaller and slower, on any thread.
bool gzip_thoroughly(const char *bytes, size_t length, Text *out);

#endif
