// The Abbot: a follower for monasteries and gardens, who may be recalled for what they are worth.
#include "module.h"

static uint64_t pictures_read(const Setup *setup) {
    return setup->uses & USES_ABBOT ? 1U << PICTURE_GARDEN : 0;
}

static void add_steps(const Game *game, StepList *list) {
    int abbot = piece_find(game, game->seat, FIGURE_ABBOT);
    if (abbot != NOT_FOUND && !feature_completed(game, game->pieces[abbot].feature)) {
        step_list_add_action(game, list, VERB_RECALL);
    }
}

static void recall(Game *game, const Move *move, ScoreLog *log) {
    (void)move;
    FeatureId root = game->pieces[piece_find(game, game->seat, FIGURE_ABBOT)].feature;
    ScoreEvent worth = feature_worth(game, root);
    worth.reason = SCORE_RECALL;
    award_feature(game, root, worth, log);
}

const VerbRules recall_verb = {
    .name = "recall", .module = USES_ABBOT, .is_action = true, .play = recall};

const Module abbot_module = {
    .name = "abbot",
    .figures = 1 << FIGURE_ABBOT,
    .shortcuts = ALL_SHORTCUTS,
    .pictures_read = pictures_read,
    .add_steps = add_steps,
};
