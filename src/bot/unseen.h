// Counting: how many unseen tiles of the common pile would do something at a hole.
// Each tile has a bit. A question's answer is a set of such bits, worked out once and cached, so
// a count is an AND with the tiles that are left and a population count.
#ifndef BASTIDE_UNSEEN_H
#define BASTIDE_UNSEEN_H

#include "game.h"

enum {
    UNSEEN_WORDS = (MAX_TILES + 63) / 64,
    ANSWER_BITS = 13,
    PATTERN_COUNT = 1 << 12,
    SQUEEZED = 2, // A hole that only so many tiles fit is nearly dead.
};

// What a hole's neighbours demand: Slot.sides above Slot.needs.
typedef unsigned Pattern;

typedef enum {
    ASK_FITS,
    ASK_CLOSES,   // Leaves the feature on the sides `a` with no new open edge.
    ASK_CARRIES,  // Leaves it with one at most.
    ASK_JOINS,    // Joins the ports `a` and `b`.
    ASK_CLOISTER, // Has a monastery.
} Ask;

typedef uint32_t Question;

// For each free side of a hole, four bits: the edges that, shown there by a new neighbour, would
// leave it dead, or squeezed.
typedef struct {
    uint32_t stamp;
    uint16_t deadly, squeezing;
} Dangers;

typedef struct {
    const Setup *setup;
    int words;
    uint64_t left[UNSEEN_WORDS];
    uint16_t first_bits[MAX_KINDS];
    uint16_t stock[MAX_KINDS * MAX_SEATS]; // What `left` was made from.
    uint32_t stamp;                        // Rises whenever `left` changes.
    Dangers dangers[PATTERN_COUNT];
    uint64_t answers[]; // Each is its question, then `words` words.
} Unseen;

Unseen *unseen_new(const Setup *setup); // NULL without memory; release it with free.
void unseen_update(Unseen *unseen, const Game *game);
void unseen_work_out(const Unseen *unseen, Question question, uint64_t *answer);
Dangers unseen_find_dangers(Unseen *unseen, Pattern pattern);

static inline Pattern slot_pattern(const Slot *slot) {
    return (Pattern)slot->sides << 8 | slot->needs;
}

static inline Pattern pattern_with(Pattern pattern, int side, int edge) {
    return pattern | 0x100U << side | (unsigned)edge << 2 * side;
}

static inline Question question_of(Pattern pattern, Ask ask, unsigned a, unsigned b) {
    return 1U << 24 | b << 20 | a << 16 | (unsigned)ask << 12 | pattern;
}

// The tiles, seen or not, that answer a question. Valid until the next call.
static inline const uint64_t *unseen_answer(Unseen *unseen, Question question) {
    uint32_t index = question * 0x9E3779B1U >> (32 - ANSWER_BITS);
    uint64_t *entry = &unseen->answers[index * (uint32_t)(unseen->words + 1)];
    if (__builtin_expect(*entry != question, 0)) {
        *entry = question;
        unseen_work_out(unseen, question, entry + 1);
    }
    return entry + 1;
}

static inline int unseen_among(const Unseen *unseen, const uint64_t *tiles) {
    // There are always two words, which is all that the base game needs.
    int count = __builtin_popcountll(tiles[0] & unseen->left[0]) +
                __builtin_popcountll(tiles[1] & unseen->left[1]);
    for (int word = 2; word < unseen->words; word++) {
        count += __builtin_popcountll(tiles[word] & unseen->left[word]);
    }
    return count;
}

static inline int unseen_count(Unseen *unseen, Pattern pattern, Ask ask, unsigned a, unsigned b) {
    return unseen_among(unseen, unseen_answer(unseen, question_of(pattern, ask, a, b)));
}

static inline Dangers unseen_dangers(Unseen *unseen, Pattern pattern) {
    Dangers known = unseen->dangers[pattern];
    return known.stamp == unseen->stamp ? known : unseen_find_dangers(unseen, pattern);
}

#endif
