// A data folder for one test.
#ifndef BASTIDE_TEST_FOLDER_H
#define BASTIDE_TEST_FOLDER_H

#include "support.h"

#include "disk.h"

#include <stdlib.h>
#include <unistd.h>

typedef struct {
    char path[32];
} Folder;

static inline Folder folder_new(void) {
    Folder folder = {"/tmp/bastide-data-XXXXXX"};
    assert_non_null(mkdtemp(folder.path));
    return folder;
}

static inline void folder_remove(const Folder *folder) {
    static const char *const names[] = {"bastide.db", "bastide.db-wal", "bastide.db-shm",
                                        "bastide.db-journal", "bastide.lock"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        unlink(disk_path(folder->path, names[i]).text);
    }
    assert_int_equal(rmdir(folder->path), 0);
}

#endif
