// Files as people really save them, turned into UTF-8. iconv is not used: its converters are
// loaded at run time and missing on small systems, and it cannot guess an encoding anyway.
#include "text.h"

#include <stdint.h>
#include <string.h>

enum { REPLACEMENT_CHARACTER = 0xFFFD, END_OF_FILE_MARK = 0x1A };

int text_character_length(const char *bytes, size_t length) {
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char *at = (const unsigned char *)bytes;
    if (*at < 0x80) {
        return 1;
    }
    size_t size = *at < 0xC0 ? 0 : *at < 0xE0 ? 2 : *at < 0xF0 ? 3 : *at < 0xF8 ? 4 : 0;
    if (size == 0 || size > length) {
        return 0;
    }
    uint32_t code = *at & (0x7FU >> size);
    for (size_t i = 1; i < size; i++) {
        if ((at[i] & 0xC0) != 0x80) {
            return 0;
        }
        code = code << 6 | (at[i] & 0x3FU);
    }
    return code >= least[size] && code <= 0x10FFFF && (code & ~0x7FFU) != 0xD800 ? (int)size : 0;
}

static void add_character(Text *text, uint32_t code) {
    static const unsigned char leads[] = {0, 0, 0xC0, 0xE0, 0xF0};
    size_t size = code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
    unsigned char bytes[4];
    for (size_t i = size - 1; i > 0; i--, code >>= 6) {
        bytes[i] = (unsigned char)(0x80 | (code & 0x3F));
    }
    bytes[0] = (unsigned char)(leads[size] | code);
    text_add_bytes(text, (const char *)bytes, size);
}

static void add_windows_1252(Text *text, const char *bytes, size_t length) {
    static const uint16_t from_0x80[32] = {
        0x20AC, 0xFFFD, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
        0x2039, 0x0152, 0xFFFD, 0x017D, 0xFFFD, 0xFFFD, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
        0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0xFFFD, 0x017E, 0x0178};
    for (size_t i = 0; i < length; i++) {
        unsigned char byte = (unsigned char)bytes[i];
        add_character(text, (byte & 0xE0) == 0x80 ? from_0x80[byte - 0x80] : byte);
    }
}

static bool is_utf8(const char *bytes, size_t length) {
    for (size_t at = 0; at < length;) {
        int size = text_character_length(bytes + at, length - at);
        if (size == 0) {
            return false;
        }
        at += (size_t)size;
    }
    return true;
}

// Each line is judged alone, since a file that two programs have edited may mix encodings.
static bool add_lines(Text *text, const char *bytes, size_t length, Error *error) {
    size_t at = length >= 3 && memcmp(bytes, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    length -= length > at && bytes[length - 1] == END_OF_FILE_MARK;
    text_add(text, "");
    for (int line = 1; at < length; line++) {
        size_t end = at;
        while (end < length && bytes[end] != '\n' && bytes[end] != '\r' && bytes[end] != '\0') {
            end++;
        }
        if (end < length && bytes[end] == '\0') {
            error_set(error, "this is not a text file: it holds a zero byte");
            return error_at(error, line);
        }
        (is_utf8(bytes + at, end - at) ? text_add_bytes : add_windows_1252)(text, bytes + at,
                                                                            end - at);
        text_add(text, end < length ? "\n" : "");
        at = end + (end + 1 < length && bytes[end] == '\r' && bytes[end + 1] == '\n' ? 2 : 1);
    }
    return !text->failed || FAIL_NO_MEMORY(error);
}

// The offset of each UTF-16 unit's high byte, or -1 for another encoding. Without a byte-order
// mark, the high bytes of Latin letters give it away.
static int utf16_high_byte(const unsigned char *bytes, size_t length) {
    if (length >= 2 && (bytes[0] ^ bytes[1]) == 1 && bytes[0] >= 0xFE) {
        return bytes[0] == 0xFF;
    }
    size_t zeros[2] = {0, 0};
    for (size_t i = 0; i < length; i++) {
        zeros[i % 2] += bytes[i] == 0;
    }
    int high = zeros[1] > zeros[0];
    return length % 2 == 0 && zeros[high] > length / 4 && zeros[!high] <= length / 16 ? high : -1;
}

static void add_utf16(Text *text, const unsigned char *bytes, size_t length, size_t high) {
    uint32_t lead = 0;
    for (size_t at = 0; at + 1 < length; at += 2) {
        uint32_t unit = (uint32_t)bytes[at + high] << 8 | bytes[at + 1 - high];
        bool trails = (unit & 0xFC00) == 0xDC00;
        if (trails != (lead != 0)) {
            add_character(text, REPLACEMENT_CHARACTER);
        } else if (trails) {
            add_character(text, 0x10000 + ((lead & 0x3FF) << 10 | (unit & 0x3FF)));
        }
        lead = (unit & 0xFC00) == 0xD800 ? unit : 0;
        if (!lead && !trails) {
            add_character(text, unit);
        }
    }
}

bool text_decode(Text *text, const char *bytes, size_t length, Error *error) {
    if (length > MAX_FILE_BYTES) {
        return FAIL(error, "the file is larger than the limit of %d MiB", MAX_FILE_BYTES >> 20);
    }
    int high = utf16_high_byte((const unsigned char *)bytes, length);
    if (high < 0) {
        return add_lines(text, bytes, length, error);
    }
    Text utf8 = {0};
    add_utf16(&utf8, (const unsigned char *)bytes, length, (size_t)high);
    bool decoded = utf8.failed ? FAIL_NO_MEMORY(error)
                               : add_lines(text, text_string(&utf8), utf8.length, error);
    text_free(&utf8);
    return decoded;
}
