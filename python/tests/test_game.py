"""Games, positions and moves."""

import copy
import json
import pickle
import random
import subprocess
from xml.etree import ElementTree

import pytest
from bastide import FormatError, Game, IllegalMoveError, Move, Position
from conftest import PROGRAM, RICH, ROOT, TO_TREASURE, game_of, happens_during, play_out


def test_a_move_prints_and_comes_apart():
    game = game_of("draw U")
    move = game.parse("u 1,0 270 MEEPLE@w")
    assert (str(move), repr(move)) == ("U 1,0 90 meeple@E", "<Move U 1,0 90 meeple@E>")
    assert (move.type, move.seat, move.tile, move.cell, move.rotation) == (
        "place",
        0,
        "U",
        (1, 0),
        90,
    )
    assert move.figures == [("meeple", "E", "road")]
    assert move in game.legal_moves
    elsewhere = game_of("draw U", sets="base labyrinth")
    assert move in set(elsewhere.legal_moves)
    assert elsewhere.play(move) == pickle.loads(pickle.dumps(move)) == copy.deepcopy(move)
    assert move != game.parse(str(move), seat=1)


def test_the_seed_picks_the_documented_tile():
    assert str(Game(seed=42).play("draw")) == "draw R"
    assert Game(seed=2**128 - 1).seed == 2**128 - 1
    assert Game().seed != Game().seed


def test_a_game_is_set_up_as_in_a_record():
    game = Game(
        ["Ada", "King, Ada"],
        ["base", "mine"],
        {"tiny-city": 2},
        tiles="set mine\nuses abbot",
        seed=7,
    )
    assert game.record() == (
        'bastide 1\nset mine\nuses abbot\nplayers Ada, "King, Ada"\nsets base mine\nrules tiny-city=2\nseed 7\n'
    )
    assert [player.name for player in game.players] == ["Ada", "King, Ada"]
    assert "seed" not in game.view(0).record()


def test_undo_copy_records_and_pickles_keep_the_game(any_setup):
    game = Game(seed=3, **any_setup)
    for number, _ in enumerate(play_out(game)):
        if number % 29 == 0:
            before = game.copy()
            move = game.play(game.legal_moves[-1])
            assert before != game
            assert game.undo() == move
            for twin in before, Game.read(game.record()), pickle.loads(pickle.dumps(game)):
                assert twin == game
                assert (twin.features, twin.legal_moves) == (game.features, game.legal_moves)
    totals = [
        sum(e.points for e in game.events if e.seat == seat) for seat in range(any_setup["seats"])
    ]
    assert tuple(totals) == game.final_scores
    assert (game.seat, game.phase, game.legal_moves) == (None, "over", [])


def test_each_view_pickles_with_only_what_it_knows():
    secret_hands = 0
    for game in play_out(Game(seed=1, **RICH), seed=5):
        view = game.view(None)
        if any(player.crown for player in view.players):
            assert {player.crown for player in view.players} <= {"?", None}
            again = pickle.loads(pickle.dumps(view))
            assert (again, again.unseen, again.players) == (view, view.unseen, view.players)
            secret_hands += view.phase == "place" and view.players[view.seat].crown == "?"
    assert secret_hands


def test_released_records_open():
    paths = sorted((ROOT / "tests/fixtures/format-1").glob("*.bst"))
    assert paths
    for path in paths:
        replay = subprocess.run(
            [PROGRAM, "replay", path, "--json"], capture_output=True, check=True
        )
        for record in path.read_bytes(), path.read_text().encode("utf-16"):
            assert list(Game.read(record).final_scores) == json.loads(replay.stdout)["final"]


def test_a_record_without_a_seed_plays_on_and_gains_none():
    game = Game.read("bastide 1\nU 1,0 90")
    game.play("draw land")
    assert "seed" not in game.copy().record() + pickle.loads(pickle.dumps(game)).record()


def test_a_position_leaves_draws_to_chance():
    position = Game().position()
    with pytest.raises(IllegalMoveError, match="outcomes"):
        position.play("draw land")
    outcomes = dict(position.outcomes("draw land"))
    assert outcomes[position.parse("draw V")] == pytest.approx(9 / 71)
    assert sum(outcomes.values()) == pytest.approx(1)
    position.play("draw V")
    assert position.outcomes(position.legal_moves[0]) == [(position.legal_moves[0], 1)]
    assert position.playout(seed=1) == position.playout(seed=1) != position.final_scores


def test_a_secret_is_guessed_before_its_turn():
    view = Game.read(TO_TREASURE + "take gem lab-3\nU 1,0 90").view(1)
    assert b"lab-3" not in pickle.dumps(view)
    with pytest.raises(ValueError, match="guess_secrets"):
        view.bot_move("greedy")
    view.guess_secrets(seed=1)
    guess = view.players[0].crown
    view.play("draw B")
    view.undo()
    assert guess.startswith("lab-")
    assert view.players[0].crown == guess


def test_the_table_reads_as_the_engine_gives_it(any_setup):
    game = Game(seed=5, **any_setup)
    while game.tiles_left > 9:
        game.play(random.choice(game.legal_moves))
    lines = game.record() + "position\n"
    reply = subprocess.run(
        [PROGRAM, "engine"], input=lines, text=True, capture_output=True, check=True
    )
    table = json.loads(reply.stdout.splitlines()[-2])
    for feature, given in zip(game.features.values(), table["features"], strict=True):
        given = {key.lower(): value for key, value in given.items()}
        given |= {
            "owners": tuple(seat - 1 for seat in given["owners"]),
            "strengths": tuple(given["strengths"]),
        }
        assert {
            name.replace("_", ""): getattr(feature, name) for name in feature.__slots__
        } == given
    assert [
        (f.name, None if f.seat is None else f.seat + 1, *f.cell, f.spot, f.feature)
        for f in game.figures
    ] == [tuple(figure.values())[:6] for figure in table["figures"]]
    assert [
        [*h.cell, list(h.edges), list(map(list, h.features)), h.fits] for h in game.holes.values()
    ] == [list(hole.values()) for hole in table["holes"]]
    assert [(t.name, list(t.features)) for t in game.tiles.values()] == [
        (t["kind"], t["features"]) for t in table["tiles"]
    ]
    assert [(p.supply, p.tokens, p.crown) for p in game.players] == [
        (p["supply"], p["tokens"], p["crown"]) for p in table["players"]
    ]
    assert [stack.height for stack in game.stacks] == [stack["height"] for stack in table["stacks"]]
    assert game.unseen == {name: kind["unseen"] for name, kind in table["kinds"].items()}


def test_a_tile_turns():
    tile = Game().tile("d", 90)
    assert (tile.name, tile.edges) == ("D", ("road", "city", "road", "field"))
    field = next(area for area in tile.areas if area.borders)
    assert (field.halves, tile.areas[field.borders[0]].sides) == (("NNE", "SSE"), ("E",))


def test_the_picture_shows_the_figures():
    picture = ElementTree.fromstring(game_of("draw U", "U 1,0 90 meeple@E")._repr_svg_())
    assert picture.find(".//*[@class='meeple red']") is not None


def test_the_bots_choose_legal_moves():
    game = game_of("draw E")
    for level in "random", "greedy", "easy", "medium", "hard", "master":
        assert game.bot_move(level, nodes=200, seed=1) in game.legal_moves
    assert game.bot_move("greedy").figures[0][2] == "city"
    assert {rating.move for rating in game.analyse(nodes=200)} == set(game.legal_moves)


@pytest.mark.parametrize(
    "call", [lambda game: game.bot_move(ms=20), lambda game: game.analyse(ms=20), Game.svg]
)
def test_long_calls_release_the_gil(call):
    game, inside = game_of("draw V"), []

    def work():
        inside.append(True)
        call(game)
        inside.clear()

    assert happens_during(work, lambda: bool(inside))


MISUSE = [
    (
        lambda game: game.play("C 1,0 0"),
        IllegalMoveError,
        "the city on the west side would meet a road",
    ),
    (lambda game: game.play("nonsense"), IllegalMoveError, "nonsense"),
    (lambda game: game.play("C\0"), ValueError, "null"),
    (lambda game: game.play(None), TypeError, "a Move or a str"),
    (lambda game: game.play(game_of("draw U").legal_moves[0]), IllegalMoveError, "does not hold"),
    (lambda game: game.outcomes("draw land"), IllegalMoveError, "already holds"),
    (lambda game: game.parse("resign", 2), ValueError, "from 0 to 1"),
    (lambda game: game.view(2), ValueError, "from 0 to 1"),
    (lambda game: game.view(-2), ValueError, "no seat -2"),
    (lambda game: game.tile("C", 45), ValueError, "0, 90, 180 or 270"),
    (lambda game: game.tile("lab-1"), ValueError, "no tile named"),
    (lambda game: game.bot_move("expert"), ValueError, "unknown level"),
    (lambda game: game.bot_move(nodes=-1), ValueError, "whole number"),
    (lambda game: game.analyse(threads=65), ValueError, "threads"),
    (lambda game: Game().undo(), IndexError, "no move"),
    (lambda game: Game(7), ValueError, "1 to 6"),
    (lambda game: Game("base river"), TypeError, "sets="),
    (lambda game: Game(sets="base rivr"), ValueError, 'did you mean "river"'),
    (lambda game: Game(seed=-1), ValueError, "a seed"),
    (lambda game: Game(tiles="set mine\ntile"), FormatError, "line 2"),
    (lambda game: Game.read(b"\xff\0\1"), FormatError, "."),
    (lambda game: Game.read(None), TypeError, "."),
    (lambda game: Game.read(TO_TREASURE).play("take gem ?"), IllegalMoveError, "seed picks"),
    (lambda game: Position(), TypeError, "comes from"),
    (lambda game: Move(), TypeError, "cannot create"),
    (
        lambda game: pickle.loads(pickle.dumps(game).replace(b"draw C", b"resign")).play("draw"),
        IllegalMoveError,
        "over",
    ),
    (
        lambda game: pickle.loads(pickle.dumps(game).replace(b"draw C", b"draw  ")),
        IllegalMoveError,
        "names no tile",
    ),
]


@pytest.mark.parametrize(("misuse", "error", "words"), MISUSE)
def test_misuse_raises_and_changes_nothing(misuse, error, words):
    game = game_of("draw C")
    with pytest.raises(error, match=words):
        misuse(game)
    assert game == game_of("draw C")


def test_a_bad_record_names_its_line():
    with pytest.raises(FormatError, match="line 3: .*city") as refusal:
        Game.read("bastide 1\nU 1,0 90\nC 2,0 0")
    assert refusal.value.line == 3
