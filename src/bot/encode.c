// Spreads stakes and standings over the network's inputs. Any change here needs new weights.
#include "network.h"

#include "curves.h"
#include "handmade.h"

#include <assert.h>

typedef struct {
    StakeInputs *inputs;
    int next;
} Writer;

static inline void put(Writer *writer, float value) {
    StakeInputs *inputs = writer->inputs;
    inputs->indexes[inputs->count] = writer->next++;
    inputs->values[inputs->count] = value;
    inputs->count += value != 0;
}

// One of `choices` inputs; the last stands for anything more.
static inline void put_one_of(Writer *writer, int choice, int choices) {
    int after = writer->next + choices;
    writer->next += choice < choices ? choice : choices - 1;
    put(writer, 1);
    writer->next = after;
}

// Rises steeply over the first few, where one more or less matters.
static inline float few(int count) {
    return (float)count / (float)(count + 3);
}

static inline void put_hole(Writer *writer, const Stake *stake, int index) {
    Hole hole = stake->holes[index];
    float per_tile = 1 / (float)(stake->resources.tiles_left + 1);
    put(writer, few(hole.fits));
    put(writer, few(hole.closers));
    put(writer, (float)hole.closers * per_tile * 2);
    put(writer, (float)hole.carriers * per_tile * 2);
    put(writer, (float)hole.killers * per_tile * 2);
    put(writer, (float)hole.squeezers * per_tile * 2);
    put(writer, (float)hole.invaders * per_tile * 2);
    put(writer, (float)hole.neighbours / 3);
    put(writer, (float)stake->own_gains[index] / 10);
    put(writer, (float)stake->rival_gains[index] / 10);
}

static inline void put_join(Writer *writer, const Stake *stake, JoinChance join, float worth) {
    enum { JOIN_INPUTS = 10 };
    if (!join.tiles) {
        writer->next += JOIN_INPUTS;
        return;
    }
    int balance = stake->mine + join.mine - stake->rival - join.rival;
    float chance = handmade_draw_chance(&stake->resources, join.tiles);
    put(writer, chance);
    put(writer, (float)join.tiles * 2 / (float)(stake->resources.tiles_left + join.tiles));
    put(writer, (float)join.worth / 12);
    put(writer, (float)(join.mine + join.rival) / 2);
    for (int outcome = -1; outcome <= 1; outcome++) {
        float likely = (balance > 0) - (balance < 0) == outcome ? chance : 0;
        put(writer, likely * worth / 10);
        put(writer, likely * (float)join.worth / 12);
    }
}

static inline void put_resources(Writer *writer, const Resources *resources) {
    put_one_of(writer, resources->supply, 5);
    put_one_of(writer, resources->rival_supply, 4);
    put_one_of(writer, resources->draws, 5);
    put(writer, (float)(resources->wait == 0));
    put(writer, (float)(resources->seats - 2) / 2);
    put(writer, clamped((float)resources->draws / 24, 0, 2));
    put(writer, (float)resources->draws / (float)(resources->draws + 6));
}

void encode_stake(const Stake *stake, float handmade, StakeInputs *inputs) {
    int sort =
        area_is_cloister(stake->type) ? STAKE_SORTS - 1 : 2 * stake->type + (stake->mine > 0);
    Writer writer = {inputs, sort * SORT_INPUTS};
    float worth = handmade_worth(stake);
    float finish = (float)stake->finish / CERTAIN;
    int balance = stake->mine - stake->rival;
    inputs->count = 0;
    put_one_of(&writer, balance < -2 ? 0 : balance + 2, 6);
    put_one_of(&writer, stake->type == AREA_FIELD ? (stake->hole_count + 1) / 2 : stake->hole_count,
               7);
    put_one_of(&writer, stake->type == AREA_FIELD ? stake->points_now / 3 : stake->holes[0].fits,
               6);
    put_resources(&writer, &stake->resources);
    const float numbers[] = {
        handmade / 10,
        worth / 10,
        balance >= 0 ? worth / 10 : 0,
        (float)stake->points_now / 10,
        (float)stake->points_done / 15,
        finish,
        finish * (float)(stake->points_done - stake->points_now) / 8,
        (float)stake->followers / 2,
        (float)(stake->mine - stake->followers),
        (float)stake->rival / 2,
        (float)stake->hole_count / 10,
        (float)(stake->helper + stake->abbot),
        (float)stake->goods / 2,
        (float)stake->treasures / 2,
        (float)stake->boosted,
        (float)stake->owned_cities_expected / (2 * CITY_PARTS),
        (float)stake->free_cities_expected / (2 * CITY_PARTS),
        (float)stake->open_cities / 4,
        (float)stake->fed_mine,
        (float)stake->fed_rival,
        few(stake->hostile_tiles),
    };
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        put(&writer, numbers[i]);
    }
    for (int i = 0; i < JOIN_SORTS; i++) {
        put_join(&writer, stake, stake->joins[i], worth);
    }
    for (int i = 0; i < KEPT_HOLES && i < stake->hole_count && stake->type != AREA_FIELD; i++) {
        put_hole(&writer, stake, i);
    }
    assert(writer.next <= (sort + 1) * SORT_INPUTS);
}

void encode_standing(const Standing *standing, float inputs[STANDING_INPUTS]) {
    const Resources *resources = &standing->resources;
    const float numbers[] = {
        (float)(resources->supply == 0),
        (float)(resources->supply == 1),
        (float)(resources->supply == 2),
        (float)resources->supply / 4,
        (float)(resources->rival_supply == 0),
        (float)(resources->rival_supply == 1),
        (float)resources->rival_supply / 4,
        (float)(resources->wait == 0),
        (float)resources->wait / 4,
        (float)(resources->draws == 0),
        (float)(resources->draws == 1),
        few(resources->draws),
        clamped((float)resources->draws / 24, 0, 3),
        (float)(resources->draws * resources->seats - resources->tiles_left) /
            (float)resources->seats,
        (float)(resources->seats - 2) / 2,
        standing->figures[FIGURE_BIG],
        standing->figures[FIGURE_ABBOT],
        standing->figures[FIGURE_BUILDER],
        standing->figures[FIGURE_PIG],
        few(standing->own_left),
        standing->crown,
        standing->extra,
        clamped((float)standing->monasteries / 4, 0, 3),
        handmade_standing(standing) / 60,
    };
    _Static_assert(sizeof numbers == STANDING_INPUTS * sizeof(float), "one number an input");
    memcpy(inputs, numbers, sizeof numbers);
}
