#include "target.h"

#include "system.h"
#include "words.h"

#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

typedef struct {
    char text[PATH_MAX];
} Path;

static Path path_of(const Target *target, const char *file) {
    Path path;
    snprintf(path.text, sizeof path.text, "%s/%s", target->folder, file);
    return path;
}

static bool make_folder(Target *target) {
    const char *parent = getenv("TMPDIR");
    snprintf(target->folder, sizeof target->folder, "%s/bastide-load-XXXXXX",
             parent ? parent : "/var/tmp"); // Unlike /tmp, it is on a real disk.
    return mkdtemp(target->folder);
}

bool target_start(Target *target) {
    int output[2];
    if ((!target->folder[0] && !make_folder(target)) || !system_pipe(output, false)) {
        return false;
    }
    char *arguments[] = {(char *)target->program, "serve",        "--port",           "0", "--data",
                         target->folder,          "--public-url", "http://localhost", NULL};
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, output[1], STDOUT_FILENO);
    posix_spawn_file_actions_addopen(&files, STDERR_FILENO, path_of(target, "log").text,
                                     O_WRONLY | O_CREAT | O_APPEND, 0600);
    bool started = posix_spawn(&target->process, target->program, &files, NULL, arguments,
                               system_environment()) == 0;
    posix_spawn_file_actions_destroy(&files);
    close(output[1]);
    char greeting[PATH_MAX] = "";
    started = started && read(output[0], greeting, sizeof greeting - 1) > 0;
    close(output[0]);
    const char *address = strstr(greeting, "127.0.0.1:");
    target->port = address ? (int)strtol(address + strlen("127.0.0.1:"), NULL, 10) : 0;
    return started && target->port;
}

void target_stop(Target *target) {
    if (target->process > 0) {
        kill(target->process, SIGTERM);
        waitpid(target->process, NULL, 0);
        target->process = 0;
    }
}

void target_remove(Target *target) {
    static const char *const files[] = {"log", "bastide.lock", "bastide.db", "bastide.db-wal",
                                        "bastide.db-shm"};
    target_stop(target);
    for (int i = 0; target->folder[0] && i < COUNT_OF(files); i++) {
        unlink(path_of(target, files[i]).text);
    }
    rmdir(target->folder);
}

double target_peak_megabytes(const Target *target) {
    char line[256];
    snprintf(line, sizeof line, "/proc/%d/status", (int)target->process);
    FILE *status = fopen(line, "r");
    double kibibytes = 0;
    while (status && fgets(line, sizeof line, status)) {
        if (strncmp(line, "VmHWM:", strlen("VmHWM:")) == 0) {
            kibibytes = strtod(line + strlen("VmHWM:"), NULL);
        }
    }
    if (status) {
        fclose(status);
    }
    return kibibytes * 1024 / 1e6;
}

double target_loop_ms(const Target *target) {
    char line[256];
    snprintf(line, sizeof line, "/proc/%d/schedstat", (int)target->process);
    FILE *times = fopen(line, "r");
    double nanoseconds = times && fgets(line, sizeof line, times) ? strtod(line, NULL) : 0;
    if (times) {
        fclose(times);
    }
    return nanoseconds / 1e6;
}

bool target_fill(const Target *target, int count) {
    char sql[512];
    snprintf(sql, sizeof sql,
             "WITH RECURSIVE copies(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies LIMIT %d) "
             "INSERT INTO games (id, summary, state, record) "
             "SELECT lower(hex(randomblob(13))), summary, state, record "
             "FROM copies CROSS JOIN games WHERE wake IS NULL "
             "LIMIT max(0, %d - (SELECT count(*) FROM games))",
             count, count);
    sqlite3 *database = NULL;
    bool filled = sqlite3_open(path_of(target, "bastide.db").text, &database) == SQLITE_OK &&
                  sqlite3_exec(database, sql, NULL, NULL, NULL) == SQLITE_OK;
    sqlite3_close(database);
    return filled;
}
