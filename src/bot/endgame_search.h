// The solver's search, and what its parts share. For the endgame*.c files only.
#ifndef BASTIDE_ENDGAME_SEARCH_H
#define BASTIDE_ENDGAME_SEARCH_H

#include "decision.h"
#include "endgame.h"
#include "hash.h"

// Values are for the deciding seat: the final lead, or for AIM_WIN its sign. They are fractions
// with small denominators, so two that differ by less than this are equal.
#define VALUE_TOLERANCE 1e-9

enum {
    MAX_PLIES = 512, // A tile takes two, and may bring many decisions and a crown's tile.
    KILLER_KINDS = 64,
    KILLER_COUNT = 3,
};

// What is known of a value, or the range in which it is of interest.
typedef struct {
    double low, high;
} Bounds;

typedef struct {
    uint64_t key;
    Bounds bounds;
} KnownPosition;

typedef struct {
    uint64_t key;
    int gain;
    FigureStep step;
} KnownGain;

// The moves that were best most recently, the latest first.
typedef struct {
    Move moves[KILLER_COUNT];
    int count;
} Killers;

typedef struct {
    Move move;
    int rank; // Higher is tried earlier.
} Candidate;

typedef struct {
    const Game *game;
    Game *after;
    Placement placement;
    int next, count;
    FigureStep steps[MAX_FIGURE_STEPS];
} StepWalk;

// The room for one step down the tree. Made when first reached.
typedef struct {
    Game *game;
    MoveList choices;
    Candidate *candidates;
    int count, capacity;
    Killers killers[KILLER_KINDS]; // By the kind drawn.
    // The last hand here had no move that was good enough, so the next will hardly have one.
    bool fell_short;
} Ply;

typedef struct {
    const EndgameOrders *orders;
    double limit;   // No value lies further from zero.
    int root_tiles; // On the table when the search began.
    uint64_t nodes, next_check;
    bool stopped; // Values mean nothing from here on.
    bool out_of_memory;
    Ply *plies[MAX_PLIES];
    KnownPosition *positions;
    KnownGain *gains;
    uint64_t position_mask, gain_mask;
    uint64_t *marks; // For each feature: see endgame_last.c.
} Solver;

static inline bool solver_may_assume(const Game *game, unsigned shortcuts) {
    return (game->setup->shortcuts & shortcuts) == shortcuts;
}

// endgame_search.c. The value of a move, which is searched from `depth` down. A result outside
// the window is only a bound.
double solver_move_value(Solver *solver, int depth, const Game *game, const Move *move,
                         Bounds window);

// endgame_moves.c
Ply *solver_ply(Solver *solver, int depth, const Setup *setup); // NULL once the search has stopped.
void solver_free_plies(Solver *solver);
// A seat's final score less its rival's, if the game ended now.
int solver_lead(const Game *game, int seat);
// The lead after a move, with chance left unsettled. `scratch` is overwritten.
int solver_lead_after(const Game *game, Game *scratch, const Move *move);
// Plays one placement of the drawn tile into `after`, with each of its worthwhile steps in turn.
void step_walk_start(StepWalk *walk, const Game *game, Game *after, Placement placement);
const FigureStep *step_walk_next(StepWalk *walk); // The step just played, or NULL after the last.
// Lists in `ply` the draws or the choices of a game with no tile in hand.
void solver_list_choices(Solver *solver, Ply *ply, const Game *game);
// Lists in `ply` the placing moves worth trying; with `sorted`, the greediest first.
void solver_list_moves(Solver *solver, Ply *ply, const Game *game, bool sorted);
void solver_sort_candidates(Candidate *candidates, int count);
// Makes `to` the game after a placing move from elsewhere in the tree, if it is legal here.
bool solver_try_move(const Game *game, Game *to, const Move *move);
void killers_promote(Killers *killers, const Move *move);

// endgame_last.c
// The deciding seat's lead once a game with no tile left has been played out.
int solver_closing_lead(Solver *solver, int depth, const Game *game, int seat);
// What each placement of the drawn tile, with its best step, adds to the lead if the game ends
// there.
void solver_find_gains(Solver *solver, int depth, const Game *game, int lead,
                       const Placement *placements, int count, KnownGain *gains);
// The best final lead that the game's last tile can give, and its move. False if it fits nowhere.
bool solver_last_tile(Solver *solver, int depth, const Game *game, int *lead, Move *best);

// endgame_idle.c
enum { MOST_IDLE_REPLIES = 6 };

// Places where the last tile could go without helping the seat that lays the one before.
typedef struct {
    int count;
    struct IdleReply {
        Cell cell;
        FeatureId line; // The road or city that it would lengthen, or 0.
    } items[MOST_IDLE_REPLIES];
} IdleReplies;

// Whether the tile in hand is the last but one, under rules for which such replies can be found.
bool idle_replies_apply(const Game *game);
void idle_replies_find(const Game *game, IdleReplies *replies);
// Whether one of them is left, whatever is laid in `slot` first.
bool idle_reply_survives(const Game *game, const IdleReplies *replies, int slot);

#endif
