#include "outsider.h"

#include "stopwatch.h"
#include "system.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    CANCEL_CHECK_MS = 50,
    GRACE_MS = 500, // For a program to end by itself.
    QUOTED_BYTES = 80,
};

// Where an exchange stands: the commands not yet written, and those not yet answered.
typedef struct {
    const char *unsent;
    const char *unanswered;
} Dialogue;

// A process group of its own keeps Ctrl-C from it, and lets us end its children with it.
static int spawn_shell(pid_t *pid, const char *command, int input, int output) {
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&files, output, STDOUT_FILENO);
    sigset_t defaults;
    sigemptyset(&defaults);
    sigaddset(&defaults, SIGPIPE);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &defaults);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
    char *const arguments[] = {"sh", "-c", (char *)command, NULL};
    int failure = posix_spawn(pid, "/bin/sh", &files, &attributes, arguments, system_environment());
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    return failure;
}

static bool start(Outsider *outsider, Error *error) {
    int to[2] = {-1, -1};
    int from[2] = {-1, -1};
    int failure = !system_pipe(to, false) || !system_pipe(from, false)
                      ? errno
                      : spawn_shell(&outsider->pid, outsider->command, to[0], from[1]);
    close(to[0]);
    close(from[1]);
    if (failure) {
        close(to[1]);
        close(from[0]);
        outsider->pid = 0;
        return FAIL(error, "could not be started: %s", strerror(failure));
    }
    outsider->input = to[1];
    outsider->output = from[0];
    outsider->buffered = 0;
    fcntl(outsider->input, F_SETFL, O_NONBLOCK);
    return true;
}

// Leaves the process unreaped, so that its id cannot pass to another before the group is killed.
static siginfo_t await_end(pid_t pid) {
    siginfo_t end = {0};
    int64_t deadline = stopwatch_us() + GRACE_MS * 1000;
    while (waitid(P_PID, (id_t)pid, &end, WEXITED | WNOHANG | WNOWAIT) == 0 && !end.si_pid &&
           stopwatch_us() < deadline) {
        poll(NULL, 0, 2);
    }
    return end;
}

void outsider_stop(Outsider *outsider) {
    if (!outsider->pid) {
        return;
    }
    close(outsider->input);
    close(outsider->output);
    await_end(outsider->pid);
    kill(-outsider->pid, SIGKILL);
    while (waitpid(outsider->pid, NULL, 0) < 0 && errno == EINTR) {
    }
    outsider->pid = 0;
}

static bool fail_as_ended(const Outsider *outsider, Error *error) {
    siginfo_t end = await_end(outsider->pid);
    if (!end.si_pid) {
        return FAIL(error, "closed its standard output");
    }
    if (end.si_code == CLD_EXITED) {
        return FAIL(error, "ended with status %d", end.si_status);
    }
    return FAIL(error, "crashed with signal %d", end.si_status);
}

static bool starts_with_word(const char *line, const char *word) {
    size_t length = strlen(word);
    return strncasecmp(line, word, length) == 0 && strchr(" \t:", line[length]);
}

static int quoted_length(const char *command) {
    size_t length = strcspn(command, "\n");
    return length < QUOTED_BYTES ? (int)length : QUOTED_BYTES;
}

static bool take_line(Outsider *outsider, Dialogue *dialogue, const char *line, Error *error) {
    const char *command = dialogue->unanswered;
    bool refused = starts_with_word(line, "error");
    // A program that knows the rules has no use for the `legal` lines, and may say so.
    if (refused && !starts_with_word(command, "legal")) {
        return FAIL(error, "answered \"%.*s\" with \"%s\"", quoted_length(command), command, line);
    }
    if (refused || starts_with_word(line, "ok")) {
        dialogue->unanswered = strchr(command, '\n') + 1;
    } else if (*line && *line != '#') {
        memcpy(outsider->answer, line, strlen(line) + 1);
    }
    return true;
}

static bool take_lines(Outsider *outsider, Dialogue *dialogue, Error *error) {
    char *line = outsider->buffer;
    char *end;
    while (*dialogue->unanswered && (end = memchr(line, '\n', outsider->buffered))) {
        *end = '\0';
        line[strcspn(line, "\r")] = '\0';
        if (!take_line(outsider, dialogue, line + strspn(line, " \t"), error)) {
            return false;
        }
        outsider->buffered -= (size_t)(end + 1 - line);
        line = end + 1;
    }
    memmove(outsider->buffer, line, outsider->buffered);
    if (outsider->buffered == sizeof outsider->buffer) {
        return FAIL(error, "wrote a line of more than %d bytes", MAX_LINE_BYTES);
    }
    return true;
}

// Writes and reads together: a long record would otherwise fill both pipes.
static bool pump(Outsider *outsider, Dialogue *dialogue, Error *error) {
    struct pollfd pipes[] = {{.fd = outsider->output, .events = POLLIN},
                             {.fd = *dialogue->unsent ? outsider->input : -1, .events = POLLOUT}};
    if (poll(pipes, 2, CANCEL_CHECK_MS) <= 0) {
        return true;
    }
    if (pipes[1].revents) {
        size_t length = strlen(dialogue->unsent);
        ssize_t sent = write(outsider->input, dialogue->unsent, length);
        // Once it has stopped reading, its output tells what became of it.
        dialogue->unsent += sent >= 0 ? (size_t)sent : errno == EPIPE ? length : 0;
    }
    if (!pipes[0].revents) {
        return true;
    }
    ssize_t got = read(outsider->output, outsider->buffer + outsider->buffered,
                       sizeof outsider->buffer - outsider->buffered);
    if (got <= 0) {
        return fail_as_ended(outsider, error);
    }
    outsider->buffered += (size_t)got;
    return take_lines(outsider, dialogue, error);
}

Exchange outsider_exchange(Outsider *outsider, const char *commands, Error *error) {
    if (!outsider->pid && !start(outsider, error)) {
        return EXCHANGE_ABORTED;
    }
    outsider->answer[0] = '\0';
    Dialogue dialogue = {commands, commands};
    int64_t deadline = stopwatch_us() + (int64_t)outsider->timeout_ms * 1000;
    bool sound = take_lines(outsider, &dialogue, error);
    while (sound && *dialogue.unanswered) {
        if (*outsider->cancel) {
            error_set(error, "was interrupted");
            return EXCHANGE_ABORTED;
        }
        if (stopwatch_us() > deadline) {
            error_set(error, "gave no \"ok\" to \"%.*s\" within %d ms (does it flush its output?)",
                      quoted_length(dialogue.unanswered), dialogue.unanswered,
                      outsider->timeout_ms);
            return EXCHANGE_SILENT;
        }
        sound = pump(outsider, &dialogue, error);
    }
    return sound ? EXCHANGE_DONE : EXCHANGE_FAULT;
}
