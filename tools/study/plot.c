// The calibration plot: what happened against what was predicted.
#include "study.h"

enum { LEFT = 64, TOP = 48, SIDE = 360 };

static double across(double share) {
    return LEFT + SIDE * share;
}

static double down(double share) {
    return TOP + SIDE * (1 - share);
}

static void add_label(Text *out, double x, double y, const char *anchor, int percent) {
    text_printf(out, "<text x=\"%.0f\" y=\"%.0f\" text-anchor=\"%s\">%d%%</text>\n", x, y, anchor,
                percent);
}

static void add_axes(Text *out) {
    for (int percent = 0; percent <= 100; percent += 20) {
        double share = percent / 100.0;
        text_printf(out, "<path d=\"M%.0f %dv%dM%d %.0fh%d\" stroke=\"#ddd5c2\"/>\n", across(share),
                    TOP, SIDE, LEFT, down(share), SIDE);
        add_label(out, across(share), down(0) + 18, "middle", percent);
        add_label(out, LEFT - 8, down(share) + 4, "end", percent);
    }
    text_printf(
        out,
        "<text x=\"%.0f\" y=\"%.0f\" text-anchor=\"middle\">Predicted chance to win</text>\n"
        "<text transform=\"translate(18 %.0f) rotate(-90)\" text-anchor=\"middle\">"
        "Share won</text>\n",
        across(0.5), down(0) + 40, down(0.5));
}

// The diagonal, in a band of five percentage points each way.
static void add_target(Text *out) {
    static const double corners[][2] = {{0, 0}, {0.05, 0}, {1, 0.95}, {1, 1}, {0.95, 1}, {0, 0.05}};
    text_add(out, "<polygon fill=\"#2b6a30\" fill-opacity=\"0.15\" points=\"");
    for (size_t i = 0; i < sizeof corners / sizeof *corners; i++) {
        text_printf(out, "%.0f,%.0f ", across(corners[i][0]), down(corners[i][1]));
    }
    text_printf(out,
                "\"/>\n<path d=\"M%d %.0fl%d %d\" stroke=\"#2b6a30\" stroke-dasharray=\"4 4\"/>\n"
                "<text x=\"%.0f\" y=\"%.0f\" text-anchor=\"end\" fill=\"#2b6a30\">"
                "Shaded: within 5 percentage points</text>\n",
                LEFT, down(0), SIDE, -SIDE, across(0.98), down(0.04));
}

void plot_calibration(const Tenth tenths[TENTHS], int games, Text *out) {
    text_printf(out,
                "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"456\" height=\"464\" "
                "viewBox=\"0 0 456 464\" font-family=\"sans-serif\" font-size=\"13\" "
                "fill=\"#33291c\">\n<rect width=\"456\" height=\"464\" fill=\"#fffdf7\"/>\n"
                "<text x=\"%d\" y=\"28\" font-size=\"15\" font-weight=\"bold\">"
                "The winning chance over %d games</text>\n",
                LEFT, games);
    add_axes(out);
    add_target(out);
    for (int i = 0; i < TENTHS; i++) {
        if (tenths[i].count) {
            text_printf(out, "<circle cx=\"%.1f\" cy=\"%.1f\" r=\"4.5\" fill=\"#9d1515\"/>\n",
                        across(tenths[i].predicted / tenths[i].count),
                        down(tenths[i].won / tenths[i].count));
        }
    }
    text_add(out, "</svg>\n");
}
