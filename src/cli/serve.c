// bastide serve: the table.
#include "cli.h"

#include "server.h"
#include "system.h"

#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

typedef struct {
    ServerOptions server;
    const char *tiles_path;
    bool open_browser;
} ServeCall;

static bool add_push_service(PushOptions *push, const char *service) {
    Error error;
    if (push->service_count == MAX_PUSH_SERVICES) {
        cli_wrong_call("serve", "--push-service may be given %d times", MAX_PUSH_SERVICES);
        return false;
    }
    if (!server_check_push_service(service, &error)) {
        cli_wrong_call("serve", "--push-service: %s", error.message);
        return false;
    }
    push->services[push->service_count++] = service;
    return true;
}

static bool read_option(int option, ServeCall *call) {
    int64_t port = 0;
    Error error;
    switch (option) {
    case 'h':
        call->server.host = optarg;
        return true;
    case 'p':
        if (!cli_number("serve", "--port", optarg, 0, UINT16_MAX, &port)) {
            return false;
        }
        call->server.port = (int)port;
        return true;
    case 'd':
        call->server.data_folder = optarg;
        return true;
    case 't':
        call->tiles_path = optarg;
        return true;
    case 'u':
        call->server.public_url = optarg;
        if (!server_check_url(optarg, &error)) {
            cli_wrong_call("serve", "--public-url: %s", error.message);
            return false;
        }
        return true;
    case 's':
        return add_push_service(&call->server.push, optarg);
    case 'c':
        call->server.push.ca_file = optarg;
        if (access(optarg, R_OK) != 0) {
            cli_wrong_call("serve", "--push-ca: cannot read %s", optarg);
            return false;
        }
        return true;
    case 'o':
        call->open_browser = true;
        return true;
    default:
        return false;
    }
}

static void open_browser(const char *url) {
    posix_spawn_file_actions_t quiet;
    posix_spawnattr_t apart; // In its own group, so that Ctrl-C stops the server alone.
    posix_spawn_file_actions_init(&quiet);
    for (int file = STDIN_FILENO; file <= STDERR_FILENO; file++) {
        posix_spawn_file_actions_addopen(&quiet, file, "/dev/null", O_RDWR, 0);
    }
    posix_spawnattr_init(&apart);
    posix_spawnattr_setflags(&apart, POSIX_SPAWN_SETPGROUP);
    char *openers[] = {getenv("BROWSER"), (char *)system_opener()};
    bool started = false;
    for (size_t i = 0; !started && i < sizeof openers / sizeof *openers; i++) {
        char *arguments[] = {openers[i], (char *)url, NULL};
        started = openers[i] && posix_spawnp(NULL, openers[i], &quiet, &apart, arguments,
                                             system_environment()) == 0;
    }
    signal(SIGCHLD, SIG_IGN); // Nobody waits for it.
    posix_spawnattr_destroy(&apart);
    posix_spawn_file_actions_destroy(&quiet);
}

static int serve(const ServeCall *call) {
    Error error;
    Server *server = server_new(&call->server, &error);
    if (!server) {
        return cli_bad_input(error.line ? call->tiles_path : "bastide serve", &error);
    }
    printf("Bastide is at %s/\n", server_local_url(server));
    if (server_share_url(server)) {
        printf("Others join at %s/\n", server_share_url(server));
    }
    printf("Games are kept in %s. Ctrl-C stops the server.\n", call->server.data_folder);
    fflush(stdout);
    if (call->open_browser) {
        open_browser(server_local_url(server));
    }
    server_run(server);
    server_free(server);
    return EXIT_SUCCESS;
}

static int run(int argc, char **argv) {
    static const struct option options[] = {
        {"host", required_argument, NULL, 'h'},
        {"port", required_argument, NULL, 'p'},
        {"data", required_argument, NULL, 'd'},
        {"tiles", required_argument, NULL, 't'},
        {"public-url", required_argument, NULL, 'u'},
        {"push-service", required_argument, NULL, 's'},
        {"push-ca", required_argument, NULL, 'c'},
        {"open", no_argument, NULL, 'o'},
        {0},
    };
    ServeCall call = {.server = {.host = "127.0.0.1", .port = SERVER_DEFAULT_PORT}};
    for (int option; (option = cli_next_option(argc, argv, "", options)) != -1;) {
        if (!read_option(option, &call)) {
            return EXIT_WRONG_CALL;
        }
    }
    if (optind < argc) {
        return cli_wrong_call("serve", "it takes only options, and \"%s\" is none", argv[optind]);
    }
    Text folder = {0};
    if (!call.server.data_folder && !server_usual_folder(&folder)) {
        return cli_wrong_call("serve", "HOME is not set, so --data must say where games are kept");
    }
    Text tiles = {0};
    call.server.data_folder = folder.bytes ? folder.bytes : call.server.data_folder;
    call.server.tiles = call.tiles_path ? &tiles : NULL;
    bool ready = !call.tiles_path || cli_read_file(call.tiles_path, &tiles);
    int status = ready ? serve(&call) : EXIT_BAD_INPUT;
    text_free(&tiles);
    text_free(&folder);
    return status;
}

const Command serve_command = {
    .name = "serve",
    .summary = "Opens the table, to play in a browser",
    .usage = "[--host ADDRESS] [--port N] [--data DIR] [--tiles FILE] [--public-url URL] [--open] "
             "[--push-service HOST] [--push-ca FILE]",
    .details =
        "  --host ADDRESS    Listen there; 0.0.0.0 lets your network in (default: 127.0.0.1)\n"
        "  --port N          0 picks a free port (default: 7420)\n"
        "  --data DIR        Keep the games there (default: ~/.local/share/bastide)\n"
        "  --tiles FILE      Offer the sets of your own tile file\n"
        "  --public-url URL  The address that people use, behind a reverse proxy\n"
        "  --open            Show the table in your browser\n"
        "  --push-service HOST  Also send notifications through this push service\n"
        "  --push-ca FILE    Trust these certificates for push services, not the system's\n",
    .example = "bastide serve --host 0.0.0.0",
    .run = run,
};
