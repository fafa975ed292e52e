// Reads the parts of a `tile` line, and checks that they make a tile that could be printed.
#ifndef BASTIDE_TILE_PARTS_H
#define BASTIDE_TILE_PARTS_H

#include "library.h"
#include "words.h"

// Fills `kind`, whose name is set, from the words from `first` on. New treasure names go into the
// library. The sets whose kinds or pictures it uses are added to `needs`.
bool tile_parts_read(Library *library, const Words *words, int first, LibraryKind *kind,
                     uint64_t *needs, Error *error);

// Whether a word starts a part, and so cannot name a picture.
bool tile_parts_keyword(const char *word);

// The kind with this name, or NOT_FOUND with a suggestion.
int tile_parts_find_kind(const Library *library, const char *name, Error *error);

// The layout checks, for areas in any order. Afterwards `borders` hold whole cities.
bool tile_layout_check(TileKind *tile, Error *error);

#endif
