// The game's last tile, where most of a search's time would go. What a placement adds to the final
// lead depends only on what it touches, and that is mostly the same all over the tree. So each
// gain is worked out once, by the rules, and then found again by a key of all that it depends on.
#include "endgame_search.h"

#include "chance.h"

#include <limits.h>
#include <string.h>

int solver_closing_lead(Solver *solver, int depth, const Game *game, int seat) {
    Ply *ply = game->phase == PHASE_DECIDE ? solver_ply(solver, depth, game->setup) : NULL;
    if (!ply) {
        return solver_lead(game, seat);
    }
    int best = INT_MIN;
    solver_list_choices(solver, ply, game);
    for (Move *move = ply->choices.moves; move < ply->choices.moves + ply->choices.count; move++) {
        move->kind = chance_is_secret(move) ? KIND_UNKNOWN : move->kind; // It will never be laid.
        game_copy(ply->game, game);
        game_choose(ply->game, move, NULL);
        int lead = solver_closing_lead(solver, depth + 1, ply->game, game->seat);
        best = lead > best ? lead : best;
    }
    return game->seat == seat ? best : -best;
}

// A feature by its id and its figures.
static uint64_t feature_tag(const Board *board, FeatureId root) {
    return hash_with(0, board->features[root].figures << 16 | root);
}

// Sums up each feature's ties to others: the tiles that roads or cities share, the fields around
// a city, and a field's completed cities.
static void mark_features(const Game *game, uint64_t *marks) {
    const Board *board = &game->board;
    memset(marks, 0, (size_t)board->count.features * sizeof *marks);
    for (int i = 0; i < board->count.twins; i++) {
        int tile = board->twins[i];
        uint64_t tag = hash_with(1, (uint64_t)tile);
        for (int area = game->setup->kinds[board->tiles[tile].kind].line_count; area-- > 0;) {
            marks[board_feature_at(board, tile, area)] += tag;
        }
    }
    // With first-edition farmers, a city's other fields decide whom it pays.
    bool fields_compete = game->setup->choice.options.farmers == FARMERS_FIRST_EDITION;
    for (int i = 0; i < board->count.borders; i++) {
        FeatureId city = board_root(board, board->borders[i].city);
        if (fields_compete || board->features[city].tally.open) {
            marks[city] += feature_tag(board, board_root(board, board->borders[i].field));
        }
    }
    for (int i = 0; i < board->count.borders; i++) {
        FeatureId city = board_root(board, board->borders[i].city);
        if (!board->features[city].tally.open) {
            marks[board_root(board, board->borders[i].field)] += hash_with(marks[city], city);
        }
    }
}

static uint64_t feature_key(const Board *board, const uint64_t *marks, FeatureId root) {
    const Feature *feature = &board->features[root];
    uint64_t key = marks[root] + feature_tag(board, root);
    if (feature->tally.type == AREA_FIELD) {
        return key;
    }
    key = hash_bytes(key, &feature->tally, sizeof(Tally));
    return board->cargo ? hash_bytes(key, &board->cargo[root], sizeof(Cargo)) : key;
}

// What the cells around a slot add: cloisters gain a neighbour, and some tiles read theirs.
static uint64_t surroundings_key(const Game *game, const Kind *kind, Cell cell) {
    const Board *board = &game->board;
    uint64_t key = 0;
    for (int i = 0; i < game->cloister_count; i++) {
        if (cell_near(game->cloisters[i].cell, cell)) {
            key += feature_tag(board, game->cloisters[i].feature);
        }
    }
    bool reads_pictures = game->setup->hooks & (HOOK_BONUS | HOOK_STATUE);
    if (reads_pictures || area_is_cloister(kind->tallies[kind->area_count - 1].type)) {
        int around[8];
        for (int i = board_tiles_around(board, cell, around); i-- > 0;) {
            const TileKind *tile = &game->setup->kinds[board->tiles[around[i]].kind].tile;
            key += hash_with(2, reads_pictures ? tile->pictures : 0);
        }
    }
    return key;
}

static uint64_t slot_key(const Game *game, const uint64_t *marks, const Slot *slot) {
    const Board *board = &game->board;
    uint64_t key = surroundings_key(game, &game->setup->kinds[game->turn.drawn], slot->cell);
    for (unsigned sides = slot->sides; sides; sides &= sides - 1) {
        int side = __builtin_ctz(sides);
        // A field or a city fills its whole edge, so the middle port tells all.
        int reach = slot_need(slot, side) == EDGE_ROAD || slot_need(slot, side) == EDGE_RIVER;
        for (int port = 3 * side + 1 - reach; port <= 3 * side + 1 + reach; port++) {
            FeatureId root = board_root(board, slot->ports[port]);
            key += hash_with(root ? feature_key(board, marks, root) : 0, (uint64_t)port);
        }
    }
    return key;
}

// What every placement of the last tile depends on.
static uint64_t hand_key(const Game *game) {
    uint64_t figures = 0;
    for (int figure = 0; figure < FIGURE_COUNT; figure++) {
        int count = game_supply(game, game->seat, figure);
        figures = 3 * figures + (uint64_t)(count < 2 ? count : 2);
    }
    uint64_t key = hash_with(figures, (uint64_t)game->turn.drawn << 1 | (uint64_t)game->seat);
    if (game->setup->hooks & HOOK_CARGO) {
        key = hash_bytes(key, game->stack_heights, sizeof game->stack_heights);
        key = hash_with(key, game->pile_left[PILE_TREASURE]);
        for (int seat = 0; seat < 2; seat++) {
            key = hash_bytes(key, game->players[seat].goods, sizeof game->players[seat].goods);
            key = hash_with(key, game->players[seat].crown == KIND_NONE);
        }
    }
    return key;
}

// Plays a placement with each figure step, and gives the best lead.
static KnownGain play_placement(Solver *solver, int depth, const Game *game, Placement placement) {
    KnownGain best = {.gain = INT_MIN / 2};
    Ply *ply = solver_ply(solver, depth, game->setup);
    if (!ply) {
        return best;
    }
    StepWalk walk;
    step_walk_start(&walk, game, ply->game, placement);
    for (const FigureStep *step; (step = step_walk_next(&walk));) {
        solver->nodes++;
        int lead = solver_closing_lead(solver, depth + 1, ply->game, game->seat);
        if (lead > best.gain) {
            best = (KnownGain){.gain = lead, .step = *step};
        }
    }
    return best;
}

void solver_find_gains(Solver *solver, int depth, const Game *game, int lead,
                       const Placement *placements, int count, KnownGain *gains) {
    uint64_t hand = hand_key(game);
    uint64_t slot_keys[MAX_SLOTS];
    memset(slot_keys, 0, (size_t)game->board.count.slots * sizeof *slot_keys);
    mark_features(game, solver->marks);
    solver->nodes += 2;
    for (int i = 0; i < count; i++) {
        int slot = placements[i].slot;
        if (!slot_keys[slot]) {
            slot_keys[slot] = hand + slot_key(game, solver->marks, &game->board.slots[slot]);
        }
        uint64_t key = hash_with(slot_keys[slot], placements[i].rotation);
        KnownGain *known = &solver->gains[key & solver->gain_mask];
        if (known->key != key) {
            *known = play_placement(solver, depth, game, placements[i]);
            known->key = key;
            known->gain -= lead;
        }
        gains[i] = *known;
    }
}

bool solver_last_tile(Solver *solver, int depth, const Game *game, int *lead, Move *best) {
    Placement placements[MAX_PLACEMENTS];
    KnownGain gains[MAX_PLACEMENTS];
    int count = game_placements(game, game->turn.drawn, placements);
    if (count < 1) {
        return false;
    }
    *lead = solver_lead(game, game->seat);
    solver_find_gains(solver, depth, game, *lead, placements, count, gains);
    int most = 0;
    for (int i = 1; i < count; i++) {
        most = gains[i].gain > gains[most].gain ? i : most;
    }
    *lead += gains[most].gain;
    *best = game_placing(game, game->turn.drawn, placements[most], gains[most].step);
    return true;
}
