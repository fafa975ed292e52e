// The server's own limits, which docs/hosting.md states.
#ifndef BASTIDE_SERVER_LIMITS_H
#define BASTIDE_SERVER_LIMITS_H

enum {
    MAX_HEADER_BYTES = 16 << 10,
    MAX_BODY_BYTES = 4 << 20,      // An imported file.
    MAX_ARRIVING_BYTES = 64 << 20, // All unfinished requests together.
    REQUEST_SECONDS = 10,
    REQUEST_BYTES_A_SECOND = 16 << 10, // Each such part of a request earns it a second more.
    IDLE_CONNECTION_SECONDS = 75,
    MAX_CONNECTIONS = 8000, // Three quarters of them may be event streams.
    MAX_STREAM_BACKLOG_BYTES = 4 << 10,
    NEW_GAMES_AN_HOUR = 3000, // For each client.
    MAX_WAITING_BOTS = 256,
    MAX_WAITING_ANALYSES = 16,
    MAX_WAITING_REVIEWS = 8,
    MAX_WAITING_PICTURES = 256,
    MAX_SUBSCRIPTIONS = 5, // For each seat.
    MAX_LOADED_TABLES = 1200,
    IDLE_TABLE_SECONDS = 300,
};

#endif
