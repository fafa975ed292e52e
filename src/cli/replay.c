// `bastide replay`: checks a game and prints its score sheet.
#include "cli.h"

#include "move_text.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct {
    const Record *record;
    Emitter *json; // NULL for the sheet in words.
    int number;    // Of the move being reported, counted in tiles laid.
} Sheet;

static void print_player(const Record *record, int seat) {
    if (record->names[seat][0]) {
        printf("%s", record->names[seat]);
    } else {
        printf("Seat %d", seat + 1);
    }
}

static void write_event(const Sheet *sheet, const ScoreEvent *event) {
    const Game *game = sheet->record->game;
    Emitter *out = sheet->json;
    emit_object(out, NULL);
    emit_int(out, "move", sheet->number);
    emit_seat(out, "seat", event->seat);
    emit_int(out, "points", event->points);
    emit_bool(out, "final", event->final);
    emit_string(out, "reason", score_reason_name(event));
    emit_string(out, "text", score_event_text(game->setup, event).text);
    int tiles[MAX_TILES];
    int count = score_event_tiles(game, event, tiles);
    emit_array(out, "tiles");
    for (int i = 0; i < count; i++) {
        Cell cell = game->board.tiles[tiles[i]].cell;
        emit_ints(out, NULL, (int[]){cell.x, cell.y}, 2);
    }
    emit_end(out);
    emit_end(out);
}

static void report_event(void *context, const ScoreEvent *event) {
    const Sheet *sheet = context;
    if (sheet->json) {
        write_event(sheet, event);
        return;
    }
    printf("     %+4d  ", event->points);
    print_player(sheet->record, event->seat);
    printf(": %s\n", score_event_text(sheet->record->setup, event).text);
}

// Reports the points scored in play, each under its move.
static void report_play(Sheet *sheet) {
    const Record *record = sheet->record;
    int event = 0;
    for (int i = 0; i < record->moves.count; i++) {
        const Move *move = &record->moves.moves[i];
        sheet->number += move->type == MOVE_PLACE;
        if (!sheet->json && event < record->event_count && record->events[event].move == i) {
            printf("%3d. %d: %s\n", sheet->number, move->seat + 1,
                   move_text(record->setup, move).text);
        }
        for (; event < record->event_count && record->events[event].move == i; event++) {
            report_event(sheet, &record->events[event].score);
        }
    }
}

static int print_sheet(const Record *record) {
    const Game *game = record->game;
    bool over = game->phase == PHASE_OVER;
    Sheet sheet = {.record = record};
    int final[MAX_SEATS];
    report_play(&sheet);
    printf("%s\n", over ? "\nFinal scoring" : "\nIf the game ended now");
    game_final_scores(game, final, &(ScoreLog){report_event, &sheet});
    printf("\nIn play  Final\n");
    unsigned winners = over ? game_winners(game) : 0;
    for (int seat = 0; seat < game->setup->seat_count; seat++) {
        printf("%7d %6d  ", game->players[seat].score, final[seat]);
        print_player(record, seat);
        printf("%s\n", game_seat_out(game, seat) ? " (out)"
                       : winners == 1U << seat   ? " wins"
                       : (winners >> seat & 1)   ? " shares the win"
                                                 : "");
    }
    if (!over) {
        printf("\nThe game is not over. Tiles left to draw: %d.\n", game_tiles_left(game));
    }
    return EXIT_SUCCESS;
}

static int print_json(const Record *record) {
    const Game *game = record->game;
    bool over = game->phase == PHASE_OVER;
    int seat_count = game->setup->seat_count;
    int scores[MAX_SEATS];
    Emitter out = {.indented = true};
    emit_object(&out, NULL);
    emit_array(&out, "players");
    for (int seat = 0; seat < seat_count; seat++) {
        emit_string(&out, NULL, record->names[seat][0] ? record->names[seat] : NULL);
    }
    emit_end(&out);
    game_scores(game, scores);
    emit_ints(&out, "scores", scores, seat_count);
    game_final_scores(game, scores, NULL);
    emit_ints(&out, "final", scores, seat_count);
    emit_bool(&out, "over", over);
    emit_seats(&out, "winners", over ? game_winners(game) : 0);
    Sheet sheet = {.record = record, .json = &out};
    emit_array(&out, "events");
    report_play(&sheet);
    game_final_scores(game, scores, &(ScoreLog){report_event, &sheet});
    emit_end(&out);
    emit_end(&out);
    return cli_print_json(&out);
}

static int run(int argc, char **argv) {
    static const struct option options[] = {{"json", no_argument, NULL, 'j'}, {0}};
    bool json = false;
    for (int option; (option = cli_next_option(argc, argv, "", options)) != -1; json = true) {
        if (option == '?') {
            return EXIT_WRONG_CALL;
        }
    }
    if (optind + 1 != argc) {
        return cli_wrong_call("replay", "name one file, or - for standard input");
    }
    Record *record = cli_read_game(argv[optind]);
    int status = !record ? EXIT_BAD_INPUT : json ? print_json(record) : print_sheet(record);
    record_free(record);
    return status;
}

const Command replay_command = {
    .name = "replay",
    .summary = "Checks a game and prints its score sheet",
    .usage = "FILE [--json]",
    .details = "  FILE    A record, or another program's game; - is standard input\n"
               "  --json  Print JSON, with every score event and its tiles\n",
    .example = "bastide replay game.bst",
    .run = run,
};
