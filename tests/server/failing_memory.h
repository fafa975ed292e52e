// Allocations that fail on demand: the project's own and jansson's, through the linker's --wrap,
// and SQLite's, through its hooks. For one program only.
#ifndef BASTIDE_TEST_FAILING_MEMORY_H
#define BASTIDE_TEST_FAILING_MEMORY_H

#include <errno.h>
#include <sqlite3.h>
#include <stdbool.h>
#include <stdlib.h>

static _Thread_local struct {
    bool armed, lasting, failed;
    int calls_left;
} shortage;

// Fails this thread's allocation number `call`, from 0, and if `lasting` all later ones too.
static void shortage_begin(int call, bool lasting) {
    shortage.armed = true;
    shortage.lasting = lasting;
    shortage.failed = false;
    shortage.calls_left = call;
}

// Whether an allocation failed.
static bool shortage_end(void) {
    shortage.armed = false;
    return shortage.failed;
}

static bool must_fail(void) {
    if (!shortage.armed || (shortage.calls_left-- != 0 && !(shortage.failed && shortage.lasting))) {
        return false;
    }
    errno = ENOMEM;
    return shortage.failed = true;
}

// NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names.
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *block, size_t size);
void *__real_aligned_alloc(size_t alignment, size_t size);

void *__wrap_malloc(size_t size) {
    return must_fail() ? NULL : __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size) {
    return must_fail() ? NULL : __real_calloc(count, size);
}

void *__wrap_realloc(void *block, size_t size) {
    return must_fail() ? NULL : __real_realloc(block, size);
}

void *__wrap_aligned_alloc(size_t alignment, size_t size) {
    return must_fail() ? NULL : __real_aligned_alloc(alignment, size);
}
// NOLINTEND(bugprone-reserved-identifier)

static sqlite3_mem_methods real_sqlite_memory;

static void *sqlite_malloc(int size) {
    return must_fail() ? NULL : real_sqlite_memory.xMalloc(size);
}

static void *sqlite_realloc(void *block, int size) {
    return must_fail() ? NULL : real_sqlite_memory.xRealloc(block, size);
}

static void shortage_reach_sqlite(void) {
    sqlite3_config(SQLITE_CONFIG_GETMALLOC, &real_sqlite_memory);
    sqlite3_mem_methods failing = real_sqlite_memory;
    failing.xMalloc = sqlite_malloc;
    failing.xRealloc = sqlite_realloc;
    sqlite3_config(SQLITE_CONFIG_MALLOC, &failing);
    sqlite3_config(SQLITE_CONFIG_LOOKASIDE, 0, 0); // Or most would never be asked for.
}

#endif
