#include "request_fields.h"

#include "library.h"
#include "suggest.h"

#include <string.h>

int known_word(const char *const *words, const char *word, const char *what, Error *error) {
    Suggestion suggestion = {.typed = word};
    for (int i = 0; words[i]; i++) {
        if (strcmp(words[i], word) == 0) {
            return i;
        }
        suggest_offer(&suggestion, words[i]);
    }
    suggest_fail(&suggestion, what, error);
    return NOT_FOUND;
}

bool only_fields(const Json *object, const char *const *fields, Error *error) {
    for (const char *key = NULL; (key = json_key_after(object, key));) {
        if (known_word(fields, key, "field", error) == NOT_FOUND) {
            return false;
        }
    }
    return true;
}

const Json *field(const Json *object, const char *key) {
    const Json *value = json_field(object, key);
    return json_is(value, JSON_KIND_NULL) ? NULL : value;
}

bool optional_string(const Json *object, const char *key, const char **string, Error *error) {
    const Json *value = field(object, key);
    *string = json_text(value);
    return !value || *string || FAIL(error, "\"%s\" must be a string", key);
}

bool required_string(const Json *object, const char *key, const char **string, Error *error) {
    return optional_string(object, key, string, error) &&
           (*string || FAIL(error, "\"%s\" is missing", key));
}

bool required_number(const Json *object, const char *key, int least, int most, int *number,
                     Error *error) {
    const Json *value = field(object, key);
    int64_t read = json_whole(value);
    if (!json_is(value, JSON_KIND_INTEGER) || read < least || read > most) {
        return FAIL(error, "\"%s\" must be a whole number from %d to %d", key, least, most);
    }
    *number = (int)read;
    return true;
}

bool optional_number(const Json *object, const char *key, int least, int most, int *number,
                     Error *error) {
    return !field(object, key) || required_number(object, key, least, most, number, error);
}

bool optional_flag(const Json *object, const char *key, bool *flag, Error *error) {
    const Json *value = field(object, key);
    if (!value) {
        return true;
    }
    *flag = json_is(value, JSON_KIND_TRUE);
    return *flag || json_is(value, JSON_KIND_FALSE) ||
           FAIL(error, "\"%s\" must be true or false", key);
}

bool read_strings(const Json *object, const char *key, int most, bool gaps, const char **strings,
                  int *count, Error *error) {
    const Json *list = field(object, key);
    if ((list && !json_is(list, JSON_KIND_ARRAY)) || json_count(list) > (size_t)most) {
        return FAIL(error, "\"%s\" must be a list of at most %d strings", key, most);
    }
    *count = (int)json_count(list);
    for (int i = 0; i < *count; i++) {
        const Json *item = json_item(list, (size_t)i);
        strings[i] = json_text(item);
        if (!strings[i] && !(gaps && json_is(item, JSON_KIND_NULL))) {
            return FAIL(error, "item %d of \"%s\" must be a string", i + 1, key);
        }
    }
    return true;
}

int count_characters(const char *text) {
    int characters = 0;
    for (const char *byte = text; byte && *byte; byte++) {
        characters += (*byte & 0xC0) != 0x80;
    }
    return characters;
}
