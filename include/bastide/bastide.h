// libbastide: exact Carcassonne rules, game records and a bot. Link with `pkg-config bastide`.
//
// - A BastideGame is a game with its history: it is set up, read, played and written.
// - A BastidePosition is one moment of it, as one seat may know it, and is made for searching.
// - A BastideMove is a plain number.
//
// There is no global state. An object serves one thread at a time, except that any number of
// threads may share it through const pointers. Seats count from 0 here, and from 1 in all text.
// A call that fails returns false, NULL, -1 or BASTIDE_NO_MOVE, says why in `error`, which may be
// NULL, and changes nothing. A NULL where a pointer is needed is such a failure. Later versions
// add functions and enum values, and change none.
#ifndef BASTIDE_BASTIDE_H
#define BASTIDE_BASTIDE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif
#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

typedef struct BastideGame BastideGame;
typedef struct BastidePosition BastidePosition;

// Equal moves are equal numbers. A number means the same in every position of one game, but not
// in another game or version: store a move as text.
typedef uint64_t BastideMove;
#define BASTIDE_NO_MOVE ((BastideMove)0)

enum {
    BASTIDE_MAX_SEATS = 8,  // The size of an array of scores. Today's games have up to 6 seats.
    BASTIDE_SPECTATOR = -1, // As a viewer: knows no seat's secrets.
    BASTIDE_REFEREE = -2,   // As a viewer: knows everything.
    BASTIDE_NO_TILE = -1,
    BASTIDE_SECRET_TILE = -2,
};

typedef struct {
    int line;          // Of the text that was read, from 1; or 0.
    char message[508]; // A sentence in UTF-8.
} BastideError;

typedef struct {
    int x, y; // x grows east and y south. The start tile lies at 0,0.
} BastideCell;

// The library's version, such as "1.2.3".
const char *bastide_version(void);

// ---- Games ----

// `sets` is like "base river", `rules` like "farmers=off", and `tiles` is the text of a tile file
// whose sets `sets` may name. Each may be NULL.
BastideGame *bastide_game_new(int seats, const char *sets, const char *rules, const char *tiles,
                              BastideError *error);

// Reads a record, in UTF-8, UTF-16 or Windows-1252.
BastideGame *bastide_game_read(const char *bytes, size_t length, BastideError *error);

// The record as a seat, BASTIDE_SPECTATOR or BASTIDE_REFEREE may see it; only the last gets the
// seed. It ends before a turn that has a tile in hand which the viewer may not know. The text lasts
// until this is called again or the game is freed.
const char *bastide_game_write(BastideGame *game, int viewer, BastideError *error);

// Takes NULL too. The game's positions stay usable.
void bastide_game_free(BastideGame *game);

// The seed decides the draws still to come. Without one, a move must name the tile that it draws.
void bastide_game_set_seed(BastideGame *game, uint64_t low, uint64_t high);

// A player's name: empty if the game names nobody, and NULL if there is no such seat.
const char *bastide_game_name(const BastideGame *game, int seat);
bool bastide_game_set_name(BastideGame *game, int seat, const char *name, BastideError *error);

// Judges a move and plays it. The seed picks the tile of a draw or a take that names none. With a
// seed, a take may not leave its tile unknown.
bool bastide_game_play(BastideGame *game, BastideMove move, BastideError *error);

// The moves so far, with every tile that the game knows named. A draw is a move of its own.
int bastide_game_length(const BastideGame *game);
BastideMove bastide_game_move(const BastideGame *game, int index);

// Takes back all but the first `length` moves. With the same seed, the same tiles come again.
void bastide_game_rewind(BastideGame *game, int length);

// Only the library makes these, so later versions may add fields at the end.
typedef struct {
    int seat;
    int points;
    int move;           // The index of the move that scored, or -1 in the final scoring.
    const char *reason; // One word, such as "city".
    const char *text;   // "City, 4 tiles and 1 pennant"
    const BastideCell *cells;
    int cell_count;
} BastideEvent;

// The points scored so far, followed by the final scoring if the game ended now; NULL past the
// last. The event lasts until this is called again or the game is freed.
const BastideEvent *bastide_game_event(BastideGame *game, int index);

// ---- Positions ----

typedef enum {
    BASTIDE_PHASE_DRAW,
    BASTIDE_PHASE_PLACE,
    BASTIDE_PHASE_TAKE, // A treasure is chosen, perhaps by a seat that is not on turn.
    BASTIDE_PHASE_OVER,
    BASTIDE_PHASE_DECIDE, // Any other decision of an expansion, also by any seat.
} BastidePhase;

// The game as a seat, BASTIDE_SPECTATOR or BASTIDE_REFEREE knows it now. A position has no seed
// and its piles have no order, so nothing in it tells what will be drawn.
BastidePosition *bastide_position_new(const BastideGame *game, int viewer, BastideError *error);
BastidePosition *bastide_position_clone(const BastidePosition *position, BastideError *error);
void bastide_position_free(BastidePosition *position); // Takes NULL too.

// Overwrites `to` without allocating: keep a position for each ply of a search, and copy before
// each move. False if the two come from different games.
bool bastide_position_copy(BastidePosition *to, const BastidePosition *from);

BastidePhase bastide_phase(const BastidePosition *position);
int bastide_seat(const BastidePosition *position); // Who decides now; -1 once the game is over.
int bastide_seat_count(const BastidePosition *position);

// The scores so far, and if the game ended now. Entries beyond the seats become 0.
void bastide_scores(const BastidePosition *position, int scores[BASTIDE_MAX_SEATS]);
void bastide_final_scores(const BastidePosition *position, int scores[BASTIDE_MAX_SEATS]);

// The seats that win if the game ends now, a bit each.
unsigned bastide_winners(const BastidePosition *position);

// How many of a figure a seat has left to place: "meeple", "big", "abbot", "builder", "pig",
// "mayor", "wagon", "shepherd" or "barn".
int bastide_supply(const BastidePosition *position, int seat, const char *figure);

// A game's kinds of tile are numbered from 0. The name is NULL past the last kind, and lasts as
// long as the game or any of its positions.
const char *bastide_tile_name(const BastidePosition *position, int tile);

// How many of a kind are still unseen: for an own tile, in the stack of the seat that decides.
int bastide_tile_unseen(const BastidePosition *position, int tile);

// How many tiles the common pile holds. The game ends with it.
int bastide_tiles_left(const BastidePosition *position);

// The kind that lies on a cell, or BASTIDE_NO_TILE. `rotation`, in degrees, may be NULL.
int bastide_tile_at(const BastidePosition *position, int x, int y, int *rotation);

// The tile that was drawn and waits to be laid, or BASTIDE_NO_TILE.
int bastide_tile_drawn(const BastidePosition *position);

// The tile that a seat's Labyrinth crown gave and that is not yet laid, BASTIDE_NO_TILE or
// BASTIDE_SECRET_TILE.
int bastide_tile_crowned(const BastidePosition *position, int seat);

// ---- Reading the table ----
//
// Only the library makes these structs, so later versions may add fields at the end, and new sets
// may bring new terrains and names. A struct lasts until its function is next called on the
// position, and its strings as long as a tile's name. Rotations are degrees clockwise. Sides are
// 0 to 3, clockwise from the north.
//
// Each function that takes an `id` gives the first item whose id is that or more, or NULL:
//
//     for (const BastideHole *h = bastide_hole(p, 0); h; h = bastide_hole(p, h->id + 1))
//
// The ids of figures, features, holes and tokens hold until the position changes.

typedef enum {
    BASTIDE_NO_TERRAIN,
    BASTIDE_FIELD,
    BASTIDE_ROAD,
    BASTIDE_CITY,
    BASTIDE_RIVER, // An edge, but never an area or a feature.
    BASTIDE_MONASTERY,
    BASTIDE_GARDEN,
} BastideTerrain;

// What a kind of tile shows on a side; BASTIDE_NO_TERRAIN if there is no such tile or side.
BastideTerrain bastide_tile_edge(const BastidePosition *position, int tile, int rotation, int side);

// A road, city, field, monastery or garden on one tile.
typedef struct {
    int id; // 0, 1, 2 and so on, the same at every rotation.
    BastideTerrain terrain;
    const char *spot; // Its name in a move: "N", "ESE", "C" or "inner".
    unsigned sides;   // That a road or city reaches, a bit each.
    unsigned halves;  // The half-edges that a field reaches, a bit each, clockwise from NNW.
    unsigned borders; // The cities of this tile that a field borders, a bit for each area.
    int shields;      // Pennants or coats of arms.
    bool boosted;     // By an inn or a cathedral.
    const char *const *symbols; // Goods and treasures, repeats included: "wine", "gem".
    int symbol_count;
} BastideArea;

const BastideArea *bastide_tile_area(BastidePosition *position, int tile, int rotation, int id);

typedef struct {
    int id; // 0, 1, 2 and so on, in the order laid.
    int tile;
    BastideCell cell;
    int rotation;
    int seat;            // Who laid it; -1 for the start tile.
    const int *features; // The id of the feature that each area is part of.
    int area_count;
} BastideLaidTile;

const BastideLaidTile *bastide_laid_tile(BastidePosition *position, int id);

// A figure that stands on the table. A later set's may have -1 for its seat or its area, and 0 for
// its feature.
typedef struct {
    int id;
    const char *figure; // "meeple"
    int seat;
    int laid_tile, area, feature; // Ids.
    // A tower's floors; a barn's corner, clockwise from the north-west; or 1 for the follower who
    // has the fairy.
    int detail;
} BastideFigure;

const BastideFigure *bastide_figure(BastidePosition *position, int id);

// A whole road, city, field, monastery or garden. What it does not have is 0.
typedef struct {
    int id; // From 1.
    BastideTerrain terrain;
    bool completed;
    bool boosted;                     // By an inn or a cathedral.
    unsigned owners;                  // The seats that have or share the majority, a bit each.
    int strengths[BASTIDE_MAX_SEATS]; // Each seat's followers, a big meeple counting as two.
    int open_ends;                    // Open edges, or a monastery's or garden's empty neighbours.
    int tiles;                        // Not counted for a field.
    int shields, goods, treasures;
    int cities, completed_cities; // That a field borders.
    // For each owner: in full once completed, and else if the game ended now. A field is valued
    // without the pig, and under first-edition farmers as if it won each of its cities.
    int points;
    int points_completed; // If it were completed as it stands, or all of a field's cities were.
} BastideFeature;

const BastideFeature *bastide_feature(BastidePosition *position, int id);

// A free cell beside the landscape.
typedef struct {
    int id;
    BastideCell cell;
    BastideTerrain edges[4]; // What each neighbour shows, or BASTIDE_NO_TERRAIN.
    int features[4][3]; // Each neighbour's, clockwise: at a half-edge, the middle and a half-edge.
    int fits;           // How many tiles of the common pile could be laid here.
} BastideHole;

const BastideHole *bastide_hole(BastidePosition *position, int id);

// The tokens of one kind that a seat holds, if it has any.
typedef struct {
    int id;
    const char *name; // "wine", "abbey", "floor", "sheep", "king" and so on.
    int seat;
    int count;
    int owner; // For a prisoner, whose `name` is a figure's: its seat. Otherwise -1.
} BastideTokens;

const BastideTokens *bastide_tokens(BastidePosition *position, int id);

// A stack of tiles that the game began with.
typedef struct {
    int id;
    const char *pile;     // "river" and "land", which are the common pile; "own" or "treasure".
    const char *treasure; // Whose stack it is, or NULL.
    int seat;             // Whose own stack it is, or -1.
    int height;
} BastideStack;

const BastideStack *bastide_stack(BastidePosition *position, int id);

// ---- Listing and playing moves ----
//
// A listing returns its length and points `moves` at memory of the position, which has room for two
// lists: one from bastide_moves or bastide_bare_moves, and one from bastide_figure_moves or
// bastide_outcomes. A list lasts until the next of its sort, also through moves and copies.

// Every legal move. A move names nothing that is up to chance: see bastide_outcomes.
int bastide_moves(BastidePosition *position, const BastideMove **moves, BastideError *error);

// The same in two steps, which is much quicker when most are passed over: the legal moves that
// place and recall no figure, and then all the legal moves that lay a tile as one of those does.
int bastide_bare_moves(BastidePosition *position, const BastideMove **moves, BastideError *error);
int bastide_figure_moves(BastidePosition *position, BastideMove bare, const BastideMove **moves,
                         BastideError *error);

// What chance can make of a legal move: moves that name their tile, each with a weight, which is
// its number of tiles. A move that leaves nothing to chance is its own one outcome. `weights`
// may be NULL.
int bastide_outcomes(BastidePosition *position, BastideMove move, const BastideMove **moves,
                     const int **weights, BastideError *error);

// Judges a move that leaves nothing to chance, and plays it.
bool bastide_play(BastidePosition *position, BastideMove move, BastideError *error);

// The same without judging, for a move that was listed in an equal position. Any other is undefined
// behaviour, except that a move that leaves its tile to chance is not played and gives false.
bool bastide_play_listed(BastidePosition *position, BastideMove move);

// `random` is the state of a quick generator, and may start at any value.

// Plays a random legal move with a random outcome, and returns it: a placement is picked evenly,
// and then a choice of figures. Guesses any secret that it needs. BASTIDE_NO_MOVE once it is over.
BastideMove bastide_play_random(BastidePosition *position, uint64_t *random);

// Replaces each secret tile by a random unseen one. Until then, moves can be neither listed nor
// played in the turn of a seat whose tile is secret.
void bastide_guess_secrets(BastidePosition *position, uint64_t *random);

// ---- Moves as text, and in parts ----

typedef struct {
    char text[256];
} BastideMoveText;

// As in a record, without the seat: "U 1,0 90 meeple@E". Empty for a number that is no move.
BastideMoveText bastide_move_text(const BastidePosition *position, BastideMove move);

// Reads that form, in any spelling, as a move of `seat`. It does not judge the move.
BastideMove bastide_move_parse(const BastidePosition *position, int seat, const char *text,
                               BastideError *error);

typedef enum {
    BASTIDE_MOVE_DRAW,
    BASTIDE_MOVE_PLACE,
    BASTIDE_MOVE_DISCARD,
    BASTIDE_MOVE_TAKE,
    BASTIDE_MOVE_RESIGN,
    BASTIDE_MOVE_TIMEOUT,
    BASTIDE_MOVE_CHOOSE, // Any choice but a treasure: see bastide_move_choice.
} BastideMoveType;

// The strings last as long as a tile's name. What a move does not have is 0 or NULL.
typedef struct {
    BastideMoveType type;
    int seat;
    int tile; // Or BASTIDE_NO_TILE, or BASTIDE_SECRET_TILE.
    BastideCell cell;
    int rotation; // Degrees clockwise.
    bool own;     // A draw from the seat's own stack.
    bool recall;  // The abbot is taken back.
    const char *treasure;
    int figure_count;
    struct {
        const char *figure;  // "meeple"
        const char *spot;    // "ESE"
        const char *feature; // "road", "city", "field", "monastery" or "garden"
    } figures[2];
} BastideMoveParts;

// False for a number that is no move.
bool bastide_move_parts(const BastidePosition *position, BastideMove move, BastideMoveParts *parts);

// What an expansion lets a seat do besides laying tiles and figures. Only the library makes this
// struct, so later versions may add fields. What a move does not have is NULL, false or -1.
typedef struct {
    const char *verb; // "dragon", "capture", "pass"
    bool has_cell;
    BastideCell cell;
    const char *figure; // "meeple"
    const char *spot;   // "ESE", "tower" or a corner such as "NW"
    int seat;           // Who is paid a ransom.
    const char *token;  // That chance gave: "sheep-2" or "wolf".
} BastideChoice;

// The choice that a move makes; or the action, with no target yet, that a placement takes instead
// of a figure. NULL if it has neither. It lasts until this is next called on the position.
const BastideChoice *bastide_move_choice(BastidePosition *position, BastideMove move);

// ---- The bot ----

// All zero, like a NULL pointer to it, asks "master" for a second on one thread.
typedef struct {
    const char *level; // "random", "greedy", "easy", "medium", "hard" or "master".
    int ms;
    int threads;
    uint64_t nodes; // With only this limit, one thread and one seed, the answer is always the same.
    uint64_t seed;
    uint64_t reserved[4]; // Leave these 0.
} BastideBotOptions;

// The bot's choice among bastide_moves. It never uses what the deciding seat could not know.
BastideMove bastide_bot_choose(const BastidePosition *position, const BastideBotOptions *options,
                               BastideError *error);

typedef struct {
    BastideMove move;
    double win;    // The deciding seat's chance to win, a tie counting half.
    double margin; // Its expected final lead over the best rival.
} BastideRating;

// Rates the legal moves as "master" does: first its choice, which also weighs the lead, and then
// the rest by `win`. Fills up to `capacity` ratings, and returns how many legal moves there are.
int bastide_bot_rate(const BastidePosition *position, const BastideBotOptions *options,
                     BastideRating *ratings, int capacity, BastideError *error);

#ifdef __GNUC__
#pragma GCC visibility pop
#endif
#ifdef __cplusplus
}
#endif

#endif
