// State: its life, its seed and history, and the table of its methods.
#include "native.h"

#include "vocabulary.h"

static State *state_new(PyObject *start, const BastidePosition *position, const MoveList *history) {
    State *state = (State *)state_type.tp_alloc(&state_type, 0);
    if (!state) {
        return NULL;
    }
    state->start = Py_NewRef(start);
    state->position = bastide_position_clone(position, NULL);
    bool made = state->position != NULL;
    for (int i = 0; made && i < history->count; i++) {
        made = move_list_add(&state->history, history->moves[i]);
    }
    if (!made) {
        Py_DECREF(state);
        return (State *)PyErr_NoMemory();
    }
    return state;
}

State *state_clone(const State *state) {
    State *clone = state_new(state->start, state->position, &state->history);
    if (clone) {
        clone->has_seed = state->has_seed;
        clone->seed = state->seed;
    }
    return clone;
}

static void state_free(State *state) {
    bastide_position_free(state->position);
    move_list_free(&state->history);
    Py_DECREF(state->start);
    state_type.tp_free(state);
}

// Takes the game over.
static PyObject *state_of_game(BastideGame *game) {
    const Record *record = game->record;
    PyObject *start = start_new(game);
    State *state = start ? state_new(start, start_position(start), &record->moves) : NULL;
    if (state) {
        game_copy(state->position->game, record->game);
        state->has_seed = record->has_seed;
        state->seed = record->seed;
    }
    Py_XDECREF(start);
    bastide_game_free(game);
    return (PyObject *)state;
}

static bool set_names(BastideGame *game, PyObject *names) {
    for (int seat = 0; seat < PyTuple_GET_SIZE(names); seat++) {
        const char *name;
        BastideError error;
        if (!PyArg_Parse(PyTuple_GET_ITEM(names, seat), "s", &name)) {
            return false;
        }
        if (!bastide_game_set_name(game, seat, name, &error)) {
            raise_error(PyExc_ValueError, &error);
            return false;
        }
    }
    return true;
}

PyObject *native_new_game(PyObject *module, PyObject *args) {
    int seats;
    const char *sets, *rules, *tiles;
    PyObject *names;
    if (!PyArg_ParseTuple(args, "iszzO!:Game", &seats, &sets, &rules, &tiles, &PyTuple_Type,
                          &names)) {
        return NULL;
    }
    BastideError error;
    BastideGame *game = bastide_game_new(seats, sets, rules, tiles, &error);
    if (!game) {
        return raise_error(PyExc_ValueError, &error);
    }
    if (!set_names(game, names)) {
        bastide_game_free(game);
        return NULL;
    }
    return state_of_game(game);
}

PyObject *native_read_game(PyObject *module, PyObject *args) {
    const char *bytes;
    Py_ssize_t length;
    if (!PyArg_ParseTuple(args, "s#:read", &bytes, &length)) {
        return NULL;
    }
    BastideError error;
    PyThreadState *thread = PyEval_SaveThread();
    BastideGame *game = bastide_game_read(bytes, (size_t)length, &error);
    PyEval_RestoreThread(thread);
    return game ? state_of_game(game) : raise_error(format_error, &error);
}

Record state_record(const State *state) {
    Record record = *state->position->owner->record;
    record.game = state->position->game;
    record.moves = state->history;
    record.has_seed = state->has_seed;
    record.seed = state->seed;
    return record;
}

static PyObject *state_copy(State *state, PyObject *unused) {
    return (PyObject *)state_clone(state);
}

static PyObject *state_set_seed(State *state, PyObject *args) {
    uint64_t low, high;
    if (!PyArg_ParseTuple(args, "O&O&", read_uint64, &low, read_uint64, &high)) {
        return NULL;
    }
    state->seed =
        (Seed){{(uint32_t)low, (uint32_t)(low >> 32), (uint32_t)high, (uint32_t)(high >> 32)}};
    state->has_seed = true;
    Py_RETURN_NONE;
}

static PyObject *state_seed_words(State *state, PyObject *unused) {
    const uint32_t *words = state->seed.words;
    return state->has_seed ? Py_BuildValue("IIII", words[0], words[1], words[2], words[3])
                           : Py_NewRef(Py_None);
}

static PyObject *state_history(State *state, PyObject *unused) {
    PyObject *list = PyList_New(0);
    for (int i = 0; list && i < state->history.count; i++) {
        list_add(&list, move_new(state->start, packed_move(&state->history.moves[i])));
    }
    return list;
}

static PyObject *state_header(State *state, PyObject *unused) {
    return start_header(state->start);
}

static PyObject *state_phase(State *state, PyObject *unused) {
    return PyUnicode_FromString(phase_word(state->position->game));
}

static PyObject *state_seat(State *state, PyObject *unused) {
    return seat_or_none(bastide_seat(state->position));
}

static PyObject *state_tiles_left(State *state, PyObject *unused) {
    return PyLong_FromLong(bastide_tiles_left(state->position));
}

static PyObject *state_drawn(State *state, PyObject *unused) {
    return tile_name(state->position, bastide_tile_drawn(state->position));
}

// Games that agree in these have observations and actions of one shape.
static PyObject *state_dimensions(State *state, PyObject *unused) {
    const Setup *setup = state->position->game->setup;
    return Py_BuildValue("iiiiii", setup->seat_count, setup->kind_count, setup->treasure_count,
                         setup->tile_limit, setup->part_limit, actions_count(setup));
}

#define METHOD(name, flags)                                                                        \
    { #name, (PyCFunction)state_##name, flags, NULL }

static PyMethodDef methods[] = {
    METHOD(copy, METH_NOARGS),
    METHOD(set_seed, METH_VARARGS),
    METHOD(seed_words, METH_NOARGS),
    METHOD(history, METH_NOARGS),
    METHOD(header, METH_NOARGS),
    METHOD(phase, METH_NOARGS),
    METHOD(seat, METH_NOARGS),
    METHOD(tiles_left, METH_NOARGS),
    METHOD(drawn, METH_NOARGS),
    METHOD(dimensions, METH_NOARGS),
    METHOD(legal_moves, METH_NOARGS),
    METHOD(outcomes, METH_O),
    METHOD(parse, METH_VARARGS),
    METHOD(play, METH_O),
    METHOD(restore, METH_O),
    METHOD(undo, METH_NOARGS),
    METHOD(view, METH_VARARGS),
    METHOD(guess, METH_VARARGS),
    METHOD(scores, METH_NOARGS),
    METHOD(final_scores, METH_NOARGS),
    METHOD(winners, METH_NOARGS),
    METHOD(holdings, METH_NOARGS),
    METHOD(unseen, METH_NOARGS),
    METHOD(kind, METH_VARARGS),
    METHOD(tiles, METH_NOARGS),
    METHOD(figures, METH_NOARGS),
    METHOD(features, METH_NOARGS),
    METHOD(holes, METH_NOARGS),
    METHOD(tokens, METH_NOARGS),
    METHOD(stacks, METH_NOARGS),
    METHOD(write, METH_VARARGS),
    METHOD(events, METH_NOARGS),
    METHOD(svg, METH_NOARGS),
    METHOD(playout, METH_VARARGS),
    METHOD(bot_move, METH_VARARGS),
    METHOD(analyse, METH_VARARGS),
    METHOD(layout, METH_VARARGS),
    METHOD(observe, METH_VARARGS),
    METHOD(observe_moves, METH_VARARGS),
    METHOD(decide, METH_VARARGS),
    {0},
};

PyTypeObject state_type = {
    .ob_base = {PyObject_HEAD_INIT(NULL) 0},
    .tp_name = "bastide._native.State",
    .tp_basicsize = sizeof(State),
    .tp_flags = Py_TPFLAGS_DEFAULT | Py_TPFLAGS_DISALLOW_INSTANTIATION,
    .tp_dealloc = (destructor)state_free,
    .tp_methods = methods,
};
