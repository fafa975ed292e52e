#include "samples.h"

#include "emit.h"
#include "record.h"

void sample_record(Text *out, Rng *rng, int turns) {
    Record *record = record_new();
    MoveList list = {0};
    if (record && record_begin(record, NULL)) {
        record_set_seed(record, (Seed){{(uint32_t)rng_next(rng)}});
        while (record->game->board.count.tiles <= turns &&
               game_moves(record->game, record->scratch, &list) && list.count) {
            record_play(record, list.moves[rng_below(rng, list.count)], NULL);
        }
        record_write(record, VIEW_SPECTATOR, out);
    }
    move_list_free(&list);
    record_free(record);
}

void sample_long_record(Text *out, int sets) {
    enum { TILES = 8, LINES = 10000 };
    text_add(out, "bastide 1\n");
    for (int set = 0; set < sets; set++) {
        text_printf(out, "set long%d\n", set);
        for (int tile = 0; tile < TILES; tile++) {
            text_printf(out, "tile long%d-%d 1 | like D\n", set, tile);
        }
        for (int line = 0; line < LINES; line++) {
            text_add(out, "uses abbot\n");
        }
    }
    text_add(out, "sets base");
    for (int set = 0; set < sets; set++) {
        text_printf(out, " long%d", set);
    }
    text_add(out, "\n");
}

void sample_new_game(Text *out, const Text *record) {
    Emitter json = {.text = *out};
    emit_object(&json, NULL);
    emit_json(&json, "seats", "[\"human\",\"human\"]");
    emit_string(&json, "record", text_string(record));
    emit_end(&json);
    *out = json.text;
}
