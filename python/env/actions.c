#include "actions.h"

#include "choices.h"

Decision draft_decision(const Draft *draft) {
    if (draft->chosen_count) {
        return DECISION_TARGET;
    }
    switch (draft->game->phase) {
    case PHASE_DRAW:
        return DECISION_DRAW;
    case PHASE_PLACE:
        return DECISION_PLACE;
    case PHASE_FIGURE:
        return draft->move.step.count ? DECISION_SECOND_FIGURE : DECISION_FIGURE;
    case PHASE_DECIDE:
        return draft->game->pending == VERB_TAKE ? DECISION_TAKE : DECISION_VERB;
    default:
        return DECISION_NONE;
    }
}

static uint16_t figure_action(const Draft *draft, Deployment placed) {
    int spot = tile_spot_of(&game_last_kind(draft->game)->tile, placed.area, draft->move.rotation);
    return (uint16_t)(ACTION_FIGURE + placed.figure * AREA_SPOTS + spot);
}

// Which figure of a step is the one to choose now, or NOT_FOUND if the step is out of reach.
static int next_figure(const Draft *draft, FigureStep step) {
    const FigureStep *chosen = &draft->move.step;
    if (step.count != chosen->count + 1) {
        return NOT_FOUND;
    }
    for (int i = 0; i < step.count && chosen->count; i++) {
        if (step.figures[i].figure == chosen->figures[0].figure &&
            step.figures[i].area == chosen->figures[0].area) {
            return 1 - i;
        }
    }
    return chosen->count ? NOT_FOUND : 0;
}

static int list_figures(const Draft *draft, uint16_t *legal) {
    FigureStep steps[MAX_FIGURE_STEPS];
    int step_count = game_figure_steps(draft->game, steps);
    int count = 0;
    legal[count++] = ACTION_PASS;
    for (int i = 0; i < step_count; i++) {
        int next = next_figure(draft, steps[i]);
        if (next != NOT_FOUND) {
            legal[count++] = figure_action(draft, steps[i].figures[next]);
        } else if (steps[i].action && !draft->move.step.count) {
            int other = actions_verb_start(draft->game->setup) + steps[i].action;
            legal[count++] = (uint16_t)(steps[i].action == VERB_RECALL ? ACTION_RECALL : other);
        }
    }
    return count;
}

static int list_placements(const Game *game, uint16_t kind, int first, uint16_t *legal) {
    Placement placements[MAX_PLACEMENTS];
    int count = kind == KIND_NONE ? 0 : game_placements(game, kind, placements);
    for (int i = 0; i < count; i++) {
        legal[i] = (uint16_t)(first + 4 * placements[i].slot + placements[i].rotation);
    }
    return count;
}

static int list_hand(const Game *game, uint16_t *legal) {
    int count = list_placements(game, game->turn.drawn, ACTION_PLACE, legal);
    count +=
        list_placements(game, game->turn.crowned, actions_crown_start(game->setup), legal + count);
    if (count == 0) {
        legal[count++] = ACTION_PASS;
    }
    return count;
}

static int list_draws(const Game *game, uint16_t *legal) {
    int count = 0;
    if (game_tiles_left(game)) {
        legal[count++] = ACTION_DRAW;
    }
    if (game_may_draw_own(game)) {
        legal[count++] = ACTION_DRAW + 1;
    }
    bool abbeys = game->setup->pile_sizes[PILE_ABBEY] && !game->turn.drew;
    for (int kind = 0; abbeys && kind < game->setup->kind_count; kind++) {
        if (game_may_lay_abbey(game, game->seat, kind)) {
            legal[count++] = (uint16_t)(actions_abbey_start(game->setup) + kind);
        }
    }
    return count;
}

int draft_actions(const Draft *draft, uint16_t *legal) {
    const Game *game = draft->game;
    if (game->phase == PHASE_FIGURE) {
        return list_figures(draft, legal);
    }
    int count = 0;
    if (game->phase == PHASE_DRAW && !draft->chosen_count) {
        count = list_draws(game, legal);
    } else if (game->phase == PHASE_PLACE && !draft->chosen_count) {
        count = list_hand(game, legal);
    }
    return count + choices_list(draft, legal + count);
}

static void add_figure(Draft *draft, int action) {
    FigureStep *step = &draft->move.step;
    Deployment placed = {.figure = (uint8_t)((action - ACTION_FIGURE) / AREA_SPOTS)};
    while (figure_action(draft, placed) != action) {
        placed.area++;
    }
    int place = step->count++;
    if (place == 1 && placed.area < step->figures[0].area) {
        step->figures[place--] = step->figures[0];
    }
    step->figures[place] = placed;
}

static void add_placement(Draft *draft, int action) {
    Game *game = draft->game;
    bool crowned = action >= actions_crown_start(game->setup);
    int kind = crowned ? game->turn.crowned : game->turn.drawn;
    int number = action - (crowned ? actions_crown_start(game->setup) : ACTION_PLACE);
    Placement placement = {(uint16_t)(number / 4), (uint8_t)(number % 4)};
    draft->move = game_placing(game, kind, placement, (FigureStep){0});
    game_lay(game, kind, placement);
}

static bool add_step(Draft *draft, int action) {
    if (action >= ACTION_PLACE) {
        draft->move.step.action = (uint8_t)(action - actions_verb_start(draft->game->setup));
    } else if (action >= ACTION_FIGURE) {
        add_figure(draft, action);
        return draft->move.step.count == 2;
    } else if (action == ACTION_RECALL) {
        draft->move.step.action = VERB_RECALL;
    }
    return true;
}

bool draft_add(Draft *draft, int action) {
    const Game *game = draft->game;
    if (game->phase == PHASE_FIGURE) {
        return add_step(draft, action);
    }
    if (action >= ACTION_PLACE && action < actions_verb_start(game->setup)) {
        add_placement(draft, action);
        return game->phase != PHASE_FIGURE;
    }
    Move move = {.type = MOVE_DRAW, .seat = (uint8_t)game->seat, .kind = KIND_NONE};
    if (action < ACTION_TAKE) {
        move.own = action != ACTION_DRAW;
    } else if (action >= actions_abbey_start(game->setup)) {
        move.kind = (uint16_t)(action - actions_abbey_start(game->setup));
    } else if (action == ACTION_PASS && game->phase == PHASE_PLACE) {
        move.type = MOVE_DISCARD;
        move.kind = game_tile_to_discard(game);
    } else {
        return choices_add(draft, action);
    }
    draft->move = move;
    return true;
}

void draft_finish(Draft *draft, Seed seed) {
    if (draft->move.type != MOVE_PLACE) {
        chance_settle(draft->game, seed, &draft->move);
        game_play(draft->game, &draft->move, NULL);
    } else if (draft->game->phase == PHASE_FIGURE) {
        game_finish(draft->game, draft->move.step, NULL);
    }
}
