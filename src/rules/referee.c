// legal.c decides what is allowed. This file finds the words for what is not.
#include "referee.h"

#include "chance.h"
#include "sets/sets.h"

static bool check_phase(const Game *game, Phase needed, Error *error) {
    int seat = game->seat + 1;
    if (game->phase == needed) {
        return true;
    }
    if (game->phase == PHASE_DECIDE) {
        return FAIL(error, "seat %d has to %s first", seat, verb_rules(game->pending)->task);
    }
    return game->phase == PHASE_DRAW ? FAIL(error, "seat %d has to draw a tile first", seat)
                                     : FAIL(error, "seat %d already holds a tile to lay", seat);
}

static bool check_tile_comes(const Game *game, const Move *move, Error *error) {
    const Kind *kind = &game->setup->kinds[move->kind];
    const char *name = kind->tile.name;
    Pile pile = chance_pile(game, move);
    if (game_draw_weight(game, pile, move->kind) > 0) {
        return true;
    }
    if (pile == PILE_TREASURE && kind->pile != pile) {
        return FAIL(error, "%s is not a tile of the treasure stacks", name);
    }
    if (kind->pile == PILE_TREASURE && pile != PILE_TREASURE) {
        return FAIL(error,
                    "%s comes only from a treasure's stack; to lay it from the crown, "
                    "first draw the turn's other tile",
                    name);
    }
    if (game_stock(game, move->kind, game->seat) == 0) {
        return FAIL(error, "no %s tile is left%s", name, move->own ? " in this seat's stack" : "");
    }
    if (kind->pile == pile && kind->signs & SIGN_DRAGON && game->withheld) {
        return FAIL(error, "%s shows the dragon, so it is not drawn until a volcano is laid", name);
    }
    return kind->pile == pile ? FAIL(error, "%s is drawn last", name)
                              : FAIL(error, "the river tiles are laid before %s", name);
}

static bool check_abbey(const Game *game, const Move *move, Error *error) {
    if (!game_stock(game, move->kind, game->seat)) {
        return FAIL(error, "seat %d has laid its abbey already", game->seat + 1);
    }
    if (game->turn.drew) {
        return FAIL(error, "an abbey is laid in place of a draw, and seat %d has drawn",
                    game->seat + 1);
    }
    return game_kind_fits(game, move->kind) ||
           FAIL(error, "an abbey needs a hole with a tile on all four sides");
}

static bool check_draw(const Game *game, const Move *move, Error *error) {
    if (!chance_decides(game, move)) {
        return check_abbey(game, move, error);
    }
    if (!game_tiles_left(game)) {
        return FAIL(error, "no tile is left to draw: lay the abbey, or pass");
    }
    if (game_crown_unknown(game)) {
        return FAIL(error, "the tile in seat %d's crown is unknown, so this turn cannot be played",
                    game->seat + 1);
    }
    if (move->own && !game_may_draw_own(game)) {
        return game->players[game->seat].own_left
                   ? FAIL(error, "no own tile is drawn while river tiles remain")
                   : FAIL(error, "seat %d has no own tile to draw", game->seat + 1);
    }
    return move->kind == KIND_NONE || check_tile_comes(game, move, error);
}

static bool check_in_hand(const Game *game, const Move *move, Error *error) {
    if (move->kind == game->turn.drawn || move->kind == game->turn.crowned) {
        return true;
    }
    return FAIL(error, "seat %d does not hold the tile %s", game->seat + 1,
                setup_kind_name(game->setup, move->kind));
}

static bool check_discard(const Game *game, const Move *move, Error *error) {
    if (game_hand_fits(game)) {
        return FAIL(error, game_holds_two(game)
                               ? "a tile in hand fits somewhere, so none may be discarded"
                               : "the tile fits somewhere, so it may not be discarded");
    }
    return move->kind == game_tile_to_discard(game) ||
           FAIL(error, "when neither tile fits, the drawn one is discarded");
}

static bool explain_misfit(const Game *game, const Move *move, int slot, Error *error) {
    const Slot *hole = &game->board.slots[slot];
    const Facing *facing = &game->setup->kinds[move->kind].facings[move->rotation];
    if (game->setup->kinds[move->kind].pile == PILE_ABBEY) {
        return FAIL(error, "an abbey needs a hole with a tile on all four sides");
    }
    for (int side = 0; side < 4; side++) {
        if (hole->sides >> side & 1 && slot_need(hole, side) != facing->edges[side]) {
            return FAIL(error, "the %s on the %s side would meet a %s",
                        edge_name(facing->edges[side]), side_name(side),
                        edge_name(slot_need(hole, side)));
        }
    }
    return FAIL(error, "%s", river_refusal(game, slot));
}

static const char *figure_noun(int figure) {
    return figure == FIGURE_BIG ? "big meeple" : figure_name(figure);
}

static bool explain_supply(const Game *game, int figure, Error *error) {
    if (!game->setup->supply[figure]) {
        return FAIL(error, "this game is played without the %s", figure_noun(figure));
    }
    return FAIL(error, "seat %d has no %s left to place", game->seat + 1, figure_noun(figure));
}

static bool explain_deployment(const Game *game, Deployment placed, Error *error) {
    int type = game_last_kind(game)->tallies[placed.area].type;
    if (!game_supply(game, game->seat, placed.figure)) {
        return explain_supply(game, placed.figure, error);
    }
    if (!game_tile_admits(game, game->board.count.tiles - 1)) {
        return FAIL(error, "no figure may be put on the dragon's tile");
    }
    if (placed.figure == FIGURE_SHEPHERD) {
        return FAIL(error, "the shepherd needs a field that has no shepherd");
    }
    if (type == AREA_FIELD && game->setup->choice.options.farmers == FARMERS_OFF) {
        return FAIL(error, "this game is played without farmers, so nothing may stand in a field");
    }
    if (placed.figure == FIGURE_MAYOR && type != AREA_CITY) {
        return FAIL(error, "the mayor stands only in a city");
    }
    if (placed.figure == FIGURE_WAGON && type == AREA_FIELD) {
        return FAIL(error, "the wagon stands only on a road, in a city or on a monastery");
    }
    Figures there = game->board.features[game_last_feature(game, placed.area)].figures;
    if (type == AREA_FIELD && there & FIGURES_EACH_SEAT * HOLDS_BARN) {
        return FAIL(error, "that field has a barn, so it takes no farmer and no pig");
    }
    switch (placed.figure) {
    case FIGURE_ABBOT:
        return FAIL(error, "the abbot stands only on a monastery or in a garden");
    case FIGURE_BUILDER:
        return FAIL(error, "the builder needs a road or city that holds one's own follower");
    case FIGURE_PIG:
        return FAIL(error, "the pig needs a field that holds one's own follower");
    default:
        return type == AREA_GARDEN
                   ? FAIL(error, "only an abbot may stand in a garden")
                   : FAIL(error, "that %s already holds a follower, once this tile has joined it",
                          area_type_name(type));
    }
}

static bool explain_pair(const Game *game, FigureStep step, Error *error) {
    if (!seasons_by_statue(game)) {
        return FAIL(error, "two figures may be placed only on a tile next to a statue");
    }
    if (step.figures[0].figure == FIGURE_SHEPHERD || step.figures[1].figure == FIGURE_SHEPHERD) {
        return FAIL(error, "the shepherd is placed alone, also next to a statue");
    }
    if (!figure_is_follower(step.figures[0].figure) ||
        !figure_is_follower(step.figures[1].figure)) {
        return FAIL(error, "a builder or a pig is placed alone, also next to a statue");
    }
    if (game_last_feature(game, step.figures[0].area) ==
        game_last_feature(game, step.figures[1].area)) {
        return FAIL(error, "the two figures would stand in one and the same feature");
    }
    return FAIL(error, "seat %d has only one %s left", game->seat + 1,
                figure_noun(step.figures[0].figure));
}

static bool explain_recall(const Game *game, Error *error) {
    if (!(game->setup->uses & USES_ABBOT)) {
        return explain_supply(game, FIGURE_ABBOT, error);
    }
    return piece_find(game, game->seat, FIGURE_ABBOT) == NOT_FOUND
               ? FAIL(error, "seat %d's abbot is not on the board", game->seat + 1)
               : FAIL(error,
                      "the abbot has just been surrounded, so he scores and is not recalled");
}

static bool explain_action(const Game *game, FigureStep step, Error *error) {
    const VerbRules *verb = verb_rules(step.action);
    if (step.action == VERB_RECALL) {
        return step.count ? FAIL(error, "a recall takes the place of any figure")
                          : explain_recall(game, error);
    }
    if (!verb_in_play(game->setup, step.action)) {
        return FAIL(error, "this game is played without the set that brings `%s`", verb->name);
    }
    return step.count ? FAIL(error, "`%s` takes the place of any figure", verb->name)
                      : FAIL(error, "%s", verb->refusal);
}

// `game` has the tile laid.
static bool check_step(const Game *game, FigureStep step, Error *error) {
    if (game->phase != PHASE_FIGURE) {
        return figure_step_equal(step, (FigureStep){0}) ||
               FAIL(error, "of two tiles, only the second takes a figure or a recall");
    }
    if (game_step_allowed(game, step)) {
        return true;
    }
    if (step.action) {
        return explain_action(game, step, error);
    }
    for (int i = 0; i < step.count; i++) {
        if (!game_step_allowed(game, (FigureStep){.count = 1, .figures = {step.figures[i]}})) {
            return explain_deployment(game, step.figures[i], error);
        }
    }
    return explain_pair(game, step, error);
}

static bool check_placement(const Game *game, Game *scratch, const Move *move, Error *error) {
    Cell cell = move->cell;
    int slot = board_slot_at(&game->board, cell);
    if (slot == NOT_FOUND) {
        return board_tile_at(&game->board, cell) != NOT_FOUND
                   ? FAIL(error, "a tile already lies at %d,%d", cell.x, cell.y)
                   : FAIL(error, "the tile would share no edge with the landscape");
    }
    if (!(game_fits(game, move->kind, move->rotation, slot / 64) >> slot % 64 & 1)) {
        return explain_misfit(game, move, slot, error);
    }
    game_copy(scratch, game);
    game_lay(scratch, move->kind, (Placement){(uint16_t)slot, move->rotation});
    return check_step(scratch, move->step, error);
}

static bool has_other_verb(void *verb, const Move *move) {
    return move->choice.verb != *(const uint8_t *)verb;
}

static bool check_choice(const Game *game, const Move *move, Error *error) {
    uint8_t wanted = move->choice.verb;
    const VerbRules *verb = verb_rules(wanted);
    if (game_choice_allowed(game, move)) {
        return true;
    }
    if (game_each_choice(game, has_other_verb, &wanted)) {
        if (game->phase == PHASE_DECIDE) {
            return check_phase(game, PHASE_PLACE, error);
        }
        return verb->absent ? FAIL(error, "%s", verb->absent)
                            : FAIL(error, "this is no moment to %s", verb->task);
    }
    return verb->form & FORM_TREASURE
               ? FAIL(error, "nothing that seat %d has just scored shows the %s", game->seat + 1,
                      setup_treasure_name(game->setup, move->choice.item))
               : FAIL(error, "%s", verb->refusal);
}

static bool check_outcome(const Game *game, const Move *move, Error *error) {
    const Bag *bag = chance_bag(move);
    if (move->kind == KIND_NONE) {
        return true;
    }
    if (bag) {
        return bag->count(game, move->kind) > 0 ||
               FAIL(error, "no %s is left in the bag", bag->names[move->kind]);
    }
    if (!chance_decides(game, move)) {
        return FAIL(error, "the %s's stack is empty, so it gives no tile",
                    setup_treasure_name(game->setup, move->choice.item));
    }
    return move->kind == KIND_UNKNOWN || check_tile_comes(game, move, error);
}

static bool check_seat(const Game *game, const Move *move, Error *error) {
    if (game->phase == PHASE_OVER) {
        return FAIL(error, "the game is over");
    }
    if (move->seat >= game->setup->seat_count) {
        return FAIL(error, "there is no seat %d in this game", move->seat + 1);
    }
    if (game_seat_out(game, move->seat)) {
        return FAIL(error, "seat %d is already out of the game", move->seat + 1);
    }
    return move_withdraws(move) || move->seat == game->seat ||
           FAIL(error, "seat %d is to move, not seat %d", game->seat + 1, move->seat + 1);
}

bool referee_allows(const Game *game, Game *scratch, const Move *move, Error *error) {
    if (!check_seat(game, move, error)) {
        return false;
    }
    switch (move->type) {
    case MOVE_DRAW:
        return check_phase(game, PHASE_DRAW, error) && check_draw(game, move, error);
    case MOVE_PLACE:
        return check_phase(game, PHASE_PLACE, error) && check_in_hand(game, move, error) &&
               check_placement(game, scratch, move, error);
    case MOVE_DISCARD:
        return check_phase(game, PHASE_PLACE, error) && check_in_hand(game, move, error) &&
               check_discard(game, move, error);
    case MOVE_CHOOSE:
        return check_choice(game, move, error) && check_outcome(game, move, error);
    default:
        return true;
    }
}
