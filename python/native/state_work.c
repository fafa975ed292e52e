// State: the calls that take long. Those that think or draw run on a copy, without the GIL.
#include "native.h"

#include "art.h"

PyObject *state_write(State *state, PyObject *args) {
    int with_seed;
    if (!PyArg_ParseTuple(args, "p", &with_seed)) {
        return NULL;
    }
    Record record = state_record(state);
    record.seed_is_lent = !with_seed;
    Text text = {0};
    record_write(&record, VIEW_ALL, &text);
    return text_object(&text);
}

typedef struct {
    const Game *game;
    PyObject *list;
    int move; // -1 in the final scoring.
} EventList;

static void add_event(void *context, const ScoreEvent *event) {
    EventList *events = context;
    int tiles[MAX_TILES];
    int count = score_event_tiles(events->game, event, tiles);
    PyObject *cells = events->list ? PyList_New(0) : NULL;
    for (int i = 0; cells && i < count; i++) {
        Cell cell = events->game->board.tiles[tiles[i]].cell;
        list_add(&cells, Py_BuildValue("ii", cell.x, cell.y));
    }
    PyObject *item = NULL;
    if (cells) {
        item = Py_BuildValue("iiissN", event->seat, event->points, events->move,
                             score_reason_name(event),
                             score_event_text(events->game->setup, event).text, cells);
    }
    list_add(&events->list, item);
}

PyObject *state_events(State *state, PyObject *unused) {
    State *copy = state_clone(state);
    if (!copy) {
        return NULL;
    }
    Game *game = copy->position->game;
    EventList events = {game, PyList_New(0), 0};
    ScoreLog log = {add_event, &events};
    game_reset(game);
    for (; events.move < copy->history.count; events.move++) {
        game_play(game, &copy->history.moves[events.move], &log);
    }
    int scores[MAX_SEATS];
    events.move = -1;
    game_final_scores(game, scores, &log);
    Py_DECREF(copy);
    return events.list;
}

PyObject *state_svg(State *state, PyObject *unused) {
    Game *copy = game_clone(state->position->game);
    if (!copy) {
        return PyErr_NoMemory();
    }
    Text svg = {0};
    PyThreadState *thread = PyEval_SaveThread();
    art_landscape(&svg, copy, NULL);
    PyEval_RestoreThread(thread);
    game_free(copy);
    return text_object(&svg);
}

PyObject *state_playout(State *state, PyObject *args) {
    uint64_t random;
    if (!PyArg_ParseTuple(args, "O&", read_uint64, &random)) {
        return NULL;
    }
    BastidePosition *copy = bastide_position_clone(state->position, NULL);
    if (!copy) {
        return PyErr_NoMemory();
    }
    int scores[BASTIDE_MAX_SEATS];
    while (bastide_play_random(copy, &random)) {
    }
    bastide_final_scores(copy, scores);
    bastide_position_free(copy);
    return int_tuple(scores, bastide_seat_count(state->position));
}

// The copy to think about, or NULL with an exception.
static BastidePosition *prepare_to_think(const State *state, PyObject *args,
                                         BastideBotOptions *options) {
    *options = (BastideBotOptions){0};
    if (!PyArg_ParseTuple(args, "siO&iO&", &options->level, &options->ms, read_uint64,
                          &options->nodes, &options->threads, read_uint64, &options->seed) ||
        !state_check_known(state)) {
        return NULL;
    }
    BastidePosition *copy = bastide_position_clone(state->position, NULL);
    return copy ? copy : (BastidePosition *)PyErr_NoMemory();
}

PyObject *state_bot_move(State *state, PyObject *args) {
    BastideBotOptions options;
    BastidePosition *copy = prepare_to_think(state, args, &options);
    if (!copy) {
        return NULL;
    }
    BastideError error;
    PyThreadState *thread = PyEval_SaveThread();
    BastideMove move = bastide_bot_choose(copy, &options, &error);
    PyEval_RestoreThread(thread);
    bastide_position_free(copy);
    return move ? move_new(state->start, move) : raise_error(PyExc_ValueError, &error);
}

static PyObject *rate_moves(PyObject *start, BastidePosition *position,
                            const BastideBotOptions *options) {
    const BastideMove *moves;
    int room = bastide_moves(position, &moves, NULL);
    BastideRating *ratings = room < 0 ? NULL : calloc((size_t)room + 1, sizeof *ratings);
    if (!ratings) {
        return PyErr_NoMemory();
    }
    BastideError error;
    PyThreadState *thread = PyEval_SaveThread();
    int count = bastide_bot_rate(position, options, ratings, room, &error);
    PyEval_RestoreThread(thread);
    PyObject *list = count < 0 ? raise_error(PyExc_ValueError, &error) : PyList_New(0);
    for (int i = 0; list && i < count && i < room; i++) {
        list_add(&list, Py_BuildValue("Ndd", move_new(start, ratings[i].move), ratings[i].win,
                                      ratings[i].margin));
    }
    free(ratings);
    return list;
}

PyObject *state_analyse(State *state, PyObject *args) {
    BastideBotOptions options;
    BastidePosition *copy = prepare_to_think(state, args, &options);
    PyObject *list = copy ? rate_moves(state->start, copy, &options) : NULL;
    bastide_position_free(copy);
    return list;
}
