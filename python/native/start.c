// A game's start, which its states and moves share.
#include "native.h"

#include "record_header.h"

static void free_start(PyObject *start) {
    bastide_position_free(start_position(start));
}

PyObject *start_new(BastideGame *game) {
    BastidePosition *position = bastide_position_new(game, BASTIDE_REFEREE, NULL);
    if (!position) {
        return PyErr_NoMemory();
    }
    game_reset(position->game);
    PyObject *start = PyCapsule_New(position, NULL, free_start);
    if (!start) {
        bastide_position_free(position);
    }
    return start;
}

BastidePosition *start_position(PyObject *start) {
    return PyCapsule_GetPointer(start, NULL);
}

PyObject *start_header(PyObject *start) {
    Text header = {0};
    record_header_write(start_position(start)->owner->record, false, &header);
    return text_object(&header);
}
