// The players. Each seat behaves like a browser: it holds a stream and a second connection, asks
// for gzip, and fetches its view at every event. Each game comes from an address of its own, by way
// of a proxy's header.
#ifndef BASTIDE_LOAD_CROWD_H
#define BASTIDE_LOAD_CROWD_H

#include "error.h"
#include "greed.h"
#include "target.h"

// Of a two-player base game, less a few for discards.
enum { MOVES_A_GAME = 68 };

typedef struct {
    int games;   // Of two people each, at stages spread over a whole game.
    int rate;    // Moves a second, over all the games.
    int seconds; // No game may get more than MOVES_A_GAME.
    int masters; // Further games, in each of which a `master` bot is thinking all the time.
    bool greedy; // Whether a greedy client is at work meanwhile.
} CrowdPlan;

// Times run from when a move was due to be sent until the other seat has its new view.
typedef struct {
    int moves;
    double median_ms, p99_ms, worst_ms;
    double loop_ms;      // The event loop's processor time, for each move.
    Bystander bystander; // With a greedy client.
} CrowdResult;

// Any refusal or broken connection fails the run.
bool crowd_run(const Target *target, const CrowdPlan *plan, CrowdResult *result, Error *error);

#endif
