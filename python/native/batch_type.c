// A Batch, with the memory of its arrays.
#include "native.h"

#include "batch.h"

enum { MAX_GAMES = 1 << 20 };

typedef struct {
    PyObject ob_base;
    State *start; // A copy that nothing else holds.
    // Memoryviews, in the order of BatchArrays. Python sees only read-only views of these, so it
    // can neither release them nor resize the bytearrays behind them.
    PyObject *memory;
    Batch *batch;
    bool busy; // Another thread is in it, without the GIL.
} BatchObject;

static void batch_object_free(BatchObject *self) {
    batch_free(self->batch);
    Py_XDECREF(self->memory);
    Py_XDECREF(self->start);
    batch_type.tp_free(self);
}

static void *add_array(BatchObject *self, const BatchPlan *plan, int row_length, size_t size) {
    PyObject *bytes =
        self->memory ? zeroed_bytes((size_t)plan->count, (size_t)row_length * size) : NULL;
    void *start = bytes ? PyByteArray_AS_STRING(bytes) : NULL;
    list_add(&self->memory, bytes ? PyMemoryView_FromObject(bytes) : NULL);
    Py_XDECREF(bytes);
    return start;
}

static bool allocate(BatchObject *self, const BatchPlan *plan) {
    const Setup *setup = plan->start->setup;
    BatchArrays arrays;
    self->memory = PyList_New(0);
    arrays.observations = add_array(self, plan, plan->layout.length, sizeof(int16_t));
    arrays.masks = add_array(self, plan, actions_count(setup), 1);
    arrays.rewards = add_array(self, plan, 1, sizeof(float));
    arrays.seat_rewards = add_array(self, plan, setup->seat_count, sizeof(float));
    arrays.done = add_array(self, plan, 1, 1);
    arrays.seats = add_array(self, plan, 1, sizeof(int32_t));
    arrays.scores = add_array(self, plan, setup->seat_count, sizeof(int32_t));
    self->batch = self->memory ? batch_new(plan, &arrays) : NULL;
    if (!self->batch) {
        PyErr_NoMemory();
    }
    return self->batch != NULL;
}

static bool check_plan(BatchPlan *plan, const char *level, Error *error) {
    if (plan->count < 1 || plan->count > MAX_GAMES) {
        return FAIL(error, "a batch has 1 to %d games, not %d", MAX_GAMES, plan->count);
    }
    if (plan->threads < 1 || plan->threads > BOT_MAX_THREADS) {
        return FAIL(error, "threads is from 1 to %d, not %d", BOT_MAX_THREADS, plan->threads);
    }
    if (plan->bots.ms < 0) {
        return FAIL(error, "ms may not be negative");
    }
    for (int seat = 0; seat < plan->start->setup->seat_count; seat++) {
        if (survey_crown(plan->start, seat) == KIND_UNKNOWN) {
            return FAIL(error, "the start has a secret tile: call guess_secrets() first");
        }
    }
    return !level || level_parse(level, &plan->bots.level) ||
           FAIL(error, "unknown level \"%.60s\"", level);
}

static PyObject *batch_object_new(PyTypeObject *type, PyObject *args, PyObject *keywords) {
    BatchPlan plan = {0};
    State *start;
    const char *level;
    int planes, size, restart, lead;
    if (!PyArg_ParseTuple(args, "O!iipippziO&i:Batch", &state_type, &start, &plan.count,
                          &plan.threads, &planes, &size, &restart, &lead, &level, &plan.bots.ms,
                          read_uint64, &plan.bots.nodes, &plan.seat)) {
        return NULL;
    }
    BatchObject *self = (BatchObject *)type->tp_alloc(type, 0);
    if (!self || !(self->start = state_clone(start))) {
        Py_XDECREF(self);
        return NULL;
    }
    plan.start = self->start->position->game;
    plan.restart = restart;
    plan.reward_lead = lead;
    plan.has_bots = level != NULL;
    Error error;
    if (!check_plan(&plan, level, &error)) {
        Py_DECREF(self);
        return raise_message(PyExc_ValueError, error.message, 0);
    }
    const Setup *setup = plan.start->setup;
    if ((plan.seat != -1 && !check_seat(setup, plan.seat)) ||
        !read_layout(setup, planes, size, &plan.layout) || !allocate(self, &plan)) {
        Py_CLEAR(self);
    }
    return (PyObject *)self;
}

static bool check_free(const BatchObject *self) {
    if (self->busy) {
        PyErr_SetString(PyExc_RuntimeError, "another thread is using this batch");
    }
    return !self->busy;
}

static PyObject *get_arrays(BatchObject *self, PyObject *unused) {
    PyObject *list = PyList_New(0);
    for (Py_ssize_t i = 0; list && i < PyList_GET_SIZE(self->memory); i++) {
        list_add(&list, PyObject_CallMethod(PyList_GET_ITEM(self->memory, i), "toreadonly", NULL));
    }
    return list;
}

// Resets with a seed, and steps without one.
static PyObject *run(BatchObject *self, const uint64_t *seed) {
    Error error;
    self->busy = true;
    PyThreadState *thread = PyEval_SaveThread();
    bool done = seed ? batch_reset(self->batch, *seed, &error) : batch_step(self->batch, &error);
    PyEval_RestoreThread(thread);
    self->busy = false;
    return done ? Py_NewRef(Py_None) : raise_message(PyExc_ValueError, error.message, 0);
}

static PyObject *reset(BatchObject *self, PyObject *number) {
    uint64_t seed;
    return read_uint64(number, &seed) && check_free(self) ? run(self, &seed) : NULL;
}

// Borrows an array of one 64-bit action for each game.
static bool borrow_actions(const BatchObject *self, PyObject *array, int flags,
                           Py_buffer *actions) {
    if (PyObject_GetBuffer(array, actions, flags) != 0) {
        return false;
    }
    bool fits = (size_t)actions->len == (size_t)self->batch->plan.count * sizeof(int64_t) &&
                (uintptr_t)actions->buf % sizeof(int64_t) == 0;
    if (!fits) {
        PyErr_SetString(PyExc_ValueError, "there must be one action for each game");
    }
    if (!fits || !check_free(self)) {
        PyBuffer_Release(actions);
        return false;
    }
    return true;
}

static PyObject *step(BatchObject *self, PyObject *array) {
    Py_buffer actions;
    if (!borrow_actions(self, array, PyBUF_SIMPLE, &actions)) {
        return NULL;
    }
    Error error;
    PyObject *result = batch_choose(self->batch, actions.buf, &error)
                           ? run(self, NULL)
                           : raise_message(illegal_move_error, error.message, 0);
    PyBuffer_Release(&actions);
    return result;
}

static PyObject *sample(BatchObject *self, PyObject *array) {
    Py_buffer actions;
    if (!borrow_actions(self, array, PyBUF_WRITABLE, &actions)) {
        return NULL;
    }
    batch_sample(self->batch, actions.buf);
    PyBuffer_Release(&actions);
    Py_RETURN_NONE;
}

static PyObject *turns(BatchObject *self, PyObject *unused) {
    return check_free(self) ? PyLong_FromUnsignedLongLong(batch_turns(self->batch)) : NULL;
}

static const Lane *lane_at(const BatchObject *self, int index) {
    if (index < 0 || index >= self->batch->plan.count) {
        PyErr_Format(PyExc_IndexError, "the games are numbered from 0 to %d",
                     self->batch->plan.count - 1);
        return NULL;
    }
    return check_free(self) ? &self->batch->lanes[index] : NULL;
}

static PyObject *game(BatchObject *self, PyObject *args) {
    int index, finished;
    const Lane *lane =
        PyArg_ParseTuple(args, "ip", &index, &finished) ? lane_at(self, index) : NULL;
    if (!lane) {
        return NULL;
    }
    if (finished && !lane->has_finished) {
        Py_RETURN_NONE;
    }
    const History *history = finished && self->batch->plan.restart ? &lane->finished : &lane->now;
    State *state = state_clone(self->start);
    for (int i = 0; state && i < history->moves.count; i++) {
        if (!state_append(state, history->moves.moves[i])) {
            Py_CLEAR(state);
        }
    }
    if (state) {
        state->has_seed = true;
        state->seed = history->seed;
    }
    return (PyObject *)state;
}

static PyObject *observe_seat(BatchObject *self, PyObject *args) {
    const Batch *batch = self->batch;
    int index, seat;
    const Lane *lane = PyArg_ParseTuple(args, "ii", &index, &seat) ? lane_at(self, index) : NULL;
    if (!lane || !check_seat(batch->plan.start->setup, seat)) {
        return NULL;
    }
    return observation_bytes(&batch->plan.layout, &lane->draft, seat, batch->views[0]);
}

static PyMethodDef methods[] = {
    {"arrays", (PyCFunction)get_arrays, METH_NOARGS, NULL},
    {"reset", (PyCFunction)reset, METH_O, NULL},
    {"step", (PyCFunction)step, METH_O, NULL},
    {"sample", (PyCFunction)sample, METH_O, NULL},
    {"turns", (PyCFunction)turns, METH_NOARGS, NULL},
    {"game", (PyCFunction)game, METH_VARARGS, NULL},
    {"observe", (PyCFunction)observe_seat, METH_VARARGS, NULL},
    {0},
};

PyTypeObject batch_type = {
    .ob_base = {PyObject_HEAD_INIT(NULL) 0},
    .tp_name = "bastide._native.Batch",
    .tp_basicsize = sizeof(BatchObject),
    .tp_flags = Py_TPFLAGS_DEFAULT,
    .tp_new = batch_object_new,
    .tp_dealloc = (destructor)batch_object_free,
    .tp_methods = methods,
};
