#include "art_palette.h"

#include <string.h>

// In the order of Season: none, spring, summer, autumn, winter. What reaches a tile's edge is the
// same in all but winter, so that the seasons' tiles blend into their neighbours. A city is much
// darker than a field, so that the two differ without their hues.
static const struct {
    const char *name;
    const char *colours[SEASON_COUNT];
} palette[] = {
    {"grass", {"#93bb55", "#93bb55", "#93bb55", "#93bb55", "#ebf2f8"}},
    {"wash", {"", "#b2db7c", "#dcd35a", "#d2b651", ""}},
    {"sunlit", {"#cfdf70", "#e4f2a4", "#f7e57c", "#f0d46e", "#fff"}},
    {"shade", {"#55984e", "#6fb565", "#8aad44", "#b98a3a", "#b9cee6"}},
    {"tuft", {"#5c9340", "#67ad55", "#869632", "#85732f", "#a9bfd6"}},
    {"flower", {"#fffbe6", "#fff", "#e5452f", "#c9502a", ""}},
    {"petal", {"#ffd94a", "#f78fb8", "#5b86dd", "#f5b53a", ""}},
    {"leaf", {"#549e45", "#f3aec6", "#3f9143", "#e07f2c", "#cfdeea"}},
    {"leafdark", {"#35783c", "#da7fa4", "#276e3a", "#b34c25", "#93aec4"}},
    {"leaflight", {"#8bc657", "#ffe1ea", "#74b94b", "#f7ba46", "#fff"}},
    {"leafline", {"#2b5630", "#96496b", "#1f4f2d", "#6f2f1a", "#5d7891"}},
    {"fruit", {"", "#fff", "#ff5a3c", "", ""}},
    {"bush", {"#4b9444", "#55ad58", "#4a9240", "#c9552b", "#b4c9da"}},
    {"bushlight", {"#7fbe55", "#8fd46e", "#84bb4c", "#f2a23c", "#fff"}},
    {"hedge", {"#2f6b37", "#33773f", "#2b6634", "#59602a", "#3c6a5c"}},
    {"pine", {"#2f7d4f", "#34895a", "#2f7a47", "#3d7347", "#3a7565"}},
    {"bank", {"#d9cf8e", "#d9cf8e", "#d9cf8e", "#d9cf8e", "#b4cade"}},
    {"margin", {"#5f9a48", "#5f9a48", "#5f9a48", "#5f9a48", "#a9c0d8"}},
    {"road", {"#f9ebc3", "#f9ebc3", "#f9ebc3", "#f9ebc3", "#efd9ae"}},
    {"water", {"#52aedd", "#52aedd", "#52aedd", "#52aedd", "#6bb6de"}},
    {"floor", {"#90634b", "#90634b", "#90634b", "#90634b", "#90634b"}},
    {"lawn", {"#b3d96f", "#c3e88a", "#a4d062", "#c7c96c", "#f8fbfd"}},
    {"glow", {"#bd9472", "#bd9472", "#bd9472", "#bd9472", "#e6dfd8"}},
    {"window", {"#8a5a3a", "#8a5a3a", "#8a5a3a", "#8a5a3a", "#f59f1b"}},
    {"plain-grass", {"#a4cc66", "#b2d778", "#b7cf60", "#c0c662", "#e6eef6"}},
    {"plain-city", {"#b25540", "#b25540", "#b25540", "#b25540", "#b25540"}},
    {"snow", {"", "", "", "", "#fff"}},
};

Season season_of_set(const Library *library, int set) {
    static const char *const names[SEASON_COUNT] = {NULL, "spring", "summer", "autumn", "winter"};
    for (Season season = SEASON_SPRING; season < SEASON_COUNT; season++) {
        int picture = library_find_picture(library, names[season]);
        if (picture != NOT_FOUND && library->sets[set].shows >> picture & 1) {
            return season;
        }
    }
    return name_compare(library->sets[set].name, "winter-edition") ? SEASON_NONE : SEASON_WINTER;
}

const char *palette_colour(Season season, const char *name, size_t length) {
    for (size_t i = 0; i < sizeof palette / sizeof *palette; i++) {
        if (strncmp(palette[i].name, name, length) == 0 && palette[i].name[length] == '\0') {
            return palette[i].colours[season];
        }
    }
    return "";
}
