// What the C tests share: cmocka, and games made from text or at random.
#ifndef BASTIDE_TEST_SUPPORT_H
#define BASTIDE_TEST_SUPPORT_H

#include "record.h"
#include "rng.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

// The game of these lines, which follow `bastide 1`. A refusal fails the test.
Record *support_game(const char *lines);

// Adds to a `sets` line each of the sets that bring decisions of their own, one time in `one_in`.
void support_add_large_sets(Text *line, int one_in, Rng *rng);

// A game with a seed, and with random sets, seats and options.
Record *support_random_setup(Rng *rng);

// Plays one more line, with chance left to the seed where it names no tile.
void support_play(Record *record, const char *line);

// Checks that a line is refused with a message that holds `reason`, and changes nothing.
void support_refuse(Record *record, const char *line, const char *reason);

// Plays a uniformly random legal move. The record needs a seed.
void support_random_move(Record *record, Rng *rng);

// Checks the scores so far and if the game ended now, each written like "4 0".
void support_expect_scores(const Record *record, const char *scores, const char *final);

// Checks that `text` holds `part`.
void support_expect_part(const char *text, const char *part);

// A whole file. Free it with text_free.
Text support_file(const char *path);

#endif
