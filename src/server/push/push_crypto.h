// The cryptography of Web Push: messages that only the browser can read (RFC 8291), from a server
// that proves who it is (RFC 8292). All keys are on the curve P-256.
#ifndef BASTIDE_PUSH_CRYPTO_H
#define BASTIDE_PUSH_CRYPTO_H

#include "text.h"

enum {
    PUSH_PUBLIC_KEY_BYTES = 65,
    PUSH_PRIVATE_KEY_BYTES = 32,
    PUSH_AUTH_BYTES = 16,
    PUSH_SALT_BYTES = 16,
    MAX_PUSH_TEXT_BYTES = 3993, // What fits the 4,096 bytes that every service takes.
};

typedef struct {
    unsigned char public_key[PUSH_PUBLIC_KEY_BYTES], private_key[PUSH_PRIVATE_KEY_BYTES];
} PushKeyPair;

// What a browser gives with its subscription.
typedef struct {
    unsigned char public_key[PUSH_PUBLIC_KEY_BYTES], auth[PUSH_AUTH_BYTES];
} PushReceiver;

void base64url_add(Text *out, const void *bytes, size_t length);

// False unless the text stands for exactly `length` bytes, which are 65 at most.
bool base64url_read(const char *text, unsigned char *bytes, size_t length);

bool push_make_keys(PushKeyPair *keys);
bool push_read_receiver(const char *p256dh, const char *auth, PushReceiver *receiver);

// Appends a request's body. The sender's keys and the salt must be new for each message.
bool push_encrypt(const PushReceiver *receiver, const PushKeyPair *sender,
                  const unsigned char salt[PUSH_SALT_BYTES], const Text *plain, Text *out);

// Appends the value of an Authorization header for a service's origin. `contact` may be empty, and
// `expires` is in seconds since 1970.
bool push_authorize(const PushKeyPair *server, const char *origin, const char *contact,
                    int64_t expires, Text *out);

#endif
