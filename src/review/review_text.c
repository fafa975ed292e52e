// A review's grades and reasons in words.
#include "review.h"

// In a text, F stands for the feature, R for the rival and P for the points.
static const struct {
    const char *code, *text;
} wordings[REASON_COUNT] = {
    [REASON_NONE] = {"", ""},
    [REASON_LAST_TIE] = {"last-tie", "gives up the last chance of a tie"},
    [REASON_LAST_CHANCE] = {"last-chance", "gives up the last chance to win"},
    [REASON_SURE_WIN] = {"sure-win", "gives up a sure win"},
    [REASON_MISSES_CLOSING] = {"misses-closing", "misses closing a F for P"},
    [REASON_CLOSES_FOR_RIVAL] = {"closes-for-rival", "closes a F that gives R P"},
    [REASON_DEAD_HOLE] = {"dead-hole", "leaves a hole by your F that no remaining tile fits"},
    [REASON_DEAD_LAND_HOLE] = {"dead-land-hole",
                               "leaves a hole by your F that no remaining land tile fits"},
    [REASON_MISSES_TRAP] = {"misses-trap", "misses making R's F impossible to finish"},
    [REASON_HARDER] = {"harder", "leaves your F harder to finish than it could be"},
    [REASON_EASIER] = {"easier", "leaves R's F easier to finish than it could be"},
    [REASON_LETS_JOIN] = {"lets-join", "lets R join your F"},
    [REASON_MISSES_WAY_IN] = {"misses-way-in", "misses a way into R's F"},
    [REASON_BRINGS_IN] = {"brings-in", "brings R into your F"},
    [REASON_MISSES_JOINING] = {"misses-joining", "misses joining R's F"},
    [REASON_MISSES_CLAIMING] = {"misses-claiming", "misses claiming a F"},
    [REASON_LAST_MEEPLE] = {"last-meeple", "spends the last meeple"},
    [REASON_FARMER] = {"farmer", "gives up a meeple to a field for the rest of the game"},
    [REASON_TIES_UP] = {"ties-up", "ties up a meeple"},
    [REASON_MISSES_EXTRA_TILE] = {"misses-extra-tile", "misses the builder's extra tile"},
    [REASON_MISSES_GOODS] = {"misses-goods", "misses taking goods"},
    [REASON_FEWER_POINTS] = {"fewer-points", "is P worse than the best if the game ended now"},
};

const char *grade_name(Grade grade) {
    static const char *const names[] = {"best", "good", "inaccuracy", "mistake", "blunder"};
    return names[grade];
}

void review_write_name(const Record *record, int seat, Text *out) {
    if (record->names[seat][0]) {
        text_add(out, record->names[seat]);
    } else {
        text_printf(out, "Seat %d", seat + 1);
    }
}

void reason_write_code(Reason reason, Text *out) {
    text_add(out, wordings[reason.code].code);
    if (reason.feature != NOT_FOUND) {
        text_printf(out, "-%s", area_type_name(reason.feature));
    }
}

void reason_write_text(Reason reason, const Record *record, Text *out) {
    for (const char *letter = wordings[reason.code].text; *letter; letter++) {
        if (*letter == 'F') {
            text_add(out, area_type_name(reason.feature));
        } else if (*letter == 'R') {
            review_write_name(record, reason.seat, out);
        } else if (*letter == 'P') {
            text_printf(out, "%d point%s", reason.points, reason.points == 1 ? "" : "s");
        } else {
            text_add_bytes(out, letter, 1);
        }
    }
}
