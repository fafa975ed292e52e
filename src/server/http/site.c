#include "site.h"

#include "embedded.h"
#include "server_parts.h"
#include "words.h"

#include <string.h>

#define HEALTH_PATH "/api/health"
#define SERVER_PATH "/api/server"

extern const EmbeddedFile client_files[];

// Any path that names no file is a page of the client.
static bool send_file(Server *server, const Exchange *exchange, const char *path,
                      Refusal *refusal) {
    static const char *const endings[CLIENT_FILE_COUNT] = {".html", ".js", ".css", ".svg"};
    static const char *const types[CLIENT_FILE_COUNT] = {"text/html; charset=utf-8",
                                                         "text/javascript; charset=utf-8",
                                                         "text/css; charset=utf-8", TYPE_SVG};
    const char *name = strchr(path, '.') ? path + 1 : "index.html";
    for (int i = 0; i < CLIENT_FILE_COUNT; i++) {
        const EmbeddedFile *file = &client_files[i];
        if (strcmp(file->name, name) == 0) {
            int type = words_find(strrchr(file->name, '.'), endings, COUNT_OF(endings));
            Content content = {types[type], "no-cache", file->bytes, file->length,
                               &server->gzipped_files[i]};
            exchange_send_content(exchange, STATUS_OK, content);
            return true;
        }
    }
    return REFUSE(refusal, STATUS_NOT_FOUND, "there is no such file");
}

static bool send_health(const Server *server, const Exchange *exchange, Refusal *refusal) {
    if (!store_is_healthy(server->store)) {
        return REFUSE(refusal, STATUS_BUSY, "the last write to the database failed");
    }
    Emitter out = {0};
    emit_object(&out, NULL);
    emit_bool(&out, "ok", true);
    emit_int(&out, "tables", table_cache_count(server->tables));
    emit_int(&out, "streams", streams_count(server->streams));
    emit_end(&out);
    exchange_send(exchange, reply_json(STATUS_OK, &out));
    return true;
}

static bool send_facts(const Server *server, const Exchange *exchange) {
    Emitter out = {0};
    emit_object(&out, NULL);
    emit_string(&out, "version", SERVER_VERSION);
    emit_string(&out, "shareUrl", server_share_url(server));
    emit_end(&out);
    exchange_send(exchange, reply_json(STATUS_OK, &out));
    return true;
}

const char *site_pattern(const char *path) {
    if (strcmp(path, HEALTH_PATH) == 0 || strcmp(path, SERVER_PATH) == 0) {
        return path;
    }
    return *path == '/' && strncmp(path, "/api/", strlen("/api/")) != 0 ? "(page)" : NULL;
}

bool site_answer(Server *server, const Exchange *exchange, const char *path, Refusal *refusal) {
    enum evhttp_cmd_type method = evhttp_request_get_command(exchange->request);
    if (method != EVHTTP_REQ_GET && method != EVHTTP_REQ_HEAD) {
        exchange_add_header(exchange, "Allow", "GET");
        return REFUSE(refusal, STATUS_WRONG_METHOD, "this address takes only GET");
    }
    if (strcmp(path, HEALTH_PATH) == 0) {
        return send_health(server, exchange, refusal);
    }
    return strcmp(path, SERVER_PATH) == 0 ? send_facts(server, exchange)
                                          : send_file(server, exchange, path, refusal);
}
