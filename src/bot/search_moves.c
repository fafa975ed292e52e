// Listing and judging a position's moves: all of them, or those that the policy picks.
#include "search.h"

#include "curves.h"
#include "grow.h"
#include "policy.h"

#include <string.h>

enum { NODES_A_SHORTLIST = 3 }; // The policy takes about as long as judging so many positions.

static void add_candidate(Searcher *searcher, Candidates *list, Move move, Value value) {
    Candidate *items = list_make_room(list->items, list->count, &list->capacity, sizeof *items);
    if (!items) {
        search_give_up(searcher);
        return;
    }
    list->items = items;
    Candidate *added = &list->items[list->count];
    *added = (Candidate){.move = move, .value = value, .depth = 1, .order = list->count};
    added->utility = value_utility(&added->value, move.seat);
    list->count++;
}

typedef struct {
    Searcher *searcher;
    Candidates *list;
    bool may_stop;
} Judging;

// The tile is laid once for all its figure steps.
static bool judge_placing(void *context, Placing *placing) {
    const Judging *judging = context;
    Searcher *searcher = judging->searcher;
    Move move = placing->move;
    for (int i = 0; i < placing->step_count; i++) {
        Game *finished = i + 1 < placing->step_count ? searcher->finished : placing->laid;
        if (finished != placing->laid) {
            game_copy(finished, placing->laid);
        }
        move.step = placing->steps[i];
        if (finished->phase == PHASE_FIGURE) {
            game_finish(finished, move.step, NULL);
        }
        add_candidate(searcher, judging->list, move,
                      search_glance(searcher, finished, move.seat, move.step.action));
    }
    return !(judging->may_stop && searcher->stopped);
}

// The policy knows only followers, so other figures and actions are always judged.
static bool step_is_picked(FigureStep step, unsigned claims) {
    if (step.action || (step.count && !figure_is_follower(step.figures[0].figure))) {
        return true;
    }
    return claims >> (step.count ? step.figures[0].area : NO_CLAIM) & 1;
}

static bool same_placing(const Pick *a, const Pick *b) {
    return a->kind == b->kind && a->placement.slot == b->placement.slot &&
           a->placement.rotation == b->placement.rotation;
}

// `claims` has a bit for each Pick.claim that goes with the placement.
static void judge_pick(Judging *judging, const Game *game, const Pick *pick, unsigned claims) {
    Placing placing;
    placing.move = game_placing(game, pick->kind, pick->placement, (FigureStep){0});
    placing.laid = judging->searcher->laid;
    int legal = game_try_placement(game, placing.laid, pick->kind, pick->placement, placing.steps);
    int kept = 0;
    for (int i = 0; i < legal; i++) {
        if (step_is_picked(placing.steps[i], claims)) {
            placing.steps[kept++] = placing.steps[i];
        }
    }
    placing.step_count = kept ? kept : 1; // The first is then still the empty step.
    judge_placing(judging, &placing);
}

static void judge_shortlist(Judging *judging, const Game *game) {
    const float hopeless = 4.6F; // A pick this far behind the first has 1% of its odds.
    Judge *judge = judging->searcher->judge;
    Pick picks[MAX_PICKS];
    search_count(judging->searcher, NODES_A_SHORTLIST);
    outlook_survey(judge->outlook, game);
    int count =
        policy_pick(judge->weights, judge->outlook, game, judging->searcher->shortlist, picks);
    while (count > 1 && picks[count - 1].score < picks[0].score - hopeless) {
        count--;
    }
    for (int i = 0; i < count; i++) {
        unsigned claims = 0;
        bool is_first = true;
        for (int j = 0; j < count; j++) {
            if (same_placing(&picks[i], &picks[j])) {
                claims |= 1U << picks[j].claim;
                is_first &= j >= i;
            }
        }
        if (is_first) {
            judge_pick(judging, game, &picks[i], claims);
        }
    }
}

// The policy does not know abbeys. The last tile's moves are quicker to score than to guess at.
static bool uses_shortlist(const Searcher *searcher, const Game *game) {
    uint16_t kind = game_tile_to_discard(game);
    return searcher->shortlist && searcher->judge->weights && game_tiles_left(game) &&
           game->setup->kinds[kind].pile != PILE_ABBEY;
}

// What may be done with the tile still in hand is worth the best placement and what it changes.
static void judge_asides(Searcher *searcher, const Game *game, Candidates *list) {
    searcher->moves.count = 0;
    if (!game_add_choices(game, &searcher->moves)) {
        search_give_up(searcher);
    }
    Value placed = candidates_best(list)->value;
    for (int i = 0; i < searcher->moves.count; i++) {
        Value value = search_glance_at_choice(searcher, game, searcher->moves.moves[i]);
        Value before = search_judge(searcher, game);
        value_add(&value, &before, -1);
        value_add(&value, &placed, 1);
        for (int seat = 0; seat < MAX_SEATS; seat++) {
            value.wins[seat] = clamped(value.wins[seat], 0, 1);
        }
        add_candidate(searcher, list, searcher->moves.moves[i], value);
    }
}

// Below the root, where it may be stopped, the search leaves out what is done aside.
static void judge_moves(Searcher *searcher, const Game *game, Candidates *list, bool may_stop) {
    list->count = 0;
    memset(searcher->targets, 0, sizeof searcher->targets);
    if (game->phase == PHASE_PLACE && !(may_stop && searcher->stopped)) {
        Judging judging = {searcher, list, may_stop};
        if (may_stop && uses_shortlist(searcher, game)) {
            judge_shortlist(&judging, game);
        } else {
            game_each_placing(game, searcher->laid, judge_placing, &judging);
        }
    }
    if (list->count && !may_stop) {
        judge_asides(searcher, game, list);
    }
    if (list->count || (may_stop && searcher->stopped)) {
        return;
    }
    // Draws, a discard or choices.
    if (!game_moves(game, searcher->laid, &searcher->moves)) {
        search_give_up(searcher);
        return;
    }
    for (int i = 0; i < searcher->moves.count; i++) {
        Move move = searcher->moves.moves[i];
        add_candidate(searcher, list, move,
                      move.type == MOVE_DRAW ? search_judge(searcher, game)
                                             : search_glance_at_choice(searcher, game, move));
    }
}

void search_judge_moves(Searcher *searcher, const Game *game, Candidates *list) {
    judge_moves(searcher, game, list, false);
}

void search_judge_likely_moves(Searcher *searcher, const Game *game, Candidates *list) {
    judge_moves(searcher, game, list, true);
}
