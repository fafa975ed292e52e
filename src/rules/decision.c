#include "module.h"

static void play_pass(Game *game, const Move *move, ScoreLog *log) {
    (void)game;
    (void)move;
    (void)log;
}

const VerbRules pass_verb = {.name = "pass",
                             .refusal = "this decision may not be passed",
                             .absent = "there is nothing to pass now",
                             .play = play_pass};

const VerbRules *verb_rules(int verb) {
#define VERB_ENTRY(NAME, name) [VERB_##NAME] = &name##_verb,
    static const VerbRules *const verbs[VERB_COUNT] = {EACH_VERB(VERB_ENTRY)};
    return verbs[verb];
}

void offer_add(Offer *offer, Cell cell, Choice choice) {
    if (!offer->ended) {
        Move move = game_choosing(offer->game, cell, choice);
        offer->ended = !offer->visit(offer->context, &move);
    }
}

void offer_piece(Offer *offer, int verb, const Piece *piece) {
    Choice choice = {.verb = (uint8_t)verb, .spot = (uint8_t)piece_spot(offer->game, piece)};
    offer_add(offer, piece_cell(offer->game, piece), choice);
}

void offer_area(Offer *offer, Choice choice, int tile, int area) {
    const LaidTile *laid = &offer->game->board.tiles[tile];
    choice.spot =
        (uint8_t)tile_spot_of(&game_kind_at(offer->game, tile)->tile, area, laid->rotation);
    offer_add(offer, laid->cell, choice);
}

void play_follower(Game *game, const Move *move, ScoreLog *log) {
    (void)log;
    int tile = 0;
    int area = choice_area(game, move, &tile);
    piece_put(game, game->seat, move->choice.figure, tile, area);
}

static bool stop_at_target(void *context, const Move *move) {
    (void)context;
    return move->choice.verb == VERB_PASS;
}

bool verb_has_target(const Game *game, int verb) {
    Offer offer = {.game = game, .visit = stop_at_target};
    verb_rules(verb)->list(game, &offer);
    return offer.ended;
}

bool game_ask(Game *game, int seat, int verb) {
    game->seat = seat;
    if (game_seat_out(game, seat) || game_conceded(game) || !verb_has_target(game, verb)) {
        game->seat = game->turn.seat;
        return false;
    }
    game->phase = PHASE_DECIDE;
    game->pending = verb;
    return true;
}

void step_list_add_action(const Game *game, StepList *list, int verb) {
    if (!verb_rules(verb)->list || verb_has_target(game, verb)) {
        list->steps[list->count++] = (FigureStep){.action = (uint8_t)verb};
    }
}

bool game_each_choice(const Game *game, bool (*visit)(void *context, const Move *move),
                      void *context) {
    Offer offer = {.game = game, .visit = visit, .context = context};
    if (game->phase == PHASE_DECIDE) {
        verb_rules(game->pending)->list(game, &offer);
    } else if (game->phase == PHASE_DRAW && !game_tiles_left(game)) {
        offer_verb(&offer, VERB_PASS);
    } else if (game->phase == PHASE_PLACE) {
        FOR_MODULES(game->setup, offer_asides, module) {
            if (game_hand_fits(game)) {
                module->offer_asides(game, &offer);
            }
        }
    }
    return !offer.ended;
}

static bool differs(void *context, const Move *move) {
    return !move_equal(context, move);
}

bool game_choice_allowed(const Game *game, const Move *move) {
    Move wanted = game_choosing(game, move->cell, move->choice);
    return !game_each_choice(game, differs, &wanted);
}

static bool count_one(void *context, const Move *move) {
    (void)move;
    ++*(int *)context;
    return true;
}

int game_choice_count(const Game *game) {
    int count = 0;
    game_each_choice(game, count_one, &count);
    return count;
}
