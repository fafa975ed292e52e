#include "content.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <zlib.h>

enum {
    LEAST_GZIPPED_BYTES = 1024,
    MOST_GZIPPED_BYTES = 384 << 10, // On the event loop. More would hold it for too long.
};

static ContentTag tag_of(const char *bytes, size_t length) {
    ContentTag tag;
    snprintf(tag.text, sizeof tag.text, "W/\"%lx-%zx\"", crc32_z(0, (const Bytef *)bytes, length),
             length);
    return tag;
}

bool content_prepare(const char *bytes, size_t length, Prepared *prepared) {
    prepared->tag = tag_of(bytes, length);
    return gzip_thoroughly(bytes, length, &prepared->gzipped);
}

ContentTag content_tag(const Content *content) {
    return content->prepared ? content->prepared->tag : tag_of(content->bytes, content->length);
}

// Whether the item of an Accept-Encoding header that starts here has a weight above zero.
static bool has_weight(const char *item) {
    size_t name_end = strcspn(item, ",;");
    if (item[name_end] != ';') {
        return true;
    }
    const char *weight = item + name_end + 1 + strspn(item + name_end + 1, " \t");
    return strncasecmp(weight, "q=", 2) != 0 || strtod(weight + 2, NULL) > 0;
}

static bool names(const char *item, const char *coding) {
    size_t length = strcspn(item, ",; \t");
    return length == strlen(coding) && strncasecmp(item, coding, length) == 0;
}

// RFC 9110, 12.5.3.
bool content_takes_gzip(const char *accepted) {
    bool takes_any = false;
    for (const char *item = accepted ? accepted : ""; *item; item += strcspn(item, ",")) {
        item += strspn(item, ", \t");
        if (names(item, "gzip") || names(item, "x-gzip")) {
            return has_weight(item);
        }
        takes_any |= names(item, "*") && has_weight(item);
    }
    return takes_any;
}

bool content_compress(Content *content, Compressor *compressor, Text *scratch) {
    if (content->length < LEAST_GZIPPED_BYTES) {
        return false;
    }
    const Text *gzipped = content->prepared ? &content->prepared->gzipped : scratch;
    if (!content->prepared &&
        (content->length > MOST_GZIPPED_BYTES ||
         !compressor_gzip(compressor, content->bytes, content->length, scratch))) {
        return false;
    }
    content->loan.offered &= gzipped != scratch;
    content->bytes = gzipped->bytes;
    content->length = gzipped->length;
    return true;
}
