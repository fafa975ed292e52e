#include "view_board.h"

#include "move_text.h"
#include "pieces.h"
#include "vocabulary.h"

#include <stdlib.h>

void view_kind(Emitter *out, const char *key, const Setup *setup, int kind) {
    if (kind == KIND_NONE) {
        emit_null(out, key);
    } else {
        emit_string(out, key, kind == KIND_UNKNOWN ? "?" : setup_kind_name(setup, kind));
    }
}

static const char *worth_detail(const Setup *setup, const ScoreEvent *worth) {
    if (worth->reason == SCORE_GOODS) {
        return good_name(worth->detail);
    }
    return worth->reason == SCORE_NEIGHBOURS ? setup->library->pictures[worth->detail] : NULL;
}

static void write_worth(Emitter *out, const Setup *setup, const ScoreEvent *worth) {
    emit_string(out, "reason", score_reason_name(worth));
    emit_int(out, "points", worth->points);
    emit_int(out, "count", worth->count);
    emit_int(out, "shields", worth->shields);
    emit_int(out, "treasures", worth->treasures);
    emit_bool(out, "boosted", worth->boosted);
    emit_string(out, "detail", worth_detail(setup, worth));
}

void view_event(Emitter *out, const Game *game, const ScoreEvent *event) {
    int tiles[MAX_TILES];
    emit_object(out, NULL);
    write_worth(out, game->setup, event);
    emit_seat(out, "seat", event->seat);
    emit_bool(out, "final", event->final);
    emit_int_or_null(out, "feature", event->feature != 0, board_root(&game->board, event->feature));
    emit_ints(out, "tiles", tiles, score_event_tiles(game, event, tiles));
    emit_end(out);
}

static void write_figures(Emitter *out, const Game *game, int tile) {
    emit_array(out, "figures");
    for (const Piece *piece = game->pieces; piece < game->pieces + game->piece_count; piece++) {
        if (piece->tile == tile && piece->seat != NO_OWNER) {
            emit_object(out, NULL);
            emit_seat(out, "seat", piece->seat);
            emit_string(out, "figure", figure_name(piece->figure));
            emit_int_or_null(out, "area", piece->area != OFF_AREA, piece->area);
            if (piece->figure == FIGURE_BARN) {
                emit_string(out, "corner", spot_word(piece_spot(game, piece)));
            }
            emit_end(out);
        }
    }
    emit_end(out);
}

static void write_tile(Emitter *out, const Game *game, int index) {
    const LaidTile *tile = &game->board.tiles[index];
    emit_object(out, NULL);
    view_kind(out, "kind", game->setup, tile->kind);
    emit_int(out, "x", tile->cell.x);
    emit_int(out, "y", tile->cell.y);
    emit_int(out, "rotation", 90 * tile->rotation);
    emit_seat(out, "seat", tile->seat);
    emit_array(out, "features");
    for (int area = 0; area < game->setup->kinds[tile->kind].area_count; area++) {
        emit_int(out, NULL, board_feature_at(&game->board, index, area));
    }
    emit_end(out);
    write_figures(out, game, index);
    emit_end(out);
}

// The final scoring's events. `count` goes on past `room`, so that a first pass can measure them.
typedef struct {
    ScoreEvent *events;
    int count, room;
} Payroll;

static void add_payment(void *context, const ScoreEvent *event) {
    Payroll *payroll = context;
    if (payroll->count < payroll->room) {
        payroll->events[payroll->count] = *event;
    }
    payroll->count++;
}

// Free its events, which are NULL without memory.
static Payroll payroll_of(const Game *game) {
    int scores[MAX_SEATS];
    Payroll payroll = {0};
    ScoreLog log = {add_payment, &payroll};
    game_final_scores(game, scores, &log);
    payroll = (Payroll){calloc((size_t)payroll.count + 1, sizeof(ScoreEvent)), 0, payroll.count};
    if (payroll.events) {
        game_final_scores(game, scores, &log);
    }
    return payroll;
}

typedef enum { SCORING_HOLDERS, SCORING_CITIES, SCORING_NONE } Scoring;

static Scoring scoring_of(const Setup *setup, AreaType type) {
    Farmers farmers = setup->choice.options.farmers;
    if (type == AREA_FIELD && farmers != FARMERS_CURRENT) {
        return farmers == FARMERS_OFF ? SCORING_NONE : SCORING_CITIES;
    }
    return type == AREA_GARDEN && !(setup->uses & USES_ABBOT) ? SCORING_NONE : SCORING_HOLDERS;
}

// A first-edition field is paid through its `cities`.
static bool pays_for(const ScoreEvent *event, FeatureId root, const FeatureId *cities,
                     int city_count) {
    if (event->reason != SCORE_FED_CITY) {
        return event->feature == root;
    }
    for (int i = 0; i < city_count; i++) {
        if (cities[i] == event->feature) {
            return true;
        }
    }
    return false;
}

static void write_payments(Emitter *out, const Payroll *payroll, FeatureId root,
                           const FeatureId *cities, int city_count) {
    struct {
        bool is_paid, boosted;
        int points;
    } sums[MAX_SEATS] = {0};
    for (int i = 0; i < payroll->count; i++) {
        const ScoreEvent *event = &payroll->events[i];
        if (pays_for(event, root, cities, city_count)) {
            sums[event->seat].is_paid = true;
            sums[event->seat].boosted |= event->boosted;
            sums[event->seat].points += event->points;
        }
    }
    emit_array(out, "pays");
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (sums[seat].is_paid) {
            emit_object(out, NULL);
            emit_seat(out, "seat", seat);
            emit_int(out, "points", sums[seat].points);
            emit_bool(out, "boosted", sums[seat].boosted);
            emit_end(out);
        }
    }
    emit_end(out);
}

static void write_feature(Emitter *out, const Game *game, const Payroll *payroll, FeatureId root) {
    static const char *const scoring_words[] = {"holders", "cities", "none"};
    FeatureId cities[MAX_TILES * MAX_TILE_BORDERS];
    const Feature *feature = &game->board.features[root];
    bool is_field = feature->tally.type == AREA_FIELD;
    int city_count = is_field ? field_cities(game, root, cities) : 0;
    Scoring scoring = scoring_of(game->setup, feature->tally.type);
    ScoreEvent worth = feature_worth(game, root);
    worth.points = scoring == SCORING_NONE ? 0 : worth.points;
    emit_object(out, NULL);
    emit_int(out, "id", root);
    emit_string(out, "type", area_type_name(feature->tally.type));
    emit_bool(out, "completed", feature_completed(game, root));
    emit_seats(out, "owners", game_owners(game, root));
    emit_object(out, "worth");
    write_worth(out, game->setup, &worth);
    emit_end(out);
    emit_string(out, "scoring", scoring_words[scoring]);
    write_payments(out, payroll, root, cities, city_count);
    if (is_field) {
        emit_array(out, "cities");
        for (int i = 0; i < city_count; i++) {
            emit_int(out, NULL, cities[i]);
        }
        emit_end(out);
    }
    emit_end(out);
}

static void write_features(Emitter *out, const Game *game, const Payroll *payroll) {
    const Board *board = &game->board;
    bool written[MAX_TILES * MAX_AREAS + 1] = {false};
    emit_array(out, "features");
    for (int tile = 0; tile < board->count.tiles; tile++) {
        for (int area = 0; area < game->setup->kinds[board->tiles[tile].kind].area_count; area++) {
            FeatureId root = board_feature_at(board, tile, area);
            if (!written[root]) {
                written[root] = true;
                write_feature(out, game, payroll, root);
            }
        }
    }
    emit_end(out);
}

void view_landscape(Emitter *out, const Game *game) {
    const uint16_t hand[] = {game->turn.drawn, game->turn.crowned};
    emit_array(out, "hand");
    for (int i = 0; i < 2; i++) {
        if (hand[i] != KIND_NONE && game->phase != PHASE_OVER) {
            view_kind(out, NULL, game->setup, hand[i]);
        }
    }
    emit_end(out);
    emit_int(out, "tilesLeft", game_tiles_left(game));
    emit_object(out, "stacks");
    for (int treasure = 0; treasure < game->setup->treasure_count; treasure++) {
        emit_int(out, setup_treasure_name(game->setup, treasure), game->stack_heights[treasure]);
    }
    emit_end(out);
    emit_array(out, "tiles");
    for (int tile = 0; tile < game->board.count.tiles; tile++) {
        write_tile(out, game, tile);
    }
    emit_end(out);
    Payroll payroll = payroll_of(game);
    out->text.failed |= !payroll.events;
    write_features(out, game, &payroll);
    free(payroll.events);
}

typedef struct {
    Emitter *out;
    const Game *game;
} EventWriter;

static void write_final_event(void *context, const ScoreEvent *event) {
    const EventWriter *writer = context;
    view_event(writer->out, writer->game, event);
}

void view_final_scoring(Emitter *out, const Game *game) {
    int scores[MAX_SEATS];
    emit_array(out, "finalEvents");
    game_final_scores(game, scores, &(ScoreLog){write_final_event, &(EventWriter){out, game}});
    emit_end(out);
    emit_ints(out, "final", scores, game->setup->seat_count);
}

static int unseen_count(const Game *game, int kind, int seat) {
    Pile pile = game->setup->kinds[kind].pile;
    return pile == PILE_ABBEY || (pile == PILE_OWN && seat < 0) ? 0 : game_stock(game, kind, seat);
}

// Adds `count` to each slot in which a kind fits at some rotation.
static void count_fits(const Game *game, int kind, int count, int fits[MAX_SLOTS]) {
    for (int word = 0; word < board_word_count(&game->board); word++) {
        uint64_t slots = 0;
        for (int rotation = 0; rotation < game->setup->kinds[kind].rotation_count; rotation++) {
            slots |= game_fits(game, kind, rotation, word);
        }
        for (; slots; slots &= slots - 1) {
            fits[64 * word + __builtin_ctzll(slots)] += count;
        }
    }
}

// Whether a tile of this kind is known to be in a hand or a crown, or is left in any seat's own
// stack.
static bool someone_holds(const Game *game, int kind) {
    bool held = game->turn.drawn == kind || game->turn.crowned == kind;
    for (int seat = 0; seat < game->setup->seat_count; seat++) {
        held |= game->players[seat].crown == kind;
        held |= pile_is_personal(game->setup->kinds[kind].pile) && game_stock(game, kind, seat) > 0;
    }
    return held;
}

void view_aids(Emitter *out, const Game *game, int seat) {
    int fits[MAX_SLOTS] = {0};
    int held_fits[MAX_SLOTS] = {0};
    emit_object(out, "aids");
    emit_object(out, "remaining");
    for (int kind = 0; kind < game->setup->kind_count; kind++) {
        int count = unseen_count(game, kind, seat);
        if (count > 0) {
            emit_int(out, setup_kind_name(game->setup, kind), count);
            count_fits(game, kind, count, fits);
        }
        if (someone_holds(game, kind)) {
            count_fits(game, kind, 1, held_fits);
        }
    }
    emit_end(out);
    emit_array(out, "holes");
    for (int slot = 0; slot < game->board.count.slots; slot++) {
        if (board_slot_live(&game->board, slot)) {
            emit_object(out, NULL);
            emit_int(out, "x", game->board.slots[slot].cell.x);
            emit_int(out, "y", game->board.slots[slot].cell.y);
            emit_int(out, "fits", fits[slot]);
            emit_bool(out, "dead", fits[slot] == 0 && held_fits[slot] == 0);
            emit_end(out);
        }
    }
    emit_end(out);
    emit_end(out);
}
