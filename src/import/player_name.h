// Names that come from elsewhere may be too long for a record, or hold control characters.
#ifndef BASTIDE_PLAYER_NAME_H
#define BASTIDE_PLAYER_NAME_H

#include "record.h"

// Copies UTF-8 text with spaces for its control characters, trimmed, and cut between characters.
void player_name_fit(char name[PLAYER_NAME_SIZE], const char *text);

#endif
