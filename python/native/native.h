// bastide._native: the C half of the package. The Python half gives it its manners. Nothing here
// trusts its arguments, and whatever runs without the GIL works on a copy.
#ifndef BASTIDE_NATIVE_H
#define BASTIDE_NATIVE_H

#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include "api.h"
#include "layout.h"
#include "packed_move.h"

// A game's start is a capsule that holds a BastidePosition. It keeps the set-up alive for the
// states and moves of that game, and never changes.
PyObject *start_new(BastideGame *game);
BastidePosition *start_position(PyObject *start);
PyObject *start_header(PyObject *start); // The record's lines before the first move, but no seed.

typedef struct {
    PyObject ob_base;
    PyObject *start;
    BastideMove number;
    Py_hash_t hash; // -1 until it is asked for.
} MoveObject;

// A position, and the moves that led to it as its viewer knows them.
typedef struct {
    PyObject ob_base;
    PyObject *start;
    BastidePosition *position;
    MoveList history;
    bool has_seed;
    Seed seed;
} State;

extern PyTypeObject move_type, state_type, batch_type;
extern PyObject *illegal_move_error, *format_error;

// These set an exception, MemoryError if that is the cause, and return NULL.
PyObject *raise_message(PyObject *type, const char *message, int line);
static inline PyObject *raise_error(PyObject *type, const BastideError *error) {
    return raise_message(type, error->message, error->line);
}

// For "O&" in PyArg_ParseTuple: a uint64_t, which unlike "K" refuses what does not fit.
int read_uint64(PyObject *number, void *out);

// Appends to a list and drops the item's reference. If either is NULL or that fails, drops the
// list and sets it to NULL, so a loop may check once at its end.
void list_add(PyObject **list, PyObject *item);

PyObject *int_tuple(const int *values, int count);
PyObject *bits_tuple(unsigned bits); // The numbers of the bits that are set.
PyObject *tile_name(const BastidePosition *position, int tile); // None, "?" or the name.
PyObject *seat_or_none(int seat);

// Takes over the text, and makes it a str.
PyObject *text_object(Text *text);

PyObject *move_new(PyObject *start, BastideMove number);
PyObject *move_list_new(PyObject *start, const BastideMove *numbers, int count);

State *state_clone(const State *state);

// Plays a legal move whose chance is settled. False with an exception.
bool state_append(State *state, Move move);

// A record to be read, which borrows all that it has from the state.
Record state_record(const State *state);

// A Move, or its text, as a number of this state's game. BASTIDE_NO_MOVE with an exception.
BastideMove state_move(const State *state, PyObject *move);

// Fails with an exception when the deciding seat has a tile to lay that the state does not know.
bool state_check_known(const State *state);

// state.c
PyObject *native_new_game(PyObject *module, PyObject *args);
PyObject *native_read_game(PyObject *module, PyObject *args);

// state_play.c
PyObject *state_legal_moves(State *state, PyObject *unused);
PyObject *state_outcomes(State *state, PyObject *move);
PyObject *state_parse(State *state, PyObject *args);
PyObject *state_play(State *state, PyObject *move);
PyObject *state_restore(State *state, PyObject *move);
PyObject *state_undo(State *state, PyObject *unused);
PyObject *state_view(State *state, PyObject *args);
PyObject *state_guess(State *state, PyObject *args);

// state_read.c
PyObject *state_scores(State *state, PyObject *unused);
PyObject *state_final_scores(State *state, PyObject *unused);
PyObject *state_winners(State *state, PyObject *unused);
PyObject *state_holdings(State *state, PyObject *unused);
PyObject *state_unseen(State *state, PyObject *unused);
PyObject *state_kind(State *state, PyObject *args);
PyObject *state_tiles(State *state, PyObject *unused);
PyObject *state_figures(State *state, PyObject *unused);
PyObject *state_features(State *state, PyObject *unused);
PyObject *state_holes(State *state, PyObject *unused);
PyObject *state_tokens(State *state, PyObject *unused);
PyObject *state_stacks(State *state, PyObject *unused);

// state_work.c
PyObject *state_write(State *state, PyObject *args);
PyObject *state_events(State *state, PyObject *unused);
PyObject *state_svg(State *state, PyObject *unused);
PyObject *state_playout(State *state, PyObject *args);
PyObject *state_bot_move(State *state, PyObject *args);
PyObject *state_analyse(State *state, PyObject *args);

// state_encode.c
PyObject *state_layout(State *state, PyObject *args);
PyObject *state_observe(State *state, PyObject *args);
PyObject *state_observe_moves(State *state, PyObject *args);
PyObject *state_decide(State *state, PyObject *args);

// These fail with an exception.
bool read_layout(const Setup *setup, int planes, int size, Layout *layout);
bool check_seat(const Setup *setup, int seat);

// `count` values of `size` bytes, all zero, as a bytearray.
PyObject *zeroed_bytes(size_t count, size_t size);

// A draft's game as a seat sees it, as a bytearray. `view` is overwritten.
PyObject *observation_bytes(const Layout *layout, const Draft *draft, int seat, Game *view);

#endif
