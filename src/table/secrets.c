#include "secrets.h"

#include "host.h"

#include <string.h>

enum { SECRET_LETTERS = sizeof(Secret) - 1 };

static Secret spell(const unsigned char bytes[SECRET_LETTERS]) {
    Secret secret = {""};
    for (size_t i = 0; i < SECRET_LETTERS; i++) {
        secret.text[i] = "abcdefghijklmnopqrstuvwxyz234567"[bytes[i] % 32];
    }
    return secret;
}

Secret secret_new(void) {
    unsigned char bytes[SECRET_LETTERS];
    host_random(bytes, sizeof bytes);
    return spell(bytes);
}

static int hex_value(char digit) {
    return digit <= '9' ? digit - '0' : digit - 'a' + 10;
}

Secret secret_derive(const char *source) {
    Digest digest = secret_digest(source);
    unsigned char bytes[SECRET_LETTERS];
    for (size_t i = 0; i < SECRET_LETTERS; i++) {
        const char *pair = &digest.text[2 * i];
        bytes[i] = (unsigned char)(16 * hex_value(pair[0]) + hex_value(pair[1]));
    }
    return spell(bytes);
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
