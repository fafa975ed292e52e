#include "jcz_choices.h"

#include <stdio.h>

// The bag is in order of its sorts, and the number, from 0 to below 1, is a place in it.
static const char *token_drawn(const Game *game, const Bag *bag, double random) {
    int total = 0;
    for (int sort = 0; sort < bag->sort_count; sort++) {
        total += bag->count(game, sort);
    }
    int index = random > 0 && random < 1 ? (int)(random * total) : 0;
    int sort = 0;
    while ((index -= bag->count(game, sort)) >= 0) {
        sort++;
    }
    return bag->names[sort];
}

static bool may_pass(const Game *game) {
    Move pass = game_choosing(game, (Cell){0, 0}, (Choice){.verb = VERB_PASS});
    return game_choice_allowed(game, &pass);
}

static bool keep_move(void *kept, const Move *move) {
    *(Move *)kept = *move;
    return true;
}

// A save has no message for an exchange that leaves nothing to choose.
static bool play_plain_exchange(Importer *importer) {
    const Game *game = importer->record->game;
    Move only;
    if (game->pending != VERB_EXCHANGE || game_choice_count(game) != 1) {
        return true;
    }
    game_each_choice(game, keep_move, &only);
    return record_play(importer->record, only, importer->error);
}

bool jcz_play_choice(Importer *importer, const JczChoice *choice) {
    const Game *game = importer->record->game;
    const VerbRules *verb = verb_rules(choice->verb);
    int seat = choice->seat == NOT_FOUND ? game->seat : choice->seat;
    if (choice->verb == VERB_PASS && game->phase != PHASE_DECIDE &&
        (seat != game->seat || !may_pass(game))) {
        return true;
    }
    Text line = {0};
    text_printf(&line, "%d: %s", seat + 1, verb->name);
    if (verb->form & FORM_CELL) {
        text_printf(&line, " %d,%d", choice->cell.x, choice->cell.y);
    }
    if (verb->form & FORM_FIGURE) {
        text_printf(&line, " %s", figure_name((int)choice->figure));
    }
    if (verb->form & FORM_SPOT) {
        text_printf(&line, "%s%s", verb->form & FORM_FIGURE ? "@" : " ", choice->spot);
    }
    if (verb->form & FORM_SEAT) {
        text_printf(&line, " %d", choice->jailer + 1);
    }
    if (verb->bag && verb_in_play(game->setup, choice->verb)) {
        text_printf(&line, " %s", token_drawn(game, verb->bag, choice->random));
    }
    jcz_locate(importer, choice->place);
    bool played = line.failed ? FAIL_NO_MEMORY(importer->error)
                              : importer_line(importer, "%s", text_string(&line));
    text_free(&line);
    return played && play_plain_exchange(importer);
}

bool jcz_pass_until_turn(Importer *importer, int seat) {
    const Game *game = importer->record->game;
    bool played = true;
    while (played && may_pass(game) &&
           (game->phase == PHASE_DECIDE || (seat != NOT_FOUND && seat != game->seat))) {
        played = importer_line(importer, "pass");
    }
    return played;
}
