// Reads a tile's outlines as a browser would, and compares them with the tile's data.
#ifndef BASTIDE_TEST_SURVEY_H
#define BASTIDE_TEST_SURVEY_H

#include "error.h"
#include "tile.h"

// Whether the picture of `drawn` is true of `kind`; if not, the first difference. With `bridged`,
// an area may pass under a bridge, and so be in pieces that lie near each other.
bool survey_finds_true(const TileKind *drawn, const TileKind *kind, bool bridged, Error *error);

#endif
