#include "stake.h"

#include "cpu.h"
#include "curves.h"
#include "scoring.h"

#include <math.h>
#include <string.h>

static inline int rival_strength(Figures figures, int seat) {
    int most = 0;
    for (uint64_t rest = figures_strengths(figures) & ~((uint64_t)0xFF << 8 * seat); rest;
         rest >>= 8) {
        most = (int)(rest & 0xFF) > most ? (int)(rest & 0xFF) : most;
    }
    return most;
}

// What the other feature would add: for a field, only the cities that are new to it.
static inline int added_worth(const Prospect *prospect, const Prospect *other) {
    if (prospect->type != AREA_FIELD) {
        return other->points_done;
    }
    return FIELD_POINTS * __builtin_popcountll(other->done_cities & ~prospect->done_cities) +
           __builtin_popcountll(other->open_cities & ~prospect->open_cities);
}

static inline void choose_joins(Stake *stake, const Outlook *outlook, const Prospect *prospect,
                                int seat) {
    int weights[JOIN_SORTS] = {0};
    for (int i = 0; i < prospect->join_count; i++) {
        const Prospect *other = &outlook->prospects[prospect->joins[i].other];
        JoinChance join = {.tiles = prospect->joins[i].tiles,
                           .mine = (uint8_t)figures_strength(other->figures, seat),
                           .rival = (uint8_t)rival_strength(other->figures, seat),
                           .worth = capped_byte(added_worth(prospect, other))};
        JoinSort sort = join.rival > join.mine ? JOIN_HOSTILE
                        : join.mine            ? JOIN_FRIENDLY
                                               : JOIN_FREE;
        int weight =
            (join.tiles < 6 ? join.tiles : 6) * (join.worth + 4 * (join.mine + join.rival) + 1);
        if (weight > weights[sort]) {
            weights[sort] = weight;
            stake->joins[sort] = join;
        }
        if (sort == JOIN_HOSTILE) {
            stake->hostile_tiles = capped_byte(stake->hostile_tiles + join.tiles);
        }
    }
}

static inline void fill_holes(Stake *stake, const Outlook *outlook, const Prospect *prospect,
                              int seat) {
    memcpy(stake->holes, prospect->holes, sizeof stake->holes);
    for (int i = 0; i < KEPT_HOLES; i++) {
        bool real = prospect->efforts[i] && prospect->slots[i] != NO_SLOT;
        uint64_t gains = real ? outlook->hole_gains[prospect->slots[i]] - prospect->hole_gain : 0;
        stake->own_gains[i] = (uint8_t)(gains >> 8 * seat);
        // The product's sixth byte is the sum of all six.
        stake->rival_gains[i] = (uint8_t)((gains * FIGURES_EACH_SEAT >> 40) - stake->own_gains[i]);
    }
}

static inline void fill_stake(Stake *stake, const Outlook *outlook, const Game *game,
                              const Prospect *prospect, int seat) {
    Figures figures = prospect->figures;
    int strength = figures_strength(figures, seat);
    *stake = (Stake){
        .type = prospect->type,
        .mine = (uint8_t)strength,
        .rival = (uint8_t)rival_strength(figures, seat),
        .followers = (uint8_t)(strength - figures_hold(figures, seat, HOLDS_BIG)),
        .helper = figures_hold(figures, seat, HOLDS_HELPER),
        .abbot = figures_hold(figures, seat, HOLDS_ABBOT),
        .boosted = game->board.features[prospect->root].tally.flags & FEATURE_BOOSTED,
        .points_now = capped_byte(prospect->points_now),
        .points_done = capped_byte(prospect->points_done),
        .finish = (uint8_t)(prospect->finish * CERTAIN),
        .hole_count = capped_byte(prospect->hole_count),
        .owned_cities_expected =
            capped_byte((int)(prospect->owned_cities_expected * CITY_PARTS + 0.5F)),
        .free_cities_expected =
            capped_byte((int)(prospect->free_cities_expected * CITY_PARTS + 0.5F)),
        .open_cities = (uint8_t)__builtin_popcountll(prospect->open_cities),
        .fed_mine = prospect->fed[seat],
    };
    fill_holes(stake, outlook, prospect, seat);
    for (int rival = 0; rival < game->setup->seat_count; rival++) {
        stake->fed_rival = (uint8_t)(stake->fed_rival + (rival == seat ? 0 : prospect->fed[rival]));
    }
    if (game->board.cargo && prospect->type <= AREA_CITY) {
        const Cargo *cargo = &game->board.cargo[prospect->root];
        stake->goods = capped_byte(cargo->goods[0] + cargo->goods[1] + cargo->goods[2]);
        stake->treasures = capped_byte(cargo->treasure_count);
    }
    choose_joins(stake, outlook, prospect, seat);
}

// The points that a seat can expect from the goods, by its lead in each and the time left.
static inline float expected_goods_points(const Game *game, int seat) {
    const Setup *setup = game->setup;
    float spread = 0.1F + 1.2F * sqrtf((float)game_tiles_left(game) / (float)setup->tile_limit);
    float points = 0;
    for (int good = 0; good < GOOD_COUNT; good++) {
        int best_rival = 0;
        int held = game->players[seat].goods[good];
        for (int rival = 0; rival < setup->seat_count; rival++) {
            int theirs = rival == seat ? 0 : game->players[rival].goods[good];
            best_rival = theirs > best_rival ? theirs : best_rival;
        }
        if (held + best_rival) {
            points += GOODS_POINTS * logistic(((float)(held - best_rival) + 0.5F) / spread);
        }
    }
    return points;
}

static inline void fill_standing(Standing *standing, const Game *game, int seat, int mover,
                                 int all_meeples) {
    const Player *player = &game->players[seat];
    int seats = game->setup->seat_count;
    int wait = seat - mover + (seat < mover ? seats : 0);
    int supply = game_supply(game, seat, FIGURE_MEEPLE);
    *standing = (Standing){
        .resources = {.supply = (uint8_t)supply,
                      .rival_supply =
                          (uint8_t)(seats > 1 ? (all_meeples - supply) / (seats - 1) : 0),
                      .wait = (uint8_t)wait,
                      .draws = capped_byte((game_tiles_left(game) - wait + seats - 1) / seats),
                      .tiles_left = capped_byte(game_tiles_left(game)),
                      .seats = (uint8_t)seats},
        .own_left = capped_byte(player->own_left),
        .crown = player->crown != KIND_NONE,
        .extra = !wait && game->turn.is_extra,
    };
    for (int figure = 0; figure < FIGURE_COUNT; figure++) {
        standing->figures[figure] = (uint8_t)game_supply(game, seat, figure);
    }
    standing->banked = (float)(player->score + player->own_left + standing->crown) +
                       (game->board.cargo ? expected_goods_points(game, seat) : 0);
}

static inline void fill(Ledger *ledger, const Outlook *outlook, const Game *game) {
    ledger->seat_count = game->setup->seat_count;
    // During a decision, the turn's tile has been laid.
    bool moved = game->phase == PHASE_DECIDE && !(game->turn.earns_extra && !game->turn.is_extra);
    ledger->mover = moved ? (game->turn.seat + 1) % ledger->seat_count : game->turn.seat;
    int all_meeples = 0;
    for (int seat = 0; seat < ledger->seat_count; seat++) {
        all_meeples += game_supply(game, seat, FIGURE_MEEPLE);
    }
    uint8_t monasteries = capped_byte(unseen_count(outlook->unseen, 0, ASK_CLOISTER, 0, 0));
    for (int seat = 0; seat < ledger->seat_count; seat++) {
        fill_standing(&ledger->standings[seat], game, seat, ledger->mover, all_meeples);
        ledger->standings[seat].monasteries = monasteries;
    }
    int count = 0;
    for (int i = 0; i < outlook->count; i++) {
        const Prospect *prospect = &outlook->prospects[i];
        uint64_t rest = figures_strengths(prospect->figures);
        do {
            int seat = rest ? __builtin_ctzll(rest) / 8 : ledger->mover;
            fill_stake(&ledger->stakes[count], outlook, game, prospect, seat);
            ledger->stakes[count].resources = ledger->standings[seat].resources;
            ledger->holders[count++] = (uint8_t)(rest ? seat : NOBODY);
            rest &= ~((uint64_t)0xFF << 8 * seat);
        } while (rest);
    }
    ledger->stake_count = count;
}

FAST_PATH static void fill_fast(Ledger *ledger, const Outlook *outlook, const Game *game) {
    fill(ledger, outlook, game);
}

void ledger_fill(Ledger *ledger, const Outlook *outlook, const Game *game) {
    (cpu_has_fast_paths() ? fill_fast : fill)(ledger, outlook, game);
}
