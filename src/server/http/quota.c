#include "quota.h"

#include "server_limits.h"

#include <arpa/inet.h>
#include <string.h>
#include <zlib.h>

enum { HOUR_MS = 3600 * 1000, GAME_MS = HOUR_MS / NEW_GAMES_AN_HOUR };

// One subscriber has a whole IPv6 network, so only its first half tells clients apart.
static uLong client_hash(const char *client) {
    struct in6_addr address;
    if (inet_pton(AF_INET6, client, &address) == 1 && !IN6_IS_ADDR_V4MAPPED(&address)) {
        return crc32_z(0, address.s6_addr, sizeof address / 2);
    }
    return crc32_z(0, (const Bytef *)client, strlen(client));
}

bool quota_take(Quota *quota, const char *client, int64_t now, Refusal *refusal) {
    int64_t *full_at = &quota->full_at[client_hash(client) % (sizeof *quota / sizeof *full_at)];
    int64_t later = (*full_at > now ? *full_at : now) + GAME_MS;
    if (later - now > HOUR_MS) {
        return REFUSE_AS(refusal, STATUS_TOO_MANY, "too-many-games",
                         "one client may start {most} games an hour; try again in a moment",
                         WITH_NUMBER("most", NEW_GAMES_AN_HOUR));
    }
    *full_at = later;
    return true;
}
