#include "address.h"

#include "system.h"

#include <arpa/inet.h>
#include <ctype.h>
#include <errno.h>
#include <event2/event.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static bool write_origin(const struct evhttp_uri *uri, char origin[URL_SIZE]) {
    const char *scheme = evhttp_uri_get_scheme(uri);
    const char *host = evhttp_uri_get_host(uri);
    const char *path = evhttp_uri_get_path(uri);
    if (!scheme || !host || !*host || strlen(host) > NI_MAXHOST / 4 || (path && strlen(path) > 1) ||
        evhttp_uri_get_query(uri) || evhttp_uri_get_fragment(uri) || evhttp_uri_get_userinfo(uri)) {
        return false;
    }
    bool secure = strcasecmp(scheme, "https") == 0;
    int port = evhttp_uri_get_port(uri);
    bool usual_port = port < 0 || port == (secure ? 443 : 80);
    snprintf(origin, URL_SIZE, usual_port ? "%s://%s" : "%s://%s:%d", scheme, host, port);
    for (char *letter = origin; *letter; letter++) {
        *letter = (char)tolower((unsigned char)*letter);
    }
    return secure || strcasecmp(scheme, "http") == 0;
}

static bool read_origin(const char *url, char origin[URL_SIZE], Error *error) {
    struct evhttp_uri *uri = evhttp_uri_parse(url);
    bool good = uri && write_origin(uri, origin);
    if (uri) {
        evhttp_uri_free(uri);
    }
    return good || FAIL(error,
                        "\"%.100s\" is not an address with no path, such as "
                        "https://games.example.org",
                        url);
}

bool server_check_url(const char *url, Error *error) {
    char origin[URL_SIZE];
    return read_origin(url, origin, error);
}

static bool is_loopback_number(const char *text) {
    unsigned char bytes[sizeof(struct in6_addr)];
    const char *v4 = strncmp(text, "::ffff:", 7) == 0 ? text + 7 : text;
    return strcmp(text, "::1") == 0 || (inet_pton(AF_INET, v4, bytes) == 1 && bytes[0] == 127);
}

static void write_url(char url[URL_SIZE], const char *host, const char *port) {
    snprintf(url, URL_SIZE, strchr(host, ':') ? "http://[%s]:%s" : "http://%s:%s", host, port);
}

// The first address of a network that this machine is on. Real cards come before virtual ones.
static void share_network_address(Address *address, const char *port) {
    struct ifaddrs *cards = NULL;
    if (getifaddrs(&cards) != 0) {
        return;
    }
    for (const struct ifaddrs *card = cards; card && !address->share_url[0];
         card = card->ifa_next) {
        char host[INET6_ADDRSTRLEN];
        if (card->ifa_addr && card->ifa_addr->sa_family == AF_INET &&
            (card->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING &&
            getnameinfo(card->ifa_addr, sizeof(struct sockaddr_in), host, sizeof host, NULL, 0,
                        NI_NUMERICHOST) == 0) {
            write_url(address->share_url, host, port);
        }
    }
    freeifaddrs(cards);
}

static void name_socket(Address *address, int socket) {
    struct sockaddr_storage bound;
    socklen_t size = sizeof bound;
    char host[INET6_ADDRSTRLEN] = "";
    char port[NI_MAXSERV] = "";
    getsockname(socket, (struct sockaddr *)&bound, &size);
    getnameinfo((struct sockaddr *)&bound, size, host, sizeof host, port, sizeof port,
                NI_NUMERICHOST | NI_NUMERICSERV);
    bool everywhere = strcmp(host, "0.0.0.0") == 0 || strcmp(host, "::") == 0;
    address->loopback_only = is_loopback_number(host);
    write_url(address->local_url, everywhere ? "127.0.0.1" : host, port);
    if (address->public_url[0]) {
        memcpy(address->share_url, address->public_url, URL_SIZE);
    } else if (everywhere) {
        share_network_address(address, port);
    } else if (!address->loopback_only) {
        write_url(address->share_url, host, port);
    }
}

static int listen_at(const struct addrinfo *place) {
    int listener = system_socket(place->ai_family);
    if (listener < 0) {
        return -1;
    }
    setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int));
    if (bind(listener, place->ai_addr, place->ai_addrlen) != 0 ||
        listen(listener, SOMAXCONN) != 0) {
        int cause = errno;
        close(listener);
        errno = cause;
        return -1;
    }
    return listener;
}

int address_listen(Address *address, const ServerOptions *options, Error *error) {
    *address = (Address){0};
    if (options->public_url && !read_origin(options->public_url, address->public_url, error)) {
        return -1;
    }
    char port[NI_MAXSERV];
    snprintf(port, sizeof port, "%d", options->port);
    struct addrinfo *places = NULL;
    int fault =
        getaddrinfo(options->host, port, &(struct addrinfo){.ai_socktype = SOCK_STREAM}, &places);
    if (fault) {
        error_set(error, "cannot listen on %s: %s", options->host, gai_strerror(fault));
        return -1;
    }
    int listener = listen_at(places);
    if (listener < 0) {
        error_set(error, "cannot listen on %s, port %s: %s%s", options->host, port, strerror(errno),
                  errno == EADDRINUSE ? "; choose another with --port" : "");
    } else {
        name_socket(address, listener);
    }
    freeaddrinfo(places);
    return listener;
}

const char *address_of_peer(struct evhttp_connection *connection) {
#if LIBEVENT_VERSION_NUMBER >= 0x02020000
    const char *peer = NULL;
#else
    char *peer = NULL;
#endif
    ev_uint16_t port = 0;
    evhttp_connection_get_peer(connection, &peer, &port);
    return peer ? peer : "-";
}

void address_name_client(const Address *address, Exchange *exchange) {
    const char *client = address_of_peer(evhttp_request_get_connection(exchange->request));
    const char *chain = exchange_request_header(exchange, "X-Forwarded-For");
    if (chain && address->public_url[0] && is_loopback_number(client)) {
        // Only the last one is the proxy's own word.
        const char *last = strrchr(chain, ',') ? strrchr(chain, ',') + 1 : chain;
        last += strspn(last, " ");
        struct in6_addr bytes;
        if (inet_pton(strchr(last, ':') ? AF_INET6 : AF_INET, last, &bytes) == 1) {
            client = last;
        }
    }
    snprintf(exchange->address, sizeof exchange->address, "%s", client);
}

static const char *after_scheme(const char *url) {
    const char *mark = strstr(url, "://");
    return mark ? mark + strlen("://") : "";
}

// A Host header or an origin's end, without its port or brackets.
static void write_host_name(const char *host, char name[URL_SIZE]) {
    bool bracketed = *host == '[';
    host += bracketed;
    snprintf(name, URL_SIZE, "%.*s", (int)strcspn(host, bracketed ? "]" : ":"), host);
}

// Any port will do, since a tunnel may change it.
static bool is_own_host(const Address *address, const char *host) {
    char name[URL_SIZE];
    char public_name[URL_SIZE];
    write_host_name(host, name);
    write_host_name(after_scheme(address->public_url), public_name);
    return strcasecmp(name, "localhost") == 0 || is_loopback_number(name) ||
           (public_name[0] && strcasecmp(name, public_name) == 0);
}

bool address_check_request(const Address *address, const Exchange *exchange, Refusal *refusal) {
    const char *host = exchange_request_header(exchange, "Host");
    const char *origin = exchange_request_header(exchange, "Origin");
    if (host && address->loopback_only && !is_own_host(address, host)) {
        return REFUSE(
            refusal, STATUS_FORBIDDEN,
            "this server answers only as localhost; behind a proxy, give it --public-url");
    }
    bool own_origin = !origin || (host && *host && strcasecmp(after_scheme(origin), host) == 0) ||
                      (address->public_url[0] && strcasecmp(origin, address->public_url) == 0);
    return own_origin ||
           REFUSE(refusal, STATUS_FORBIDDEN, "requests from other sites' pages are refused");
}
