// The module, its exceptions, and the small conversions that its files share.
#include "native.h"

PyObject *illegal_move_error, *format_error;

PyObject *raise_message(PyObject *type, const char *message, int line) {
    Error no_memory;
    (void)FAIL_NO_MEMORY(&no_memory);
    if (strcmp(message, no_memory.message) == 0) {
        return PyErr_NoMemory();
    }
    if (!line) {
        return PyErr_Format(type, "%s", message);
    }
    PyObject *error = PyObject_CallFunction(format_error, "N",
                                            PyUnicode_FromFormat("line %d: %s", line, message));
    PyObject *number = error ? PyLong_FromLong(line) : NULL;
    if (number && PyObject_SetAttrString(error, "line", number) == 0) {
        PyErr_SetObject(format_error, error);
    }
    Py_XDECREF(number);
    Py_XDECREF(error);
    return NULL;
}

int read_uint64(PyObject *number, void *out) {
    PyObject *whole = PyNumber_Index(number);
    if (!whole) {
        return 0;
    }
    *(uint64_t *)out = PyLong_AsUnsignedLongLong(whole);
    Py_DECREF(whole);
    if (PyErr_Occurred()) {
        PyErr_Clear();
        PyErr_Format(PyExc_ValueError, "%R is not a whole number from 0 to 2**64 - 1", number);
        return 0;
    }
    return 1;
}

void list_add(PyObject **list, PyObject *item) {
    if (!*list || !item || PyList_Append(*list, item) != 0) {
        Py_CLEAR(*list);
    }
    Py_XDECREF(item);
}

PyObject *int_tuple(const int *values, int count) {
    PyObject *tuple = PyTuple_New(count);
    for (int i = 0; tuple && i < count; i++) {
        PyObject *value = PyLong_FromLong(values[i]);
        if (!value || PyTuple_SetItem(tuple, i, value) != 0) {
            Py_CLEAR(tuple);
        }
    }
    return tuple;
}

PyObject *bits_tuple(unsigned bits) {
    int list[8 * sizeof bits];
    int count = 0;
    for (; bits; bits &= bits - 1) {
        list[count++] = __builtin_ctz(bits);
    }
    return int_tuple(list, count);
}

PyObject *tile_name(const BastidePosition *position, int tile) {
    return Py_BuildValue("z",
                         tile == BASTIDE_SECRET_TILE ? "?" : bastide_tile_name(position, tile));
}

PyObject *seat_or_none(int seat) {
    return seat < 0 ? Py_NewRef(Py_None) : PyLong_FromLong(seat);
}

PyObject *text_object(Text *text) {
    PyObject *string = text->failed ? PyErr_NoMemory() : PyUnicode_FromString(text_string(text));
    text_free(text);
    return string;
}

static PyMethodDef functions[] = {
    {"new_game", native_new_game, METH_VARARGS, NULL},
    {"read_game", native_read_game, METH_VARARGS, NULL},
    {0},
};

static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "bastide._native", .m_size = -1,
                                 .m_methods = functions};

static bool add_errors(PyObject *module) {
    illegal_move_error = PyErr_NewExceptionWithDoc(
        "bastide.IllegalMoveError", "A move or an action that may not be played now.",
        PyExc_ValueError, NULL);
    format_error = PyErr_NewExceptionWithDoc(
        "bastide.FormatError",
        "A record or a tile file that cannot be read. `line` is the one to blame, or 0.",
        PyExc_ValueError, NULL);
    PyObject *no_line = PyLong_FromLong(0);
    bool added = illegal_move_error && format_error && no_line &&
                 PyObject_SetAttrString(format_error, "line", no_line) == 0 &&
                 PyModule_AddObjectRef(module, "IllegalMoveError", illegal_move_error) == 0 &&
                 PyModule_AddObjectRef(module, "FormatError", format_error) == 0;
    Py_XDECREF(no_line);
    return added;
}

// Python looks for this name.
PyMODINIT_FUNC PyInit__native(void) { // NOLINT(bugprone-reserved-identifier)
    PyObject *module = PyModule_Create(&definition);
    bool made = module && add_errors(module) && PyModule_AddType(module, &move_type) == 0 &&
                PyModule_AddType(module, &state_type) == 0 &&
                PyModule_AddType(module, &batch_type) == 0 &&
                PyModule_AddStringConstant(module, "version", bastide_version()) == 0;
    if (!made) {
        Py_CLEAR(module);
    }
    return module;
}
