// Ids, tokens and invitation codes, and the hashes that are stored in their place.
#ifndef BASTIDE_SECRETS_H
#define BASTIDE_SECRETS_H

#include "chance.h"

#include <stddef.h>

// 26 letters and digits of 5 random bits each. Empty for none.
typedef struct {
    char text[27];
} Secret;

// A SHA-256 in hexadecimal. Empty for none.
typedef struct {
    char text[65];
} Digest;

// These end the program if the system gives no randomness, since nothing would be safe.
Secret secret_new(void);
Seed secret_seed(void);

// The same source always gives the same secret, which is as hard to guess as the source.
Secret secret_derive(const char *source);

Digest secret_digest(const char *secret);

// A new secret, with its hash left in `digest`.
Secret secret_issue(Digest *digest);

// An empty digest equals nothing. The time taken tells only about a hash, which is of no use.
bool digest_equal(const Digest *a, const Digest *b);

// What proves a seat's presence in a stream's address. The token cannot be had from it.
Secret secret_ticket(const Digest *token);

#endif
