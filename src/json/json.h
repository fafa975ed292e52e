// Reading JSON. A native build has jansson behind these functions (json.c), and in the browser the
// host supplies them (web/src/local/json.ts). emit.h writes JSON.
// A value that is not there is NULL, and every function takes that.
#ifndef BASTIDE_JSON_H
#define BASTIDE_JSON_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct Json Json;

typedef enum {
    JSON_KIND_ABSENT,
    JSON_KIND_NULL,
    JSON_KIND_FALSE,
    JSON_KIND_TRUE,
    JSON_KIND_INTEGER,
    JSON_KIND_REAL,
    JSON_KIND_STRING,
    JSON_KIND_ARRAY,
    JSON_KIND_OBJECT,
} JsonKind;

enum { JSON_LINE_NO_MEMORY = -2 }; // As a fault's line: the text is not to blame.

typedef struct {
    int line, column, byte;
    int is_cut_short; // An int, so that the browser can fill all four alike.
    char cause[160];
} JsonFault;

// An object or an array with no key twice, or NULL with the fault. Only with `allow_nul` may a
// string hold \u0000, where it then ends. json_release frees it with all its values and strings.
Json *json_parse(const char *bytes, size_t length, bool allow_nul, JsonFault *fault);
void json_release(Json *root);

JsonKind json_kind(const Json *value);
bool json_same(const Json *a, const Json *b); // False if either is absent.

const char *json_text(const Json *value); // NULL unless it is a string.
int64_t json_whole(const Json *value);    // 0 unless it is an integer.
double json_number(const Json *value);    // 0 unless it is an integer or a real.

size_t json_count(const Json *array); // 0 unless it is an array.
const Json *json_item(const Json *array, size_t index);

const Json *json_field(const Json *object, const char *key);

// The keys in the order of the text: the first for NULL, and NULL after the last.
const char *json_key_after(const Json *object, const char *key);

static inline bool json_is(const Json *value, JsonKind kind) {
    return json_kind(value) == kind;
}

// An object's string, or "" when there is none.
static inline const char *json_text_at(const Json *object, const char *key) {
    const char *text = json_text(json_field(object, key));
    return text ? text : "";
}

#endif
