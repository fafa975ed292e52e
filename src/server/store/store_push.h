// The server's push keys, and the browsers that have subscribed. A subscription belongs to a
// token's hash, so it serves in a rematch, and ends when the seat is issued again.
#ifndef BASTIDE_STORE_PUSH_H
#define BASTIDE_STORE_PUSH_H

#include "push_crypto.h"
#include "store.h"

// Part of a released migration, so it never changes.
#define PUSH_SCHEMA                                                                                \
    "CREATE TABLE push_keys (public BLOB NOT NULL, private BLOB NOT NULL);"                        \
    "CREATE TABLE subscriptions (token TEXT NOT NULL, endpoint TEXT NOT NULL, game TEXT NOT NULL," \
    "                            public BLOB NOT NULL, auth BLOB NOT NULL,"                        \
    "                            UNIQUE (token, endpoint));"                                       \
    "CREATE INDEX subscribed_games ON subscriptions (game);"                                       \
    "CREATE INDEX subscribed_endpoints ON subscriptions (endpoint);"                               \
    "CREATE TRIGGER subscriptions_go AFTER DELETE ON games"                                        \
    "  BEGIN DELETE FROM subscriptions WHERE game = old.id; END;"

#define PUSH_LOOKUP "SELECT endpoint, public, auth FROM subscriptions WHERE token = ?1"

// Gives the stored keys. If there are none yet, it stores `fresh`.
bool store_push_keys(Store *store, const PushKeyPair *fresh, PushKeyPair *keys, Refusal *refusal);

// A token keeps its newest few subscriptions.
bool store_subscribe(Store *store, const Secret *game, const Digest *token, const char *endpoint,
                     const PushReceiver *receiver, Refusal *refusal);
bool store_unsubscribe(Store *store, const Digest *token, const char *endpoint, Refusal *refusal);
void store_drop_endpoint(Store *store, const char *endpoint);

typedef void OnSubscription(void *context, const char *endpoint, const PushReceiver *receiver);
void store_each_subscription(Store *store, const Digest *token, OnSubscription *visit,
                             void *context);

#endif
