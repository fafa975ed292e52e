#include "outlook.h"

#include "cpu.h"
#include "extras.h"
#include "scoring.h"
#include "sets/hills_sheep.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { NO_PROSPECT = MAX_PROSPECTS, MAX_FREE = MAX_PROSPECTS - MAX_OCCUPIED };

Outlook *outlook_new(const Setup *setup) {
    size_t features = (size_t)setup->part_limit + 2;
    Outlook *outlook = calloc(1, sizeof *outlook + 2 * features);
    Unseen *unseen = unseen_new(setup);
    if (!outlook || !unseen) {
        free(outlook);
        free(unseen);
        return NULL;
    }
    outlook->unseen = unseen;
    outlook->tiles_left = -1;
    outlook->prospect_of = (uint8_t *)(outlook + 1);
    outlook->city_bits = outlook->prospect_of + features;
    return outlook;
}

void outlook_free(Outlook *outlook) {
    if (outlook) {
        free(outlook->unseen);
        free(outlook);
    }
}

// A seat draws its share of the tiles, and rivals seldom spend theirs on its holes.
static void tabulate_misses(Outlook *outlook, const Game *game) {
    outlook->tiles_left = game_tiles_left(game);
    float step = sqrtf(sqrtf(1 - 0.9F / (float)game->setup->seat_count));
    outlook->misses[0] = 1;
    for (int i = 1; i < MISS_TABLE_SIZE; i++) {
        outlook->misses[i] = outlook->misses[i - 1] * step;
    }
}

static inline Prospect *add_prospect(Outlook *outlook, const Board *board, FeatureId root) {
    Prospect *prospect = &outlook->prospects[outlook->count];
    outlook->prospect_of[root] = (uint8_t)outlook->count++;
    *prospect = (Prospect){.figures = board->features[root].figures,
                           .root = root,
                           .type = board->features[root].tally.type,
                           .finish = 1};
    return prospect;
}

// A byte for each seat with a follower there. Eight cloisters and four lines cannot overflow it.
static inline void set_hole_gain(Prospect *prospect) {
    int gain = 3 + prospect->points_done - prospect->points_now;
    uint64_t present = (figures_strengths(prospect->figures) + FIGURES_EACH_SEAT * 0x7F) >> 7;
    prospect->hole_gain = (present & FIGURES_EACH_SEAT) * (uint64_t)(gain < 0    ? 0
                                                                     : gain < 20 ? gain
                                                                                 : 20);
}

static inline void price_line(Prospect *prospect, const Game *game) {
    Tally tally = game->board.features[prospect->root].tally;
    ScoreEvent worth = {.reason = (ScoreReason)tally.type,
                        .count = feature_tile_count(&game->board, game->setup, prospect->root),
                        .shields = tally.shields,
                        .boosted = tally.flags & FEATURE_BOOSTED};
    worth.treasures = game->board.cargo ? game->board.cargo[prospect->root].treasure_count : 0;
    prospect->points_now = (int16_t)line_points(game->setup, &worth, tally.open == 0);
    worth.count += tally.open > 0; // The tile that closes it.
    prospect->points_done =
        (int16_t)(line_points(game->setup, &worth, true) + TREASURE_POINTS * worth.treasures);
    set_hole_gain(prospect);
}

// Every occupied feature, open city, and road that is worth more than its one tile.
static inline void find_prospects(Outlook *outlook, const Game *game) {
    const Board *board = &game->board;
    bool has_extras = extras_apply(game->setup);
    int cities = 0;
    outlook->count = 0;
    outlook->prospects[NO_PROSPECT] = (Prospect){.finish = 1};
    memset(outlook->prospect_of, NO_PROSPECT, (size_t)board->count.features);
    for (FeatureId root = 1; root < board->count.features; root++) {
        const Feature *feature = &board->features[root];
        Tally tally = feature->tally;
        bool city = tally.type == AREA_CITY;
        bool road = (tally.type == AREA_ROAD) & (tally.parts + tally.shields > 1);
        if ((feature->figures != 0) |
            ((city | road) & (tally.open != 0) & (outlook->count < MAX_FREE))) {
            Prospect *prospect = add_prospect(outlook, board, root);
            if (has_extras && feature->figures) {
                prospect->figures = extras_plain_figures(game, root);
            }
            if (tally.type <= AREA_CITY) {
                price_line(prospect, game);
            }
        }
        outlook->city_bits[root] = (uint8_t)(cities % 64);
        if (city) {
            outlook->city_prospects[cities++ % 64] = outlook->prospect_of[root];
        }
    }
}

// Notes each field's cities. A free field matters once it borders a completed one.
static inline void find_field_cities(Outlook *outlook, const Game *game) {
    const Board *board = &game->board;
    if (game->setup->choice.options.farmers == FARMERS_OFF) {
        return;
    }
    for (int i = 0; i < board->count.borders; i++) {
        FeatureId field = board_root(board, board->borders[i].field);
        bool done = board->features[board_root(board, board->borders[i].city)].tally.open == 0;
        if (done & (outlook->prospect_of[field] == NO_PROSPECT) &
            (outlook->count < MAX_PROSPECTS)) {
            add_prospect(outlook, board, field);
        }
    }
    for (int i = 0; i < board->count.borders; i++) {
        FeatureId city = board_root(board, board->borders[i].city);
        Prospect *field =
            &outlook->prospects[outlook->prospect_of[board_root(board, board->borders[i].field)]];
        uint64_t bit = (uint64_t)1 << outlook->city_bits[city];
        uint64_t done = -(uint64_t)(board->features[city].tally.open == 0);
        field->done_cities |= bit & done;
        field->open_cities |= bit & ~done;
    }
}

// Counts the tiles that could be laid beside a hole now, so as to spoil it or to aim at it.
static inline void count_threats(Unseen *unseen, const Board *board, const Slot *slot, int type,
                                 Hole *hole) {
    Dangers dangers = unseen_dangers(unseen, slot_pattern(slot));
    unsigned invading = type == AREA_CITY ? 1 << EDGE_CITY : type == AREA_ROAD ? 1 << EDGE_ROAD : 0;
    uint64_t killers[UNSEEN_WORDS] = {0};
    uint64_t squeezers[UNSEEN_WORDS] = {0};
    uint64_t invaders[UNSEEN_WORDS] = {0};
    for (unsigned sides = slot->sides ^ 0xFU; sides; sides &= sides - 1) {
        int side = __builtin_ctz(sides);
        int beside = board_slot_at(board, cell_beside(slot->cell, side));
        unsigned squeezing = dangers.squeezing >> 4 * side & 0xF;
        unsigned deadly = dangers.deadly >> 4 * side & 0xF;
        for (unsigned edges = beside == NOT_FOUND ? 0 : squeezing | invading; edges;
             edges &= edges - 1) {
            int edge = __builtin_ctz(edges);
            Pattern pattern = pattern_with(slot_pattern(&board->slots[beside]), side ^ 2, edge);
            const uint64_t *tiles = unseen_answer(unseen, question_of(pattern, ASK_FITS, 0, 0));
            for (int word = 0; word < unseen->words; word++) {
                killers[word] |= tiles[word] & -(uint64_t)(deadly >> edge & 1);
                squeezers[word] |= tiles[word] & -(uint64_t)(squeezing >> edge & 1);
                invaders[word] |= tiles[word] & -(uint64_t)((invading & ~deadly) >> edge & 1);
            }
        }
    }
    hole->killers = capped_byte(unseen_among(unseen, killers));
    hole->squeezers = capped_byte(unseen_among(unseen, squeezers));
    hole->invaders = capped_byte(unseen_among(unseen, invaders));
}

static inline void keep_if_hard(Prospect *prospect, Hole hole, int slot, uint8_t effort) {
    int place = prospect->hole_count < KEPT_HOLES ? prospect->hole_count : KEPT_HOLES - 1;
    if (prospect->efforts[place] >= effort) {
        return;
    }
    for (; place > 0 && prospect->efforts[place - 1] < effort; place--) {
        prospect->holes[place] = prospect->holes[place - 1];
        prospect->slots[place] = prospect->slots[place - 1];
        prospect->efforts[place] = prospect->efforts[place - 1];
    }
    prospect->holes[place] = hole;
    prospect->slots[place] = (uint16_t)slot;
    prospect->efforts[place] = effort;
}

static inline void add_hole(Outlook *outlook, Prospect *prospect, int slot, Hole hole) {
    // A tile that only carries the feature on helps as long as there is time for another.
    int time = outlook->tiles_left < 32 ? outlook->tiles_left : 32;
    int useful =
        MISS_STEPS * hole.closers + (hole.carriers + hole.fits - 2 * hole.closers) * time / 32;
    useful = useful < MISS_TABLE_SIZE ? useful : MISS_TABLE_SIZE - 1;
    float spoiled = (float)hole.killers / (float)(hole.killers + 2 * hole.fits + 1);
    prospect->finish *= (1 - outlook->misses[useful]) * (1 - 0.7F * spoiled);

    int ease = useful + (hole.fits < 64 ? hole.fits : 64);
    keep_if_hard(prospect, hole, slot, (uint8_t)(UINT8_MAX - ease));
    prospect->hole_count++;
    outlook->hole_gains[slot] += slot == NO_SLOT ? 0 : prospect->hole_gain;
}

static inline void note_join(Prospect *prospect, int other, int tiles) {
    int index = 0;
    while (index < prospect->join_count && prospect->joins[index].other != other) {
        index++;
    }
    if (index < KEPT_JOINS) {
        prospect->joins[index] =
            (Join){(uint8_t)other, capped_byte(prospect->joins[index].tiles + tiles)};
        prospect->join_count = (uint8_t)(prospect->join_count + (index == prospect->join_count));
    }
}

// The prospects that reach one slot, each once.
typedef struct {
    int count;
    uint8_t prospects[PORT_COUNT];
    uint8_t ports[PORT_COUNT]; // The first at which it arrives.
    uint8_t sides[PORT_COUNT];
} Arrivals;

static inline void find_arrivals(const Outlook *outlook, const Board *board, const Slot *slot,
                                 Arrivals *arrivals) {
    arrivals->count = 0;
    for (unsigned sides = slot->sides; sides; sides &= sides - 1) {
        int side = __builtin_ctz(sides);
        bool divided = slot_need(slot, side) & 1; // A road or a river, with a field each side.
        for (int port = 3 * side + !divided; port <= 3 * side + 1 + divided; port++) {
            uint8_t prospect = outlook->prospect_of[board_root(board, slot->ports[port])];
            if (prospect == NO_PROSPECT) {
                continue;
            }
            int index = 0;
            while (index < arrivals->count && arrivals->prospects[index] != prospect) {
                index++;
            }
            if (index == arrivals->count) {
                arrivals->prospects[arrivals->count++] = prospect;
                arrivals->ports[index] = (uint8_t)port;
                arrivals->sides[index] = 0;
            }
            arrivals->sides[index] |= (uint8_t)(1 << side);
        }
    }
}

static inline void find_joins(Outlook *outlook, Pattern pattern, const Arrivals *arrivals) {
    for (int i = 1; i < arrivals->count; i++) {
        Prospect *first = &outlook->prospects[arrivals->prospects[i]];
        for (int j = 0; j < i; j++) {
            Prospect *second = &outlook->prospects[arrivals->prospects[j]];
            if (first->type != second->type) {
                continue;
            }
            int tiles = unseen_count(outlook->unseen, pattern, ASK_JOINS, arrivals->ports[i],
                                     arrivals->ports[j]);
            if (tiles) {
                note_join(first, arrivals->prospects[j], tiles);
                note_join(second, arrivals->prospects[i], tiles);
            }
        }
    }
}

static inline Hole measure_hole(Outlook *outlook, const Board *board, const Slot *slot,
                                const Prospect *prospect, unsigned sides) {
    Unseen *unseen = outlook->unseen;
    Pattern pattern = slot_pattern(slot);
    Hole hole = {.fits = capped_byte(unseen_count(unseen, pattern, ASK_FITS, 0, 0)),
                 .neighbours = (uint8_t)__builtin_popcount(slot->sides)};
    hole.closers = hole.carriers = hole.fits;
    if (sides) {
        hole.closers = capped_byte(unseen_count(unseen, pattern, ASK_CLOSES, sides, 0));
        hole.carriers = capped_byte(unseen_count(unseen, pattern, ASK_CARRIES, sides, 0));
    }
    if (prospect->figures) {
        count_threats(unseen, board, slot, prospect->type, &hole);
    }
    return hole;
}

static inline void survey_slot(Outlook *outlook, const Board *board, int index) {
    const Slot *slot = &board->slots[index];
    outlook->hole_gains[index] = 0;
    if (slot->needs == 0 && __builtin_popcount(slot->sides) == 1) { // The commonest: one meadow.
        FeatureId field = board_root(board, slot->ports[3 * __builtin_ctz(slot->sides)]);
        outlook->prospects[outlook->prospect_of[field]].hole_count++;
        return;
    }
    Arrivals arrivals;
    find_arrivals(outlook, board, slot, &arrivals);
    for (int i = 0; i < arrivals.count; i++) {
        Prospect *prospect = &outlook->prospects[arrivals.prospects[i]];
        if (prospect->type == AREA_FIELD) {
            prospect->hole_count++;
        } else {
            add_hole(outlook, prospect, index,
                     measure_hole(outlook, board, slot, prospect, arrivals.sides[i]));
        }
    }
    find_joins(outlook, slot_pattern(slot), &arrivals);
}

static inline void survey_cloister(Outlook *outlook, const Game *game, const Cloister *cloister) {
    const Board *board = &game->board;
    Prospect *prospect = &outlook->prospects[outlook->prospect_of[cloister->feature]];
    int missing = board->features[cloister->feature].tally.open;
    prospect->points_now = (int16_t)(CLOISTER_TILES - missing);
    bool has_vines = game->setup->modules & USES_HILLS_SHEEP && prospect->type == AREA_MONASTERY;
    int vineyards = has_vines ? vineyards_around(game, cloister->cell) : 0;
    prospect->points_done = (int16_t)(CLOISTER_TILES + VINEYARD_POINTS * vineyards);
    set_hole_gain(prospect);
    for (int i = 0; i < 8; i++) {
        Cell beside = cell_beside(cloister->cell, i / 2);
        int slot = board_slot_at(board, i % 2 ? cell_beside(beside, (i / 2 + 1) & 3) : beside);
        if (slot != NOT_FOUND) {
            add_hole(outlook, prospect, slot,
                     measure_hole(outlook, board, &board->slots[slot], prospect, 0));
        }
    }
    uint8_t any = capped_byte(outlook->tiles_left);
    while (prospect->hole_count < missing) { // Corners that no tile touches yet.
        add_hole(outlook, prospect, NO_SLOT, (Hole){.fits = any, .closers = any, .carriers = any});
    }
}

// Each further hole takes a turn of the owner's, and there are only so many.
static inline void allow_for_time(Outlook *outlook, const Game *game) {
    float turns = (float)outlook->tiles_left / (float)game->setup->seat_count;
    for (int i = 0; i < outlook->count; i++) {
        Prospect *prospect = &outlook->prospects[i];
        float needed = (float)prospect->hole_count * (prospect->type == AREA_CITY ? 1.5F : 1);
        float crowding = prospect->hole_count > 1 ? needed / (turns + 0.5F) : 0;
        prospect->finish /= 1 + 2 * crowding * crowding + 0.04F * needed;
    }
}

static inline void price_field(Outlook *outlook, Prospect *field) {
    unsigned owners = figures_owners(field->figures);
    for (uint64_t cities = field->open_cities; cities; cities &= cities - 1) {
        Prospect *city = &outlook->prospects[outlook->city_prospects[__builtin_ctzll(cities)]];
        *(city->figures ? &field->owned_cities_expected : &field->free_cities_expected) +=
            city->finish;
        for (unsigned seats = owners; seats; seats &= seats - 1) {
            city->fed[__builtin_ctz(seats)]++;
        }
    }
    float cities_expected =
        0.85F * field->owned_cities_expected + 0.6F * field->free_cities_expected;
    field->points_now = (int16_t)(FIELD_POINTS * __builtin_popcountll(field->done_cities));
    field->points_done =
        (int16_t)((float)field->points_now + FIELD_POINTS * cities_expected + 0.5F);
    field->finish = 0;
}

static inline void survey(Outlook *outlook, const Game *game) {
    const Board *board = &game->board;
    unseen_update(outlook->unseen, game);
    if (outlook->tiles_left != game_tiles_left(game)) {
        tabulate_misses(outlook, game);
    }
    find_prospects(outlook, game);
    find_field_cities(outlook, game);
    for (int word = 0; word < board_word_count(board); word++) {
        for (uint64_t live = board->words[word].live; live; live &= live - 1) {
            survey_slot(outlook, board, 64 * word + __builtin_ctzll(live));
        }
    }
    for (int i = 0; i < game->cloister_count; i++) {
        survey_cloister(outlook, game, &game->cloisters[i]);
    }
    allow_for_time(outlook, game);
    for (int i = 0; i < outlook->count; i++) {
        if (outlook->prospects[i].type == AREA_FIELD) {
            price_field(outlook, &outlook->prospects[i]);
        }
    }
}

FAST_PATH static void survey_fast(Outlook *outlook, const Game *game) {
    survey(outlook, game);
}

void outlook_survey(Outlook *outlook, const Game *game) {
    (cpu_has_fast_paths() ? survey_fast : survey)(outlook, game);
}
