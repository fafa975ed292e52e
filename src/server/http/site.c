#include "site.h"

#include "embedded.h"
#include "server_parts.h"
#include "words.h"

#include <string.h>

#define HEALTH_PATH "/api/health"
#define SERVER_PATH "/api/server"

extern const EmbeddedFile client_files[];

static const char *type_of(const char *name) {
    static const char *const types[][2] = {
        {".html", "text/html; charset=utf-8"},
        {".js", "text/javascript; charset=utf-8"},
        {".css", "text/css; charset=utf-8"},
        {".svg", TYPE_SVG},
        {".png", "image/png"},
        {".webmanifest", "application/manifest+json"},
    };
    for (int i = 0; i < COUNT_OF(types); i++) {
        if (strcmp(strrchr(name, '.'), types[i][0]) == 0) {
            return types[i][1];
        }
    }
    return "application/octet-stream";
}

static Reply copy_file(const Job *job, const atomic_bool *cancel) {
    (void)cancel;
    const EmbeddedFile *file = &client_files[job->at];
    Reply reply = {STATUS_OK, type_of(file->name), .caching = "no-cache"};
    text_add_bytes(&reply.body, file->bytes, file->length);
    return reply;
}

// Any path that names no file is a page of the client. A file is compressed and kept as a picture.
static bool send_file(Server *server, const Exchange *exchange, const char *path,
                      Refusal *refusal) {
    const char *name = strchr(path, '.') ? path + 1 : "index.html";
    for (int i = 0; client_files[i].name; i++) {
        if (strcmp(client_files[i].name, name) == 0) {
            Job job = {secret_digest(name), JOB_PICTURE, copy_file, .at = i};
            return pictures_answer(server->pictures, exchange, &job, refusal);
        }
    }
    return REFUSE(refusal, STATUS_NOT_FOUND, "there is no such file");
}

static bool send_health(const Server *server, const Exchange *exchange, Refusal *refusal) {
    if (!store_is_healthy(server->store)) {
        return REFUSE(refusal, STATUS_BUSY, "the last write to the database failed");
    }
    int damaged = table_loader_damaged_count(table_cache_loader(server->tables));
    Emitter out = {0};
    emit_object(&out, NULL);
    emit_bool(&out, "ok", damaged == 0);
    emit_int(&out, "damaged", damaged);
    emit_int(&out, "tables", table_cache_count(server->tables));
    emit_int(&out, "streams", streams_count(server->streams));
    emit_rounded(&out, "longestHold", (double)clients_longest_hold(server->clients) / 1000, 1);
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
        exchange_add_header(exchange, "Allow", "GET, HEAD");
        return REFUSE(refusal, STATUS_WRONG_METHOD, "this address takes only GET");
    }
    if (strcmp(path, HEALTH_PATH) == 0) {
        return send_health(server, exchange, refusal);
    }
    return strcmp(path, SERVER_PATH) == 0 ? send_facts(server, exchange)
                                          : send_file(server, exchange, path, refusal);
}
