#include "search.h"

#include "chance.h"

#include <stdlib.h>

enum {
    NODES_A_CHECK = 32,
    FIRST_TILE_WIDTH = 3, // How many ways to lay the first of two tiles are followed up.
};

Searcher *searcher_new(const Setup *setup, bool learned) {
    Searcher *searcher = calloc(1, sizeof *searcher);
    if (!searcher) {
        return NULL;
    }
    searcher->judge = judge_new(setup, learned);
    searcher->laid = game_new(setup);
    searcher->finished = game_new(setup);
    if (!searcher->judge || !searcher->laid || !searcher->finished) {
        searcher_free(searcher);
        return NULL;
    }
    return searcher;
}

void searcher_free(Searcher *searcher) {
    if (!searcher) {
        return;
    }
    for (int ply = 0; ply < MAX_PLY; ply++) {
        game_free(searcher->games[ply]);
        candidates_free(&searcher->lists[ply]);
    }
    judge_free(searcher->judge);
    game_free(searcher->laid);
    game_free(searcher->finished);
    move_list_free(&searcher->moves);
    free(searcher);
}

void candidates_free(Candidates *list) {
    free(list->items);
    *list = (Candidates){0};
}

static int compare_candidates(const void *a, const void *b) {
    const Candidate *first = a;
    const Candidate *second = b;
    if (first->stage != second->stage) {
        return second->stage - first->stage;
    }
    if (first->utility != second->utility) {
        return first->utility < second->utility ? 1 : -1;
    }
    return first->order - second->order;
}

void candidates_sort(Candidates *list) {
    if (list->count > 1) {
        qsort(list->items, (size_t)list->count, sizeof *list->items, compare_candidates);
    }
}

static void give_up(Searcher *searcher) {
    searcher->failed = searcher->stopped = true;
}

static void take_treasures(Game *game) {
    while (game->phase == PHASE_TAKE) {
        unsigned offered = game->players[game->seat].offered;
        int best = __builtin_ctz(offered);
        for (; offered; offered &= offered - 1) {
            int treasure = __builtin_ctz(offered);
            best = game->stack_heights[treasure] > game->stack_heights[best] ? treasure : best;
        }
        game_take(game, best, KIND_UNKNOWN, NULL);
    }
}

void search_play(Game *game, Move move) {
    move.kind = move.type == MOVE_TAKE ? KIND_UNKNOWN : move.kind;
    game_play(game, &move, NULL);
    take_treasures(game);
}

static Value judge_node(Searcher *searcher, const Game *game) {
    if (++searcher->new_nodes == NODES_A_CHECK) {
        searcher->stopped |= searcher->stop && searcher->stop(searcher->context, NODES_A_CHECK);
        searcher->new_nodes = 0;
    }
    return judge_value(searcher->judge, game);
}

static void add_candidate(Searcher *searcher, Candidates *list, Move move, const Game *after) {
    if (list->count == list->capacity) {
        int capacity = list->capacity ? 2 * list->capacity : 128;
        Candidate *items = realloc(list->items, (size_t)capacity * sizeof *items);
        if (!items) {
            give_up(searcher);
            return;
        }
        list->items = items;
        list->capacity = capacity;
    }
    Candidate *added = &list->items[list->count];
    *added = (Candidate){
        .move = move, .value = judge_node(searcher, after), .depth = 1, .order = list->count};
    added->utility = value_utility(&added->value, move.seat);
    list->count++;
}

// The tile is laid once for all its figure steps.
static void judge_placement(Searcher *searcher, const Game *game, int kind, Placement placement,
                            Candidates *list) {
    Game *laid = searcher->laid;
    game_copy(laid, game);
    game_lay(laid, kind, placement);
    if (laid->phase != PHASE_FIGURE) {
        add_candidate(searcher, list, game_placing(game, kind, placement, (FigureStep){0}), laid);
        return;
    }
    FigureStep steps[MAX_FIGURE_STEPS];
    int count = game_figure_steps(laid, steps);
    for (int i = 0; i < count; i++) {
        Game *finished = i + 1 < count ? searcher->finished : laid;
        if (finished != laid) {
            game_copy(finished, laid);
        }
        game_finish(finished, steps[i], NULL);
        take_treasures(finished);
        add_candidate(searcher, list, game_placing(game, kind, placement, steps[i]), finished);
    }
}

static void judge_moves(Searcher *searcher, const Game *game, Candidates *list, bool may_stop) {
    list->count = 0;
    uint16_t kinds[2];
    int kind_count = game->phase == PHASE_PLACE ? game_hand(game, kinds) : 0;
    for (int i = 0; i < kind_count; i++) {
        Placement placements[MAX_PLACEMENTS];
        int count = game_placements(game, kinds[i], placements);
        for (int j = 0; j < count && !(may_stop && searcher->stopped); j++) {
            judge_placement(searcher, game, kinds[i], placements[j], list);
        }
    }
    if (list->count || (may_stop && searcher->stopped)) {
        return;
    }
    // Draws, a discard or takes.
    if (!game_moves(game, searcher->laid, &searcher->moves)) {
        give_up(searcher);
        return;
    }
    for (int i = 0; i < searcher->moves.count; i++) {
        Move move = searcher->moves.moves[i];
        game_copy(searcher->finished, game);
        if (move.type != MOVE_DRAW) {
            search_play(searcher->finished, move);
        }
        add_candidate(searcher, list, move, searcher->finished);
    }
}

void search_judge_moves(Searcher *searcher, const Game *game, Candidates *list) {
    judge_moves(searcher, game, list, false);
}

// A copy of the game that belongs to one ply, or NULL.
static Game *copy_for(Searcher *searcher, const Game *game, int ply) {
    if (!searcher->games[ply]) {
        searcher->games[ply] = game_new(game->setup);
    }
    if (!searcher->games[ply]) {
        give_up(searcher);
        return NULL;
    }
    game_copy(searcher->games[ply], game);
    return searcher->games[ply];
}

static void value_add(Value *sum, const Value *part, float share) {
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        sum->margins[seat] += share * part->margins[seat];
        sum->wins[seat] += share * part->wins[seat];
    }
}

static Value value_of_move(Searcher *searcher, const Game *game, const Move *move, Plan plan,
                           int ply);

// Moves the best of the candidates from `first` on to that place.
static Candidate *select_best(Candidates *list, int first) {
    Candidate *best = &list->items[first];
    for (int i = first + 1; i < list->count; i++) {
        best = list->items[i].utility > best->utility ? &list->items[i] : best;
    }
    Candidate chosen = *best;
    *best = list->items[first];
    list->items[first] = chosen;
    return &list->items[first];
}

// The value of a game with tiles in hand.
static Value value_of_choice(Searcher *searcher, const Game *game, Plan plan, int ply) {
    Candidates *list = &searcher->lists[ply];
    judge_moves(searcher, game, list, true);
    if (searcher->stopped) {
        return (Value){0};
    }
    bool ends_turn = !game_holds_two(game) && list->items[0].move.type == MOVE_PLACE;
    if (ends_turn && plan.depth == 1) {
        return select_best(list, 0)->value;
    }
    int width = ends_turn ? plan.width : FIRST_TILE_WIDTH;
    Value best = {0};
    for (int i = 0; i < width && i < list->count && !searcher->stopped; i++) {
        Value value = value_of_move(searcher, game, &select_best(list, i)->move, plan, ply + 1);
        if (i == 0 || value_utility(&value, game->seat) > value_utility(&best, game->seat)) {
            best = value;
        }
    }
    return best;
}

// Cuts the weights down to so many draws, spread evenly over the pile, so that all candidates are
// compared on much the same ones.
static void sample_draws(int *weights, int kind_count, int total, int samples) {
    int tiles = 0;
    int taken = 0;
    for (int kind = 0; kind < kind_count; kind++) {
        tiles += weights[kind];
        weights[kind] = (tiles * samples + total / 2) / total - taken;
        taken += weights[kind];
    }
}

// How many of the draws that stand for a pile are of each kind, and their total. A tile that fits
// nowhere only leads to another draw, so it is left out.
static int weigh_draws(const Game *game, Pile pile, int samples, int weights[MAX_KINDS]) {
    int total = 0;
    int kinds = 0;
    for (int kind = 0; kind < game->setup->kind_count; kind++) {
        int weight = game_draw_weight(game, pile, kind);
        weights[kind] = weight && game_kind_fits(game, kind) ? weight : 0;
        total += weights[kind];
        kinds += weights[kind] > 0;
    }
    if (total == 0 || samples == 0 || kinds <= samples) {
        return total;
    }
    sample_draws(weights, game->setup->kind_count, total, samples);
    return samples;
}

static Value value_of_draw(Searcher *searcher, const Game *game, Pile pile, Plan plan, int ply) {
    int weights[MAX_KINDS];
    int total = weigh_draws(game, pile, plan.samples, weights);
    if (total == 0) {
        return judge_node(searcher, game);
    }
    Value mean = {0};
    for (int kind = 0; kind < game->setup->kind_count && !searcher->stopped; kind++) {
        Game *drawn = weights[kind] ? copy_for(searcher, game, ply) : NULL;
        if (!drawn) {
            continue;
        }
        if (game_crown_unknown(drawn)) {
            // A different guess with each draw averages over the unseen ones at no cost.
            int guess = 7 * kind % chance_total(drawn, PILE_TREASURE);
            game_reveal_crown(drawn, drawn->seat, chance_pick(drawn, PILE_TREASURE, guess));
        }
        game_draw(drawn, kind);
        Value value = value_of_choice(searcher, drawn, plan, ply + 1);
        value_add(&mean, &value, (float)weights[kind] / (float)total);
    }
    return mean;
}

static Value value_of_move(Searcher *searcher, const Game *game, const Move *move, Plan plan,
                           int ply) {
    if (move->type == MOVE_DRAW) {
        return value_of_draw(searcher, game, chance_pile(game, move), plan, ply);
    }
    Game *after = copy_for(searcher, game, ply);
    if (!after) {
        return (Value){0};
    }
    search_play(after, *move);
    plan.depth -= move->type != MOVE_DISCARD && after->phase != PHASE_PLACE;
    if (after->phase == PHASE_OVER || plan.depth == 0 || ply + 3 >= MAX_PLY) {
        return judge_node(searcher, after);
    }
    // Later turns are taken to draw land.
    return after->phase == PHASE_PLACE
               ? value_of_choice(searcher, after, plan, ply + 1)
               : value_of_draw(searcher, after, game_common_pile(after), plan, ply + 1);
}

Value search_move(Searcher *searcher, const Game *game, const Move *move, Plan plan) {
    return value_of_move(searcher, game, move, plan, 0);
}
