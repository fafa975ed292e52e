// Hills & Sheep: the shepherd and his flock, hills that bury a tile and break ties, and vineyards.
#include "hills_sheep.h"

#include "module.h"

#include <string.h>

typedef struct {
    uint8_t tokens[MAX_SEATS][TOKEN_WOLF]; // With each shepherd. All the others are in the bag.
} State;

static const Bonus flock = {"flock", "Flock", "sheep", "sheep"};
static const Bonus vineyards = {"vineyards", "Beside the monastery", "vineyard", "vineyards"};

static State *state_of(const Game *game) {
    return module_state(game, MODULE_HILLS_SHEEP);
}

// ---- Hills and vineyards ----

// Nobody ever sees the tile, so it is left among the unseen ones, and never picked.
static void bury_tile(Game *game) {
    if (game_last_kind(game)->signs & SIGN_HILL && game->pile_left[PILE_LAND]) {
        game->pile_left[PILE_LAND]--;
        game->buried++;
    }
}

static unsigned favour_hills(const Game *game, FeatureId root, unsigned tied) {
    unsigned high = 0;
    for (const Piece *piece = game->pieces; piece < game->pieces + game->piece_count; piece++) {
        if (figure_is_follower(piece->figure) && piece_feature(game, piece) == root &&
            game_kind_at(game, piece->tile)->signs & SIGN_HILL) {
            high |= 1U << piece->seat;
        }
    }
    return tied & high ? tied & high : tied;
}

int vineyards_around(const Game *game, Cell cell) {
    int around[8];
    int count = 0;
    for (int i = board_tiles_around(&game->board, cell, around) - 1; i >= 0; i--) {
        count += (game_kind_at(game, around[i])->signs & SIGN_VINEYARD) != 0;
    }
    return count;
}

static void score_vineyards(Game *game, FeatureId root, ScoreLog *log) {
    if (game->board.features[root].tally.type != AREA_MONASTERY) {
        return;
    }
    for (const Piece *monk = game->pieces; monk < game->pieces + game->piece_count; monk++) {
        int count = monk->feature == root ? vineyards_around(game, piece_cell(game, monk)) : 0;
        if (count) {
            award_now(game,
                      bonus_event(&vineyards, monk->seat, count, VINEYARD_POINTS * count, root),
                      log);
        }
    }
}

// ---- Flocks ----

static int count_in_bag(const Game *game, int sort) {
    static const int in_box[TOKEN_SORTS] = {4, 5, 5, 2, 2};
    int count = in_box[sort];
    for (int seat = 0; seat < game->setup->seat_count && sort != TOKEN_WOLF; seat++) {
        count -= state_of(game)->tokens[seat][sort];
    }
    return count;
}

static const Bag bag = {
    TOKEN_SORTS, {"sheep-1", "sheep-2", "sheep-3", "sheep-4", "wolf"}, count_in_bag};

// The field in which a seat's shepherd stands, or 0.
static FeatureId pasture(const Game *game, int seat) {
    int index = game_supply(game, seat, FIGURE_SHEPHERD) ? NOT_FOUND
                                                         : piece_find(game, seat, FIGURE_SHEPHERD);
    return index == NOT_FOUND ? 0 : piece_feature(game, &game->pieces[index]);
}

static unsigned shepherds_in(const Game *game, FeatureId field) {
    unsigned seats = 0;
    for (int seat = 0; seat < game->setup->seat_count; seat++) {
        seats |= (unsigned)(pasture(game, seat) == field) << seat;
    }
    return seats;
}

static int sheep_of(const Game *game, int seat) {
    int sheep = 0;
    for (int sort = 0; sort < TOKEN_WOLF; sort++) {
        sheep += (sort + 1) * state_of(game)->tokens[seat][sort];
    }
    return sheep;
}

int flock_size(const Game *game, FeatureId field) {
    int sheep = 0;
    for (unsigned seats = shepherds_in(game, field); seats; seats &= seats - 1) {
        sheep += sheep_of(game, __builtin_ctz(seats));
    }
    return sheep;
}

static void return_tokens(Game *game, const Piece *piece) {
    if (piece->figure == FIGURE_SHEPHERD) {
        memset(state_of(game)->tokens[piece->seat], 0, TOKEN_WOLF);
    }
}

static void send_shepherds_home(Game *game, FeatureId field) {
    for (unsigned seats = shepherds_in(game, field); seats; seats &= seats - 1) {
        piece_remove(game, piece_find(game, __builtin_ctz(seats), FIGURE_SHEPHERD));
    }
}

static void score_flock(Game *game, FeatureId field, ScoreLog *log) {
    int sheep = flock_size(game, field);
    for (unsigned seats = shepherds_in(game, field); seats; seats &= seats - 1) {
        award_now(game, bonus_event(&flock, __builtin_ctz(seats), sheep, sheep, field), log);
    }
    send_shepherds_home(game, field);
}

static void add_steps(const Game *game, StepList *list) {
    const Kind *kind = game_last_kind(game);
    if (!game_supply(game, game->seat, FIGURE_SHEPHERD) ||
        !game_tile_admits(game, game->board.count.tiles - 1)) {
        return;
    }
    for (int area = kind->line_count; area < kind->area_count; area++) {
        if (kind->tallies[area].type == AREA_FIELD &&
            !shepherds_in(game, game_last_feature(game, area))) {
            step_list_add(list, FIGURE_SHEPHERD, area);
        }
    }
}

static bool shepherd_is_new(const Game *game) {
    int index = piece_find(game, game->turn.seat, FIGURE_SHEPHERD);
    return index != NOT_FOUND && game->pieces[index].tile >= game_first_new_tile(game);
}

static bool grew_this_turn(const Game *game, FeatureId field) {
    for (int tile = game_first_new_tile(game); tile < game->board.count.tiles; tile++) {
        for (int area = 0; area < game_kind_at(game, tile)->area_count; area++) {
            if (board_feature_at(&game->board, tile, area) == field) {
                return true;
            }
        }
    }
    return false;
}

// A flock whose field can grow no more is scored, unless its field is `spared` for now.
static void score_closed_flocks(Game *game, FeatureId spared, ScoreLog *log) {
    for (int seat = 0; seat < game->setup->seat_count; seat++) {
        FeatureId field = pasture(game, seat);
        if (field && field != spared && !board_feature_can_grow(&game->board, field)) {
            score_flock(game, field, log);
        }
    }
}

static bool ask_about_flock(Game *game, ScoreLog *log) {
    FeatureId field = game->turn.asked ? 0 : pasture(game, game->turn.seat);
    if (field && grew_this_turn(game, field)) {
        if (!shepherd_is_new(game)) {
            score_closed_flocks(game, field, log);
        }
        if (game_ask(game, game->turn.seat, VERB_GRAZE)) {
            return true;
        }
    }
    score_closed_flocks(game, 0, log);
    return false;
}

static void list_flock_choices(const Game *game, Offer *offer) {
    offer_verb(offer, VERB_GRAZE);
    if (!shepherd_is_new(game)) {
        offer_verb(offer, VERB_HERD);
    }
}

static void graze(Game *game, const Move *move, ScoreLog *log) {
    (void)log;
    game->tokens_drawn++;
    if (move->kind == TOKEN_WOLF) {
        send_shepherds_home(game, pasture(game, game->seat));
    } else {
        state_of(game)->tokens[game->seat][move->kind]++;
    }
}

static void herd(Game *game, const Move *move, ScoreLog *log) {
    (void)move;
    score_flock(game, pasture(game, game->seat), log);
}

static void list_tokens(const Game *game, int seat, SeatTokens *tokens) {
    if (pasture(game, seat)) {
        tokens_add(tokens, "sheep", sheep_of(game, seat));
    }
}

const VerbRules graze_verb = {
    .name = "graze",
    .module = USES_HILLS_SHEEP,
    .task = "decide about the flock",
    .absent = "a token is drawn only when one's shepherd has been placed, or his field extended",
    .list = list_flock_choices,
    .play = graze,
    .bag = &bag,
};

const VerbRules herd_verb = {
    .name = "herd",
    .module = USES_HILLS_SHEEP,
    .absent = "a flock is herded home only when its shepherd's seat has extended its field",
    .play = herd,
};

const Module hills_sheep_module = {
    .name = "hills-sheep",
    .figures = 1 << FIGURE_SHEPHERD,
    .signs = SIGN_HILL | SIGN_VINEYARD,
    .state_size = sizeof(State),
    .laid = bury_tile,
    .add_steps = add_steps,
    .before_scoring = ask_about_flock,
    .completed = score_vineyards,
    .break_tie = favour_hills,
    .removed = return_tokens,
    .tokens = list_tokens,
};
