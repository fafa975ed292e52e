// Rates a decision that the solver cannot. A search picks the move played's strongest rivals, and
// rollouts then measure how far each is ahead of it, for as long as that could change its grade.
#include "review_parts.h"

#include "budget.h"
#include "curves.h"
#include "lines.h"

#include <math.h>

enum {
    MOST_CHALLENGERS = 6,
    SEARCH_PARTS = 2,  // The search takes one such part of the budget, and the rollouts another,
    DOUBT_TIMES = 4,   // or so many whole budgets while the grade is in doubt.
    TURNS = 4,         // On a line, the move's own included.
    NODES_A_TURN = 12, // Roughly.
    LEAST_ROUND = 24,  // Deals between two looks at the results.
    LONGEST_ROUND = 72,
};

#define REACH 7.0F // In utility: how far behind the best a challenger may start.
// How many standard errors make sure. They are worked out as for independent deals, which vary
// more.
#define SURE_ERRORS 1.5F

typedef struct {
    double sum, squares;
} Sums;

// A move's lead over the move played, added up over the deals that it has met.
typedef struct {
    int place; // In the analysis.
    int deals;
    Sums margin, win, utility;
} Challenger;

typedef struct {
    Analysis *analysis;
    int seat, seat_count;
    int played; // Its place in the analysis.
    int deals;
    double margin_sum, win_sum; // The played move's.
    int count;
    Challenger challengers[MOST_CHALLENGERS];
} Duels;

// The means to play the moves out.
typedef struct {
    const Game *game;
    Searcher *searcher;
    Deal deal;
    Lines played, challengers[MOST_CHALLENGERS];
} Rollouts;

static void add_to(Sums *sums, float value) {
    sums->sum += value;
    sums->squares += (double)value * value;
}

// The mean, moved by so many standard errors.
static float bound(Sums sums, int deals, float errors) {
    double mean = sums.sum / deals;
    return (float)(mean + errors * sqrt(fmax(0, sums.squares / deals - mean * mean) / deals));
}

static float utility_of(const RatedMove *rated) {
    Value value = {.margins = {rated->margin}, .wins = {rated->win}};
    return value_utility(&value, 0);
}

static bool has_more_utility(const RatedMove *a, const RatedMove *b) {
    return utility_of(a) > utility_of(b);
}

static void enter_challengers(Duels *duels, const Move *played, int most) {
    const RatedMove *moves = duels->analysis->moves;
    rated_moves_sort(duels->analysis->moves + 1, duels->analysis->count - 1, has_more_utility);
    duels->played = review_place_of(duels->analysis, played);
    for (int i = 0; i < duels->analysis->count && duels->count < most; i++) {
        if (i != duels->played && utility_of(&moves[i]) >= utility_of(&moves[0]) - REACH) {
            duels->challengers[duels->count++].place = i;
        }
    }
}

// NULL if the move played leads.
static const Challenger *find_leader(const Duels *duels) {
    const Challenger *leader = NULL;
    float most = 0;
    for (const Challenger *one = duels->challengers; one < duels->challengers + duels->count;
         one++) {
        if (bound(one->utility, one->deals, 0) > most) {
            most = bound(one->utility, one->deals, 0);
            leader = one;
        }
    }
    return leader;
}

static Grade grade_against(const Duels *duels, const Challenger *one, float errors) {
    return one ? grade_of_loss(bound(one->margin, one->deals, errors),
                               bound(one->win, one->deals, errors), duels->seat_count)
               : GRADE_BEST;
}

// The challengers that may yet be the best move, a bit each. With `for_grade`, only those that
// could change the grade.
static unsigned find_open(const Duels *duels, bool for_grade) {
    const Challenger *leader = find_leader(duels);
    float to_beat = leader ? fmaxf(0, bound(leader->utility, leader->deals, -1)) : 0;
    Grade mildest = grade_against(duels, leader, -SURE_ERRORS);
    unsigned open = 0;
    for (int i = 0; i < duels->count; i++) {
        const Challenger *one = &duels->challengers[i];
        bool may_lead = bound(one->utility, one->deals, SURE_ERRORS) > to_beat;
        bool may_matter = grade_against(duels, one, SURE_ERRORS) != mildest;
        open |= (unsigned)(may_lead && (may_matter || !for_grade)) << i;
    }
    return open;
}

static Value play_out(Rollouts *rollouts, Lines *lines, const RatedMove *rated) {
    Candidate candidate = {.move = rated->move};
    candidate.value.margins[rated->move.seat] = rated->margin;
    candidate.value.wins[rated->move.seat] = rated->win;
    return lines_follow(lines, rollouts->searcher, rollouts->game, &candidate, TURNS,
                        &rollouts->deal);
}

static void play_deal(Duels *duels, Rollouts *rollouts, unsigned open) {
    const RatedMove *moves = duels->analysis->moves;
    int seat = duels->seat;
    deal_next(&rollouts->deal);
    Value played = play_out(rollouts, &rollouts->played, &moves[duels->played]);
    duels->deals++;
    duels->margin_sum += played.margins[seat];
    duels->win_sum += played.wins[seat];
    for (; open; open &= open - 1) {
        Challenger *one = &duels->challengers[__builtin_ctz(open)];
        Value lead =
            play_out(rollouts, &rollouts->challengers[__builtin_ctz(open)], &moves[one->place]);
        value_add(&lead, &played, -1);
        one->deals++;
        add_to(&one->margin, lead.margins[seat]);
        add_to(&one->win, lead.wins[seat]);
        add_to(&one->utility, value_utility(&lead, seat));
    }
}

// Whole passes through the pile, unless that is a very large one.
static int round_length(const Game *game) {
    int tiles = game->pile_left[game_common_pile(game)];
    tiles += tiles == 0;
    return tiles > LONGEST_ROUND ? LONGEST_ROUND : (LEAST_ROUND + tiles - 1) / tiles * tiles;
}

static void run_rounds(Duels *duels, Rollouts *rollouts, const BotOrders *orders) {
    Budget budget;
    budget_start(&budget,
                 &(BotOrders){.nodes = DOUBT_TIMES * orders->nodes, .cancel = orders->cancel});
    Searcher *searcher = rollouts->searcher;
    searcher->stop = budget_spend;
    searcher->context = &budget;
    for (unsigned open = (1U << duels->count) - 1; open;) {
        Duels next = *duels;
        for (int deal = round_length(rollouts->game); deal > 0; deal--) {
            play_deal(&next, rollouts, open);
        }
        if (searcher->stopped) {
            break;
        }
        *duels = next;
        open = find_open(duels, budget.nodes >= orders->nodes / SEARCH_PARTS);
    }
    searcher->stop = NULL;
    searcher->context = NULL;
}

// The moves that had no rollouts move along with the played one, and are held below the best.
static void report(const Duels *duels) {
    RatedMove *moves = duels->analysis->moves;
    const Challenger *leader = find_leader(duels);
    float margin = (float)(duels->margin_sum / duels->deals);
    float win = (float)(duels->win_sum / duels->deals);
    float best_margin = margin + (leader ? bound(leader->margin, leader->deals, 0) : 0);
    float best_win = win + (leader ? bound(leader->win, leader->deals, 0) : 0);
    RatedMove searched = moves[duels->played];
    for (RatedMove *one = moves; one < moves + duels->analysis->count; one++) {
        one->margin = fminf(one->margin + margin - searched.margin, best_margin - 0.01F);
        one->win = clamped(fminf(one->win + win - searched.win, best_win), 0, 1);
    }
    moves[duels->played].margin = margin;
    moves[duels->played].win = win;
    for (const Challenger *one = duels->challengers; one < duels->challengers + duels->count;
         one++) {
        moves[one->place].margin = margin + bound(one->margin, one->deals, 0);
        moves[one->place].win = clamped(win + bound(one->win, one->deals, 0), 0, 1);
    }
    rated_moves_sort(moves, duels->analysis->count, has_more_utility);
}

static bool hold_duels(const Game *game, const BotOrders *orders, Duels *duels, bool *is_sure) {
    Rollouts rollouts = {game, .searcher = searcher_new(game->setup, true)};
    if (!rollouts.searcher) {
        return false;
    }
    deal_start(&rollouts.deal, game, orders->seed);
    run_rounds(duels, &rollouts, orders);
    bool sound = !rollouts.searcher->failed;
    searcher_free(rollouts.searcher);
    lines_free(&rollouts.played);
    for (int i = 0; i < duels->count; i++) {
        lines_free(&rollouts.challengers[i]);
    }
    if (duels->deals) {
        const Challenger *leader = find_leader(duels);
        *is_sure = !leader || bound(leader->utility, leader->deals, -SURE_ERRORS) > 0;
        report(duels);
    }
    return sound;
}

// How many challengers leave room for a second round.
static int affordable_challengers(const Game *game, uint64_t nodes) {
    uint64_t round_cost = (uint64_t)round_length(game) * TURNS * NODES_A_TURN;
    uint64_t moves = DOUBT_TIMES * nodes / 2 / round_cost;
    return moves > MOST_CHALLENGERS ? MOST_CHALLENGERS : (int)moves - 1;
}

bool review_duels(const Game *game, const BotOrders *orders, const Move *played, Analysis *analysis,
                  bool *is_sure, Error *error) {
    int most = affordable_challengers(game, orders->nodes);
    BotOrders search = *orders;
    search.nodes /= most > 0 ? SEARCH_PARTS : 1;
    *is_sure = true;
    if (!bot_analyse(game, &search, played, analysis, error)) {
        return false;
    }
    if (most <= 0 || analysis->moves[0].exact) {
        return true;
    }
    Duels duels = {.analysis = analysis, .seat = game->seat, .seat_count = game->setup->seat_count};
    enter_challengers(&duels, played, most);
    return hold_duels(game, orders, &duels, is_sure) || FAIL_NO_MEMORY(error);
}
