// bastide.Move. It is written in C since a turn lists dozens of them.
#include "native.h"

PyObject *move_new(PyObject *start, BastideMove number) {
    MoveObject *move = PyObject_New(MoveObject, &move_type);
    if (move) {
        move->start = Py_NewRef(start);
        move->number = number;
        move->hash = -1;
    }
    return (PyObject *)move;
}

PyObject *move_list_new(PyObject *start, const BastideMove *numbers, int count) {
    // Making a list may run the collector, and so Python code that lists again. Making a move
    // cannot, so the numbers are used up first.
    PyObject **moves = PyMem_Malloc((size_t)count * sizeof(PyObject *));
    int made = 0;
    while (moves && made < count && (moves[made] = move_new(start, numbers[made]))) {
        made++;
    }
    PyObject *list = moves && made == count ? PyList_New(count) : PyErr_NoMemory();
    for (int i = 0; i < made; i++) {
        if (list) {
            PyList_SET_ITEM(list, i, moves[i]);
        } else {
            Py_DECREF(moves[i]);
        }
    }
    PyMem_Free(moves);
    return list;
}

static void move_free(MoveObject *move) {
    Py_DECREF(move->start);
    PyObject_Free(move);
}

static BastideMoveText text_of(const MoveObject *move) {
    return bastide_move_text(start_position(move->start), move->number);
}

static BastideMoveParts parts_of(const MoveObject *move) {
    BastideMoveParts parts = {0};
    bastide_move_parts(start_position(move->start), move->number, &parts);
    return parts;
}

static PyObject *move_str(MoveObject *move) {
    return PyUnicode_FromString(text_of(move).text);
}

static PyObject *move_repr(MoveObject *move) {
    return PyUnicode_FromFormat("<Move %s>", text_of(move).text);
}

// By the text, since equal moves of two games may have different numbers.
static Py_hash_t move_hash(MoveObject *move) {
    if (move->hash == -1) {
        PyObject *text = move_str(move);
        move->hash = text ? PyObject_Hash(text) : -1;
        Py_XDECREF(text);
    }
    return move->hash;
}

static PyObject *move_compare(MoveObject *move, PyObject *object, int operation) {
    if (!Py_IS_TYPE(object, &move_type) || (operation != Py_EQ && operation != Py_NE)) {
        Py_RETURN_NOTIMPLEMENTED;
    }
    const MoveObject *other = (const MoveObject *)object;
    bool equal = move->number == other->number;
    if (move->start != other->start) {
        equal = parts_of(move).seat == parts_of(other).seat &&
                strcmp(text_of(move).text, text_of(other).text) == 0;
    }
    return PyBool_FromLong(equal == (operation == Py_EQ));
}

static PyObject *get_type(MoveObject *move, void *unused) {
    static const char *const names[] = {
        [BASTIDE_MOVE_DRAW] = "draw",       [BASTIDE_MOVE_PLACE] = "place",
        [BASTIDE_MOVE_DISCARD] = "discard", [BASTIDE_MOVE_TAKE] = "take",
        [BASTIDE_MOVE_RESIGN] = "resign",   [BASTIDE_MOVE_TIMEOUT] = "timeout",
        [BASTIDE_MOVE_CHOOSE] = "choose"};
    return PyUnicode_FromString(names[parts_of(move).type]);
}

static PyObject *get_seat(MoveObject *move, void *unused) {
    return PyLong_FromLong(parts_of(move).seat);
}

static PyObject *get_tile(MoveObject *move, void *unused) {
    return tile_name(start_position(move->start), parts_of(move).tile);
}

static PyObject *get_cell(MoveObject *move, void *unused) {
    Move opened = packed_move_open(move->number);
    bool has_cell = opened.type == MOVE_PLACE || (opened.type == MOVE_CHOOSE &&
                                                  verb_rules(opened.choice.verb)->form & FORM_CELL);
    return has_cell ? Py_BuildValue("ii", opened.cell.x, opened.cell.y) : Py_NewRef(Py_None);
}

static PyObject *get_verb(MoveObject *move, void *unused) {
    Move opened = packed_move_open(move->number);
    int verb = opened.type == MOVE_CHOOSE ? opened.choice.verb : opened.step.action;
    return Py_BuildValue("z", verb == VERB_NONE ? NULL : verb_rules(verb)->name);
}

static PyObject *get_rotation(MoveObject *move, void *unused) {
    return PyLong_FromLong(parts_of(move).rotation);
}

static PyObject *get_figures(MoveObject *move, void *unused) {
    BastideMoveParts parts = parts_of(move);
    PyObject *list = PyList_New(0);
    for (int i = 0; list && i < parts.figure_count; i++) {
        list_add(&list, Py_BuildValue("sss", parts.figures[i].figure, parts.figures[i].spot,
                                      parts.figures[i].feature));
    }
    return list;
}

static PyObject *get_recall(MoveObject *move, void *unused) {
    return PyBool_FromLong(parts_of(move).recall);
}

static PyObject *get_own(MoveObject *move, void *unused) {
    return PyBool_FromLong(parts_of(move).own);
}

static PyObject *get_treasure(MoveObject *move, void *unused) {
    return Py_BuildValue("z", parts_of(move).treasure);
}

static PyObject *get_header(MoveObject *move, void *unused) {
    return start_header(move->start);
}

static PyGetSetDef attributes[] = {
    {"type", (getter)get_type, NULL, "draw, place, discard, take, choose, resign or timeout.",
     NULL},
    {"seat", (getter)get_seat, NULL, "Who makes the move, from 0.", NULL},
    {"tile", (getter)get_tile, NULL, "The tile's name; ? if it is secret; None if it has none.",
     NULL},
    {"cell", (getter)get_cell, NULL, "The (x, y) of a placement or a target, or None.", NULL},
    {"rotation", (getter)get_rotation, NULL, "Degrees clockwise.", NULL},
    {"figures", (getter)get_figures, NULL, "The (figure, spot, terrain) of each one placed.", NULL},
    {"recall", (getter)get_recall, NULL, "Whether the abbot is taken back.", NULL},
    {"verb", (getter)get_verb, NULL, "Of a choice, or of what replaces a figure; or None.", NULL},
    {"own", (getter)get_own, NULL, "Whether it draws from the seat's own stack.", NULL},
    {"treasure", (getter)get_treasure, NULL, "The treasure taken, or None.", NULL},
    {"_header", (getter)get_header, NULL, NULL, NULL},
    {0},
};

PyTypeObject move_type = {
    .ob_base = {PyObject_HEAD_INIT(NULL) 0},
    .tp_name = "bastide.Move",
    .tp_doc = "A move, which never changes. str() gives it as in a record: U 1,0 90 meeple@E.",
    .tp_basicsize = sizeof(MoveObject),
    .tp_flags = Py_TPFLAGS_DEFAULT | Py_TPFLAGS_DISALLOW_INSTANTIATION,
    .tp_dealloc = (destructor)move_free,
    .tp_str = (reprfunc)move_str,
    .tp_repr = (reprfunc)move_repr,
    .tp_hash = (hashfunc)move_hash,
    .tp_richcompare = (richcmpfunc)move_compare,
    .tp_getset = attributes,
};
