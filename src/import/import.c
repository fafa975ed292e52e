#include "import.h"

#include "arena.h"
#include "jcz.h"
#include "words.h"

#include <string.h>

// A record's title or names may look like JSON, but no line of JSON is `bastide 1`.
static bool has_version_line(const char *text) {
    for (const char *line = text; *line; line += strcspn(line, "\n")) {
        line = words_skip_spaces(line);
        const char *number = words_after(line, "bastide");
        if (!number) {
            continue;
        }
        number = words_skip_spaces(number);
        const char *end = number + strspn(number, "0123456789");
        const char *next = words_skip_spaces(end);
        if (end > number && (!*next || *next == '#' || memchr(end, '\n', (size_t)(next - end)))) {
            return true;
        }
    }
    return false;
}

static bool import_json(Importer *importer, const Json *root) {
    if (jcz_recognise(root)) {
        return jcz_import(importer, root);
    }
    if (arena_recognise(root)) {
        return arena_import(importer, root);
    }
    return IMPORT_FAIL(importer, "this JSON is neither a Board Game Arena log nor a JCloisterZone "
                                 "save");
}

static Record *import_text(const char *text, Text *notes, Error *error) {
    Json *root = pasted_json_read(text, error);
    if (!root) {
        return NULL;
    }
    Importer importer = {.record = record_new(), .error = error};
    bool ok = importer.record ? import_json(&importer, root) : FAIL_NO_MEMORY(error);
    ok = ok && (!importer.notes.failed || FAIL_NO_MEMORY(error));
    if (!ok) {
        record_free(importer.record);
    } else if (notes && importer.notes.length) {
        text_add(notes, importer.notes.bytes);
    }
    text_free(&importer.notes);
    json_release(root);
    return ok ? importer.record : NULL;
}

Record *import_game(const char *bytes, size_t length, Text *notes, Error *error) {
    Text decoded = {0};
    Record *record = NULL;
    if (text_decode(&decoded, bytes, length, error)) {
        const char *text = text_string(&decoded);
        record = pasted_json_find(text) && !has_version_line(text)
                     ? import_text(text, notes, error)
                     : record_read(bytes, length, error);
    }
    text_free(&decoded);
    return record;
}
