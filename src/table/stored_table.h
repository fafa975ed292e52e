// A table as the three texts that every host stores. They are a released format.
#ifndef BASTIDE_STORED_TABLE_H
#define BASTIDE_STORED_TABLE_H

#include "table.h"

typedef struct {
    Text summary; // JSON, for lists of games.
    Text state;   // JSON: see table_state.h.
    Text record;  // With the seed.
} StoredTable;

// `updated` is the time in seconds since 1970. Any text may have failed for lack of memory.
StoredTable stored_table_write(const Table *table, int64_t updated);
void stored_table_free(StoredTable *stored);

// The length of the stored record, of which all but a few kB is the players' own sets.
size_t stored_table_size(const Table *table);
bool stored_table_check_size(const Table *table, Refusal *refusal); // For a new table.

// Whether a stored summary is fit to be sent as it is.
bool stored_summary_is_whole(const char *id, const char *summary);

// The caller frees `table->record`, also after a refusal.
bool stored_table_read(Table *table, const char *id, const char *state, const char *record,
                       Refusal *refusal);

#endif
