// The browser client's files, and what the server says of itself.
#include "call.h"

#include "embedded.h"
#include "words.h"

#include <string.h>

extern const EmbeddedFile client_files[];

bool page_file(Call *call) {
    static const char *const endings[CLIENT_FILE_COUNT] = {".html", ".js", ".css", ".svg"};
    static const char *const types[CLIENT_FILE_COUNT] = {"text/html; charset=utf-8",
                                                         "text/javascript; charset=utf-8",
                                                         "text/css; charset=utf-8", TYPE_SVG};
    for (int i = 0; i < CLIENT_FILE_COUNT; i++) {
        const EmbeddedFile *file = &client_files[i];
        if (strcmp(file->name, call->words[0]) == 0) {
            int type = words_find(strrchr(file->name, '.'), endings, COUNT_OF(endings));
            Content content = {types[type], "no-cache", file->bytes, file->length,
                               &call->server->gzipped_files[i]};
            return reply_content(&call->exchange, STATUS_OK, content);
        }
    }
    return REFUSE(&call->refusal, STATUS_NOT_FOUND, "there is no such file");
}

bool api_health(Call *call) {
    if (!store_is_healthy(call->server->store)) {
        return REFUSE(&call->refusal, STATUS_BUSY, "the last write to the database failed");
    }
    Emitter out = {0};
    emit_object(&out, NULL);
    emit_bool(&out, "ok", true);
    emit_int(&out, "tables", hall_table_count(call->server->hall));
    emit_int(&out, "streams", streams_count(call->server->streams));
    emit_end(&out);
    return reply_json(&call->exchange, STATUS_OK, &out);
}

bool api_server(Call *call) {
    Emitter out = {0};
    emit_object(&out, NULL);
    emit_string(&out, "version", SERVER_VERSION);
    emit_string(&out, "shareUrl", server_share_url(call->server));
    emit_end(&out);
    return reply_json(&call->exchange, STATUS_OK, &out);
}
