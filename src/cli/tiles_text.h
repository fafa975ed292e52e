// Tile sets as text, for `bastide tiles`.
#ifndef BASTIDE_TILES_TEXT_H
#define BASTIDE_TILES_TEXT_H

#include "library.h"
#include "text.h"

// A line for each set of the library, with what a player should know before choosing it.
void tiles_text_overview(Text *out, const Library *library);

// One set in the form of a tile file, with every layout written out.
void tiles_text_set(Text *out, const Library *library, int set);

#endif
