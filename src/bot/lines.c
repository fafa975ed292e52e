#include "lines.h"

#include "chance.h"
#include "grow.h"
#include "hash.h"

#include <stdlib.h>

// How many moves are judged: more for the first reply, which every line shares, and for the last
// few tiles, where the policy knows least.
enum { NEAR_SHORTLIST = 6, FAR_SHORTLIST = 3, FEW_TILES = 6 };

// One line, as far as it has been played.
typedef struct {
    Lines *lines;
    Searcher *searcher;
    Game *game;
    const Deck *deck;
    int next; // In the deck.
    Rng rng;  // For any other chance.
    int branch;
    uint64_t luck;
} Walk;

static void deck_start(Deck *deck, const Game *game) {
    deck->count = 0;
    for (uint16_t kind = 0; kind < game->setup->kind_count && game_tiles_left(game); kind++) {
        for (int i = game_draw_weight(game, game_common_pile(game), kind); i > 0; i--) {
            deck->kinds[deck->count++] = kind;
        }
    }
    if (deck->count == 0) {
        deck->kinds[deck->count++] = 0; // One line, which draws nothing.
    }
}

static void deck_shuffle(Deck *deck, Rng *rng) {
    for (int i = 0; i < deck->count; i++) {
        int other = rng_below(rng, i + 1);
        deck->places[i] = other < i ? deck->places[other] : 0;
        deck->places[other] = (uint16_t)i;
    }
}

// Another pile, or one that the rules have changed, gives the tile at a like place in it.
static uint16_t next_tile(Walk *walk, Pile pile) {
    const Deck *deck = walk->deck;
    int place = deck->places[walk->next++ % deck->count];
    if (game_draw_weight(walk->game, pile, deck->kinds[place]) > 0) {
        return deck->kinds[place];
    }
    int total = chance_total(walk->game, pile);
    return chance_pick(walk->game, pile, search_spread(place, deck->count, total));
}

static void guess_crown(Walk *walk) {
    Game *game = walk->game;
    int guess = rng_below(&walk->rng, chance_total(game, PILE_TREASURE));
    uint16_t kind = chance_pick(game, PILE_TREASURE, guess);
    game_reveal_crown(game, game->seat, kind);
    walk->luck = hash_with(walk->luck, kind);
}

static void play(Walk *walk, Move move) {
    Game *game = walk->game;
    bool is_open = chance_is_open(game, &move) && !chance_is_secret(&move);
    if (is_open && move.type == MOVE_DRAW) {
        if (game_crown_unknown(game)) {
            guess_crown(walk);
        }
        move.kind = next_tile(walk, chance_pile(game, &move));
    } else if (is_open) {
        Outcomes outcomes;
        chance_outcomes(game, &move, &outcomes);
        move.kind = outcomes_pick(&outcomes, rng_below(&walk->rng, outcomes.total));
    }
    walk->luck = hash_with(walk->luck, move.kind);
    search_play(game, move);
}

// Its index, or 0 without memory. The first branch stands for the candidate itself.
static int add_branch(Lines *lines, Searcher *searcher, const Branch *branch) {
    Branch *items = list_make_room(lines->branches, lines->count, &lines->capacity, sizeof *items);
    if (!items) {
        search_give_up(searcher);
        return 0;
    }
    lines->branches = items;
    lines->branches[lines->count] = *branch;
    return lines->count++;
}

// The decision that the line has come to, searched unless an earlier line came there too. 0 if the
// search has stopped.
static int decide(Walk *walk) {
    Lines *lines = walk->lines;
    Searcher *searcher = walk->searcher;
    int first = lines->branches[walk->branch].child;
    for (int known = first; known; known = lines->branches[known].sibling) {
        if (lines->branches[known].luck == walk->luck) {
            return known;
        }
    }
    Candidates *list = &searcher->lists[0];
    search_judge_likely_moves(searcher, walk->game, list);
    if (searcher->stopped) {
        return 0;
    }
    const Candidate *best = candidates_best(list);
    int added =
        add_branch(lines, searcher, &(Branch){walk->luck, best->move, best->value, 0, first});
    lines->branches[walk->branch].child = added;
    return added;
}

// Plays up to the next turn's draw. Later turns are taken to draw land.
static void finish_turn(Walk *walk) {
    Game *game = walk->game;
    while (game->phase != PHASE_OVER && (game->phase != PHASE_DRAW || game->turn.drew)) {
        if (game->phase == PHASE_DRAW) {
            play(walk, game_common_draw(game)); // After a discard.
            continue;
        }
        walk->branch = decide(walk);
        if (!walk->branch) {
            return;
        }
        play(walk, walk->lines->branches[walk->branch].move);
    }
}

// Adds the line's value after each turn to `sums`.
static void walk_line(Walk *walk, const Move *first, int turns, Value *sums) {
    Searcher *searcher = walk->searcher;
    play(walk, *first);
    for (int turn = 0; turn < turns && !searcher->stopped; turn++) {
        bool matters_more = turn < 2 || game_tiles_left(walk->game) <= FEW_TILES;
        searcher->shortlist = matters_more ? NEAR_SHORTLIST : FAR_SHORTLIST;
        if (turn > 0 && walk->game->phase == PHASE_DRAW && game_tiles_left(walk->game)) {
            play(walk, game_common_draw(walk->game));
        }
        finish_turn(walk);
        value_add(&sums[turn], &walk->lines->branches[walk->branch].value, 1);
    }
    search_count(searcher, (turns + 3) / 4); // Playing known moves takes time too.
}

// The further a turn lies, the less it tells and the more luck is left in it. So what it changes
// counts only in part, and more with more lines.
static Value blend_turns(const Value *sums, int turns, int line_count) {
    // How many lines make a turn's signal as great as its noise.
    static const float breakeven[MAX_LINE_TURNS] = {0,  0,   0,   8,   20,  50,
                                                    80, 120, 170, 230, 300, 400};
    float count = (float)line_count;
    Value value = {0};
    value_add(&value, &sums[0], 1 / count);
    for (int turn = 1; turn < turns; turn++) {
        float share = 1 / (count + breakeven[turn]);
        value_add(&value, &sums[turn], share);
        value_add(&value, &sums[turn - 1], -share);
    }
    return value;
}

Value lines_value(Lines *lines, Searcher *searcher, const Game *game, const Candidate *candidate,
                  int turns, int count) {
    if (lines->count == 0) {
        add_branch(lines, searcher, &(Branch){.value = candidate->value});
    }
    Deck deck;
    deck_start(&deck, game);
    int rounds = count > deck.count ? (count + deck.count / 2) / deck.count : 1;
    Rng rng = {(uint64_t)game->board.count.tiles};
    Value sums[MAX_LINE_TURNS] = {0};
    for (int round = 0; round < rounds; round++) {
        deck_shuffle(&deck, &rng);
        for (int start = 0; start < deck.count && !searcher->stopped; start++) {
            Walk walk = {.lines = lines,
                         .searcher = searcher,
                         .game = search_copy(searcher, game, &searcher->games[0]),
                         .deck = &deck,
                         .next = start,
                         .rng = {rng_next(&rng)}};
            if (walk.game) {
                walk_line(&walk, &candidate->move, turns, sums);
            }
        }
    }
    return blend_turns(sums, turns, rounds * deck.count);
}

void lines_free(Lines *lines) {
    free(lines->branches);
    *lines = (Lines){0};
}

void deal_start(Deal *deal, const Game *game, uint64_t seed) {
    deck_start(&deal->deck, game);
    deal->rng = (Rng){seed};
    deal->start = -1;
}

void deal_next(Deal *deal) {
    deal->start = (deal->start + 1) % deal->deck.count;
    if (deal->start == 0) {
        deck_shuffle(&deal->deck, &deal->rng);
    }
    deal->seed = rng_next(&deal->rng);
}

Value lines_follow(Lines *lines, Searcher *searcher, const Game *game, const Candidate *candidate,
                   int turns, const Deal *deal) {
    if (lines->count == 0) {
        add_branch(lines, searcher, &(Branch){.value = candidate->value});
    }
    Game *copy = search_copy(searcher, game, &searcher->games[0]);
    Walk walk = {lines, searcher, copy, &deal->deck, deal->start, .rng = {deal->seed}};
    Value values[MAX_LINE_TURNS] = {0};
    if (!searcher->stopped) {
        walk_line(&walk, &candidate->move, turns, values);
    }
    return values[turns - 1];
}
