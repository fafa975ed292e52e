// Why a move was worse than the best. Each check looks for one true difference between the two
// results and guesses roughly what it is worth in points. The weightiest is the reason.
#include "review_parts.h"

#include "greedy.h"
#include "pieces.h"

#include <math.h>

enum { MAX_CLOSINGS = 16 };

#define LEAST_WEIGHT 0.75F
#define FOLLOWER_WEIGHT 3.0F // Of having one back in hand.

// What one move leads to.
typedef struct {
    const Move *move;
    Game *laid; // With the tile down, before any figure is placed or sent home.
    Game *after;
    Outlook *outlook; // Empty once the game is over.
    ScoreEvent closings[MAX_CLOSINGS];
    int closing_count;
} Result;

typedef struct {
    const Game *before;
    int seat;
    Result played, best;
    Reason reason;
    float weight;
} Inquiry;

static void offer(Inquiry *inquiry, Reason reason, float weight) {
    if (weight > inquiry->weight) {
        inquiry->reason = reason;
        inquiry->weight = weight;
    }
}

static void note_closing(void *context, const ScoreEvent *event) {
    Result *result = context;
    if (event->reason <= SCORE_GARDEN && result->closing_count < MAX_CLOSINGS) {
        result->closings[result->closing_count++] = *event;
    }
}

static bool result_start(Result *result, const Game *before, const Move *move) {
    *result = (Result){.move = move,
                       .laid = game_clone(before),
                       .after = game_clone(before),
                       .outlook = outlook_new(before->setup)};
    if (!result->laid || !result->after || !result->outlook) {
        return false;
    }
    Placement placement = {(uint16_t)board_slot_at(&before->board, move->cell), move->rotation};
    game_lay(result->laid, move->kind, placement);
    game_play(result->after, move, &(ScoreLog){note_closing, result});
    if (game_tiles_left(result->after)) {
        outlook_survey(result->outlook, result->after);
    }
    return true;
}

static void result_end(Result *result) {
    game_free(result->laid);
    game_free(result->after);
    outlook_free(result->outlook);
}

// What a feature has become in a result, or 0 if it began with the other move's tile.
static FeatureId feature_in(const Inquiry *inquiry, const Result *result, FeatureId feature) {
    bool older = feature < inquiry->before->board.count.features;
    return older ? board_root(&result->laid->board, feature) : 0;
}

static const Prospect *prospect_in(const Inquiry *inquiry, const Result *result,
                                   FeatureId feature) {
    FeatureId root = feature_in(inquiry, result, feature);
    for (int i = 0; i < result->outlook->count; i++) {
        if (result->outlook->prospects[i].root == root) {
            return &result->outlook->prospects[i];
        }
    }
    return NULL;
}

static bool closed_in(const Inquiry *inquiry, const Result *result, FeatureId feature) {
    FeatureId root = feature_in(inquiry, result, feature);
    return root ? feature_completed(result->laid, root)
                : cell_equal(inquiry->played.move->cell, inquiry->best.move->cell);
}

static bool pays(const Result *result, FeatureId feature, int seat) {
    bool paid = false;
    for (int i = 0; i < result->closing_count; i++) {
        paid |= result->closings[i].feature == feature && result->closings[i].seat == seat;
    }
    return paid;
}

static void check_closings(Inquiry *inquiry) {
    for (int i = 0; i < inquiry->best.closing_count; i++) {
        const ScoreEvent *event = &inquiry->best.closings[i];
        if (event->seat == inquiry->seat && !closed_in(inquiry, &inquiry->played, event->feature)) {
            offer(inquiry,
                  (Reason){REASON_MISSES_CLOSING, (int)event->reason, NOT_FOUND, event->points},
                  (float)event->points / 2 + FOLLOWER_WEIGHT / 2);
        }
    }
    for (int i = 0; i < inquiry->played.closing_count; i++) {
        const ScoreEvent *event = &inquiry->played.closings[i];
        if (!pays(&inquiry->played, event->feature, inquiry->seat) &&
            !closed_in(inquiry, &inquiry->best, event->feature)) {
            offer(inquiry,
                  (Reason){REASON_CLOSES_FOR_RIVAL, (int)event->reason, event->seat, event->points},
                  (float)event->points / 3 + FOLLOWER_WEIGHT / 2);
        }
    }
}

// The seats that the next tile could bring into the majority of a feature, from a smaller one.
static unsigned intruders(const Outlook *outlook, const Prospect *prospect, int *tiles) {
    unsigned seats = 0;
    for (int i = 0; prospect && i < prospect->join_count; i++) {
        const Prospect *other = &outlook->prospects[prospect->joins[i].other];
        unsigned entering =
            figures_owners(prospect->figures + other->figures) & ~figures_owners(prospect->figures);
        if (entering && other->points_done <= prospect->points_done) {
            seats |= entering;
            *tiles += prospect->joins[i].tiles;
        }
    }
    return seats;
}

// Looks at a feature that one move leaves worse off than the other: the mover's own after the
// move played, or a rival's after the best move.
static void check_prospect(Inquiry *inquiry, const Prospect *worse, bool own) {
    const Result *here = own ? &inquiry->played : &inquiry->best;
    const Result *there = own ? &inquiry->best : &inquiry->played;
    const Prospect *better = prospect_in(inquiry, there, worse->root);
    int rival = own ? NOT_FOUND : __builtin_ctz(figures_owners(worse->figures));
    float prize = (float)(worse->points_done - worse->points_now) + FOLLOWER_WEIGHT;
    float drop = better ? better->finish - worse->finish : 0;
    // The outlook counts land tiles alone, and a stack's tile might yet fill the hole.
    bool stacks = inquiry->before->setup->hooks & HOOK_STACKS;
    if (prospect_is_dead(worse) && !(better && prospect_is_dead(better)) && (own || !stacks)) {
        ReasonCode code = !own     ? REASON_MISSES_TRAP
                          : stacks ? REASON_DEAD_LAND_HOLE
                                   : REASON_DEAD_HOLE;
        offer(inquiry, (Reason){code, worse->type, rival, NOT_FOUND},
              prize * (better ? drop : 1) + FOLLOWER_WEIGHT / 2);
    } else if (drop > 0.1F) {
        offer(inquiry, (Reason){own ? REASON_HARDER : REASON_EASIER, worse->type, rival, NOT_FOUND},
              prize * drop);
    }
    int tiles = 0;
    int tiles_anyway = 0;
    unsigned seats = intruders(here->outlook, worse, &tiles) &
                     ~intruders(there->outlook, better, &tiles_anyway) &
                     ~(better ? figures_owners(better->figures) : 0);
    seats &= own ? ~0U : 1U << inquiry->seat;
    if (seats) {
        offer(inquiry,
              (Reason){own ? REASON_LETS_JOIN : REASON_MISSES_WAY_IN, worse->type,
                       own ? __builtin_ctz(seats) : rival, NOT_FOUND},
              (float)worse->points_done * (float)tiles / (float)(tiles + 3));
    }
}

static void check_prospects(Inquiry *inquiry, bool own) {
    const Outlook *outlook = own ? inquiry->played.outlook : inquiry->best.outlook;
    for (int i = 0; i < outlook->count; i++) {
        unsigned owners = figures_owners(outlook->prospects[i].figures);
        if (owners && (owners >> inquiry->seat & 1) == own) {
            check_prospect(inquiry, &outlook->prospects[i], own);
        }
    }
}

static unsigned owners_in(const Inquiry *inquiry, const Result *result, FeatureId feature) {
    return game_owners(result->laid, feature_in(inquiry, result, feature));
}

// Majorities that the tile itself changes.
static void check_majorities(Inquiry *inquiry) {
    FeatureId roots[MAX_OCCUPIED + 1];
    unsigned mover = 1U << inquiry->seat;
    for (int i = board_occupied(&inquiry->before->board, roots) - 1; i >= 0; i--) {
        unsigned owners = game_owners(inquiry->before, roots[i]);
        unsigned played = owners_in(inquiry, &inquiry->played, roots[i]);
        unsigned best = owners_in(inquiry, &inquiry->best, roots[i]);
        ScoreEvent worth = feature_worth(inquiry->before, roots[i]);
        float weight = (float)worth.points * (worth.reason == SCORE_CITY ? 1.5F : 1);
        unsigned guests = played & ~owners & ~best;
        if (owners & mover && guests) {
            offer(inquiry,
                  (Reason){REASON_BRINGS_IN, (int)worth.reason, __builtin_ctz(guests), NOT_FOUND},
                  weight);
        } else if (owners && best & ~played & ~owners & mover) {
            offer(inquiry,
                  (Reason){REASON_MISSES_JOINING, (int)worth.reason, __builtin_ctz(owners),
                           NOT_FOUND},
                  weight);
        }
    }
}

// The type of the feature that a move puts its first follower on, or NOT_FOUND.
static int claimed_type(const Result *result) {
    FigureStep step = result->move->step;
    return step.count && figure_is_follower(step.figures[0].figure)
               ? game_last_kind(result->laid)->tallies[step.figures[0].area].type
               : NOT_FOUND;
}

static int meeples_left(const Inquiry *inquiry, const Game *game) {
    return game_supply(game, inquiry->seat, FIGURE_MEEPLE);
}

static void check_figures(Inquiry *inquiry) {
    int played = claimed_type(&inquiry->played);
    int best = claimed_type(&inquiry->best);
    if (best != NOT_FOUND && best != played && inquiry->played.move->step.count < 2) {
        const Game *laid = inquiry->best.laid;
        FeatureId root = game_last_feature(laid, inquiry->best.move->step.figures[0].area);
        offer(inquiry, (Reason){REASON_MISSES_CLAIMING, best, NOT_FOUND, NOT_FOUND},
              (float)feature_worth(laid, root).points / 2 + (played == NOT_FOUND ? 1.5F : 0.5F));
    }
    int left = meeples_left(inquiry, inquiry->played.after);
    bool spent = left < meeples_left(inquiry, inquiry->before) &&
                 left < meeples_left(inquiry, inquiry->best.after);
    if (spent && game_tiles_left(inquiry->before) >= inquiry->before->setup->seat_count) {
        ReasonCode code = !left                  ? REASON_LAST_MEEPLE
                          : played == AREA_FIELD ? REASON_FARMER
                                                 : REASON_TIES_UP;
        offer(inquiry, reason_plain(code),
              FOLLOWER_WEIGHT / (float)(left + 1) + (played == AREA_FIELD ? 2.0F : 1.0F));
    }
}

static int goods_held(const Inquiry *inquiry, const Result *result) {
    const uint16_t *goods = result->after->players[inquiry->seat].goods;
    return goods[GOOD_WINE] + goods[GOOD_GRAIN] + goods[GOOD_CLOTH];
}

static bool earns_extra_tile(const Result *result) {
    const Game *laid = result->laid;
    return laid->turn.earns_extra && !laid->turn.is_extra && game_tiles_left(laid);
}

static void check_gains(Inquiry *inquiry) {
    if (earns_extra_tile(&inquiry->best) && !earns_extra_tile(&inquiry->played)) {
        offer(inquiry, reason_plain(REASON_MISSES_EXTRA_TILE), FOLLOWER_WEIGHT);
    }
    int goods = goods_held(inquiry, &inquiry->best) - goods_held(inquiry, &inquiry->played);
    offer(inquiry, reason_plain(REASON_MISSES_GOODS), 2.5F * (float)goods);
    // True of most poor moves, so it counts for little beside a reason that says more.
    int points = final_lead(inquiry->best.after, inquiry->seat) -
                 final_lead(inquiry->played.after, inquiry->seat);
    offer(inquiry, (Reason){REASON_FEWER_POINTS, NOT_FOUND, NOT_FOUND, points},
          fminf((float)points, LEAST_WEIGHT + (float)points / 4));
}

bool review_find_reason(const Game *game, const Move *played, const Move *best, Reason *reason) {
    Inquiry inquiry = {.before = game,
                       .seat = game->seat,
                       .reason = reason_plain(REASON_NONE),
                       .weight = LEAST_WEIGHT};
    bool started =
        result_start(&inquiry.played, game, played) && result_start(&inquiry.best, game, best);
    if (started) {
        check_closings(&inquiry);
        check_prospects(&inquiry, true);
        check_prospects(&inquiry, false);
        check_majorities(&inquiry);
        check_figures(&inquiry);
        check_gains(&inquiry);
    }
    *reason = inquiry.reason;
    result_end(&inquiry.played);
    result_end(&inquiry.best);
    return started;
}
