// Writes what a seat may know of a game, as an observation.
#ifndef BASTIDE_OBSERVE_H
#define BASTIDE_OBSERVE_H

#include "census.h"
#include "layout.h"
#include "pieces.h"

// What the last observation wrote into a buffer. Most of a buffer stays 0, so only this is cleared.
// All zero goes with a buffer that is all zero.
typedef struct {
    int holes, features, cell_count;
    uint16_t cells[MAX_TILES + MAX_SLOTS];
} Footprint;

// `view` is another game of the same setup, and is overwritten.
void observe(const Layout *layout, const Draft *draft, int seat, Game *view, Footprint *footprint,
             int16_t *observation);

// What follows is shared by the files that write the tables.

typedef struct {
    const Layout *layout;
    const Game *game; // With the other seats' secrets hidden.
    int seat;
    Footprint *footprint;
    int16_t *out;
    Census census;
    Cell window; // The north-west cell of the planes.
} Observer;

static inline void *observer_row(const Observer *observer, Table table, int row) {
    return layout_row(observer->layout, observer->out, table, row);
}

// How many seats after the observer's own.
static inline int16_t observer_seat(const Observer *observer, int seat) {
    int after = seat - observer->seat;
    return (int16_t)(after < 0 ? after + observer->game->setup->seat_count : after);
}

// Own tiles can score more than 16 bits hold.
static inline int16_t observer_points(int points) {
    return (int16_t)(points < INT16_MAX ? points : INT16_MAX);
}

static inline int16_t observer_owner(const Observer *observer, const Piece *piece) {
    return (int16_t)(piece->seat == NO_OWNER ? -1 : observer_seat(observer, piece->seat));
}

// The observer's weight in a feature's majority, and that of the strongest rival: of several, the
// first after the observer. `rival_seat` is NOT_FOUND if no rival has any.
typedef struct {
    int16_t mine, rival;
    int rival_seat;
} Balance;

Balance observer_balance(const Observer *observer, FeatureId root);

// The features that can still score, each list from the oldest.
typedef struct {
    FeatureId occupied[MAX_OCCUPIED + 1];
    FeatureId lines[MAX_FEATURE_IDS];  // Free roads and cities.
    FeatureId fields[MAX_FEATURE_IDS]; // Free ones that border a city.
    int occupied_count, line_count, field_count;
} LiveFeatures;

void observer_live_features(const Observer *observer, LiveFeatures *live);

static inline FeatureSurvey observer_field(const Observer *observer, FeatureId root) {
    FieldCities cities = observer->census.cities[root];
    return survey_of_field(observer->game->setup, cities.all, cities.completed);
}

// survey_feature, but quicker.
static inline FeatureSurvey observer_survey(const Observer *observer, FeatureId root) {
    int type = observer->game->board.features[root].tally.type;
    if (area_is_cloister(type)) {
        return survey_feature(observer->game, root);
    }
    return type == AREA_FIELD ? observer_field(observer, root) : survey_line(observer->game, root);
}

// Lists the holes on the eight cells around one, and says how many there are.
int observer_holes_around(const Observer *observer, Cell cell, int slots[8]);

void observe_features(Observer *observer);
void observe_planes(Observer *observer);
void observe_verbs(const Observer *observer, const Draft *draft);

#endif
