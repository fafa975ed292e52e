#include "arena_log.h"

#include "words.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LEAST_PLAYERS = 2, MAX_SCORE = 100000 };

static const json_int_t MAX_ID = 1000000000000000;

// A replay page has `data.data`, the archive has `data.logs`, and people also cut out the list.
const json_t *arena_log_packets(const json_t *root) {
    const json_t *inner = root;
    for (int depth = 0; depth < 2 && json_is_object(inner); depth++) {
        const json_t *logs = json_object_get(inner, "logs");
        inner = logs ? logs : json_object_get(inner, "data");
    }
    return json_is_array(inner) ? inner : NULL;
}

void arena_log_locate(Importer *importer, int packet) {
    snprintf(importer->place, sizeof importer->place, "packet %d", packet);
}

// Whether this very value came before under the same id. `seen` remembers it.
static bool is_repeat(json_t *seen, const json_t *id, json_t *value) {
    char number[32];
    snprintf(number, sizeof number, "%" JSON_INTEGER_FORMAT, json_integer_value(id));
    const char *key = json_is_integer(id) ? number : json_string_value(id);
    if (!key) {
        return false;
    }
    bool repeat = json_equal(json_object_get(seen, key), value);
    json_object_set(seen, key, value);
    return repeat;
}

static void add_events(ArenaLog *log, json_t *seen, const json_t *packet, int number) {
    json_t *events = json_object_get(packet, "data");
    if (is_repeat(seen, json_object_get(packet, "packet_id"), events)) {
        return;
    }
    for (size_t i = 0; i < json_array_size(events); i++) {
        json_t *event = json_array_get(events, i);
        const json_t *args = json_object_get(event, "args");
        if (!is_repeat(seen, json_object_get(event, "uid"), event)) {
            log->events[log->event_count++] =
                (ArenaEvent){pasted_json_string(event, "type"),
                             json_is_array(args) ? json_array_get(args, 0) : args, number};
        }
    }
}

static bool list_events(Importer *importer, const json_t *packets, ArenaLog *log) {
    size_t most = 1;
    for (size_t i = 0; i < json_array_size(packets); i++) {
        most += json_array_size(json_object_get(json_array_get(packets, i), "data"));
    }
    log->events = calloc(most, sizeof *log->events);
    json_t *seen = json_object();
    bool ok = log->events && seen;
    for (size_t i = 0; ok && i < json_array_size(packets); i++) {
        add_events(log, seen, json_array_get(packets, i), (int)i + 1);
    }
    json_decref(seen);
    return ok || FAIL_NO_MEMORY(importer->error);
}

int arena_event_state(const ArenaEvent *event) {
    json_int_t state = 0;
    if (word_is(event->type, "gameStateChange")) {
        pasted_json_integer(json_object_get(event->args, "id"), 1, ARENA_STATE_END, &state);
    }
    return (int)state;
}

int arena_log_seat(const ArenaLog *log, const json_t *id) {
    json_int_t number;
    if (pasted_json_integer(id, 0, MAX_ID, &number)) {
        for (int seat = 0; seat < log->player_count; seat++) {
            if (log->players[seat].id == number) {
                return seat;
            }
        }
    }
    return NOT_FOUND;
}

// Finds a player, or gives them the next seat. NULL after an error.
static ArenaPlayer *meet(Importer *importer, ArenaLog *log, const json_t *id, const char *name) {
    int seat = arena_log_seat(log, id);
    if (seat == NOT_FOUND) {
        json_int_t number;
        if (!pasted_json_integer(id, 0, MAX_ID, &number)) {
            importer_blame(importer, "a player's id is missing, or is not a number");
            return NULL;
        }
        if (log->player_count == MAX_SEATS) {
            importer_blame(importer, "the log has more than %d players", MAX_SEATS);
            return NULL;
        }
        seat = log->player_count++;
        log->players[seat] = (ArenaPlayer){.id = number, .name = "", .last_tile = NOT_FOUND};
    }
    ArenaPlayer *player = &log->players[seat];
    player->name = *player->name ? player->name : name;
    return player;
}

// The log does not list the turn order, but the first round shows it.
static bool seat_movers(Importer *importer, ArenaLog *log) {
    for (int i = 0; i < log->event_count; i++) {
        const ArenaEvent *event = &log->events[i];
        if (word_is(event->type, "playTile")) {
            arena_log_locate(importer, event->packet);
            ArenaPlayer *player = meet(importer, log, json_object_get(event->args, "player_id"),
                                       pasted_json_string(event->args, "player_name"));
            if (!player) {
                return false;
            }
            player->last_tile = i;
        }
    }
    *importer->place = '\0';
    return log->player_count ||
           IMPORT_FAIL(importer, "this Board Game Arena log lays no Carcassonne tile");
}

static bool is_set(const json_t *object, const char *key) {
    const json_t *flag = json_object_get(object, key);
    return json_is_true(flag) || pasted_json_integer(flag, 1, 1, &(json_int_t){0});
}

static bool read_results(Importer *importer, ArenaLog *log, const json_t *results) {
    for (size_t i = 0; i < json_array_size(results); i++) {
        const json_t *result = json_array_get(results, i);
        ArenaPlayer *player = meet(importer, log, json_object_get(result, "player"),
                                   pasted_json_string(result, "name"));
        if (!player) {
            return false;
        }
        json_int_t score = 0;
        player->has_result =
            pasted_json_integer(json_object_get(result, "score"), -MAX_SCORE, MAX_SCORE, &score);
        player->result = (int)score;
        if (is_set(result, "concede") || is_set(result, "zombie")) {
            player->leaving = is_set(result, "concede") ? "resign" : "timeout";
        }
    }
    return true;
}

// Every state carries each player's clock, which tells of those who have yet to move.
static bool read_clocks(Importer *importer, ArenaLog *log, json_t *clocks) {
    for (void *at = json_object_iter(clocks); at; at = json_object_iter_next(clocks, at)) {
        json_t *id = json_string(json_object_iter_key(at));
        bool ok = meet(importer, log, id, "");
        json_decref(id);
        if (!ok) {
            return false;
        }
    }
    return true;
}

static bool read_states(Importer *importer, ArenaLog *log) {
    for (int i = 0; i < log->event_count; i++) {
        const ArenaEvent *event = &log->events[i];
        if (!arena_event_state(event)) {
            continue;
        }
        arena_log_locate(importer, event->packet);
        json_t *clocks = json_object_get(json_object_get(event->args, "reflexion"), "total");
        const json_t *results = json_object_get(json_object_get(event->args, "args"), "result");
        if (!read_clocks(importer, log, clocks) || (arena_event_state(event) == ARENA_STATE_END &&
                                                    !read_results(importer, log, results))) {
            return false;
        }
    }
    return true;
}

// Some of these events carry only the player's name.
static void read_departure(ArenaLog *log, const ArenaEvent *event) {
    bool conceded = word_is(event->type, "playerConcedeGame");
    if (!conceded && !word_is(event->type, "skipTurnOfPlayer") &&
        !word_is(event->type, "gameResultNeutralized")) {
        return;
    }
    int leaver = arena_log_seat(log, json_object_get(event->args, "player_id"));
    const char *name = pasted_json_string(event->args, "player_name");
    for (int seat = 0; seat < log->player_count; seat++) {
        ArenaPlayer *player = &log->players[seat];
        if (leaver == NOT_FOUND ? *name && strcmp(name, player->name) == 0 : seat == leaver) {
            player->leaving = conceded ? "resign" : "timeout";
        }
    }
}

bool arena_log_read(Importer *importer, const json_t *root, ArenaLog *log) {
    if (!list_events(importer, arena_log_packets(root), log) || !seat_movers(importer, log)) {
        return false;
    }
    int movers = log->player_count;
    if (!read_states(importer, log)) {
        return false;
    }
    if (log->player_count < LEAST_PLAYERS) {
        log->players[log->player_count++] =
            (ArenaPlayer){.id = NOT_FOUND, .name = "", .last_tile = NOT_FOUND};
        IMPORT_NOTE(importer, "The log names only one player, so a second is assumed.");
    } else if (log->player_count > movers + 1) {
        IMPORT_NOTE(importer, "The order of the players who laid no tile is assumed.");
    }
    for (int i = 0; i < log->event_count; i++) {
        read_departure(log, &log->events[i]);
    }
    *importer->place = '\0';
    return true;
}

void arena_log_free(ArenaLog *log) {
    free(log->events);
}
