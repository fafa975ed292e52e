// One client that takes all that it can, in every way at once, and a modest one beside it.
#ifndef BASTIDE_LOAD_GREED_H
#define BASTIDE_LOAD_GREED_H

typedef struct Greed Greed;

// What the modest client waited for at worst, in milliseconds. Each is 0 if it never arrived.
typedef struct {
    double bot_ms, hint_ms, picture_ms;
    int rounds, refusals;
} Bystander;

// NULL if the greedy client cannot make the games that it starts with.
Greed *greed_start(int port);
Bystander greed_stop(Greed *greed);

#endif
