// State: the table as tuples, in the order of the fields of the classes in board.py.
#include "native.h"

#include "pieces.h"
#include "vocabulary.h"

static const char *terrain_name(BastideTerrain terrain) {
    static const char *const names[] = {
        [BASTIDE_NO_TERRAIN] = NULL, [BASTIDE_FIELD] = "field", [BASTIDE_ROAD] = "road",
        [BASTIDE_CITY] = "city",     [BASTIDE_RIVER] = "river", [BASTIDE_MONASTERY] = "monastery",
        [BASTIDE_GARDEN] = "garden"};
    return names[terrain];
}

static PyObject *edges_tuple(const BastideTerrain edges[4]) {
    return Py_BuildValue("zzzz", terrain_name(edges[0]), terrain_name(edges[1]),
                         terrain_name(edges[2]), terrain_name(edges[3]));
}

// Takes the list over.
static PyObject *as_tuple(PyObject *list) {
    PyObject *tuple = list ? PyList_AsTuple(list) : NULL;
    Py_XDECREF(list);
    return tuple;
}

static PyObject *words_tuple(uint64_t bits, const char *const *words) {
    PyObject *list = PyList_New(0);
    for (; list && bits; bits &= bits - 1) {
        list_add(&list, PyUnicode_FromString(words[__builtin_ctzll(bits)]));
    }
    return as_tuple(list);
}

PyObject *state_scores(State *state, PyObject *unused) {
    int scores[BASTIDE_MAX_SEATS];
    bastide_scores(state->position, scores);
    return int_tuple(scores, bastide_seat_count(state->position));
}

PyObject *state_final_scores(State *state, PyObject *unused) {
    int scores[BASTIDE_MAX_SEATS];
    bastide_final_scores(state->position, scores);
    return int_tuple(scores, bastide_seat_count(state->position));
}

PyObject *state_winners(State *state, PyObject *unused) {
    return bits_tuple(bastide_winners(state->position));
}

static PyObject *supply_list(const BastidePosition *position, int seat) {
    PyObject *list = PyList_New(0);
    for (int figure = 0; list && figure < FIGURE_COUNT; figure++) {
        const char *name = figure_name(figure);
        if (figure <= FIGURE_PIG || position->game->setup->supply[figure]) {
            list_add(&list, Py_BuildValue("si", name, bastide_supply(position, seat, name)));
        }
    }
    return list;
}

PyObject *state_holdings(State *state, PyObject *unused) {
    const BastidePosition *position = state->position;
    PyObject *list = PyList_New(0);
    for (int seat = 0; list && seat < bastide_seat_count(position); seat++) {
        list_add(&list, Py_BuildValue("sNNN", bastide_game_name(position->owner, seat),
                                      supply_list(position, seat),
                                      tile_name(position, bastide_tile_crowned(position, seat)),
                                      PyBool_FromLong(game_seat_out(position->game, seat))));
    }
    return list;
}

PyObject *state_unseen(State *state, PyObject *unused) {
    const BastidePosition *position = state->position;
    PyObject *list = PyList_New(0);
    for (int tile = 0; list && bastide_tile_name(position, tile); tile++) {
        list_add(&list, Py_BuildValue("si", bastide_tile_name(position, tile),
                                      bastide_tile_unseen(position, tile)));
    }
    return list;
}

static PyObject *area_tuple(const BastideArea *area) {
    uint64_t all_symbols = (UINT64_C(1) << area->symbol_count) - 1;
    return Py_BuildValue(
        "ssNNNiNN", terrain_name(area->terrain), area->spot, words_tuple(area->sides, edge_words),
        words_tuple(area->halves, half_words), bits_tuple(area->borders), area->shields,
        PyBool_FromLong(area->boosted), words_tuple(all_symbols, area->symbols));
}

PyObject *state_kind(State *state, PyObject *args) {
    BastidePosition *position = state->position;
    const char *name;
    int rotation;
    if (!PyArg_ParseTuple(args, "si:tile", &name, &rotation)) {
        return NULL;
    }
    int tile = api_tile(setup_find_kind(position->game->setup, name));
    if (tile < 0) {
        return PyErr_Format(PyExc_ValueError, "this game has no tile named \"%s\"", name);
    }
    BastideTerrain edges[4];
    for (int side = 0; side < 4; side++) {
        edges[side] = bastide_tile_edge(position, tile, rotation, side);
    }
    if (!edges[0]) {
        return PyErr_Format(PyExc_ValueError, "a rotation is 0, 90, 180 or 270, not %d", rotation);
    }
    PyObject *areas = PyList_New(0);
    for (const BastideArea *area = bastide_tile_area(position, tile, rotation, 0); areas && area;
         area = bastide_tile_area(position, tile, rotation, area->id + 1)) {
        list_add(&areas, area_tuple(area));
    }
    return areas ? Py_BuildValue("NNN", tile_name(position, tile), edges_tuple(edges), areas)
                 : NULL;
}

PyObject *state_tiles(State *state, PyObject *unused) {
    BastidePosition *position = state->position;
    PyObject *list = PyList_New(0);
    for (const BastideLaidTile *tile = bastide_laid_tile(position, 0); list && tile;
         tile = bastide_laid_tile(position, tile->id + 1)) {
        list_add(&list, Py_BuildValue("N(ii)iNN", tile_name(position, tile->tile), tile->cell.x,
                                      tile->cell.y, tile->rotation, seat_or_none(tile->seat),
                                      int_tuple(tile->features, tile->area_count)));
    }
    return list;
}

static PyObject *figure_tuple(const Game *game, Piece piece) {
    Cell cell = piece_cell(game, &piece);
    const char *spot = piece.figure == FIGURE_DRAGON ? NULL : spot_word(piece_spot(game, &piece));
    return Py_BuildValue("sN(ii)zii", figure_name(piece.figure), seat_or_none(piece.seat), cell.x,
                         cell.y, spot, piece_feature(game, &piece), piece.detail);
}

PyObject *state_figures(State *state, PyObject *unused) {
    const Game *game = state->position->game;
    PyObject *list = PyList_New(0);
    for (int i = 0; list && i < game->piece_count; i++) {
        list_add(&list, figure_tuple(game, game->pieces[i]));
    }
    return list;
}

static PyObject *feature_tuple(const BastideFeature *feature, int seat_count) {
    return Py_BuildValue("isNNNNiiiiiiiii", feature->id, terrain_name(feature->terrain),
                         PyBool_FromLong(feature->completed), PyBool_FromLong(feature->boosted),
                         bits_tuple(feature->owners), int_tuple(feature->strengths, seat_count),
                         feature->open_ends, feature->tiles, feature->shields, feature->goods,
                         feature->treasures, feature->cities, feature->completed_cities,
                         feature->points, feature->points_completed);
}

PyObject *state_features(State *state, PyObject *unused) {
    BastidePosition *position = state->position;
    PyObject *list = PyList_New(0);
    for (const BastideFeature *feature = bastide_feature(position, 0); list && feature;
         feature = bastide_feature(position, feature->id + 1)) {
        list_add(&list, feature_tuple(feature, bastide_seat_count(position)));
    }
    return list;
}

PyObject *state_holes(State *state, PyObject *unused) {
    BastidePosition *position = state->position;
    PyObject *list = PyList_New(0);
    for (const BastideHole *hole = bastide_hole(position, 0); list && hole;
         hole = bastide_hole(position, hole->id + 1)) {
        list_add(&list,
                 Py_BuildValue("(ii)N(NNNN)i", hole->cell.x, hole->cell.y, edges_tuple(hole->edges),
                               int_tuple(hole->features[0], 3), int_tuple(hole->features[1], 3),
                               int_tuple(hole->features[2], 3), int_tuple(hole->features[3], 3),
                               hole->fits));
    }
    return list;
}

PyObject *state_tokens(State *state, PyObject *unused) {
    BastidePosition *position = state->position;
    PyObject *list = PyList_New(0);
    for (const BastideTokens *tokens = bastide_tokens(position, 0); list && tokens;
         tokens = bastide_tokens(position, tokens->id + 1)) {
        list_add(&list,
                 Py_BuildValue("isii", tokens->seat, tokens->name, tokens->count, tokens->owner));
    }
    return list;
}

PyObject *state_stacks(State *state, PyObject *unused) {
    BastidePosition *position = state->position;
    PyObject *list = PyList_New(0);
    for (const BastideStack *stack = bastide_stack(position, 0); list && stack;
         stack = bastide_stack(position, stack->id + 1)) {
        list_add(&list, Py_BuildValue("szNi", stack->pile, stack->treasure,
                                      seat_or_none(stack->seat), stack->height));
    }
    return list;
}
