#include "secrets.h"

#include "host.h"

#include <string.h>

Secret secret_new(void) {
    Secret secret = {""};
    unsigned char bytes[sizeof secret.text - 1];
    host_random(bytes, sizeof bytes);
    for (size_t i = 0; i < sizeof bytes; i++) {
        secret.text[i] = "abcdefghijklmnopqrstuvwxyz234567"[bytes[i] % 32];
    }
    return secret;
}

Seed secret_seed(void) {
    Seed seed;
    host_random(&seed, sizeof seed);
    return seed;
}

Digest secret_digest(const char *secret) {
    Digest digest;
    host_sha256(secret, strlen(secret), &digest);
    return digest;
}

Secret secret_issue(Digest *digest) {
    Secret secret = secret_new();
    *digest = secret_digest(secret.text);
    return secret;
}

bool digest_equal(const Digest *a, const Digest *b) {
    return a->text[0] && strcmp(a->text, b->text) == 0;
}

Secret secret_ticket(const Digest *token) {
    Secret ticket = {""};
    memcpy(ticket.text, secret_digest(token->text).text, sizeof ticket.text - 1);
    return ticket;
}
