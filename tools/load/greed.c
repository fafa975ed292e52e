#include "greed.h"

#include "samples.h"
#include "server_limits.h"
#include "stopwatch.h"
#include "system.h"
#include "visitor.h"
#include "words.h"

#include <math.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

enum {
    REST_MS = 20,
    SLOW_READERS = 200,
    STREAMS = 2000,
    BOT_GAMES = 600,
    MOST_UNREAD_BYTES = 200 << 20,
    WHOLE_GAME = 200, // Turns.
    MOST_THREADS = 16,
};

#define TWO_PEOPLE "{\"seats\":[\"human\",\"human\"]}"

typedef struct {
    Greed *greed;
    Visitor visitor;
    void (*habit)(Visitor *visitor, const Greed *greed);
    pthread_t thread;
} Actor;

struct Greed {
    atomic_bool stop;
    Text finished, long_record, huge_record;
    GameKeys studied, long_game;
    Actor actors[MOST_THREADS];
    int actor_count;
    Bystander *bystander, result;
};

// With no game to ask about, it makes as many as it takes.
static void hold_sockets(Visitor *visitor, Ask ask, int count) {
    int sockets[STREAMS];
    int opened = 0;
    GameKeys own;
    ask.game = ask.game ? ask.game : &own;
    while (opened < count && visitor_rest(visitor, 1)) {
        if (ask.game == &own && opened % MAX_STREAMS_OF_A_GAME == 0) {
            visitor_make(visitor, "/api/games", TWO_PEOPLE, &own);
        }
        sockets[opened++] = visitor_send(visitor, ask);
    }
    while (visitor_rest(visitor, REST_MS)) {
    }
    while (opened > 0) {
        close(sockets[--opened]);
    }
}

static void read_slowly(Visitor *visitor, const Greed *greed) {
    hold_sockets(visitor, (Ask){&greed->studied, .path = "/landscape.svg"}, SLOW_READERS);
}

static void hold_streams(Visitor *visitor, const Greed *greed) {
    (void)greed;
    hold_sockets(visitor, (Ask){.path = "/events", .keeps_alive = true}, STREAMS);
}

static void never_read(Visitor *visitor, const Greed *greed) {
    Ask ask = {&greed->studied, "", .keeps_alive = true};
    Text requests = {0};
    for (int i = 0; i < 1000; i++) {
        visitor_write(visitor, ask, &requests);
    }
    int line = visitor_send(visitor, ask);
    for (size_t sent = 0; sent < MOST_UNREAD_BYTES && visitor_rest(visitor, 1);) {
        size_t at = sent % requests.length;
        ssize_t count = send(line, requests.bytes + at, requests.length - at, 0);
        sent += (size_t)(count > 0 ? count : 0);
    }
    close(line);
    text_free(&requests);
}

static void hand_games_to_bots(Visitor *visitor, const Greed *greed) {
    (void)greed;
    GameKeys game;
    for (int i = 0; i < BOT_GAMES && visitor_make(visitor, "/api/games", TWO_PEOPLE, &game); i++) {
        for (int seat = 1; seat <= 2; seat++) {
            char body[64];
            snprintf(body, sizeof body, "{\"action\":\"bot\",\"seat\":%d,\"level\":\"%s\"}", seat,
                     i % 2 ? "master" : "easy");
            visitor_ask(visitor, (Ask){&game, "/actions", seat, .body = body});
        }
    }
}

static void start_bot_games(Visitor *visitor, const Greed *greed) {
    (void)greed;
    GameKeys game;
    while (visitor_rest(visitor, REST_MS)) {
        visitor_make(visitor, "/api/games", "{\"seats\":[\"bot:master\",\"bot:easy\"]}", &game);
    }
}

static void abandon_work(Visitor *visitor, const Greed *greed) {
    for (int i = 0; !*visitor->stop; i++) {
        char path[64];
        snprintf(path, sizeof path, "/%s?at=%d", i % 2 ? "analysis" : "landscape.svg",
                 21 + i / 2 % 60 * 2);
        int line = visitor_send(visitor, (Ask){&greed->studied, .path = path});
        visitor_rest(visitor, REST_MS);
        close(line);
    }
}

static void ask_for_reviews(Visitor *visitor, const Greed *greed) {
    GameKeys game;
    while (visitor_rest(visitor, 10 * REST_MS)) {
        if (visitor_make(visitor, "/api/imports", greed->finished.bytes, &game)) {
            visitor_ask(visitor, (Ask){&game, .path = "/review"});
        }
    }
}

static void import_huge_files(Visitor *visitor, const Greed *greed) {
    GameKeys game;
    while (visitor_rest(visitor, REST_MS)) {
        visitor_make(visitor, "/api/imports", greed->huge_record.bytes, &game);
    }
}

static void use_a_long_game(Visitor *visitor, const Greed *greed) {
    char from[128];
    snprintf(from, sizeof from,
             "{\"seats\":[\"human\",\"human\"],\"from\":{\"id\":\"%s\",\"at\":0}}",
             greed->long_game.id.text);
    while (visitor_rest(visitor, REST_MS)) {
        GameKeys copy;
        visitor_ask(visitor, (Ask){.path = "/api/games/check", .body = from});
        visitor_ask(visitor, (Ask){&greed->long_game, .path = "/record"});
        if (visitor_make(visitor, "/api/games", from, &copy)) {
            visitor_ask(visitor, (Ask){&copy, .path = "/tiles/long0-0/90.svg"});
        }
    }
}

static void time_request(Visitor *visitor, Bystander *result, Ask ask, double *worst_ms) {
    int64_t began_at = stopwatch_us();
    int status = visitor_ask(visitor, ask);
    result->refusals += status >= 400;
    if (status == 200) {
        *worst_ms = fmax(*worst_ms, (double)(stopwatch_us() - began_at) / 1000);
    }
}

static void stand_by(Visitor *visitor, const Greed *greed) {
    Bystander *result = greed->bystander;
    for (GameKeys game; visitor_rest(visitor, 10 * REST_MS); result->rounds++) {
        int64_t began_at = stopwatch_us();
        if (!visitor_make(visitor, "/api/games", "{\"seats\":[\"bot:easy\",\"human\"]}", &game)) {
            result->refusals += !*visitor->stop;
            continue;
        }
        sscanf(visitor_after(visitor, "\"tokens\":[null,\""), "%26[^\"]", game.tokens[1].text);
        while (visitor_ask(visitor, (Ask){&game, "", .seat = 2}) == 200 &&
               *visitor_after(visitor, "\"moves\":[") != '"' && visitor_rest(visitor, 5)) {
        }
        if (*visitor_after(visitor, "\"moves\":[") == '"') {
            result->bot_ms = fmax(result->bot_ms, (double)(stopwatch_us() - began_at) / 1000);
        }
        time_request(visitor, result, (Ask){&game, "/analysis", .seat = 2}, &result->hint_ms);
        time_request(visitor, result, (Ask){&game, .path = "/tiles/D/90.svg"}, &result->picture_ms);
        visitor_rest(visitor, 50 * REST_MS);
    }
}

// A real greedy client would use a machine of its own, so it gets only what the others leave.
static void *act(void *argument) {
    Actor *actor = argument;
    if (actor->habit != stand_by) {
        system_lower_thread_priority(19);
    }
    actor->habit(&actor->visitor, actor->greed);
    text_free(&actor->visitor.reply);
    return NULL;
}

static void add_actor(Greed *greed, Visitor visitor, void (*habit)(Visitor *, const Greed *)) {
    Actor *actor = &greed->actors[greed->actor_count];
    *actor = (Actor){greed, visitor, .habit = habit};
    greed->actor_count += pthread_create(&actor->thread, NULL, act, actor) == 0;
}

static bool start_habits(Greed *greed, int port) {
    static void (*const habits[])(Visitor *, const Greed *) = {
        read_slowly,  hold_streams,    never_read,        hand_games_to_bots, start_bot_games,
        abandon_work, ask_for_reviews, import_huge_files, use_a_long_game,
    };
    Visitor visitor = {port, "192.0.2.1", .stop = &greed->stop};
    sample_record(&greed->finished, &(Rng){1}, WHOLE_GAME);
    sample_long_record(&greed->long_record, 2);
    sample_long_record(&greed->huge_record, 36);
    bool ready =
        visitor_make(&visitor, "/api/imports", text_string(&greed->finished), &greed->studied) &&
        visitor_make(&visitor, "/api/imports", text_string(&greed->long_record), &greed->long_game);
    text_free(&visitor.reply);
    for (int i = 0; ready && i < COUNT_OF(habits); i++) {
        add_actor(greed, visitor, habits[i]);
    }
    return ready;
}

Greed *greed_start(int port) {
    Greed *greed = calloc(1, sizeof *greed);
    if (!greed) {
        return NULL;
    }
    greed->bystander = &greed->result;
    add_actor(greed, (Visitor){port, "192.0.2.2", .stop = &greed->stop}, stand_by);
    if (!start_habits(greed, port)) {
        greed_stop(greed);
        return NULL;
    }
    return greed;
}

Bystander greed_stop(Greed *greed) {
    greed->stop = true;
    for (int i = 0; i < greed->actor_count; i++) {
        pthread_join(greed->actors[i].thread, NULL);
    }
    Bystander result = greed->result;
    text_free(&greed->finished);
    text_free(&greed->long_record);
    text_free(&greed->huge_record);
    free(greed);
    return result;
}
