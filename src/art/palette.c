#include "art_palette.h"

#include <string.h>

// In the order of Season: none, spring, summer, autumn, winter.
static const struct {
    const char *name;
    const char *colours[SEASON_COUNT];
} palette[] = {
    {"grass", {"#8fbd55", "#a5d577", "#b9c551", "#b5ab55", "#e9f1f7"}},
    {"sunlit", {"#c6dd6c", "#dcf39c", "#f0df6e", "#e6c25e", "#fff"}},
    {"shade", {"#57a04c", "#68bf74", "#83ad44", "#a17a3a", "#bed2e8"}},
    {"tuft", {"#5c9340", "#67ad55", "#869632", "#85732f", "#a9bfd6"}},
    {"flower", {"#fffbe6", "#fff", "#e5452f", "#c9502a", ""}},
    {"petal", {"#ffd94a", "#f78fb8", "#5b86dd", "#f5b53a", ""}},
    {"leaf", {"#549e45", "#f3aec6", "#3f9143", "#e07f2c", "#cfdeea"}},
    {"leafdark", {"#35783c", "#da7fa4", "#276e3a", "#b34c25", "#93aec4"}},
    {"leaflight", {"#8bc657", "#ffe1ea", "#74b94b", "#f7ba46", "#fff"}},
    {"leafline", {"#2b5630", "#96496b", "#1f4f2d", "#6f2f1a", "#5d7891"}},
    {"fruit", {"", "#fff", "#ff5a3c", "", ""}},
    {"bush", {"#4b9444", "#55ad58", "#4a9240", "#a8632c", "#b4c9da"}},
    {"bushlight", {"#7fbe55", "#8fd46e", "#84bb4c", "#d9973c", "#fff"}},
    {"hedge", {"#2f6b37", "#33773f", "#2b6634", "#6d4a22", "#3c6a5c"}},
    {"pine", {"#2f7d4f", "#34895a", "#2f7a47", "#3d7347", "#3a7565"}},
    {"road", {"#faeec9", "#fcf2d4", "#fdf2cf", "#f8ebc9", "#e4cda2"}},
    {"verge", {"#a88a52", "#ac925c", "#a5834a", "#8a6a3b", "#8f795c"}},
    {"water", {"#58b2dc", "#62bfe6", "#45b3d9", "#57a3c6", "#7dbbe0"}},
    {"shallows", {"#9bdcee", "#abe6f4", "#94e2ec", "#98cfdf", "#cdebf7"}},
    {"bank", {"#d9cf8e", "#e0dea0", "#ecdc9b", "#d8c288", "#a9c2d9"}},
    {"floor", {"#dba968", "#dfb072", "#e0a862", "#dca268", "#cfa878"}},
    {"lawn", {"#b3d96f", "#c3e88a", "#a4d062", "#c7c96c", "#f8fbfd"}},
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
