// Cuts a stream into lines as it arrives, without ever waiting for a byte beyond a line's end.
// Lines may end in LF, CRLF or CR, and the stream may be UTF-16.
#ifndef BASTIDE_LINE_STREAM_H
#define BASTIDE_LINE_STREAM_H

#include "text.h"

typedef enum { STREAM_NEW, STREAM_BYTES, STREAM_UTF16_LITTLE, STREAM_UTF16_BIG } StreamForm;

// Start it all zero.
typedef struct {
    // The line, for text_decode. Of one that is too long, only enough is kept to show that.
    char line[2 * (MAX_LINE_BYTES + 4)];
    size_t length;
    StreamForm form;
    unsigned char unit[2]; // The character that is arriving.
    size_t unit_length;
    bool after_return;
    bool whole;
} LineStream;

// Takes a byte, or EOF at the end. True when that makes `line` whole, which the next call undoes.
bool line_stream_add(LineStream *stream, int byte);

#endif
