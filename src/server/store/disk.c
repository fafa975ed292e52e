#include "disk.h"

#include "server.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { PRIVATE = S_IRUSR | S_IWUSR };

FilePath disk_path(const char *folder, const char *name) {
    FilePath path;
    snprintf(path.text, sizeof path.text, "%s/%s", folder, name);
    return path;
}

bool server_usual_folder(Text *folder) {
    const char *data_home = getenv("XDG_DATA_HOME");
    const char *home = getenv("HOME");
    if (data_home && *data_home == '/') {
        text_printf(folder, "%s/bastide", data_home);
    } else if (home && *home) {
        text_printf(folder, "%s/.local/share/bastide", home);
    }
    return folder->length > 0;
}

bool disk_make_folder(const char *folder, Error *error) {
    char path[PATH_MAX];
    size_t length = strlen(folder);
    if (length == 0 || length + sizeof "/bastide.db-journal" > sizeof path) {
        return FAIL(error, "the name of the data folder is empty or too long");
    }
    for (size_t end = 1; end <= length; end++) {
        if (folder[end] == '/' || end == length) {
            snprintf(path, sizeof path, "%.*s", (int)end, folder);
            if (mkdir(path, S_IRWXU) != 0 && errno != EEXIST) {
                return FAIL(error, "cannot make the folder %s: %s", path, strerror(errno));
            }
        }
    }
    return true;
}

// A file of another owner's, or on a disk that has no modes, stays as it is.
int disk_open_private(const char *path, Error *error) {
    int file = open(path, O_RDWR | O_CREAT | O_CLOEXEC, PRIVATE);
    if (file < 0) {
        error_set(error, "cannot write %s: %s", path, strerror(errno));
    } else {
        fchmod(file, PRIVATE);
    }
    return file;
}

// SQLite gives the database's mode to the files that it makes, but not to those that it finds.
bool disk_protect_database(const char *folder, Error *error) {
    int file = disk_open_private(disk_path(folder, "bastide.db").text, error);
    if (file < 0) {
        return false;
    }
    close(file);
    chmod(disk_path(folder, "bastide.db-wal").text, PRIVATE);
    chmod(disk_path(folder, "bastide.db-shm").text, PRIVATE);
    return true;
}

// Writes go to the write-ahead log, whose errors sqlite3_system_errno misses in a commit.
static int last_errno(sqlite3 *database) {
    sqlite3_file *log = NULL;
    int cause = 0;
    sqlite3_file_control(database, "main", SQLITE_FCNTL_JOURNAL_POINTER, &log);
    if (log && log->pMethods) {
        log->pMethods->xFileControl(log, SQLITE_FCNTL_LAST_ERRNO, &cause);
    }
    return cause ? cause : sqlite3_system_errno(database);
}

DiskState disk_state(sqlite3 *database) {
    int code = sqlite3_errcode(database);
    int detail = sqlite3_extended_errcode(database);
    bool is_io = (code == SQLITE_IOERR || code == SQLITE_CANTOPEN) && detail != SQLITE_IOERR_NOMEM;
    int cause = is_io ? last_errno(database) : 0;
    if (code == SQLITE_FULL || cause == ENOSPC || cause == EDQUOT || cause == EFBIG) {
        return DISK_FULL;
    }
    if (code == SQLITE_READONLY || cause == EROFS || cause == EPERM || cause == EACCES) {
        return DISK_READ_ONLY;
    }
    if (code == SQLITE_BUSY) {
        return DISK_LOCKED;
    }
    return is_io ? DISK_FAILING : DISK_SOUND;
}

const char *disk_explain(sqlite3 *database) {
    switch (disk_state(database)) {
    case DISK_FULL:
        return "the disk is full";
    case DISK_READ_ONLY:
        return "the disk is read-only";
    default:
        return sqlite3_errmsg(database);
    }
}
