// What features are worth, and the scoring of a turn.
#include "sets/sets.h"

// The tile that a monastery or garden stands on.
static int cloister_tile(const Game *game, FeatureId root) {
    const Board *board = &game->board;
    int tile = 0;
    while (board_feature_at(board, tile,
                            game->setup->kinds[board->tiles[tile].kind].area_count - 1) != root) {
        tile++;
    }
    return tile;
}

static int cloister_tile_count(const Game *game, FeatureId root) {
    const Board *board = &game->board;
    if (board->features[root].figures) {
        return CLOISTER_TILES - board->features[root].tally.open;
    }
    int around[8];
    return 1 + board_tiles_around(board, board->tiles[cloister_tile(game, root)].cell, around);
}

bool feature_completed(const Game *game, FeatureId root) {
    Tally tally = game->board.features[root].tally;
    if (area_is_cloister(tally.type)) {
        return cloister_tile_count(game, root) == CLOISTER_TILES;
    }
    return tally.type != AREA_FIELD && tally.open == 0;
}

int field_cities(const Game *game, FeatureId field, FeatureId *cities) {
    const Board *board = &game->board;
    int count = 0;
    for (int i = 0; i < board->count.borders; i++) {
        if (board_root(board, board->borders[i].field) == field) {
            cities[count] = board_root(board, board->borders[i].city);
            int first = 0;
            while (cities[first] != cities[count]) {
                first++;
            }
            count += first == count;
        }
    }
    return count;
}

int line_points(const Setup *setup, const ScoreEvent *worth, bool completed) {
    bool city = worth->reason == SCORE_CITY;
    if (completed && city && worth->count == 2 && setup->choice.options.tiny_city_scores_2) {
        return worth->count + worth->shields;
    }
    if (worth->boosted) {
        return inns_cathedrals_points(worth, completed);
    }
    if (!completed) {
        return worth->count + worth->shields + worth->treasures;
    }
    return city ? 2 * (worth->count + worth->shields) : worth->count + ARMS_POINTS * worth->shields;
}

int field_completed_cities(const Game *game, FeatureId field) {
    FeatureId cities[MAX_BORDERS];
    int completed = 0;
    for (int i = field_cities(game, field, cities) - 1; i >= 0; i--) {
        completed += feature_completed(game, cities[i]);
    }
    return completed;
}

ScoreEvent feature_worth(const Game *game, FeatureId root) {
    const Board *board = &game->board;
    Tally tally = board->features[root].tally;
    ScoreEvent worth = {.reason = (ScoreReason)tally.type, .feature = root};
    if (area_is_cloister(tally.type)) {
        worth.points = worth.count = cloister_tile_count(game, root);
    } else if (tally.type == AREA_FIELD) {
        worth.count = field_completed_cities(game, root);
        worth.points = field_points(game->setup, worth.count);
    } else {
        worth = line_worth(game, root);
    }
    return worth;
}

void award_feature(Game *game, FeatureId root, ScoreEvent worth, ScoreLog *log) {
    for (unsigned owners = game_owners(game, root); owners; owners &= owners - 1) {
        worth.seat = __builtin_ctz(owners);
        award_now(game, worth, log);
    }
    pieces_leave_feature(game, root);
}

OUT_OF_LINE void award_completed(Game *game, FeatureId root, ScoreLog *log) {
    FOR_MODULES(game->setup, completed, module) {
        module->completed(game, root, log);
    }
}

static void award_whole(Game *game, FeatureId root, ScoreLog *log) {
    if (game->setup->modules) {
        award_completed(game, root, log);
    }
    if (game->board.features[root].figures) {
        award_feature(game, root, feature_worth(game, root), log);
    }
}

static void award_lines(Game *game, int tile, ScoreLog *log) {
    for (int area = 0; area < game_kind_at(game, tile)->line_count; area++) {
        FeatureId root = board_feature_at(&game->board, tile, area);
        Tally *tally = &game->board.features[root].tally;
        if (tally->open == 0 && !(tally->flags & FEATURE_SCORED)) {
            tally->flags |= FEATURE_SCORED;
            award_whole(game, root, log);
        }
    }
}

// An abbey completes the roads and cities that end at it.
OUT_OF_LINE static void award_lines_around(Game *game, int tile, ScoreLog *log) {
    int around[8];
    int count = board_tiles_around(&game->board, game->board.tiles[tile].cell, around);
    for (int i = 0; i < count; i++) {
        award_lines(game, around[i], log);
    }
}

OUT_OF_LINE static void tell_scored(Game *game, ScoreLog *log) {
    FOR_MODULES(game->setup, scored, module) {
        module->scored(game, log);
    }
}

void award_turn(Game *game, ScoreLog *log) {
    int end = game->board.count.tiles;
    for (int tile = game_first_new_tile(game); game->turn.may_complete && tile < end; tile++) {
        if (game_kind_at(game, tile)->pile == PILE_ABBEY) {
            award_lines_around(game, tile, log);
        } else {
            award_lines(game, tile, log);
        }
    }
    for (int i = game->cloister_count - 1; i >= 0; i--) {
        if (game->board.features[game->cloisters[i].feature].tally.open == 0) {
            award_whole(game, game->cloisters[i].feature, log);
        }
    }
    if (game->setup->modules) {
        tell_scored(game, log);
    }
    game->turn.laid_count = 0;
}

static bool tile_has_feature(const Game *game, int tile, FeatureId root) {
    for (int area = 0; area < game->setup->kinds[game->board.tiles[tile].kind].area_count; area++) {
        if (board_feature_at(&game->board, tile, area) == root) {
            return true;
        }
    }
    return false;
}

static bool tile_in_event(const Game *game, const ScoreEvent *event, int centre, int tile) {
    const LaidTile *laid = &game->board.tiles[tile];
    if (centre == NOT_FOUND) {
        return tile_has_feature(game, tile, board_root(&game->board, event->feature));
    }
    bool counts = event->reason != SCORE_NEIGHBOURS || tile == centre ||
                  tile_shows(&game->setup->kinds[laid->kind].tile, event->detail);
    return counts && cell_near(laid->cell, game->board.tiles[centre].cell);
}

int score_event_tiles(const Game *game, const ScoreEvent *event, int tiles[MAX_TILES]) {
    int centre = event->reason == SCORE_NEIGHBOURS ? event->tile : NOT_FOUND;
    if (event->feature && area_is_cloister(game->board.features[event->feature].tally.type)) {
        centre = cloister_tile(game, event->feature);
    }
    int count = 0;
    for (int tile = 0; tile < event->tiles_laid; tile++) {
        if (tile_in_event(game, event, centre, tile)) {
            tiles[count++] = tile;
        }
    }
    return count;
}
