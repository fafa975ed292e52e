// Bytes into lines of UTF-8, from a whole file and from a stream.
#include "line_stream.h"
#include "refusals.h"

#include <stdio.h>

typedef struct {
    const char *bytes;
    size_t length;
    const char *text;
} Sample;

#define SAMPLE(bytes, text)                                                                        \
    { bytes, sizeof(bytes) - 1, text }

static const Sample samples[] = {
    SAMPLE("a\r\nb\rc\n\nd\n", "a\nb\nc\n\nd\n"),
    SAMPLE("\r\n\ra\n", "\n\na\n"),
    SAMPLE("\xEF\xBB\xBFZ\n", "Z\n"),
    SAMPLE("Zo\xEB \x96 \x80\nZo\xC3\xAB\n", "Zo\u00EB \u2013 \u20AC\nZo\u00EB\n"),
    SAMPLE("\xFF\xFEZ\0\r\0\n\0\x0A\x4E\n\0", "Z\n\u4E0A\n"), // A character with LF's byte in it.
    SAMPLE("\xFE\xFF\0Z\xD8\x3C\xDF\xF0\0\n", "Z\U0001F3F0\n"),
    SAMPLE("g\0o\0\n\0", "go\n"),
    SAMPLE("\0g\0o\0\r", "go\n"),
    SAMPLE("\xFF\xFE\x3C\xD8Z\0\n\0", "\uFFFDZ\n"),   // Half a surrogate pair.
    SAMPLE("\xED\xA0\x80\n", "\u00ED\u00A0\u20AC\n"), // Not UTF-8, though it has its shape.
};

static void files(void **state) {
    (void)state;
    for (int i = 0; i < COUNT_OF(samples); i++) {
        Text text = {0};
        assert_true(text_decode(&text, samples[i].bytes, samples[i].length, NULL));
        assert_string_equal(text.bytes, samples[i].text);
        text_free(&text);
    }
}

static void add_byte(LineStream *stream, int byte, Text *lines) {
    if (line_stream_add(stream, byte)) {
        assert_true(text_decode(lines, stream->line, stream->length, NULL));
        text_add(lines, "\n");
    }
}

static void streams_give_each_line_as_soon_as_it_ends(void **state) {
    (void)state;
    for (int i = 0; i < COUNT_OF(samples); i++) {
        LineStream stream = {0};
        Text lines = {0};
        for (size_t at = 0; at < samples[i].length; at++) {
            add_byte(&stream, (unsigned char)samples[i].bytes[at], &lines);
        }
        assert_string_equal(lines.bytes, samples[i].text);
        assert_false(line_stream_add(&stream, EOF));
        text_free(&lines);
    }
}

static void a_streams_last_line_needs_no_end(void **state) {
    (void)state;
    LineStream stream = {0};
    Text lines = {0};
    add_byte(&stream, 'a', &lines);
    add_byte(&stream, EOF, &lines);
    assert_string_equal(lines.bytes, "a\n");
    text_free(&lines);
}

static void binary_data_is_refused(void **state) {
    (void)state;
    static const char bytes[] = "bastide 1\nplayers 2\nPK\3\4\0 and so on";
    Text text = {0};
    Error error;
    bool read = text_decode(&text, bytes, sizeof bytes - 1, &error);
    expect_blame((Refused){bytes, 3, "not a text file"}, read, &error);
    text_free(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(files),
        cmocka_unit_test(streams_give_each_line_as_soon_as_it_ends),
        cmocka_unit_test(a_streams_last_line_needs_no_end),
        cmocka_unit_test(binary_data_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
