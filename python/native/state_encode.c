// State: one position in a batch's terms, as observations and actions.
#include "native.h"

#include "observe.h"

bool read_layout(const Setup *setup, int planes, int size, Layout *layout) {
    Error error;
    bool made = layout_make(layout, setup, planes, size, &error);
    if (!made) {
        raise_message(PyExc_ValueError, error.message, 0);
    }
    return made;
}

bool check_seat(const Setup *setup, int seat) {
    bool exists = seat >= 0 && seat < setup->seat_count;
    if (!exists) {
        PyErr_Format(PyExc_ValueError, "a seat is a number from 0 to %d, not %d",
                     setup->seat_count - 1, seat);
    }
    return exists;
}

PyObject *zeroed_bytes(size_t count, size_t size) {
    if (count > (size_t)PY_SSIZE_T_MAX / size) {
        return PyErr_NoMemory();
    }
    // Calling the type could run the collector, and so let another thread change what is observed.
    PyObject *bytes = PyByteArray_FromStringAndSize(NULL, 0);
    if (!bytes || PyByteArray_Resize(bytes, (Py_ssize_t)(count * size)) != 0) {
        Py_XDECREF(bytes);
        return NULL;
    }
    memset(PyByteArray_AS_STRING(bytes), 0, count * size);
    return bytes;
}

static void observe_afresh(const Layout *layout, const Draft *draft, int seat, Game *view,
                           int16_t *out) {
    Footprint blank;
    blank.holes = blank.features = blank.cell_count = 0;
    observe(layout, draft, seat, view, &blank, out);
}

PyObject *observation_bytes(const Layout *layout, const Draft *draft, int seat, Game *view) {
    PyObject *bytes = zeroed_bytes((size_t)layout->length, sizeof(int16_t));
    if (bytes) {
        observe_afresh(layout, draft, seat, view, (void *)PyByteArray_AS_STRING(bytes));
    }
    return bytes;
}

// The name and the start of each. One that the game lacks starts where the next does.
static PyObject *action_blocks(const Setup *setup) {
    int verbs = actions_verb_start(setup);
    int present = actions_have_verbs(setup);
    const struct {
        const char *name;
        int start;
    } blocks[] = {{"draw", ACTION_DRAW},
                  {"take", ACTION_TAKE},
                  {"pass", ACTION_PASS},
                  {"recall", ACTION_RECALL},
                  {"figure", ACTION_FIGURE},
                  {"place", ACTION_PLACE},
                  {"place_crown", actions_crown_start(setup)},
                  {"verb", verbs},
                  {"target_spot", verbs + present * TARGET_SPOT},
                  {"target_figure", verbs + present * TARGET_FIGURE},
                  {"target_seat", verbs + present * TARGET_SEAT},
                  {"target_tile", verbs + present * TARGET_TILE},
                  {"abbey", actions_abbey_start(setup)}};
    PyObject *list = PyList_New(0);
    for (size_t i = 0; list && i < sizeof blocks / sizeof *blocks; i++) {
        list_add(&list, Py_BuildValue("si", blocks[i].name, blocks[i].start));
    }
    return list;
}

static PyObject *verb_names(void) {
    PyObject *list = PyList_New(0);
    for (int verb = 0; list && verb < VERB_COUNT; verb++) {
        list_add(&list, PyUnicode_FromString(verb == VERB_NONE ? "" : verb_rules(verb)->name));
    }
    return list;
}

PyObject *state_layout(State *state, PyObject *args) {
    const Setup *setup = state->position->game->setup;
    int planes, size;
    Layout layout;
    if (!PyArg_ParseTuple(args, "pi", &planes, &size) ||
        !read_layout(setup, planes, size, &layout)) {
        return NULL;
    }
    PyObject *tables = PyList_New(0);
    for (Table table = 0; tables && table < TABLE_COUNT; table++) {
        if (layout.tables[table].columns) {
            list_add(&tables,
                     Py_BuildValue("siiiz", layout_table_name(table), layout.tables[table].start,
                                   layout.tables[table].rows, layout.tables[table].columns,
                                   layout_column_names(table)));
        }
    }
    return tables ? Py_BuildValue("iiNNN", layout.size, layout.length, tables, action_blocks(setup),
                                  verb_names())
                  : NULL;
}

PyObject *state_observe(State *state, PyObject *args) {
    Game *game = state->position->game;
    int planes, size, seat;
    Layout layout;
    if (!PyArg_ParseTuple(args, "pii", &planes, &size, &seat) ||
        !read_layout(game->setup, planes, size, &layout) || !check_seat(game->setup, seat)) {
        return NULL;
    }
    return observation_bytes(&layout, &(Draft){.game = game}, seat, state->position->scratch);
}

// A move that chance has a part in is not played, unless what it gives is secret.
static void observe_each_move(const Layout *layout, const BastidePosition *position, Game *after,
                              int16_t *out) {
    for (int i = 0; i < position->list.count; i++) {
        Move move = position->list.moves[i];
        game_copy(after, position->game);
        move.kind =
            chance_is_open(after, &move) && chance_is_secret(&move) ? KIND_UNKNOWN : move.kind;
        if (!chance_is_open(after, &move)) {
            game_play(after, &move, NULL);
        }
        observe_afresh(layout, &(Draft){.game = after}, move.seat, position->scratch, out);
        out += layout->length;
    }
}

PyObject *state_observe_moves(State *state, PyObject *args) {
    int planes, size;
    Layout layout;
    if (!PyArg_ParseTuple(args, "pi", &planes, &size) ||
        !read_layout(state->position->game->setup, planes, size, &layout) ||
        !state_check_known(state)) {
        return NULL;
    }
    BastidePosition *copy = bastide_position_clone(state->position, NULL);
    Game *after = copy ? game_new(copy->game->setup) : NULL;
    PyObject *bytes =
        after && game_moves(copy->game, copy->scratch, &copy->list)
            ? zeroed_bytes((size_t)copy->list.count, (size_t)layout.length * sizeof(int16_t))
            : PyErr_NoMemory();
    if (bytes) {
        void *out = PyByteArray_AS_STRING(bytes);
        PyThreadState *thread = PyEval_SaveThread();
        observe_each_move(&layout, copy, after, out);
        PyEval_RestoreThread(thread);
    }
    game_free(after);
    bastide_position_free(copy);
    return bytes;
}

static PyObject *question(const Layout *layout, const Draft *draft, Game *view,
                          const uint16_t *legal, int count) {
    PyObject *mask = zeroed_bytes((size_t)actions_count(view->setup), 1);
    if (!mask) {
        return NULL;
    }
    for (int i = 0; i < count; i++) {
        PyByteArray_AS_STRING(mask)[legal[i]] = 1;
    }
    return Py_BuildValue("NN", observation_bytes(layout, draft, draft->game->seat, view), mask);
}

// Takes the actions, and the forced ones among them, as a batch would.
static PyObject *follow_actions(PyObject *start, const Layout *layout, BastidePosition *position,
                                PyObject *actions) {
    Draft draft = {.game = position->game};
    uint16_t legal[MAX_ACTIONS];
    Py_ssize_t taken = 0;
    for (bool whole = false; !whole;) {
        int count = draft_actions(&draft, legal);
        if (count == 0) {
            return PyErr_Format(PyExc_ValueError, "the game is over");
        }
        if (count > 1 && taken == PyTuple_GET_SIZE(actions)) {
            return question(layout, &draft, position->scratch, legal, count);
        }
        int action = legal[0];
        if (count > 1 && !PyArg_Parse(PyTuple_GET_ITEM(actions, taken++), "i", &action)) {
            return NULL;
        }
        if (!actions_include(legal, count, action)) {
            return PyErr_Format(illegal_move_error, "action %d is not legal", action);
        }
        whole = draft_add(&draft, action);
    }
    if (taken < PyTuple_GET_SIZE(actions)) {
        return PyErr_Format(illegal_move_error, "the move is whole after %zd actions", taken);
    }
    return move_new(start, packed_move(&draft.move));
}

PyObject *state_decide(State *state, PyObject *args) {
    int planes, size;
    PyObject *actions;
    Layout layout;
    if (!PyArg_ParseTuple(args, "piO!", &planes, &size, &PyTuple_Type, &actions) ||
        !read_layout(state->position->game->setup, planes, size, &layout) ||
        !state_check_known(state)) {
        return NULL;
    }
    BastidePosition *copy = bastide_position_clone(state->position, NULL);
    PyObject *answer =
        copy ? follow_actions(state->start, &layout, copy, actions) : PyErr_NoMemory();
    bastide_position_free(copy);
    return answer;
}
