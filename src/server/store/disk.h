// The database as files: who may read them, and what their errors mean.
#ifndef BASTIDE_DISK_H
#define BASTIDE_DISK_H

#include "error.h"

#include <limits.h>
#include <sqlite3.h>

typedef struct {
    char text[PATH_MAX];
} FilePath;

// `name` is that of a file in the data folder, such as `bastide.db`.
FilePath disk_path(const char *folder, const char *name);

bool disk_make_folder(const char *folder, Error *error);

// Opens a file, or makes it, and sees that only its owner may read it. -1 with the reason.
int disk_open_private(const char *path, Error *error);

// The same for the database and its log, which hold the seeds. No connection may be open.
bool disk_protect_database(const char *folder, Error *error);

typedef enum { DISK_SOUND, DISK_FULL, DISK_READ_ONLY, DISK_FAILING, DISK_LOCKED } DiskState;

// What a connection's last error says of the disk.
DiskState disk_state(sqlite3 *database);

// The same error in words, such as `the disk is full`.
const char *disk_explain(sqlite3 *database);

#endif
