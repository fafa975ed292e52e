// The header of a record, read and written. For the record_*.c files only.
#ifndef BASTIDE_RECORD_HEADER_H
#define BASTIDE_RECORD_HEADER_H

#include "record.h"

// Whether a line belongs to the header: a setting, or a line of a set.
bool record_header_takes(const char *line);
bool record_header_read(Record *record, const char *line, Error *error);

// Checks the record's own sets, and puts the sets in play into `choice`.
bool record_header_finish(Record *record, SetupChoice *choice, Error *error);

void record_header_write(const Record *record, bool with_seed, Text *out);

// Gives the record a library of its own, to add sets to.
bool record_own_library(Record *record, Error *error);

// Makes a game with no moves open to set-up again.
void record_unbegin(Record *record);

// Whether the set-up may still change, which un-begins the game.
bool record_reopen(Record *record, Error *error);

// The text after `players`, and the whole line.
bool record_players_read(Record *record, const char *text, Error *error);
void record_players_write(const Record *record, Text *out);

#endif
