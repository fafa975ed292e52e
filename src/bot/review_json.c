// A review as JSON, the same for the command and the server.
#include "review.h"

#include "move_text.h"

#include <jansson.h>
#include <math.h>

// Adding zero turns a negative zero into a plain one.
static double points(float value) {
    return round(value * 100.0) / 100 + 0.0;
}

static double chance(float value) {
    return round(value * 10000.0) / 10000;
}

// Takes over `item`. If either is missing or memory runs out, the array becomes NULL.
static void append(json_t **array, json_t *item) {
    if (json_array_append_new(*array, item) != 0) {
        json_decref(*array);
        *array = NULL;
    }
}

static json_t *reason_json(const Record *record, Reason reason) {
    if (reason.code == REASON_NONE) {
        return json_null();
    }
    Text code = {0};
    Text text = {0};
    reason_write_code(reason, &code);
    reason_write_text(reason, record, &text);
    json_t *json = json_pack(
        "{ss so so ss}", "code", code.bytes, "seat",
        reason.seat == NOT_FOUND ? json_null() : json_integer(reason.seat + 1), "points",
        reason.points == NOT_FOUND ? json_null() : json_integer(reason.points), "text", text.bytes);
    text_free(&code);
    text_free(&text);
    return json;
}

static json_t *decision_json(const Record *record, const Decision *decision) {
    const Setup *setup = record->setup;
    json_t *wins = json_array();
    json_t *top = json_array();
    for (int seat = 0; seat < setup->seat_count; seat++) {
        append(&wins, json_real(chance(decision->wins[seat])));
    }
    for (int i = 0; i < decision->top_count; i++) {
        const RatedMove *rated = &decision->top[i];
        append(&top, json_pack("{ss sf sf sb}", "move", move_text(setup, &rated->move).text, "win",
                               chance(rated->win), "margin", points(rated->margin), "exact",
                               rated->exact));
    }
    const RatedMove *played = &decision->played;
    return json_pack("{si si si ss ss sf sf sf sf so sf ss sb so so}", "index", decision->index,
                     "number", decision->number, "seat", played->move.seat + 1, "move",
                     move_text(setup, &played->move).text, "best",
                     move_text(setup, &decision->top[0].move).text, "loss", points(decision->loss),
                     "winLoss", chance(decision->win_loss), "win", chance(played->win), "margin",
                     points(played->margin), "wins", wins, "luck", points(decision->luck), "grade",
                     grade_name(decision->grade), "exact", decision->exact, "reason",
                     reason_json(record, decision->reason), "top", top);
}

static json_t *player_json(const Review *review, int seat) {
    PlayerReview player = review_player(review, seat);
    json_t *worst = json_array();
    for (int i = 0; i < player.worst_count; i++) {
        append(&worst, json_integer(review->decisions[player.worst[i]].index));
    }
    return json_pack("{si sf sf so}", "seat", seat + 1, "averageLoss", points(player.average_loss),
                     "luck", points(player.luck), "worst", worst);
}

static int add_dumped(const char *bytes, size_t length, void *out) {
    text_add_bytes(out, bytes, length);
    return 0;
}

void review_write_json(const Review *review, Text *out) {
    json_t *moves = json_array();
    json_t *players = json_array();
    bool done = true;
    for (int i = 0; i < review->count; i++) {
        if (review->decisions[i].done) {
            append(&moves, decision_json(review->record, &review->decisions[i]));
        }
        done &= review->decisions[i].done;
    }
    for (int seat = 0; seat < review->record->setup->seat_count; seat++) {
        append(&players, player_json(review, seat));
    }
    json_t *json = json_pack("{sb si so so}", "done", done, "total", review->count, "moves", moves,
                             "players", players);
    out->failed |=
        !json || json_dump_callback(json, add_dumped, out, JSON_COMPACT | JSON_REAL_PRECISION(8));
    json_decref(json);
}
