// The body of a reply: its tag and its compressed form.
#ifndef BASTIDE_CONTENT_H
#define BASTIDE_CONTENT_H

#include "compressor.h"

typedef struct {
    char text[48];
} ContentTag;

// What can be worked out ahead, on any thread, for bytes that never change.
typedef struct {
    ContentTag tag;
    Text gzipped;
} Prepared;

// Bytes that stay as they are for as long as they are being sent, and so need no copy.
typedef struct {
    bool offered;
    void (*end)(void *context); // Called once, when they are no longer needed. May be NULL.
    void *context;
} Loan;

typedef struct {
    const char *type, *caching;
    const char *bytes;
    size_t length;
    const Prepared *prepared; // May be NULL.
    Loan loan;
} Content;

// False without memory. Free `prepared->gzipped` in the end.
bool content_prepare(const char *bytes, size_t length, Prepared *prepared);

ContentTag content_tag(const Content *content);

// Whether an Accept-Encoding header, which may be NULL, allows gzip.
bool content_takes_gzip(const char *accepted);

// Points the content at its compressed form, unless that is not worth making on the event loop.
// The caller frees `scratch`.
bool content_compress(Content *content, Compressor *compressor, Text *scratch);

#endif
