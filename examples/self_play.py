#!/usr/bin/env python3
"""Learns Carcassonne by playing itself, with NumPy alone.

python3 self_play.py train 10      learns for ten minutes, and saves weights.npz
python3 self_play.py               plays with them: bastide match "cmd:python3 self_play.py" greedy
python3 self_play.py LINK          plays with them at the table of an invitation link
"""

import sys
import time

import bastide
import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float32]
ROWS, HIDDEN, POINTS, LAMBDA = 14, 48, 20, 0.8  # 14 rows hold every occupied feature.
encoding = bastide.Encoding(size=ROWS)
FINAL, MEEPLE = (encoding.columns["seats"].index(name) for name in ("final", "meeple"))
LEFT = encoding.columns["game"].index("tiles_left")
rng = np.random.default_rng(0)


def digest(observations: NDArray[np.int16]) -> tuple[Array, Array]:
    """The lead if the game ended now; and a row for each feature, and one more for the game."""
    tables = encoding.split(observations)
    seats = tables["seats"].astype("f")
    features = np.pad(tables["features"], ((0, 0), (0, 1), (0, 0))).astype("f")
    features *= features[..., 1:2] + features[..., 2:3] > 0  # Free features count for nothing.
    game = np.column_stack([seats[..., MEEPLE], tables["game"][:, LEFT] / np.float32(8)])
    game = np.repeat(np.hstack([game / 4, 1 / (1 + game)])[:, None], ROWS + 1, axis=1)
    terrain = features[..., :1] == [0, 1, 2, 3, 5]
    rows = np.concatenate([terrain, np.log1p(features[..., 1:]), game], axis=2)
    rows[:, :-1] *= ~terrain[:, :-1, :1]
    return (seats[:, 0, FINAL] - seats[:, 1, FINAL]) / POINTS, rows


def forecast(weights: list[Array], lead: Array, rows: Array) -> tuple[Array, Array]:
    """The mover's final lead: each row adds its own correction to the lead now."""
    hidden = np.maximum(np.tensordot(rows, weights[0], 1), 0)
    return lead + hidden.sum(axis=1) @ weights[1], hidden


def play_game(weights: list[Array]) -> list[Array]:
    """Returns the gradient of the squared error against the TD(λ) returns."""
    game, turns = bastide.Game(), []
    while not game.over:
        moves, best = game.legal_moves, 0
        if game.phase == "place":
            lead, rows = digest(encoding.observe_moves(game))
            values = forecast(weights, lead, rows)[0]
            best = int(np.argmax(values + rng.gumbel(0, 0.2 / POINTS, len(moves))))
            turns.append((lead[best], rows[best], 1 if game.seat == 0 else -1))
        game.play(moves[best])
    lead, rows, sign = (np.array(column) for column in zip(*turns))
    values, hidden = forecast(weights, lead, rows)
    target, errors = (game.final_scores[0] - game.final_scores[1]) / POINTS, values.copy()
    for turn in reversed(range(len(turns))):
        errors[turn] -= sign[turn] * target
        target = LAMBDA * target + (1 - LAMBDA) * sign[turn] * values[turn]
    back = (hidden > 0) * errors[:, None, None] * weights[1]
    return [np.tensordot(rows, back, ((0, 1), (0, 1))), errors @ hidden.sum(axis=1)]


def train(minutes: float) -> None:
    inputs = digest(encoding.observe(bastide.Game())[None])[1].shape[-1]
    weights = [rng.normal(0, 0.2, (inputs, HIDDEN)).astype("f"), np.zeros(HIDDEN, "f")]
    means, squares = [np.zeros_like(w) for w in weights], [np.ones_like(w) for w in weights]
    end, games = time.monotonic() + 60 * minutes, 0
    while (left := (end - time.monotonic()) / (60 * minutes)) > 0:
        for layer, mean, square, slope in zip(weights, means, squares, play_game(weights)):  # Adam
            mean += 0.1 * (slope - mean)
            square += 0.01 * (slope**2 - square)
            layer -= 0.003 * left * mean / np.sqrt(square + 1e-8)
        games += 1
        print(f"\r{games} games, {left * minutes:.1f} minutes left ", end="", file=sys.stderr)
    np.savez("weights.npz", *weights)


def choose(position: bastide.Position) -> bastide.Move:
    values = forecast(learned, *digest(encoding.observe_moves(position)))[0]
    return position.legal_moves[int(np.argmax(values))]


if __name__ == "__main__":
    if sys.argv[1:2] == ["train"]:
        train(float(sys.argv[2]) if sys.argv[2:] else 10)
    else:
        learned = list(np.load("weights.npz").values())
        bastide.join_table(sys.argv[1], choose) if sys.argv[1:] else bastide.play_match(choose)
