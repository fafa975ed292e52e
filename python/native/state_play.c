// State: listing, playing and taking back moves, and hiding and guessing secrets.
#include "native.h"

#include "referee.h"

static BastideMove parse(const State *state, int seat, const char *text) {
    BastideError error;
    BastideMove number = bastide_move_parse(state->position, seat, text, &error);
    if (!number) {
        raise_error(illegal_move_error, &error);
    }
    return number;
}

BastideMove state_move(const State *state, PyObject *move) {
    if (Py_IS_TYPE(move, &move_type)) {
        const MoveObject *given = (const MoveObject *)move;
        if (given->start == state->start) {
            return given->number;
        }
        BastideMoveText text = bastide_move_text(start_position(given->start), given->number);
        return parse(state, packed_move_open(given->number).seat, text.text);
    }
    const char *text;
    if (!PyUnicode_Check(move)) {
        PyErr_Format(PyExc_TypeError, "a move is a Move or a str, not %s", Py_TYPE(move)->tp_name);
        return BASTIDE_NO_MOVE;
    }
    return PyArg_Parse(move, "s", &text) ? parse(state, state->position->game->seat, text)
                                         : BASTIDE_NO_MOVE;
}

bool state_check_known(const State *state) {
    Error error;
    bool known = api_check_known(state->position->game, &error);
    if (!known) {
        PyErr_Format(PyExc_ValueError, "%s: call guess_secrets() first", error.message);
    }
    return known;
}

PyObject *state_parse(State *state, PyObject *args) {
    const char *text;
    int seat = state->position->game->seat;
    BastideMove number = PyArg_ParseTuple(args, "s|i:parse", &text, &seat)
                             ? parse(state, seat, text)
                             : BASTIDE_NO_MOVE;
    return number ? move_new(state->start, number) : NULL;
}

PyObject *state_legal_moves(State *state, PyObject *unused) {
    const BastideMove *moves;
    if (!state_check_known(state)) {
        return NULL;
    }
    int count = bastide_moves(state->position, &moves, NULL);
    return count < 0 ? PyErr_NoMemory() : move_list_new(state->start, moves, count);
}

PyObject *state_outcomes(State *state, PyObject *move) {
    const BastideMove *moves;
    const int *weights;
    BastideError error;
    BastideMove number = state_move(state, move);
    if (!number) {
        return NULL;
    }
    int count = bastide_outcomes(state->position, number, &moves, &weights, &error);
    if (count < 0) {
        return raise_error(illegal_move_error, &error);
    }
    PyObject *outcomes = move_list_new(state->start, moves, count);
    return outcomes ? Py_BuildValue("NN", outcomes, int_tuple(weights, count)) : NULL;
}

bool state_append(State *state, Move move) {
    if (!move_list_add(&state->history, move)) {
        PyErr_NoMemory();
        return false;
    }
    game_play(state->position->game, &move, NULL);
    return true;
}

static bool check_chance(const State *state, const Move *move, Error *error) {
    if (state->has_seed) {
        return move->kind != KIND_UNKNOWN ||
               FAIL(error, "this game's seed picks the tile, so \"?\" cannot stand for it");
    }
    return !chance_is_open(state->position->game, move) ||
           FAIL(error, "the move leaves its tile to chance: play one of its outcomes()");
}

PyObject *state_play(State *state, PyObject *move) {
    BastidePosition *position = state->position;
    BastideMove number = state_move(state, move);
    Move judged;
    Error error;
    if (!number) {
        return NULL;
    }
    if (!api_judge(position->game, position->scratch, number, &judged, &error) ||
        !check_chance(state, &judged, &error)) {
        return raise_message(illegal_move_error, error.message, 0);
    }
    chance_settle(position->game, state->seed, &judged);
    return state_append(state, judged) ? move_new(state->start, packed_move(&judged)) : NULL;
}

// A history may reach into a turn whose crown's tile is secret, which the referee will not judge.
// Such a move is judged as if the crown were empty.
static bool allows_past_move(BastidePosition *position, const Move *move, Error *error) {
    Game *game = position->game;
    Player *player = &game->players[game->seat];
    uint16_t crown = player->crown;
    uint16_t crowned = game->turn.crowned;
    player->crown = crown == KIND_UNKNOWN ? KIND_NONE : crown;
    game->turn.crowned = crowned == KIND_UNKNOWN ? KIND_NONE : crowned;
    bool allowed = referee_allows(game, position->scratch, move, error);
    player->crown = crown;
    game->turn.crowned = crowned;
    return allowed && (!chance_is_open(game, move) || FAIL(error, "the move names no tile"));
}

PyObject *state_restore(State *state, PyObject *move) {
    BastideMove number = state_move(state, move);
    Error error;
    if (!number) {
        return NULL;
    }
    Move past = packed_move_open(number);
    if (!allows_past_move(state->position, &past, &error)) {
        return raise_message(illegal_move_error, error.message, 0);
    }
    return state_append(state, past) ? Py_NewRef(Py_None) : NULL;
}

static void replay(State *state) {
    game_reset(state->position->game);
    for (int i = 0; i < state->history.count; i++) {
        game_play(state->position->game, &state->history.moves[i], NULL);
    }
}

PyObject *state_undo(State *state, PyObject *unused) {
    if (state->history.count == 0) {
        return PyErr_Format(PyExc_IndexError, "there is no move to take back");
    }
    PyObject *move =
        move_new(state->start, packed_move(&state->history.moves[state->history.count - 1]));
    if (move) {
        state->history.count--;
        replay(state);
    }
    return move;
}

PyObject *state_view(State *state, PyObject *args) {
    int viewer;
    if (!PyArg_ParseTuple(args, "i:view", &viewer) ||
        (viewer != VIEW_SPECTATOR && viewer != VIEW_ALL &&
         !check_seat(state->position->game->setup, viewer))) {
        return NULL;
    }
    State *view = state_clone(state);
    if (!view) {
        return NULL;
    }
    Record record = state_record(state);
    bool hidden = false;
    for (int i = 0; i < state->history.count; i++) {
        view->history.moves[i] = record_move_seen(&record, i, viewer);
        hidden |= view->history.moves[i].kind != state->history.moves[i].kind;
    }
    if (hidden) {
        replay(view);
    }
    view->has_seed = false;
    view->seed = (Seed){0};
    return (PyObject *)view;
}

PyObject *state_guess(State *state, PyObject *args) {
    uint64_t random;
    if (!PyArg_ParseTuple(args, "O&", read_uint64, &random)) {
        return NULL;
    }
    bastide_guess_secrets(state->position, &random);
    // A seat cannot take again before it has laid its secret tile, so it has one at most.
    for (int i = 0; i < state->history.count; i++) {
        Move *move = &state->history.moves[i];
        if (move->kind == KIND_UNKNOWN) {
            move->kind = survey_crown(state->position->game, move->seat);
        }
    }
    Py_RETURN_NONE;
}
