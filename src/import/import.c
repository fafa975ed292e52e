#include "import.h"

#include "arena.h"
#include "jcz.h"
#include "web_page.h"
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

static bool keep_notes(Importer *importer, Text *notes) {
    Text *kept = &importer->record->background.notes;
    if (importer->notes.length) {
        text_printf(kept, "[%s]", text_string(&importer->coded_notes.text));
    }
    if (kept->failed || importer->notes.failed || importer->coded_notes.text.failed) {
        return FAIL_NO_MEMORY(importer->error);
    }
    if (notes && importer->notes.length) {
        text_add(notes, importer->notes.bytes);
    }
    return true;
}

// Takes the JSON, which is NULL after an error.
static Record *import_value(Json *root, Text *notes, Error *error) {
    if (!root) {
        return NULL;
    }
    Importer importer = {.record = record_new(), .error = error};
    bool ok = importer.record ? import_json(&importer, root) && keep_notes(&importer, notes)
                              : FAIL_NO_MEMORY(error);
    if (!ok) {
        record_free(importer.record);
    }
    importer_free_notes(&importer);
    json_release(root);
    return ok ? importer.record : NULL;
}

static Record *import_pasted(const char *text, Text *notes, Error *error) {
    // A page may be no more than a browser's wrapping of a log or a save.
    Json *root = pasted_json_read(text, error);
    if (!jcz_recognise(root) && !arena_recognise(root) && !web_page_check(text, error)) {
        json_release(root);
        return NULL;
    }
    return import_value(root, notes, error);
}

Record *import_game(const char *bytes, size_t length, Text *notes, Error *error) {
    Text decoded = {0};
    Record *record = NULL;
    if (text_decode(&decoded, bytes, length, error)) {
        const char *text = text_string(&decoded);
        bool is_record = has_version_line(text);
        const char *log = is_record ? NULL : web_page_find_log(text);
        if (log) {
            record = import_value(pasted_json_read_at(text, log, error), notes, error);
        } else if (!is_record && pasted_json_find(text)) {
            record = import_pasted(text, notes, error);
        } else if (is_record || web_page_check(text, error)) {
            // From the file's own bytes, since decoding may have grown them past the limit.
            record = record_read(bytes, length, error);
        }
    }
    text_free(&decoded);
    return record;
}
