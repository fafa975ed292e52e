// What survey.h tells of one hole or field, worked out for all of them in one pass.
#ifndef BASTIDE_CENSUS_H
#define BASTIDE_CENSUS_H

#include "survey.h"

enum { MAX_FEATURE_IDS = MAX_TILES * MAX_AREAS + 2 };

typedef struct {
    int16_t all, completed;
} FieldCities;

typedef struct {
    uint16_t slots[MAX_SLOTS]; // Those in use.
    int slot_count;
    int16_t fits[MAX_SLOTS + 64];        // By slot.
    FieldCities cities[MAX_FEATURE_IDS]; // By feature.
} Census;

void census_take(const Game *game, Census *census);

#endif
