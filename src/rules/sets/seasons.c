// The 4 Seasons: points for what a tile's neighbours show, and two followers beside a statue.
// Which season scores what is data: the `bonus` lines of the tile files.
#include "sets.h"

static uint64_t pictures_read(const Setup *setup) {
    uint64_t pictures = 1U << PICTURE_STATUE;
    for (int i = 0; i < setup->choice.set_count; i++) {
        const TileSet *set = &setup->library->sets[setup->choice.sets[i]];
        for (int j = 0; j < set->bonus_count; j++) {
            int picture = library_find_picture(setup->library, set->bonuses[j].picture);
            pictures |= picture == NOT_FOUND ? 0 : (uint64_t)1 << picture;
        }
    }
    return pictures;
}

static bool prepare(Setup *setup, Error *error) {
    (void)error;
    for (int i = 0; i < setup->kind_count; i++) {
        Kind *kind = &setup->kinds[i];
        const TileSet *set = &setup->library->sets[kind->set];
        for (int j = 0; j < set->bonus_count; j++) {
            int picture = library_find_picture(setup->library, set->bonuses[j].picture);
            if (picture != NOT_FOUND) {
                kind->bonuses[kind->bonus_count].picture = picture;
                kind->bonuses[kind->bonus_count++].points = set->bonuses[j].points;
            }
        }
        setup->hooks |= kind->bonus_count ? HOOK_BONUS : 0;
        setup->hooks |= tile_shows(&kind->tile, PICTURE_STATUE) ? HOOK_STATUE : 0;
    }
    setup->modules |= setup->hooks & (HOOK_BONUS | HOOK_STATUE) ? USES_SEASONS : 0;
    return true;
}

static int neighbours_showing(const Game *game, const int *tiles, int count, int picture) {
    int showing = 0;
    for (int i = 0; i < count; i++) {
        showing += tile_shows(&game->setup->kinds[game->board.tiles[tiles[i]].kind].tile, picture);
    }
    return showing;
}

bool seasons_by_statue(const Game *game) {
    const Board *board = &game->board;
    if (!(game->setup->hooks & HOOK_STATUE)) {
        return false;
    }
    int around[8];
    int count = board_tiles_around(board, board->tiles[board->count.tiles - 1].cell, around);
    return neighbours_showing(game, around, count, PICTURE_STATUE) > 0;
}

static bool may_pair(const Game *game, FigureStep a, FigureStep b) {
    Deployment first = a.figures[0];
    Deployment second = b.figures[0];
    return a.count == 1 && b.count == 1 && first.area < second.area &&
           game_last_feature(game, first.area) != game_last_feature(game, second.area) &&
           (first.figure != second.figure || game_supply(game, game->seat, first.figure) >= 2);
}

// `list` holds the steps of single followers so far.
static void add_pairs(const Game *game, StepList *list) {
    int singles = list->count > 2 && seasons_by_statue(game) ? list->count : 0;
    for (int i = 0; i < singles; i++) {
        for (int j = 0; j < singles; j++) {
            if (may_pair(game, list->steps[i], list->steps[j])) {
                list->steps[list->count++] = (FigureStep){
                    .count = 2, .figures = {list->steps[i].figures[0], list->steps[j].figures[0]}};
            }
        }
    }
}

static void score_tile(Game *game, int tile, ScoreLog *log) {
    const LaidTile *laid = &game->board.tiles[tile];
    const Kind *kind = &game->setup->kinds[laid->kind];
    int around[8];
    int count = kind->bonus_count ? board_tiles_around(&game->board, laid->cell, around) : 0;
    for (int i = 0; i < kind->bonus_count; i++) {
        ScoreEvent event = {.seat = game->turn.seat,
                            .reason = SCORE_NEIGHBOURS,
                            .tile = tile,
                            .detail = kind->bonuses[i].picture};
        event.count = neighbours_showing(game, around, count, event.detail);
        event.points = event.count * kind->bonuses[i].points;
        if (event.count) {
            award(game, &game->players[event.seat].score, event, log);
        }
    }
}

static void score_tiles(Game *game, ScoreLog *log) {
    for (int tile = game_first_new_tile(game); tile < game->board.count.tiles; tile++) {
        score_tile(game, tile, log);
    }
}

const Module seasons_module = {
    .shortcuts = ALL_SHORTCUTS,
    .pictures_read = pictures_read,
    .prepare = prepare,
    .add_steps = add_pairs,
    .scored = score_tiles,
};
