#include "audit.h"

#include "audit_parts.h"
#include "endgame.h"

#include <limits.h>
#include <stdlib.h>

static void keep_event(void *context, const ScoreEvent *event) {
    Played *side = context;
    side->events[side->event_count++] = *event;
}

static void play(Played *side, const Game *before, const Move *move) {
    int scores[MAX_SEATS];
    side->move = move;
    side->game = game_clone(before);
    if (move->type != MOVE_DRAW && !chance_decides(before, move)) {
        game_play(side->game, move, &(ScoreLog){keep_event, side});
        game_final_scores(side->game, scores, &(ScoreLog){keep_event, side});
    }
}

static FeatureId root_in(const Played *side, FeatureId feature) {
    return board_root(&side->game->board, feature);
}

// Those who hold a feature, or were paid for it by the move.
static unsigned holders(const Played *side, FeatureId root) {
    unsigned seats = root ? game_owners(side->game, root) : 0;
    for (const ScoreEvent *event = side->events; event < side->events + side->event_count;
         event++) {
        bool paid = !event->final && event->reason <= SCORE_GARDEN && event->feature == root;
        seats |= (unsigned)paid << event->seat;
    }
    return seats;
}

static bool holds(const Played *side, int seat) {
    return holders(side, side->root) >> seat & 1;
}

// What a seat is paid for the completed features, or for one of them.
static int paid_for_closing(const Played *side, int seat, FeatureId only) {
    int points = 0;
    for (const ScoreEvent *event = side->events; event < side->events + side->event_count;
         event++) {
        if (event->reason <= SCORE_GARDEN && event->seat == seat &&
            feature_completed(side->game, event->feature) && (!only || event->feature == only)) {
            points += event->points;
        }
    }
    return points;
}

// The feature on which the move puts its `index`-th figure, or 0.
static FeatureId target(const Played *side, int index, int *figure) {
    const Move *move = side->move;
    int tile = 0;
    if (move->type == MOVE_PLACE && index < move->step.count) {
        *figure = move->step.figures[index].figure;
        return game_last_feature(side->game, move->step.figures[index].area);
    }
    if (index > 0 || (move->choice.verb != VERB_PORTAL && move->choice.verb != VERB_WAGON)) {
        return 0;
    }
    *figure = move->choice.verb == VERB_WAGON ? FIGURE_WAGON : move->choice.figure;
    int area = choice_area(side->game, move, &tile);
    return board_feature_at(&side->game->board, tile, area);
}

static FeatureId claimed(const Played *side, int type) {
    for (int i = 0, figure = 0; i < 2; i++) {
        FeatureId root = target(side, i, &figure);
        if (root && figure_is_follower(figure) && type_of(side, root) == type) {
            return root;
        }
    }
    return 0;
}

static bool puts_down(const Played *side, int wanted, FeatureId on) {
    bool found = false;
    for (int i = 0, figure = 0; i < 2; i++) {
        FeatureId root = target(side, i, &figure);
        found |= root && figure == wanted && (!on || root == on);
    }
    return found;
}

// In hand, or on its way there once the scoring has come.
static int in_hand(const Audit *audit, const Played *side, int figure) {
    int count = game_supply(side->game, audit->seat, figure);
    for (int i = 0; i < side->game->piece_count; i++) {
        const Piece *piece = &side->game->pieces[i];
        count += piece->seat == audit->seat && piece->figure == figure && piece->feature &&
                 feature_completed(side->game, piece_feature(side->game, piece));
    }
    return count;
}

// By the outs: more than 0 if the move played leaves it harder to finish, less if the best does.
static int hardness(const Audit *audit) {
    Outs outs = audit->reason->outs;
    return outs.kind == OUTS_HOLES ? outs.played - outs.best : outs.best - outs.played;
}

static bool is_open(const Played *side) {
    return !side->root || !feature_completed(side->game, side->root);
}

static bool closing_holds(const Audit *audit, const Played *closing, const Played *other,
                          int seat) {
    return paid_for_closing(closing, seat, closing->root) == audit->reason->points &&
           is_open(other) && paid_for_closing(other, seat, 0) == audit->reason->against &&
           audit->reason->points > audit->reason->against;
}

static bool has_only_land(const Game *game) {
    return !game->pile_left[PILE_RIVER] && !game->setup->pile_sizes[PILE_OWN] &&
           !game->setup->pile_sizes[PILE_TREASURE] && !game->setup->pile_sizes[PILE_ABBEY];
}

static bool finishing_holds(const Audit *audit) {
    const Reason *reason = audit->reason;
    bool is_own = reason->seat == NOT_FOUND;
    int owner = is_own ? audit->seat : reason->seat;
    bool is_dead =
        reason->outs.kind == OUTS_FITS && !(is_own ? reason->outs.played : reason->outs.best);
    bool says_dead = reason->code == REASON_DEAD_HOLE || reason->code == REASON_MISSES_TRAP;
    return holds(&audit->played, owner) && holds(&audit->best, owner) && is_open(&audit->played) &&
           is_open(&audit->best) && (is_own ? hardness(audit) > 0 : hardness(audit) < 0) &&
           (!says_dead || (is_dead && has_only_land(audit->before))) &&
           (reason->code != REASON_DEAD_LAND_HOLE || is_dead);
}

static bool worths_hold(const Audit *audit, int owner) {
    return holds(&audit->played, owner) && holds(&audit->best, owner) &&
           worth(&audit->played, audit->played.root) == audit->reason->points &&
           worth(&audit->best, audit->best.root) == audit->reason->against;
}

// `old` is the part of the lit feature, before the move, that the claim is tried on. It may be 0.
static bool feature_claim_holds(const Audit *audit, FeatureId old) {
    const Reason *reason = audit->reason;
    const Played *played = &audit->played;
    const Played *best = &audit->best;
    unsigned before = old ? game_owners(audit->before, old) : 0;
    int mover = audit->seat;
    int rival = reason->seat;
    switch (reason->code) {
    case REASON_MISSES_CLOSING:
        return closing_holds(audit, best, played, mover);
    case REASON_CLOSES_FOR_RIVAL:
        return closing_holds(audit, played, best, rival) && !holds(played, mover);
    case REASON_MISSES_CLAIMING:
        return claimed(best, reason->feature) == best->root && !claimed(played, reason->feature) &&
               holds(best, mover) && !holds(played, mover);
    case REASON_WEAKER_CLAIM:
        return worths_hold(audit, mover) && reason->points < reason->against;
    case REASON_HARDER_CLAIM:
        return played->root && best->root && hardness(audit) > 0;
    case REASON_BRINGS_IN:
        return before >> mover & 1 && !(before >> rival & 1) && holds(played, rival) &&
               !holds(best, rival);
    case REASON_LOSES:
        return before >> mover & 1 && !holds(played, mover) && holds(best, mover);
    case REASON_MISSES_JOINING:
        return before >> rival & 1 && !(before >> mover & 1) && holds(best, mover) &&
               !holds(played, mover);
    case REASON_MISSES_OUSTING:
        return before >> rival & 1 && holds(played, rival) && !holds(best, rival);
    case REASON_MISSES_GROWING:
        return worths_hold(audit, mover) && reason->points < reason->against;
    case REASON_FEEDS_RIVAL:
        return worths_hold(audit, rival) && reason->points > reason->against &&
               !holds(played, mover);
    case REASON_FEWER_CITIES:
        return holds(played, mover) && holds(best, mover) &&
               reason->outs.played < reason->outs.best;
    case REASON_MORE_CITIES:
        return holds(played, rival) && holds(best, rival) &&
               reason->outs.played > reason->outs.best;
    case REASON_LETS_JOIN:
        return holds(played, mover) && !holds(played, rival) && !holds(best, rival) &&
               reason->outs.played > reason->outs.best;
    case REASON_MISSES_WAY_IN:
        return holds(best, rival) && !holds(best, mover) && !holds(played, mover) &&
               reason->outs.best > reason->outs.played;
    default:
        return finishing_holds(audit);
    }
}

static bool lie_alike(const Move *a, const Move *b) {
    return a->kind == b->kind && a->rotation == b->rotation && cell_equal(a->cell, b->cell);
}

// The feature that is lit, or 0 unless all its parts are one.
static FeatureId lit_root(const Played *side, const Light *light) {
    FeatureId root = light->area == NOT_FOUND ? root_in(side, light->features[0])
                                              : game_last_feature(side->game, light->area);
    for (int i = 0; i < light->count; i++) {
        root = root_in(side, light->features[i]) == root ? root : 0;
    }
    return root;
}

static bool audit_feature(Audit *audit) {
    const Reason *reason = audit->reason;
    const Light *light = &reason->light;
    Played *lit = light->after_best ? &audit->best : &audit->played;
    Played *other = light->after_best ? &audit->played : &audit->best;
    lit->root = lit_root(lit, light);
    bool two_claims = reason->code == REASON_WEAKER_CLAIM || reason->code == REASON_HARDER_CLAIM;
    if (!lit->root || type_of(lit, lit->root) != reason->feature ||
        (two_claims && lit->root != claimed(lit, reason->feature))) {
        return false;
    }
    for (int i = 0; i < light->count || i == 0; i++) {
        FeatureId old = light->count ? light->features[i] : 0;
        other->root = two_claims                          ? claimed(other, reason->feature)
                      : old                               ? root_in(other, old)
                      : lie_alike(lit->move, other->move) ? lit->root
                                                          : 0;
        if (feature_claim_holds(audit, old) && outs_are_right(audit)) {
            return true;
        }
    }
    return false;
}

static bool uses(const Played *side, int verb) {
    return side->move->step.action == verb || side->move->choice.verb == verb;
}

static bool takes_abbey(const Played *side) {
    const Move *move = side->move;
    return move->type == MOVE_DRAW && move->kind != KIND_NONE &&
           side->game->setup->kinds[move->kind].pile == PILE_ABBEY;
}

static int goods(const Audit *audit, const Played *side) {
    const uint16_t *held = side->game->players[audit->seat].goods;
    return held[GOOD_WINE] + held[GOOD_GRAIN] + held[GOOD_CLOTH];
}

// The turn may still be waiting for a decision.
static bool gets_extra_tile(const Audit *audit, const Played *side) {
    const Turn *turn = &side->game->turn;
    return turn->seat == audit->seat &&
           (side->game->phase == PHASE_DECIDE ? turn->earns_extra : turn->is_extra);
}

static bool figure_claim_holds(const Audit *audit) {
    const Reason *reason = audit->reason;
    const Played *played = &audit->played;
    int left = in_hand(audit, played, reason->figure);
    bool is_short = left < in_hand(audit, &audit->best, reason->figure);
    FeatureId root = reason->light.is_set ? lit_root(played, &reason->light) : 0;
    if (reason->light.is_set && played->move->type == MOVE_PLACE &&
        !(root && puts_down(played, reason->figure, root))) {
        return false;
    }
    return reason->code == REASON_FARMER
               ? claimed(played, AREA_FIELD) == root && !claimed(&audit->best, AREA_FIELD)
               : is_short && (reason->code == REASON_TIES_UP || left == 0);
}

static int steps_between(Cell a, Cell b) {
    return abs(a.x - b.x) + abs(a.y - b.y);
}

// Whether some figure of the seat's is nearer to the dragon after one move than any after the
// other.
static bool dragon_is_nearer(const Audit *audit, const Played *near, const Played *far, int seat) {
    const Game *game = audit->before;
    int least[2] = {INT_MAX, INT_MAX};
    for (int i = 0; i < 2 * game->piece_count; i++) {
        const Piece *piece = &game->pieces[i / 2];
        int steps = steps_between(piece_cell(game, piece), (i % 2 ? far : near)->move->cell);
        if (piece->seat == seat && piece->figure != FIGURE_BARN && steps < least[i % 2]) {
            least[i % 2] = steps;
        }
    }
    return uses(near, VERB_DRAGON) && least[0] < least[1];
}

static bool other_claim_holds(const Audit *audit) {
    const Reason *reason = audit->reason;
    const Played *played = &audit->played;
    const Played *best = &audit->best;
    switch (reason->code) {
    case REASON_LAST_MEEPLE:
    case REASON_FARMER:
    case REASON_TIES_UP:
        return figure_claim_holds(audit);
    case REASON_MISSES_HELPER:
        return puts_down(best, reason->figure, lit_root(best, &reason->light)) &&
               !puts_down(played, reason->figure, 0);
    case REASON_MISSES_EXTRA_TILE:
        return gets_extra_tile(audit, best) && !gets_extra_tile(audit, played);
    case REASON_MISSES_GOODS:
        return goods(audit, best) > goods(audit, played);
    case REASON_MISSES_ACTION:
        return uses(best, reason->action) && !uses(played, reason->action);
    case REASON_EARLY_RECALL:
        return uses(played, VERB_RECALL) && !uses(best, VERB_RECALL);
    case REASON_NEEDLESS_RANSOM:
        return uses(played, VERB_RANSOM) && !uses(best, VERB_RANSOM);
    case REASON_SPENDS_OWN_TILE:
        return played->move->own && !best->move->own && !takes_abbey(best);
    case REASON_MISSES_OWN_TILE:
        return best->move->own && !played->move->own && !takes_abbey(played);
    case REASON_SPENDS_ABBEY:
        return takes_abbey(played) && !takes_abbey(best);
    case REASON_MISSES_ABBEY:
        return takes_abbey(best) && !takes_abbey(played);
    case REASON_DRAGON_NEARER:
        return dragon_is_nearer(audit, played, best, audit->seat);
    case REASON_DRAGON_FURTHER:
        return dragon_is_nearer(audit, best, played, reason->seat);
    case REASON_BETTER_REPLIES:
        return played->game->seat == reason->seat && best->game->seat == reason->seat &&
               reason->outs.played > reason->outs.best && outs_are_right(audit);
    case REASON_FEWER_CHANCES:
        return reason->outs.played < reason->outs.best && outs_are_right(audit);
    case REASON_WEAKER_FOLLOW_UP:
        return reason->points > 0 && best_standing(best->game, audit->seat, true) -
                                             best_standing(played->game, audit->seat, true) ==
                                         reason->points;
    case REASON_FEWER_POINTS:
        return reason->points > 0 && standing(best->game, audit->seat, true) -
                                             standing(played->game, audit->seat, true) ==
                                         reason->points;
    default:
        return false;
    }
}

bool audit_reason(const Game *game, const Decision *decision) {
    static Audit audit;
    audit = (Audit){game, &decision->reason, .seat = game->seat};
    play(&audit.played, game, &decision->played.move);
    play(&audit.best, game, &decision->top[0].move);
    bool holds =
        decision->reason.seat != game->seat &&
        (decision->reason.feature == NOT_FOUND ? other_claim_holds(&audit) : audit_feature(&audit));
    game_free(audit.played.game);
    game_free(audit.best.game);
    return holds;
}

// The best chance, and that of the move played, with the mover's score changed by some points.
static void solve(const Game *game, const Move *played, int points, double chances[2]) {
    Game *changed = game_clone(game);
    Solution solution;
    changed->players[game->seat].score += points;
    if (!endgame_solve(changed, &(EndgameOrders){.aim = AIM_WIN, .best_only = true, .keep = played},
                       &solution, NULL)) {
        abort();
    }
    chances[0] = solution.moves[0].value;
    for (int i = 0; i < solution.count; i++) {
        chances[1] =
            move_equal(&solution.moves[i].move, played) ? solution.moves[i].value : chances[1];
    }
    solution_free(&solution);
    game_free(changed);
}

bool audit_turning(const Game *game, const Decision *decision) {
    const double rounding = 1e-6;
    double now[2] = {0};
    double poorer[2] = {0};
    solve(game, &decision->played.move, 0, now);
    if (decision->turning == REASON_SURE_WIN) {
        return now[0] > 1 - rounding && now[1] < 1 - rounding;
    }
    solve(game, &decision->played.move, -1, poorer);
    return now[0] > 0 && now[1] == 0 &&
           (poorer[0] > 0) == (decision->turning == REASON_LAST_CHANCE);
}
