#include "policy.h"

#include "cpu.h"
#include "lanes.h"

_Static_assert(LANES_FIT(TERM_INPUTS, TERM_HIDDEN), "the layer is whole strips");

static inline float term_score(const Weights *weights, const Term *term, float *hidden) {
    const TermWeights *own = &weights->terms[term->sort];
    lanes_layer((const float *)own->in, NULL, term->inputs, TERM_INPUTS, hidden, TERM_HIDDEN);
    lanes_rectify(hidden, TERM_HIDDEN);
    return lanes_dot(hidden, own->out, TERM_HIDDEN);
}

// Keeps the best `most` in order, and gives their new count.
static inline int keep_pick(Pick *picks, int count, int most, Pick pick) {
    if (count == most && pick.score <= picks[most - 1].score) {
        return count;
    }
    int place = count < most ? count++ : most - 1;
    for (; place > 0 && picks[place - 1].score < pick.score; place--) {
        picks[place] = picks[place - 1];
    }
    picks[place] = pick;
    return count;
}

// Offers a placement alone, and with each of its claims.
static inline int offer_placement(const Weights *weights, const Situation *situation, Pick pick,
                                  Pick *picks, int count, int most) {
    Terms terms;
    float scores[MAX_TERMS];
    float hidden[TERM_HIDDEN];
    terms_describe(situation, pick.kind, pick.placement, &terms);
    for (int i = 0; i < terms.count; i++) {
        scores[i] = term_score(weights, &terms.items[i], hidden);
        pick.score += terms.items[i].claim == NO_CLAIM ? scores[i] : 0;
    }
    count = keep_pick(picks, count, most, pick);
    for (int i = 0; i < terms.count; i++) {
        if (terms.items[i].claim != NO_CLAIM) {
            Pick claiming = {pick.kind, pick.placement, (uint8_t)terms.items[i].claim,
                             pick.score + scores[i]};
            count = keep_pick(picks, count, most, claiming);
        }
    }
    return count;
}

static inline int pick_best(const Weights *weights, const Outlook *outlook, const Game *game,
                            int most, Pick *picks) {
    Situation situation = terms_situation(outlook, game);
    Placement placements[MAX_PLACEMENTS];
    uint16_t kinds[2];
    int count = 0;
    for (int i = 0, kind_count = game_hand(game, kinds); i < kind_count; i++) {
        for (int j = 0, ways = game_placements(game, kinds[i], placements); j < ways; j++) {
            Pick bare = {kinds[i], placements[j], NO_CLAIM, 0};
            count = offer_placement(weights, &situation, bare, picks, count, most);
        }
    }
    return count;
}

FAST_PATH static int pick_best_fast(const Weights *weights, const Outlook *outlook,
                                    const Game *game, int most, Pick *picks) {
    return pick_best(weights, outlook, game, most, picks);
}

int policy_pick(const Weights *weights, const Outlook *outlook, const Game *game, int most,
                Pick picks[MAX_PICKS]) {
    return (cpu_has_fast_paths() ? pick_best_fast : pick_best)(weights, outlook, game, most, picks);
}

float policy_term_score(const Weights *weights, const Term *term, float hidden[TERM_HIDDEN]) {
    return term_score(weights, term, hidden);
}
