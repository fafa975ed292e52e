// The final scoring. It changes nothing, so it also answers "what if the game ended now?".
#include "module.h"

#include <limits.h>
#include <string.h>

// Where a field with farmers borders a completed city, each pair once.
typedef struct {
    Border borders[MAX_BORDERS];
    int count;
} Harvest;

static void find_harvest(const Board *board, Harvest *harvest) {
    Border *found = harvest->borders;
    int repeated = 0;
    for (int i = 0; i < board->count.borders; i++) {
        Border border = {board_root(board, board->borders[i].field),
                         board_root(board, board->borders[i].city)};
        found[repeated] = border;
        repeated += (board->features[border.field].figures != 0) &
                    (board->features[border.city].tally.open == 0);
    }
    harvest->count = 0;
    for (int i = 0; i < repeated; i++) {
        bool seen = false;
        for (int j = 0; j < harvest->count; j++) {
            seen |= memcmp(&found[j], &found[i], sizeof *found) == 0;
        }
        memmove(&found[harvest->count], &found[i], sizeof *found);
        harvest->count += !seen;
    }
}

// Pays `rate` for each of `event.count` cities to the owners of some farmers.
static void award_farmers(const Game *game, Figures figures, unsigned owners, ScoreEvent event,
                          int rate, int scores[MAX_SEATS], ScoreLog *log) {
    for (; owners; owners &= owners - 1) {
        event.seat = __builtin_ctz(owners);
        int pig = figures_hold(figures, event.seat, HOLDS_HELPER);
        event.boosted = pig > 0;
        event.points = event.count * (rate + pig);
        award(game, &scores[event.seat], event, log);
    }
}

static void award_field(const Game *game, const Harvest *harvest, FeatureId field,
                        int scores[MAX_SEATS], ScoreLog *log) {
    ScoreEvent event = {.reason = SCORE_FIELD, .final = true, .feature = field};
    for (int i = 0; i < harvest->count; i++) {
        event.count += harvest->borders[i].field == field;
    }
    award_farmers(game, game->board.features[field].figures, game_owners(game, field), event,
                  FIELD_POINTS, scores, log);
}

// First edition: each city pays once, to the most farmers over all its fields.
static void award_fed_cities(const Game *game, const Harvest *harvest, int scores[MAX_SEATS],
                             ScoreLog *log) {
    for (int i = 0; i < harvest->count; i++) {
        FeatureId city = harvest->borders[i].city;
        Figures figures = 0;
        bool paid = false;
        for (int j = 0; j < harvest->count; j++) {
            if (harvest->borders[j].city == city) {
                figures += game->board.features[harvest->borders[j].field].figures;
                paid |= j < i;
            }
        }
        if (!paid) {
            ScoreEvent event = {
                .reason = SCORE_FED_CITY, .final = true, .feature = city, .count = 1};
            award_farmers(game, figures, figures_owners(figures), event, FED_CITY_POINTS, scores,
                          log);
        }
    }
}

static void award_unfinished(const Game *game, FeatureId root, int scores[MAX_SEATS],
                             ScoreLog *log) {
    ScoreEvent event = feature_worth(game, root);
    event.final = true;
    unsigned owners = game_owners(game, root);
    for (; owners; owners &= owners - 1) {
        event.seat = __builtin_ctz(owners);
        award(game, &scores[event.seat], event, log);
    }
}

OUT_OF_LINE void game_final_of_modules(const Game *game, unsigned which, int scores[MAX_SEATS],
                                       ScoreLog *log) {
    for (unsigned rest = which & game->setup->modules; rest; rest &= rest - 1) {
        const Module *module = modules[__builtin_ctz(rest)];
        if (module->final) {
            module->final(game, scores, log);
        }
    }
}

void game_final_scores(const Game *game, int scores[MAX_SEATS], ScoreLog *log) {
    const Board *board = &game->board;
    FeatureId fields[MAX_OCCUPIED];
    int field_count = 0;
    game_scores(game, scores);
    FeatureId occupied[MAX_OCCUPIED + 1];
    int occupied_count = board_occupied(board, occupied);
    for (int i = 0; i < occupied_count; i++) {
        if (board->features[occupied[i]].tally.type == AREA_FIELD) {
            fields[field_count++] = occupied[i];
        } else {
            award_unfinished(game, occupied[i], scores, log);
        }
    }
    Harvest harvest;
    find_harvest(board, &harvest);
    if (game->setup->choice.options.farmers == FARMERS_FIRST_EDITION) {
        award_fed_cities(game, &harvest, scores, log);
    } else {
        for (int i = 0; i < field_count; i++) {
            award_field(game, &harvest, fields[i], scores, log);
        }
    }
    if (game->setup->modules) {
        game_final_of_modules(game, game->setup->modules, scores, log);
    }
}

unsigned game_winners(const Game *game) {
    int scores[MAX_SEATS];
    game_final_scores(game, scores, NULL);
    unsigned winners = 0;
    int top = INT_MIN;
    for (int seat = 0; seat < game->setup->seat_count; seat++) {
        if (!game_seat_out(game, seat) && scores[seat] >= top) {
            winners = (scores[seat] > top ? 0 : winners) | 1U << seat;
            top = scores[seat];
        }
    }
    return winners;
}
