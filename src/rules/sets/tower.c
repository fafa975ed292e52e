// The Tower: floors that capture followers, followers that close a tower, exchange and ransom.
#include "tower.h"

#include "module.h"

enum { FOLLOWER_SORTS = FIGURE_WAGON + 1 };

typedef struct {
    Cell built;       // While a capture is chosen: the tower that has just grown.
    uint8_t jailer;   // While an exchange is chosen: the other seat,
    uint8_t new_sort; // and the follower that it has just lost.
    bool ransom_paid; // This turn.
    uint8_t floors[MAX_SEATS];
    uint8_t prisoners[MAX_SEATS][MAX_SEATS][FOLLOWER_SORTS]; // By jailer, owner and figure.
} State;

static const Bonus ransom_paid = {"ransom-paid", "Ransom paid", NULL, NULL};
static const Bonus ransom_taken = {"ransom", "Ransom received", NULL, NULL};

static State *state_of(const Game *game) {
    return module_state(game, MODULE_TOWER);
}

static void deal_floors(Game *game) {
    static const uint8_t floors[MAX_SEATS + 1] = {0, 10, 10, 9, 7, 6, 5};
    for (int seat = 0; seat < game->setup->seat_count; seat++) {
        state_of(game)->floors[seat] = floors[game->setup->seat_count];
    }
}

int tower_floors_left(const Game *game, int seat) {
    return state_of(game)->floors[seat];
}

int tower_captives(const Game *game, int seat) {
    int count = 0;
    for (int jailer = 0; jailer < game->setup->seat_count; jailer++) {
        for (int figure = 0; figure < FOLLOWER_SORTS; figure++) {
            count += state_of(game)->prisoners[jailer][seat][figure];
        }
    }
    return count;
}

int tower_open_height(const Game *game, int tile) {
    if (!(game_kind_at(game, tile)->signs & SIGN_TOWER)) {
        return NOT_FOUND;
    }
    int height = 0;
    for (const Piece *piece = game->pieces; piece < game->pieces + game->piece_count; piece++) {
        if (piece->tile == tile && piece->area == OFF_AREA && piece->seat != NO_OWNER) {
            return NOT_FOUND;
        }
        height = piece->tile == tile && piece->figure == FIGURE_TOWER ? piece->detail : height;
    }
    return height;
}

static void add_steps(const Game *game, StepList *list) {
    step_list_add_action(game, list, VERB_FLOOR);
    step_list_add_action(game, list, VERB_GUARD);
}

static void list_foundations(const Game *game, Offer *offer) {
    int tiles = tower_floors_left(game, game->seat) ? game->board.count.tiles : 0;
    for (int tile = 0; tile < tiles && !offer->ended; tile++) {
        if (tower_open_height(game, tile) != NOT_FOUND) {
            offer_add(offer, game->board.tiles[tile].cell, (Choice){.verb = VERB_FLOOR});
        }
    }
}

static void build_floor(Game *game, const Move *move, ScoreLog *log) {
    (void)log;
    int tile = board_tile_at(&game->board, move->cell);
    Piece *tower = NULL;
    for (Piece *piece = game->pieces; piece < game->pieces + game->piece_count; piece++) {
        tower = piece->tile == tile && piece->figure == FIGURE_TOWER ? piece : tower;
    }
    tower = tower ? tower : piece_put(game, NO_OWNER, FIGURE_TOWER, tile, OFF_AREA);
    tower->detail++;
    state_of(game)->floors[game->seat]--;
    state_of(game)->built = move->cell;
    game_ask(game, game->seat, VERB_CAPTURE);
}

static void list_tops(const Game *game, Offer *offer) {
    for (const Piece *piece = game->pieces; piece < game->pieces + game->piece_count; piece++) {
        bool open = piece->figure == FIGURE_TOWER && tower_open_height(game, piece->tile) > 0;
        for (int figure = FIGURE_MEEPLE; open && figure <= FIGURE_BIG; figure++) {
            if (game_supply(game, game->seat, figure)) {
                offer_add(offer, piece_cell(game, piece),
                          (Choice){.verb = VERB_GUARD, .figure = (uint8_t)figure});
            }
        }
    }
}

static void post_guard(Game *game, const Move *move, ScoreLog *log) {
    (void)log;
    piece_put(game, game->seat, move->choice.figure, board_tile_at(&game->board, move->cell),
              OFF_AREA);
}

static void list_in_reach(const Game *game, Offer *offer) {
    Cell tower = state_of(game)->built;
    int height = tower_open_height(game, board_tile_at(&game->board, tower));
    for (const Piece *piece = game->pieces; piece < game->pieces + game->piece_count; piece++) {
        if (figure_is_follower(piece->figure) &&
            tower_reaches(tower, height, piece_cell(game, piece))) {
            offer_piece(offer, VERB_CAPTURE, piece);
        }
    }
    offer_verb(offer, VERB_PASS);
}

static void capture(Game *game, const Move *move, ScoreLog *log) {
    (void)log;
    State *state = state_of(game);
    int index = piece_chosen(game, move);
    Piece piece = game->pieces[index];
    piece_remove(game, index);
    if (piece.seat != game->seat) {
        game->players[piece.seat].supply[piece.figure]--;
        state->prisoners[game->seat][piece.seat][piece.figure]++;
        state->jailer = (uint8_t)piece.seat;
        state->new_sort = piece.figure;
        game_ask(game, game->seat, VERB_EXCHANGE);
    }
}

static void release(Game *game, int jailer, int owner, int figure) {
    state_of(game)->prisoners[jailer][owner][figure]--;
    game->players[owner].supply[figure]++;
}

static void list_exchanges(const Game *game, Offer *offer) {
    const State *state = state_of(game);
    for (int figure = 0; figure < FOLLOWER_SORTS; figure++) {
        if (state->prisoners[state->jailer][game->seat][figure]) {
            offer_add(offer, (Cell){0, 0},
                      (Choice){.verb = VERB_EXCHANGE, .figure = (uint8_t)figure});
        }
    }
}

static void exchange(Game *game, const Move *move, ScoreLog *log) {
    (void)log;
    const State *state = state_of(game);
    release(game, state->jailer, game->seat, move->choice.figure);
    release(game, game->seat, state->jailer, state->new_sort);
}

static void offer_ransoms(const Game *game, Offer *offer) {
    const State *state = state_of(game);
    if (state->ransom_paid || game->players[game->seat].score < RANSOM_POINTS) {
        return;
    }
    for (int jailer = 0; jailer < game->setup->seat_count; jailer++) {
        for (int figure = 0; figure < FOLLOWER_SORTS; figure++) {
            if (state->prisoners[jailer][game->seat][figure]) {
                offer_add(offer, (Cell){0, 0},
                          (Choice){.verb = VERB_RANSOM,
                                   .figure = (uint8_t)figure,
                                   .item = (uint8_t)jailer});
            }
        }
    }
}

static void pay_ransom(Game *game, const Move *move, ScoreLog *log) {
    release(game, move->choice.item, game->seat, move->choice.figure);
    state_of(game)->ransom_paid = true;
    award_now(game, bonus_event(&ransom_paid, game->seat, 1, -RANSOM_POINTS, 0), log);
    award_now(game, bonus_event(&ransom_taken, move->choice.item, 1, RANSOM_POINTS, 0), log);
}

static void forget_turn(Game *game, ScoreLog *log) {
    (void)log;
    State *state = state_of(game);
    state->built = (Cell){0, 0};
    state->jailer = state->new_sort = 0;
    state->ransom_paid = false;
}

static void list_tokens(const Game *game, int seat, SeatTokens *tokens) {
    tokens_add(tokens, "floor", tower_floors_left(game, seat));
    for (int owner = 0; owner < game->setup->seat_count; owner++) {
        for (int figure = 0; figure < FOLLOWER_SORTS; figure++) {
            int count = state_of(game)->prisoners[seat][owner][figure];
            if (count) {
                tokens->items[tokens->count++] =
                    (SeatToken){figure_name(figure), count, owner, figure};
            }
        }
    }
}

const VerbRules floor_verb = {
    .name = "floor",
    .form = FORM_CELL,
    .module = USES_TOWER,
    .is_action = true,
    .task = "place the tower floor",
    .refusal = "a floor from the supply goes on a foundation, or on a tower with nobody on top",
    .list = list_foundations,
    .play = build_floor,
};

const VerbRules guard_verb = {
    .name = "guard",
    .form = FORM_CELL | FORM_FIGURE,
    .module = USES_TOWER,
    .is_action = true,
    .task = "put a follower on a tower",
    .refusal = "a meeple or a big meeple from the supply goes on a tower with nobody on top",
    .list = list_tops,
    .play = post_guard,
};

const VerbRules capture_verb = {
    .name = "capture",
    .form = FORM_CELL | FORM_SPOT,
    .module = USES_TOWER,
    .task = "capture a follower or pass",
    .refusal = "a tower captures a follower in its row or column, as far away as it has floors",
    .list = list_in_reach,
    .play = capture,
};

const VerbRules exchange_verb = {
    .name = "exchange",
    .form = FORM_FIGURE,
    .module = USES_TOWER,
    .task = "choose a prisoner to get back",
    .refusal = "the other seat holds no such follower",
    .list = list_exchanges,
    .play = exchange,
};

const VerbRules ransom_verb = {
    .name = "ransom",
    .form = FORM_FIGURE | FORM_SEAT,
    .module = USES_TOWER,
    .refusal = "that seat holds no such follower",
    .absent = "a ransom frees a prisoner once a turn, with a tile in hand and 3 points to pay",
    .play = pay_ransom,
};

const Module tower_module = {
    .name = "tower",
    .signs = SIGN_TOWER,
    .shortcuts = SHORTCUT_PLAIN_PILE,
    .state_size = sizeof(State),
    .reset = deal_floors,
    .turn_begins = forget_turn,
    .offer_asides = offer_ransoms,
    .add_steps = add_steps,
    .tokens = list_tokens,
};
