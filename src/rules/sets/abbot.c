// The Abbot: a follower for monasteries and gardens, who may be recalled for what they are worth.
#include "awards.h"
#include "sets.h"

uint64_t abbot_pictures_read(const Setup *setup) {
    return setup->uses & USES_ABBOT ? 1U << PICTURE_GARDEN : 0;
}

Figures abbot_supply(const Setup *setup, int seat) {
    return setup->uses & USES_ABBOT ? figures_one(seat, FIGURE_ABBOT) : 0;
}

// Where the deciding seat's abbot stands, as an index of Game.cloisters.
static int find_abbot(const Game *game) {
    for (int i = 0; i < game->cloister_count; i++) {
        Figures figures = game->board.features[game->cloisters[i].feature].figures;
        if (figures_count(figures, game->seat, FIGURE_ABBOT)) {
            return i;
        }
    }
    return NOT_FOUND;
}

void abbot_add_steps(const Game *game, StepList *list) {
    const Kind *kind = game_last_kind(game);
    int last_area = kind->area_count - 1;
    int standing = find_abbot(game);
    if (standing != NOT_FOUND) {
        if (!feature_completed(game, game->cloisters[standing].feature)) {
            list->steps[list->count++] = (FigureStep){.recall = true};
        }
    } else if (figures_count(game->supply, game->seat, FIGURE_ABBOT) &&
               area_is_cloister(kind->tallies[last_area].type)) {
        step_list_add(list, FIGURE_ABBOT, last_area);
    }
}

void abbot_recall(Game *game, ScoreLog *log) {
    Cloister *cloister = &game->cloisters[find_abbot(game)];
    ScoreEvent worth = feature_worth(game, cloister->feature);
    worth.reason = SCORE_RECALL;
    award_feature(game, cloister->feature, worth, log);
    *cloister = game->cloisters[--game->cloister_count];
}
