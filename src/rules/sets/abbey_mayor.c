// Abbey & Mayor: the barn and the wagon. The mayor's weight is part of game_strengths, and the
// abbey is a tile, which turn.c lets a seat lay in place of a draw.
#include "module.h"

enum { JOINED_FARMER_POINTS = 1 }; // A city, for farmers whose field is joined to a barn's.

typedef struct {
    Cell wagon_cells[MAX_SEATS]; // Where each wagon was scored this turn.
    uint8_t waiting;             // The seats whose wagons have yet to move on, a bit each.
    bool barn_is_new;
} State;

static const Bonus barn_built = {"barn-built", "Farmers who make way for a barn", "completed city",
                                 "completed cities"};
static const Bonus barn_joined = {"barn-joined", "Farmers joined to a barn's field",
                                  "completed city", "completed cities"};
static const Bonus barn_final = {"barn", "Barn", "completed city", "completed cities"};

static State *state_of(const Game *game) {
    return module_state(game, MODULE_ABBEY_MAYOR);
}

// ---- The barn ----

// The field that covers a corner of a tile, or NOT_FOUND. Corner 0 is the north-west.
static int field_at_corner(const Game *game, int tile, int corner) {
    if (tile == NOT_FOUND) {
        return NOT_FOUND;
    }
    const TileKind *kind = &game_kind_at(game, tile)->tile;
    int rotation = game->board.tiles[tile].rotation;
    int area = tile_area_at(kind, rotation, 0, 1U << 2 * corner);
    return area == tile_area_at(kind, rotation, 0, 1U << (2 * corner + 7) % 8) ? area : NOT_FOUND;
}

// Goes round the corner, from each of its four tiles to the next.
static bool fields_meet(const Game *game, Cell cell, int corner) {
    for (int i = 0; i < 4; i++) {
        if (field_at_corner(game, board_tile_at(&game->board, cell), corner) == NOT_FOUND) {
            return false;
        }
        cell = cell_beside(cell, corner);
        corner = (corner + 3) % 4;
    }
    return true;
}

static void list_corners(const Game *game, Offer *offer) {
    int tile = game->board.count.tiles - 1;
    Cell cell = game->board.tiles[tile].cell;
    for (int corner = 0; corner < 4 && game_supply(game, game->seat, FIGURE_BARN); corner++) {
        if (fields_meet(game, cell, corner)) {
            FeatureId field = game_last_feature(game, field_at_corner(game, tile, corner));
            if (!(game->board.features[field].figures & FIGURES_EACH_SEAT * HOLDS_BARN)) {
                offer_add(offer, cell,
                          (Choice){.verb = VERB_BARN, .spot = (uint8_t)(SPOT_CORNERS + corner)});
            }
        }
    }
}

static void build_barn(Game *game, const Move *move, ScoreLog *log) {
    (void)log;
    int tile = game->board.count.tiles - 1;
    int corner = move->choice.spot - SPOT_CORNERS;
    piece_put(game, game->seat, FIGURE_BARN, tile, field_at_corner(game, tile, corner))->detail =
        (uint8_t)corner;
    state_of(game)->barn_is_new = true;
}

static void score_farmers(Game *game, FeatureId field, bool barn_is_new, ScoreLog *log) {
    int cities = field_completed_cities(game, field);
    award_completed(game, field, log);
    for (unsigned owners = game_owners(game, field); owners; owners &= owners - 1) {
        int seat = __builtin_ctz(owners);
        bool pig = figures_hold(game->board.features[field].figures, seat, HOLDS_HELPER);
        int rate = (barn_is_new ? FIELD_POINTS : JOINED_FARMER_POINTS) + pig;
        ScoreEvent event = bonus_event(barn_is_new ? &barn_built : &barn_joined, seat, cities,
                                       cities * rate, field);
        event.boosted = pig;
        award_now(game, event, log);
    }
    pieces_leave_feature(game, field);
}

static void clear_barn_fields(Game *game, ScoreLog *log) {
    for (int seat = 0; seat < game->setup->seat_count; seat++) {
        int barn = piece_find(game, seat, FIGURE_BARN);
        FeatureId field = barn == NOT_FOUND ? 0 : piece_feature(game, &game->pieces[barn]);
        if (figures_strengths(game->board.features[field].figures)) {
            score_farmers(game, field, seat == game->turn.seat && state_of(game)->barn_is_new, log);
        }
    }
    state_of(game)->barn_is_new = false;
}

static void score_barns(const Game *game, int scores[MAX_SEATS], ScoreLog *log) {
    for (const Piece *piece = game->pieces; piece < game->pieces + game->piece_count; piece++) {
        if (piece->figure == FIGURE_BARN) {
            FeatureId field = piece_feature(game, piece);
            int cities = field_completed_cities(game, field);
            award_final(game, scores,
                        bonus_event(&barn_final, piece->seat, cities, BARN_POINTS * cities, field),
                        log);
        }
    }
}

static void add_steps(const Game *game, StepList *list) {
    step_list_add_action(game, list, VERB_BARN);
}

// ---- The wagon ----

static void note_wagons(Game *game, FeatureId root, ScoreLog *log) {
    (void)log;
    State *state = state_of(game);
    for (const Piece *piece = game->pieces; piece < game->pieces + game->piece_count; piece++) {
        if (piece->figure == FIGURE_WAGON && piece_feature(game, piece) == root) {
            state->wagon_cells[piece->seat] = piece_cell(game, piece);
            state->waiting |= (uint8_t)(1 << piece->seat);
        }
    }
}

static void list_destinations(const Game *game, Offer *offer) {
    Cell from = state_of(game)->wagon_cells[game->seat];
    unsigned ground = follower_ground(game->setup, FIGURE_WAGON);
    int tiles[9] = {board_tile_at(&game->board, from)};
    int count = 1 + board_tiles_around(&game->board, from, &tiles[1]);
    for (int i = 0; i < count; i++) {
        const Kind *kind = game_kind_at(game, tiles[i]);
        for (int area = 0; area < kind->area_count; area++) {
            if (ground >> kind->tallies[area].type & 1 && game_area_vacant(game, tiles[i], area) &&
                game_tile_admits(game, tiles[i])) {
                offer_area(offer, (Choice){.verb = VERB_WAGON}, tiles[i], area);
            }
        }
    }
    offer_verb(offer, VERB_PASS);
}

static void drive_on(Game *game, const Move *move, ScoreLog *log) {
    Move driven = *move;
    driven.choice.figure = FIGURE_WAGON;
    play_follower(game, &driven, log);
}

static bool ask_for_wagon(Game *game, ScoreLog *log) {
    (void)log;
    State *state = state_of(game);
    for (int i = 0; state->waiting; i++) {
        int seat = (game->turn.seat + i) % game->setup->seat_count;
        bool waits = state->waiting >> seat & 1;
        state->waiting &= (uint8_t) ~(1 << seat);
        if (waits && game_ask(game, seat, VERB_WAGON)) {
            return true;
        }
    }
    *state = (State){0};
    return false;
}

const VerbRules barn_verb = {
    .name = "barn",
    .form = FORM_CELL | FORM_SPOT,
    .module = USES_ABBEY_MAYOR,
    .is_action = true,
    .task = "place the barn",
    .refusal = "the barn goes from the supply to a corner of the new tile where four tiles show "
               "one field, which has no barn yet",
    .list = list_corners,
    .play = build_barn,
};

const VerbRules wagon_verb = {
    .name = "wagon",
    .form = FORM_CELL | FORM_SPOT,
    .module = USES_ABBEY_MAYOR,
    .task = "move the wagon on or pass",
    .refusal = "the wagon moves to a free, unfinished road, city or monastery on its own tile or "
               "on one of the eight around it",
    .list = list_destinations,
    .play = drive_on,
};

const Module abbey_mayor_module = {
    .name = "abbey-mayor",
    .figures = 1 << FIGURE_MAYOR | 1 << FIGURE_WAGON | 1 << FIGURE_BARN,
    .state_size = sizeof(State),
    .add_steps = add_steps,
    .completed = note_wagons,
    .scored = clear_barn_fields,
    .after_scoring = ask_for_wagon,
    .final = score_barns,
};
