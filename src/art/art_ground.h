// A tile's ground as a grid of unit plots, each labelled with what covers it. The planner paints
// its curves here to learn what touches what and where there is room.
#ifndef BASTIDE_ART_GROUND_H
#define BASTIDE_ART_GROUND_H

#include "art_geometry.h"
#include "text.h"
#include "tile.h"

enum { GROUND_SIZE = 100, PLOT_COUNT = GROUND_SIZE * GROUND_SIZE, NO_PLOT = -1 };

// Lower labels are the indexes of the kind's areas.
enum { GROUND_OPEN = MAX_AREAS, GROUND_WATER, GROUND_BUILT, GROUND_HEDGE, GROUND_MOAT };

// A set of labels.
typedef uint32_t Labels;
#define LABEL(label) ((Labels)1 << (label))
#define ALL_LABELS (~(Labels)0)

typedef struct {
    uint8_t labels[PLOT_COUNT];
} Ground;

// For each plot, how far its centre is from the nearest obstacle.
typedef struct {
    float at[PLOT_COUNT];
} Room;

// The plots that a flood reached.
typedef struct {
    bool has[PLOT_COUNT];
    uint16_t plots[PLOT_COUNT];
    int count;
} Region;

static inline Point plot_centre(int plot) {
    int row = plot / GROUND_SIZE;
    return (Point){plot % GROUND_SIZE + 0.5, row + 0.5};
}

// The nearest plot, also for a point outside the tile.
static inline int plot_at(Point point) {
    return (int)clamped(point.y, 0, GROUND_SIZE - 1) * GROUND_SIZE +
           (int)clamped(point.x, 0, GROUND_SIZE - 1);
}

// The plot on one side of another, or NO_PLOT beyond the tile.
static inline int plot_beside(int plot, int side) {
    switch (side) {
    case SIDE_N:
        return plot >= GROUND_SIZE ? plot - GROUND_SIZE : NO_PLOT;
    case SIDE_E:
        return plot % GROUND_SIZE < GROUND_SIZE - 1 ? plot + 1 : NO_PLOT;
    case SIDE_S:
        return plot < PLOT_COUNT - GROUND_SIZE ? plot + GROUND_SIZE : NO_PLOT;
    default:
        return plot % GROUND_SIZE > 0 ? plot - 1 : NO_PLOT;
    }
}

static inline bool ground_is(const Ground *ground, int plot, Labels labels) {
    return plot != NO_PLOT && (labels >> ground->labels[plot] & 1);
}

static inline double edge_distance(Point point) {
    double across = fabs(point.x - 50);
    double down = fabs(point.y - 50);
    return 50 - (across > down ? across : down);
}

// Whether one of the four plots around this one has one of the labels.
bool ground_touches(const Ground *ground, int plot, Labels labels);

// These paint `label` on the plots that now have one of the labels `over`.
void ground_line(Ground *ground, Point from, Point to, double radius, int label, Labels over);
void ground_curve(Ground *ground, const Curve *curve, double radius, int label, Labels over);
void ground_polygon(Ground *ground, const Point *points, int count, int label);

// Everything but `free` is an obstacle. The tile's edge is not.
void ground_room(const Ground *ground, Labels free, Room *room);

// The room at a plot when the tile's edge counts as well.
static inline double room_within(const Room *room, int plot) {
    double edge = edge_distance(plot_centre(plot));
    return room->at[plot] < edge ? room->at[plot] : edge;
}

// The plots with these labels that are connected to `start`: in place of the region's, or added.
void ground_flood(const Ground *ground, int start, Labels labels, Region *region);
void ground_flood_more(const Ground *ground, int start, Labels labels, Region *region);

// Appends the smoothed outline of a label's plots as SVG path data, for the even-odd rule.
void ground_outline(const Ground *ground, int label, int quarter_turns, Text *out);

#endif
