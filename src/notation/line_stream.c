#include "line_stream.h"

#include <stdio.h>
#include <string.h>

enum { BYTE_ORDER_MARK = 0xFEFF };

static StreamForm form_of(unsigned first, unsigned second) {
    if ((first << 8 | second) == BYTE_ORDER_MARK || (!first && second)) {
        return STREAM_UTF16_BIG;
    }
    bool little = (second << 8 | first) == BYTE_ORDER_MARK || (first && !second);
    return little ? STREAM_UTF16_LITTLE : STREAM_BYTES;
}

static void keep(LineStream *stream, const void *bytes, size_t count) {
    if (stream->length + count <= sizeof stream->line) {
        memcpy(stream->line + stream->length, bytes, count);
        stream->length += count;
    }
}

static void take_unit(LineStream *stream, const unsigned char *unit, size_t size) {
    bool big = stream->form == STREAM_UTF16_BIG;
    unsigned code = size == 1 ? *unit : (unsigned)unit[!big] << 8 | unit[big];
    stream->whole = code == '\r' || (code == '\n' && !stream->after_return);
    stream->after_return = code == '\r';
    if (code == '\r' || code == '\n') {
        return;
    }
    // Each line gets a mark of its own, since each is decoded alone.
    if (size == 2 && stream->length == 0 && code != BYTE_ORDER_MARK) {
        keep(stream, big ? "\xFE\xFF" : "\xFF\xFE", 2);
    }
    keep(stream, unit, size);
}

bool line_stream_add(LineStream *stream, int byte) {
    if (stream->whole) {
        stream->length = 0;
        stream->whole = false;
    }
    if (byte != EOF) {
        stream->unit[stream->unit_length++] = (unsigned char)byte;
    }
    if (stream->form == STREAM_NEW && stream->unit_length == 2) {
        stream->form = form_of(stream->unit[0], stream->unit[1]);
    } else if (stream->form == STREAM_NEW && (byte == EOF || byte == '\n' || byte == '\r')) {
        stream->form = STREAM_BYTES;
    }
    size_t size = stream->form == STREAM_BYTES ? 1 : 2;
    if (stream->unit_length >= size) {
        for (size_t at = 0; at < stream->unit_length; at += size) {
            take_unit(stream, &stream->unit[at], size);
        }
        stream->unit_length = 0;
    }
    stream->whole |= byte == EOF && stream->length > 0;
    return stream->whole;
}
