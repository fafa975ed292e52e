"""Batches: the same games as the engine's, with the right masks and rewards."""

import gc
import subprocess

import numpy as np
import pytest
from bastide import Batch, Game, IllegalMoveError, Move, Position, Question
from conftest import PROGRAM, RICH, TO_TREASURE, happens_during


def all_moves(encoding, position, actions=()):
    """Every move that the masks lead to."""
    answer = encoding.decide(position, actions)
    if isinstance(answer, Move):
        return {str(answer)}
    paths = [(*actions, action) for action in np.flatnonzero(answer.mask)]
    return set().union(*(all_moves(encoding, position, path) for path in paths))


def play_to_the_end(batch):
    while not batch.done.all():
        batch.step(batch.sample())


def engine_replies(lines):
    text = "".join(f"{line}\n" for line in lines)
    reply = subprocess.run(
        [PROGRAM, "engine"], input=text, text=True, capture_output=True, check=True
    )
    assert "\nerror" not in reply.stdout
    return [
        answer.splitlines() for answer in f"\n{reply.stdout}".replace("\nok", "\n\0").split("\0")
    ]


def without_chance(move):
    if move.type == "draw":
        return str(move) if move.tile == "abbey" else "draw own" if move.own else "draw land"
    if move.verb == "graze":
        return "graze"
    return f"take {move.treasure}" if move.type == "take" else str(move)


def test_games_are_the_engines_move_for_move(any_setup):
    batch = Batch(6, seed=1, restart=False, **any_setup)
    play_to_the_end(batch)
    for index in range(len(batch)):
        game = batch.finished(index)
        position = Game(seed=game.seed, **any_setup)
        header = position.record().splitlines()
        commands = [line for move in game.moves for line in ("moves", without_chance(move))]
        *replies, record, _ = engine_replies([*header, *commands, "record"])[len(header) :]
        assert record[1:] == game.record().splitlines()
        assert record[-1] == "final " + " ".join(map(str, batch.scores[index]))
        for move, listing in zip(game.moves, replies[::2], strict=True):
            if index == 0 or any_setup is RICH:
                assert all_moves(batch.encoding, position) == set(listing[1:])
            position.play(move)
    games = [batch.finished(index) for index in range(len(batch))]
    assert batch.turns == sum(len(game.tiles) - 1 for game in games)
    if any_setup is RICH:
        moves = [move for game in games for move in game.moves]
        assert {move.type for move in moves} == {"draw", "place", "discard", "take"}
        assert any(len(move.figures) == 2 for move in moves)
        assert any(move.recall for move in moves)
        assert any(move.cell and move.tile.startswith("lab-") for move in moves)


@pytest.mark.parametrize("observation", ["features", "planes"])
def test_each_step_shows_what_its_position_would(any_setup, observation):
    """With the test above, this makes each mask the legal moves. It goes on into a second game."""
    batch = Batch(1, seed=2, observation=observation, **any_setup)
    position, actions, steps_left = batch.game(0), [], 20
    while steps_left:
        question = batch.encoding.decide(position, actions)
        assert np.array_equal(batch.masks[0], question.mask)
        assert np.array_equal(batch.observations[0], question.observation)
        assert batch.seats[0] == position.seat
        actions.append(batch.sample()[0])
        batch.step(actions[-1:])
        if not isinstance(move := batch.encoding.decide(position, actions), Question):
            played = (batch.finished(0) if batch.done[0] else batch.game(0)).moves[
                len(position.moves)
            ]
            assert without_chance(played) == str(move)
            position, actions = batch.game(0), []
        steps_left -= batch.finished(0) is not None


def test_a_straight_line_of_every_tile_can_be_played():
    line = {"sets": "line", "tiles": "set line\nstart U\ntile U 500"}
    batch = Batch(1, seed=0, observation="planes", restart=False, **line)
    place, y = batch.encoding.actions["place"], batch.encoding.columns["holes"].index("y")
    while not batch.done[0]:
        tables = batch.encoding.split(batch.observations[0])
        southmost = place[4 * np.argmax(np.where(tables["holes"][:, 0], tables["holes"][:, y], -1))]
        batch.step([southmost if batch.masks[0, southmost] else batch.encoding.actions["pass"][0]])
    assert list(batch.finished(0).tiles) == [(0, y) for y in range(500)]
    assert tables["game"][batch.encoding.columns["game"].index("left_out")] == 1


def test_a_seed_gives_the_same_games_on_any_threads():
    one, many = (Batch(50, seed=4, opponent="random", threads=threads) for threads in (1, 3))
    first = one.observations.copy()
    for _ in range(120):
        one.step(one.sample())
        many.step(many.sample())
        for name in "observations", "masks", "rewards", "done", "scores":
            assert np.array_equal(getattr(one, name), getattr(many, name))
    assert len({one.finished(index).record() for index in range(50)}) == 50
    assert one.finished(0).seed != one.game(0).seed
    one.reset(4)
    assert np.array_equal(one.observations, first)
    assert np.array_equal(one.masks, Batch(50, seed=4, opponent="random").masks)


@pytest.mark.parametrize("reward", ["win", "lead"])
def test_rewards_add_up_to_the_result(reward):
    batch = Batch(40, seed=5, seats=3, reward=reward)
    totals, games = np.zeros((40, 3)), 0
    for _ in range(250):
        actors = batch.seats.copy()
        batch.step(batch.sample())
        assert np.array_equal(batch.rewards, batch.seat_rewards[np.arange(40), actors])
        totals += batch.seat_rewards
        for index in np.flatnonzero(batch.done):
            scores = list(batch.finished(index).final_scores)
            leads = np.array([scores[seat] - max(np.delete(scores, seat)) for seat in range(3)])
            assert list(totals[index]) == list(np.sign(leads) if reward == "win" else leads)
            totals[index], games = 0, games + 1
    assert games >= 40


@pytest.mark.parametrize("level", ["greedy", "easy", "medium", "hard", "master"])
def test_a_bot_takes_the_other_seats(level):
    batch = Batch(2, seed=6, opponent=level, nodes=50, restart=False)
    seats = batch.seats.copy()
    assert sorted(seats) == [0, 1]
    while not batch.done.all():
        assert np.array_equal(batch.seats, np.where(batch.done, -1, seats))
        batch.step(batch.sample())
    assert [batch.finished(index).winners for index in range(2)] == [(1 - seat,) for seat in seats]
    assert not batch.masks.any()
    assert set(Batch(4, seats=3, opponent=level, nodes=50, seat=2).seats) == {2}


def test_an_illegal_action_moves_no_game():
    batch = Batch(2, seed=7)
    before, legal = batch.observations.copy(), batch.sample()
    for illegal in 0, -1, batch.encoding.action_count, 2**32 + int(legal[1]):
        with pytest.raises(IllegalMoveError, match=f"action {illegal} is not legal in game 1"):
            batch.step([legal[0], illegal])
    assert np.array_equal(batch.observations, before)
    assert batch.turns == 0


def test_the_arrays_stay_in_place_and_outlive_the_batch():
    batch = Batch(2, seed=8)
    kept, before = batch.observations, batch.observations.copy()
    batch.step(batch.sample().astype(np.uint16)[::-1].copy()[::-1])
    after = batch.observations.copy()
    with pytest.raises(ValueError, match="read-only"):
        kept[0, 0] = 1
    del batch
    gc.collect()
    assert np.array_equal(kept, after)
    assert not np.array_equal(kept, before)


def test_a_step_releases_the_gil_and_admits_no_second_thread():
    batch = Batch(1, seed=9, opponent="master", ms=20)

    def is_refused():
        try:
            batch.game(0)
        except RuntimeError as error:
            return "another thread" in str(error)

    assert happens_during(lambda: batch.step(batch.sample()), is_refused)


def test_bots_play_any_set(any_setup):
    batch = Batch(2, seed=3, opponent="random", restart=False, **any_setup)
    play_to_the_end(batch)
    assert Game.read(batch.finished(1).record()).final_scores == tuple(batch.scores[1])


MISUSE = [
    (lambda: Batch(0), ValueError, "1 to"),
    (lambda: Batch(2**40), OverflowError, "."),
    (lambda: Batch(1, threads=0), ValueError, "threads"),
    (lambda: Batch(1, opponent="expert"), ValueError, "unknown level"),
    (lambda: Batch(1, opponent="easy", seat=2), ValueError, "from 0 to 1"),
    (lambda: Batch(1, seat=0), ValueError, "needs an opponent"),
    (lambda: Batch(1, observation="pixels"), ValueError, "pixels"),
    (lambda: Batch(1, observation="planes", size=256), ValueError, "1 to 255"),
    (lambda: Batch(1, size=-1), ValueError, "1 to"),
    (lambda: Batch(1, version=2), ValueError, "no version 2"),
    (lambda: Batch(1, reward="points"), ValueError, "points"),
    (lambda: Batch(1, start="base"), TypeError, "Position"),
    (lambda: Batch(1, start=Game(), seats=3), ValueError, "its own"),
    (lambda: Batch(1, start=Position.read(TO_TREASURE + "take gem ?")), ValueError, "secret"),
    (lambda: Batch(1, start=Game.read("bastide 1\nresign")), ValueError, "nothing to decide"),
    (lambda: Batch(2).step([1]), ValueError, "shape"),
    (lambda: Batch(1).step([90.0]), TypeError, "whole numbers"),
    (lambda: Batch(1).step(None), TypeError, "whole numbers"),
    (lambda: Batch(1).game(1), IndexError, "0 to 0"),
    (lambda: Batch(1).observe(0, -1), ValueError, "from 0 to 1"),
]


@pytest.mark.parametrize(("misuse", "error", "words"), MISUSE)
def test_misuse_raises(misuse, error, words):
    with pytest.raises(error, match=words):
        misuse()
