// Which addresses the server will post to. A client chooses the address, so anything else would
// let it aim the server at other machines. Nothing here makes a connection.
#ifndef BASTIDE_PUSH_ENDPOINT_H
#define BASTIDE_PUSH_ENDPOINT_H

#include "server.h"

enum { MAX_ENDPOINT_BYTES = 2048, MAX_SERVICE_BYTES = 260 };

typedef struct {
    char text[sizeof "https://" + MAX_SERVICE_BYTES];
} PushOrigin;

// Whether this is an HTTPS address at a known push service, or at one that the operator names.
bool push_endpoint_check(const char *endpoint, const PushOptions *options, PushOrigin *origin,
                         Error *error);

#endif
