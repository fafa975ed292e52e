#include "json.h"

#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>

static _Thread_local bool parsing, ran_out;

// When an allocation fails, jansson may drop a letter and read on, or blame the text. So a failure
// is noted here, and lasts until the parse has ended.
static void *allocate(size_t size) {
    void *block = ran_out ? NULL : malloc(size);
    ran_out = parsing && !block;
    return block;
}

__attribute__((constructor)) static void watch_allocations(void) {
    json_set_alloc_funcs(allocate, free);
}

// jansson's iterators take no const, though they change nothing.
static json_t *inner(const Json *value) {
    return (json_t *)value;
}

Json *json_parse(const char *bytes, size_t length, bool allow_nul, JsonFault *fault) {
    json_error_t error;
    size_t flags = JSON_REJECT_DUPLICATES | (allow_nul ? JSON_ALLOW_NUL : 0);
    parsing = true;
    json_t *root = json_loadb(length ? bytes : "", length, flags, &error);
    parsing = false;
    if (ran_out) {
        ran_out = false;
        json_decref(root);
        *fault = (JsonFault){.line = JSON_LINE_NO_MEMORY};
        return NULL;
    }
    if (!root) {
        *fault = (JsonFault){.line = error.line, .column = error.column, .byte = error.position};
        fault->is_cut_short = json_error_code(&error) == json_error_premature_end_of_input;
        (void)snprintf(fault->cause, sizeof fault->cause, "%s", error.text);
    }
    return (Json *)root;
}

void json_release(Json *root) {
    json_decref(inner(root));
}

JsonKind json_kind(const Json *value) {
    static const JsonKind kinds[] = {
        [JSON_OBJECT] = JSON_KIND_OBJECT, [JSON_ARRAY] = JSON_KIND_ARRAY,
        [JSON_STRING] = JSON_KIND_STRING, [JSON_INTEGER] = JSON_KIND_INTEGER,
        [JSON_REAL] = JSON_KIND_REAL,     [JSON_TRUE] = JSON_KIND_TRUE,
        [JSON_FALSE] = JSON_KIND_FALSE,   [JSON_NULL] = JSON_KIND_NULL,
    };
    return value ? kinds[json_typeof(inner(value))] : JSON_KIND_ABSENT;
}

bool json_same(const Json *a, const Json *b) {
    return json_equal(inner(a), inner(b));
}

const char *json_text(const Json *value) {
    return json_string_value(inner(value));
}

int64_t json_whole(const Json *value) {
    return json_integer_value(inner(value));
}

double json_number(const Json *value) {
    return json_number_value(inner(value));
}

size_t json_count(const Json *array) {
    return json_array_size(inner(array));
}

const Json *json_item(const Json *array, size_t index) {
    return (const Json *)json_array_get(inner(array), index);
}

const Json *json_field(const Json *object, const char *key) {
    return (const Json *)json_object_get(inner(object), key);
}

const char *json_key_after(const Json *object, const char *key) {
    json_t *fields = inner(object);
    return json_object_iter_key(
        key ? json_object_iter_next(fields, json_object_iter_at(fields, key))
            : json_object_iter(fields));
}
