// The colours that change with the season.
#ifndef BASTIDE_ART_PALETTE_H
#define BASTIDE_ART_PALETTE_H

#include "library.h"

#include <stddef.h>

typedef enum {
    SEASON_NONE,
    SEASON_SPRING,
    SEASON_SUMMER,
    SEASON_AUTUMN,
    SEASON_WINTER,
    SEASON_COUNT,
} Season;

// A set is drawn in the season that it `shows`. The Winter Edition is drawn in winter.
Season season_of_set(const Library *library, int set);

// The colour with this name, of `length` bytes; empty where a season has no such thing, like snow.
const char *palette_colour(Season season, const char *name, size_t length);

#endif
