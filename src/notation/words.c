#include "words.h"

#include "library.h"

#include <stdint.h>
#include <string.h>

// The character at `text` if it takes three bytes, else 0.
static unsigned three_byte_character(const char *text) {
    const unsigned char *at = (const unsigned char *)text;
    return (at[0] & 0xF0) == 0xE0 && at[1] && at[2]
               ? (at[0] & 0xFU) << 12 | (at[1] & 0x3FU) << 6 | (at[2] & 0x3FU)
               : 0;
}

int words_space_length(const char *text) {
    if (*text == ' ' || (*text >= '\t' && *text <= '\r')) {
        return 1;
    }
    if (text[0] == '\xC2' && text[1] == '\xA0') {
        return 2;
    }
    unsigned code = three_byte_character(text);
    bool space = (code >= 0x2000 && code <= 0x200B) || code == 0x202F || code == 0x205F ||
                 code == 0x3000 || code == 0xFEFF;
    return space ? 3 : 0;
}

const char *words_skip_spaces(const char *text) {
    for (int length = 1; length; text += length) {
        length = words_space_length(text);
    }
    return text;
}

static bool is_typographic_dash(const char *text) {
    unsigned code = three_byte_character(text);
    return (code >= 0x2010 && code <= 0x2014) || code == 0x2212;
}

// Copies one word, and returns where the line goes on.
static const char *copy_word(const char *at, char **out, const char *solo, const char *glue) {
    if (strchr(solo, *at)) {
        *(*out)++ = *at++;
        return at;
    }
    for (bool glued = false;;) {
        const char *next = words_skip_spaces(at);
        if (!*next || *next == '#' || strchr(solo, *next) ||
            (next != at && !glued && !strchr(glue, *next))) {
            return at;
        }
        bool dash = is_typographic_dash(next);
        glued = strchr(glue, *next) != NULL;
        *(*out)++ = (char)(dash ? '-' : *next);
        at = next + (dash ? 3 : 1);
    }
}

bool words_check_length(const char *line, Error *error) {
    return strnlen(line, MAX_LINE_BYTES + 1) <= MAX_LINE_BYTES ||
           FAIL(error, "the line is longer than the limit of %d bytes", MAX_LINE_BYTES);
}

bool words_split(Words *words, const char *line, const char *solo, const char *glue, Error *error) {
    words->count = 0;
    for (int i = 0; i < WORDS_AHEAD; i++) {
        words->word[i] = "";
    }
    if (!words_check_length(line, error)) {
        return false;
    }
    char *out = words->buffer;
    for (const char *at = words_skip_spaces(line); *at && *at != '#'; at = words_skip_spaces(at)) {
        if (words->count == MAX_WORDS) {
            return FAIL(error, "the line has more than the limit of %d words", MAX_WORDS);
        }
        words->word[words->count++] = out;
        words->word[words->count + WORDS_AHEAD - 1] = "";
        at = copy_word(at, &out, solo, glue);
        *out++ = '\0';
    }
    return true;
}

const char *words_after(const char *line, const char *keyword) {
    char first[NAME_SIZE];
    const char *at = words_skip_spaces(line);
    size_t length = 0;
    while (at[length] && at[length] != '#' && !words_space_length(at + length)) {
        if (length + 1 == sizeof first) {
            return NULL;
        }
        first[length] = at[length];
        length++;
    }
    first[length] = '\0';
    return word_is(first, keyword) ? at + length : NULL;
}

bool word_is(const char *word, const char *keyword) {
    return name_compare(word, keyword) == 0;
}

int words_find(const char *word, const char *const *keywords, int count) {
    for (int i = 0; i < count; i++) {
        if (word_is(word, keywords[i])) {
            return i;
        }
    }
    return NOT_FOUND;
}

bool word_number(const char *word, int least, int most, int *number) {
    const char *digits = word + (*word == '-' || *word == '+');
    int64_t value = 0;
    const char *at = digits;
    for (; *at >= '0' && *at <= '9' && value <= INT32_MAX; at++) {
        value = 10 * value + (*at - '0');
    }
    value = *word == '-' ? -value : value;
    if (*at || at == digits || value < least || value > most) {
        return false;
    }
    *number = (int)value;
    return true;
}
