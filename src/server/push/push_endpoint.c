#include "push_endpoint.h"

#include "words.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#define SCHEME "https://"
#define HOST_LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-"

// Those of Chrome, Firefox, Safari and Edge. A dot in front stands for any host below.
static const char *const known_services[] = {
    "fcm.googleapis.com",
    "updates.push.services.mozilla.com",
    ".push.apple.com",
    ".notify.windows.com",
};

// The length of the HOST or HOST:PORT that a text starts with. It admits so few letters that no
// parser of addresses can find another host in them.
static size_t service_length(const char *text) {
    size_t host = strspn(text, HOST_LETTERS);
    size_t port = host && text[host] == ':' ? strspn(text + host + 1, "0123456789") : 0;
    size_t length = port ? host + 1 + port : host;
    return length <= MAX_SERVICE_BYTES ? length : 0;
}

bool server_check_push_service(const char *service, Error *error) {
    return (*service && !service[service_length(service)]) ||
           FAIL(error, "\"%s\" is not a host's name, such as push.example.org or with :8443",
                service);
}

// The usual port may be written or left out.
static size_t without_usual_port(const char *service, size_t length) {
    size_t port = strlen(":443");
    return length > port && strncmp(service + length - port, ":443", port) == 0 ? length - port
                                                                                : length;
}

static bool matches(const char *service, size_t length, const char *allowed) {
    size_t wanted = without_usual_port(allowed, strlen(allowed));
    bool fits = allowed[0] == '.' ? length > wanted : length == wanted;
    return fits && strncasecmp(service + length - wanted, allowed, wanted) == 0;
}

static bool is_allowed(const char *service, size_t length, const PushOptions *options) {
    bool allowed = false;
    for (int i = 0; i < COUNT_OF(known_services); i++) {
        allowed |= matches(service, length, known_services[i]);
    }
    for (int i = 0; i < options->service_count; i++) {
        allowed |= matches(service, length, options->services[i]);
    }
    return allowed;
}

static bool is_plain_path(const char *path) {
    return *path == '/' && !path[strspn(path, HOST_LETTERS "_~/?:=&%+!$'()*,;")];
}

bool push_endpoint_check(const char *endpoint, const PushOptions *options, PushOrigin *origin,
                         Error *error) {
    bool is_https = strncmp(endpoint, SCHEME, strlen(SCHEME)) == 0;
    const char *service = is_https ? endpoint + strlen(SCHEME) : "";
    size_t length = service_length(service);
    if (!length || !is_plain_path(service + length) || strlen(endpoint) > MAX_ENDPOINT_BYTES) {
        return FAIL(error, "\"endpoint\" must be a plain https:// address of at most %d bytes",
                    MAX_ENDPOINT_BYTES);
    }
    length = without_usual_port(service, length);
    snprintf(origin->text, sizeof origin->text, SCHEME "%.*s", (int)length, service);
    return is_allowed(service, length, options) ||
           FAIL_AS(error, "unknown-push-service", "this server does not post to {service}",
                   WITH_TEXT("service", origin->text + strlen(SCHEME)));
}
