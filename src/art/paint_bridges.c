// Humpbacked stone bridges, for roads, for a river over a city, and for the footbridges.
#include "art_paint.h"

typedef struct {
    const Curve *curve;
    double from, to; // The stretch of the curve that it carries.
    double width;
} Bridge;

// Lines along the middle `share` of a bridge, raised by `hump`: its two flaring parapets, or with
// `parapets` false its centre line.
static int bridge_path(Svg *svg, const Bridge *bridge, bool parapets, double share, double hump) {
    enum { STEPS = 3 };
    int path = svg_begin_path(svg);
    for (int side = parapets ? -1 : 0; side <= parapets; side += 2) {
        for (int step = -STEPS; step <= STEPS; step++) {
            double along = share * step / STEPS;
            Pose pose = curve_at(bridge->curve,
                                 bridge->from + (bridge->to - bridge->from) * (1 + along) / 2);
            double offset = side * (bridge->width / 2 + 1 + 1.4 * pow(along, 4));
            Point at = point_step(pose.at, heading_right(pose.heading), offset);
            svg_step(svg, step == -STEPS ? "M" : " ",
                     point_step(at, svg_up(svg), hump * (1 - along * along)));
        }
    }
    svg_end_path(svg);
    return path;
}

static void paint_bridge(Svg *svg, const Bridge *bridge, const char *surface) {
    int foot = bridge_path(svg, bridge, true, 1, -2);
    int arch = bridge_path(svg, bridge, true, 0.3, -2.6);
    int deck = bridge_path(svg, bridge, false, 1, 2);
    int top = bridge_path(svg, bridge, true, 1, 2.4);
    svg_stroke(svg, foot, "#22303a", 7.5, "y='1' opacity='.28'");
    svg_stroke(svg, foot, STONE_LINE, 4, "y='.8'");
    svg_stroke(svg, foot, STONE_SHADE, 2.8, "y='.8'");
    svg_stroke(svg, top, STONE_SHADE, 2.8, "y='2.2'");
    svg_stroke(svg, arch, "#33303a", 3.6, "y='.6'");
    svg_stroke(svg, deck, surface, bridge->width + 1.4, "stroke-linecap='butt'");
    svg_stroke(svg, deck, surface, bridge->width, "");
    svg_stroke(svg, top, STONE_LINE, 3.5, "");
    svg_stroke(svg, top, STONE_LIGHT, 2.3, "");
    svg_stroke(svg, top, STONE_SHADE, 2.3, "stroke-dasharray='0 2 .5 1' stroke-linecap='butt'");
}

void paint_bridges(Svg *svg, const Plan *plan) {
    for (const Way *way = plan->ways; way < plan->ways + plan->way_count; way++) {
        bool is_water = way->label == GROUND_WATER;
        Bridge bridge = {&way->curve, way->bridge_from, way->bridge_to, is_water ? 14 : 8.4};
        if (bridge.from < bridge.to) {
            paint_bridge(svg, &bridge, is_water ? "{water}" : "{road}");
        }
    }
    for (const Span *span = plan->spans; span < plan->spans + plan->span_count; span++) {
        Point along = heading_to(span->from, span->to);
        Curve curve = curve_through((Pose){point_step(span->from, along, -2), along},
                                    (Pose){point_mix(span->from, span->to, 0.5), along},
                                    (Pose){point_step(span->to, along, 2), along});
        paint_bridge(svg, &(Bridge){&curve, 0, 1, 2 * SPAN_RADIUS},
                     plan->cities & LABEL(span->area) ? "{floor}" : "{grass}");
    }
}
