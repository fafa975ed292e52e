// Playing on a position: judged, trusted or at random.
#include "api.h"

#include "packed_move.h"
#include "rng.h"

bool bastide_play(BastidePosition *position, BastideMove move, BastideError *error) {
    if (!api_given(position, "the position", error)) {
        return false;
    }
    Move judged;
    Error fault;
    return (api_judge(position->game, position->scratch, move, &judged, &fault) &&
            (bastide_play_listed(position, move) ||
             FAIL(&fault, "the move leaves its tile to chance: play one of its outcomes"))) ||
           api_report(error, &fault);
}

bool bastide_play_listed(BastidePosition *position, BastideMove move) {
    Move trusted = packed_move_open(move);
    if (!position || chance_is_open(position->game, &trusted)) {
        return false;
    }
    game_play(position->game, &trusted, NULL);
    return true;
}

static uint16_t random_tile(const Game *game, Pile pile, Rng *rng) {
    // Counting is slow, and needless when every tile of the pile may come next.
    bool all_may_come = pile == PILE_LAND && !game->setup->pile_last_counts[pile] &&
                        !game->buried && !game->withheld;
    int total = all_may_come ? game->pile_left[pile] : chance_total(game, pile);
    return chance_pick(game, pile, rng_below(rng, total));
}

static void guess_secrets(Game *game, Rng *rng) {
    Turn *turn = &game->turn;
    for (int seat = 0; seat < game->setup->seat_count; seat++) {
        if (game->players[seat].crown == KIND_UNKNOWN) {
            game_reveal_crown(game, seat, random_tile(game, PILE_TREASURE, rng));
        }
    }
    if (turn->crowned == KIND_UNKNOWN) {
        turn->crowned = random_tile(game, PILE_TREASURE, rng);
        game->stock[setup_stock_index(game->setup, turn->crowned, turn->seat)]--;
    }
}

void bastide_guess_secrets(BastidePosition *position, uint64_t *random) {
    if (!position || !random) {
        return;
    }
    Rng rng = {*random};
    guess_secrets(position->game, &rng);
    *random = rng.state;
}

// Lays the tile before it lists the figures, so that nothing is copied.
static bool place_at_random(Game *game, Rng *rng, Move *move) {
    uint16_t kinds[2];
    Placement placements[2 * MAX_PLACEMENTS];
    int kind_count = game_hand(game, kinds);
    int of_first = game_placements(game, kinds[0], placements);
    int count =
        of_first + (kind_count > 1 ? game_placements(game, kinds[1], placements + of_first) : 0);
    if (count == 0) {
        return false;
    }
    int index = rng_below(rng, count);
    *move = game_placing(game, kinds[index >= of_first], placements[index], (FigureStep){0});
    game_lay(game, move->kind, placements[index]);
    if (game->phase == PHASE_FIGURE) {
        FigureStep steps[MAX_FIGURE_STEPS];
        move->step = steps[rng_below(rng, game_figure_steps(game, steps))];
        game_finish(game, move->step, NULL);
    }
    return true;
}

typedef struct {
    int skip;
    Move move;
} Picking;

static bool pick_choice(void *context, const Move *move) {
    Picking *picking = context;
    picking->move = *move;
    return picking->skip-- > 0;
}

static Move random_choice(const Game *game, Rng *rng) {
    Picking picking = {.skip = rng_below(rng, game_choice_count(game))};
    game_each_choice(game, pick_choice, &picking);
    return picking.move;
}

// An abbey is laid half of the time that it could be.
static Move random_beginning(const Game *game, Rng *rng) {
    Move move = {.type = MOVE_DRAW, .seat = (uint8_t)game->seat, .kind = KIND_NONE};
    if (!game->turn.drew && game_has_abbey_move(game, game->seat) && rng_below(rng, 2)) {
        move.kind = 0;
        while (!game_may_lay_abbey(game, game->seat, move.kind)) {
            move.kind++;
        }
        return move;
    }
    move.own = game_may_draw_own(game) && rng_below(rng, 2);
    return game_tiles_left(game) ? move : random_choice(game, rng);
}

static Move play_random(Game *game, Rng *rng) {
    Move move = {.seat = (uint8_t)game->seat, .kind = KIND_NONE};
    if (game->phase == PHASE_DRAW) {
        move = random_beginning(game, rng);
    } else if (game->phase == PHASE_DECIDE ||
               (game->setup->modules && game_choice_count(game) && rng_below(rng, 2))) {
        move = random_choice(game, rng);
    } else if (place_at_random(game, rng, &move)) {
        return move;
    } else {
        move.type = MOVE_DISCARD;
        move.kind = game_tile_to_discard(game);
    }
    if (chance_bag(&move)) {
        Outcomes outcomes;
        chance_outcomes(game, &move, &outcomes);
        move.kind = outcomes_pick(&outcomes, rng_below(rng, outcomes.total));
    } else if (chance_is_open(game, &move)) {
        move.kind = random_tile(game, chance_pile(game, &move), rng);
    }
    game_play(game, &move, NULL);
    return move;
}

BastideMove bastide_play_random(BastidePosition *position, uint64_t *random) {
    if (!position || !random || position->game->phase == PHASE_OVER) {
        return BASTIDE_NO_MOVE;
    }
    Game *game = position->game;
    Rng rng = {*random};
    if (!api_check_known(game, NULL)) {
        guess_secrets(game, &rng);
    }
    Move move = play_random(game, &rng);
    *random = rng.state;
    return packed_move(&move);
}
