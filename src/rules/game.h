// A game in progress, and the steps of a turn. Nothing here allocates after game_new.
// The steps trust their caller: anything from outside goes through referee.h first.
#ifndef BASTIDE_GAME_H
#define BASTIDE_GAME_H

#include "board.h"

typedef struct ScoreLog ScoreLog;

// PHASE_FIGURE lies between game_lay and game_finish, so it is never seen between moves.
// In PHASE_DECIDE a seat, which need not be on turn, answers Game.pending: see decision.h.
typedef enum { PHASE_DRAW, PHASE_PLACE, PHASE_FIGURE, PHASE_DECIDE, PHASE_OVER } Phase;

typedef struct {
    int score; // Without the final scoring.
    uint8_t supply[FIGURE_COUNT];
    bool had_last_turn; // After the pile ran out.
    uint16_t goods[GOOD_COUNT];
    uint16_t own_left;
    uint16_t crown;          // A kind, KIND_NONE or KIND_UNKNOWN.
    uint16_t offered;        // The treasures that wait for this seat's choice, a bit each.
    uint16_t offered_count;  // Their symbols, repeats included.
    FeatureId offer_feature; // A feature that showed them, for the score events.
} Player;

typedef struct {
    int seat;         // Whose turn it is. In PHASE_DECIDE another seat may decide.
    uint16_t drawn;   // The drawn tile in hand, or KIND_NONE.
    uint16_t crowned; // The crown's tile in hand, or KIND_NONE. Secret until laid or discarded.
    int laid_count;   // Tiles laid and not yet scored: the board's last ones.
    bool begun;       // Something has been drawn, so the crown has been emptied.
    bool is_extra;    // This is the builder's extra tile.
    bool earns_extra;
    bool may_complete; // False while those tiles have completed no road or city.
    bool drew;         // Unlike `begun`, false at the start of an extra tile.
    uint8_t stage;     // How far the turn has come since its figure step: see turn.c.
    uint16_t asked;    // How many decisions that stage has asked for.
} Turn;

// A monastery or garden that holds a follower.
typedef struct {
    Cell cell;
    FeatureId feature;
} Cloister;

enum {
    NO_OWNER = -1,
    OFF_AREA = 0xFF, // On a tower, or just on the tile.
    // Every seat's figures, the dragon and the fairy, and a tower for each floor.
    MAX_PIECES = MAX_SEATS * (MEEPLES_EACH + FIGURE_COUNT - 1) + 2 + 30,
};

// A figure that stands on the landscape. See pieces.h.
typedef struct {
    uint16_t tile;
    FeatureId feature; // Ask board_root for what it is now. 0 when it is on none.
    uint8_t area;      // Or OFF_AREA.
    uint8_t figure;    // Figure
    int8_t seat;       // Or NO_OWNER.
    uint8_t detail; // A tower's floors, a barn's corner, or 1 for the follower who has the fairy.
} Piece;

// One allocation, sized from the setup. Copy it with game_copy, never by assignment.
typedef struct {
    Board board;
    const Setup *setup;
    uint16_t *stock; // How many of each kind are left: see game_stock. Piles have no order.
    char *states;    // The modules' own: see module_state.
    // Everything from here on is plain data. game_key takes all that comes before the lists.
    Phase phase;
    int seat;    // Who decides now.
    int pending; // The Verb of PHASE_DECIDE.
    Turn turn;
    unsigned out;                   // The seats that resigned or ran out of time, a bit each.
    uint16_t pile_left[PILE_COUNT]; // Unused for PILE_OWN: see Player.own_left.
    uint16_t buried;       // Land tiles that left the pile unseen, and so are still in the stock.
    uint16_t withheld;     // How many land tiles may not be drawn yet: those with SIGN_DRAGON.
    uint16_t tokens_drawn; // From a module's bag, which gives the seed its count.
    uint8_t stack_heights[MAX_TREASURES];
    int river_bend;  // How the last river tile bent: 1 right, -1 left, else 0.
    Cell river_cell; // Where that tile lies.
    Player players[MAX_SEATS];
    int piece_count, cloister_count;
    Piece pieces[MAX_PIECES]; // In the order placed.
    Cloister cloisters[MAX_OCCUPIED];
} Game;

// A way to lay a tile.
typedef struct {
    uint16_t slot;
    uint8_t rotation;
} Placement;

enum {
    MAX_MOVES = 24 * MAX_TILES, // In a game: a tile may bring six dragon steps and six wagons.
    MAX_PLACEMENTS = 4 * MAX_SLOTS,
    MAX_FIGURE_STEPS = 896, // Beside a statue: up to 40 followers, their pairs and the rest.
};

// A game at its start, or NULL without memory. The setup must outlive it.
Game *game_new(const Setup *setup);
Game *game_clone(const Game *game);
void game_free(Game *game);
void game_reset(Game *game);

// Both must have the same setup. Only the part in use is copied.
void game_copy(Game *to, const Game *from);

// A hash of the whole position. Games that share their first `common_tiles` tiles, and differ only
// in the order of the later ones, have the same key between turns.
uint64_t game_key(const Game *game, int common_tiles);

// What is wrong with a game's bookkeeping, or NULL. Debug builds ask after every move.
const char *game_fault(const Game *game);

// Turns a game into what `seat` may know, by putting other seats' secret tiles back among the
// unseen ones as KIND_UNKNOWN. A spectator is seat -1.
void game_hide(Game *game, int seat);

// Names the unknown tile in a seat's crown, as a search must before that seat can draw.
void game_reveal_crown(Game *game, int seat, int kind);

// Tiles of a kind that nobody has seen. `seat` matters for own tiles.
static inline int game_stock(const Game *game, int kind, int seat) {
    return game->stock[setup_stock_index(game->setup, kind, seat)];
}

// Tiles left in the common pile.
static inline int game_tiles_left(const Game *game) {
    return game->pile_left[PILE_RIVER] + game->pile_left[PILE_LAND];
}

// The pile that `draw land` takes from now.
static inline Pile game_common_pile(const Game *game) {
    return game->pile_left[PILE_RIVER] ? PILE_RIVER : PILE_LAND;
}

static inline int game_supply(const Game *game, int seat, int figure) {
    return game->players[seat].supply[figure];
}

static inline bool game_seat_out(const Game *game, int seat) {
    return game->out >> seat & 1;
}

// Whether so many seats are out of the running that the game cannot go on.
static inline bool game_conceded(const Game *game) {
    return game->out && game->setup->seat_count - __builtin_popcount(game->out) <= 1;
}

// Whether the next draw would bring a tile that this view does not know into the hand.
static inline bool game_crown_unknown(const Game *game) {
    return !game->turn.begun && game->players[game->seat].crown == KIND_UNKNOWN;
}

// Each seat's score so far, without the final scoring.
static inline void game_scores(const Game *game, int scores[MAX_SEATS]) {
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        scores[seat] = game->players[seat].score;
    }
}

static inline const Kind *game_kind_at(const Game *game, int tile) {
    return &game->setup->kinds[game->board.tiles[tile].kind];
}

// The kind of the tile laid last.
static inline const Kind *game_last_kind(const Game *game) {
    return game_kind_at(game, game->board.count.tiles - 1);
}

// The feature of one of its areas.
static inline FeatureId game_last_feature(const Game *game, int area) {
    return board_feature_at(&game->board, game->board.count.tiles - 1, area);
}

static inline bool game_holds_two(const Game *game) {
    return game->turn.drawn != KIND_NONE && game->turn.crowned != KIND_NONE;
}

// How many tiles of a kind the deciding seat's next draw from `pile` could be.
int game_draw_weight(const Game *game, Pile pile, int kind);
bool game_may_draw_own(const Game *game);

// Whether a seat holds this abbey, and the landscape has a hole for it.
bool game_may_lay_abbey(const Game *game, int seat, int kind);
bool game_has_abbey_move(const Game *game, int seat);

// Whether the seat on turn has more than one way to begin.
static inline bool game_draw_is_choice(const Game *game) {
    return game_may_draw_own(game) || (!game->turn.drew && game_has_abbey_move(game, game->seat));
}

// The different kinds in hand, the drawn one first, and how many there are.
int game_hand(const Game *game, uint16_t kinds[2]);

// The tile to discard when nothing in hand fits.
static inline uint16_t game_tile_to_discard(const Game *game) {
    return game->turn.drawn != KIND_NONE ? game->turn.drawn : game->turn.crowned;
}

// The slots of one word in which a kind may be laid at a rotation.
uint64_t game_river_fits(const Game *game, int kind, int rotation, int word);
uint64_t game_abbey_fits(const Game *game, int word);
static inline uint64_t game_fits(const Game *game, int kind, int rotation, int word) {
    const Kind *info = &game->setup->kinds[kind];
    if (info->pile == PILE_ABBEY) {
        return game_abbey_fits(game, word);
    }
    return info->pile == PILE_RIVER
               ? game_river_fits(game, kind, rotation, word)
               : slot_word_fits(&game->board.words[word], &info->facings[rotation]);
}

bool game_kind_fits(const Game *game, int kind);

// Whether any tile in hand can be laid. If not, one is discarded.
bool game_hand_fits(const Game *game);

// Lists the distinct legal placements of a kind, and says how many there are.
int game_placements(const Game *game, int kind, Placement placements[MAX_PLACEMENTS]);

// In PHASE_FIGURE: lists the legal steps, the empty one first, and says how many there are.
int game_figure_steps(const Game *game, FigureStep steps[MAX_FIGURE_STEPS]);

// Whether a step is among them. After the first of two tiles, only the empty one is.
bool game_step_allowed(const Game *game, FigureStep step);

// Makes `laid` the game with a tile laid, and lists the steps that may go with it.
int game_try_placement(const Game *game, Game *laid, int kind, Placement placement,
                       FigureStep steps[MAX_FIGURE_STEPS]);

// One way to lay a tile in hand, with the game as game_try_placement leaves it.
typedef struct {
    Move move; // With the empty step.
    Game *laid;
    int step_count;
    FigureStep steps[MAX_FIGURE_STEPS];
} Placing;

// Calls `visit` with each, until it gives false. It may change the placing and its game.
bool game_each_placing(const Game *game, Game *scratch, bool (*visit)(void *context, Placing *),
                       void *context);

// The steps of a turn. `log` takes the score events, and may be NULL.
void game_draw(Game *game, int kind);
void game_discard(Game *game, ScoreLog *log);
// Leads to PHASE_FIGURE, or back to PHASE_PLACE after the first of two tiles.
void game_lay(Game *game, int kind, Placement placement);
void game_finish(Game *game, FigureStep step, ScoreLog *log);
void game_choose(Game *game, const Move *move, ScoreLog *log);
void game_withdraw(Game *game, int seat, ScoreLog *log);

// The deciding seat's move that lays a tile and takes a figure step.
static inline Move game_placing(const Game *game, int kind, Placement placement, FigureStep step) {
    return (Move){.type = MOVE_PLACE,
                  .seat = (uint8_t)game->seat,
                  .kind = (uint16_t)kind,
                  .cell = game->board.slots[placement.slot].cell,
                  .rotation = placement.rotation,
                  .step = step};
}

// Plays a legal move whose chance is settled, through the steps above.
void game_play(Game *game, const Move *move, ScoreLog *log);

// Lists the legal moves, with chance left open. `scratch` is another game of the same setup,
// and is overwritten. False without memory.
bool game_moves(const Game *game, Game *scratch, MoveList *list);

#endif
