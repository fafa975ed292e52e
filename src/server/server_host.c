#include "server_host.h"

#include "server_parts.h"
#include "stopwatch.h"

static Server *server_of(Host *host) {
    return ((ServerHost *)host)->server;
}

static Table *open_table(Host *host, const char *id, Refusal *refusal) {
    return table_cache_open(server_of(host)->tables, id, refusal);
}

static Table *add_table(Host *host, const Table *table, Refusal *refusal) {
    Server *server = server_of(host);
    if (!quota_take(&server->quota, ((ServerHost *)host)->client, stopwatch_ms(), refusal)) {
        record_free(table->record);
        return NULL;
    }
    return table_cache_add(server->tables, table, refusal);
}

static void save_table(Host *host, Table *table) {
    table_cache_save(server_of(host)->tables, table);
}

static void forget_table(Host *host, Table *table) {
    table_cache_forget(server_of(host)->tables, table);
}

static void write_summary(Host *host, const char *id, Emitter *out) {
    store_summary(server_of(host)->store, id, out);
}

static unsigned connected(Host *host, const Table *table) {
    return streams_connected(server_of(host)->streams, table);
}

static void note_visit(Host *host, const Table *table, int seat) {
    streams_note_visit(server_of(host)->streams, table, seat);
}

static bool write_review(Host *host, const Table *table, Text *out, Refusal *refusal) {
    return reviews_write(server_of(host)->reviews, table, out, refusal);
}

ServerHost server_host(Server *server, const char *client) {
    Host host = {
        .open = open_table,
        .add = add_table,
        .save = save_table,
        .forget = forget_table,
        .write_summary = write_summary,
        .connected = connected,
        .note_visit = note_visit,
        .write_review = write_review,
        .house_tiles = server->house_tiles,
        .library = server->library,
    };
    return (ServerHost){host, server, client};
}
