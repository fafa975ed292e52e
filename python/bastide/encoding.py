"""Positions as arrays of numbers, and moves as numbered actions."""

from __future__ import annotations

import operator
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from ._native import Move
from .game import Game, Position, checked_seat

Observation = NDArray[np.int16]
Mask = NDArray[np.bool_]
Style = Literal["features", "planes"]

VERSIONS = (1,)


@dataclass(slots=True)
class Question:
    """A decision: what its seat sees, and which actions are legal."""

    observation: Observation
    mask: Mask


class Encoding:
    """The observations and actions of games that are set up like `game`, or of the base game for two.

    An observation is one run of int16, which split() cuts into tables. `size` is the side of the
    planes, or the number of features kept. A `version` never changes its meaning.
    """

    version: int
    length: int  # Of an observation.
    size: int
    action_count: int
    actions: dict[str, range]  # The blocks of the action space.
    columns: dict[str, tuple[str, ...]]  # The names along each table's last axis.
    tile_names: tuple[
        str, ...
    ]  # In the order of `unseen`. Tile n of an observation is entry n - 1.
    treasure_names: tuple[str, ...]  # In the order of `stacks`, and of the `take` actions.
    verb_names: tuple[str, ...]  # By their numbers, which start at 1.

    def __init__(
        self,
        game: Position | None = None,
        observation: Style = "features",
        *,
        size: int | None = None,
        version: int = 1,
    ) -> None:
        if version not in VERSIONS:
            raise ValueError(f"this Bastide has no version {version!r}, only {VERSIONS}")
        if observation not in ("features", "planes"):
            raise ValueError(f'observation is "features" or "planes", not {observation!r}')
        if size == 0:
            raise ValueError("size is 1 or more, or None for the default")
        game = Game(seed=0) if game is None else _checked_position(game)
        self.version = version
        self.observation = observation
        self._planes = observation == "planes"
        self._dimensions = game._state.dimensions()
        self.size, self.length, tables, blocks, verbs = game._state.layout(self._planes, size or 0)
        self.verb_names = tuple(verbs)
        self.action_count = self._dimensions[-1]
        ends = [start for _, start in blocks[1:]] + [self.action_count]
        self.actions = {
            name: range(start, end) for (name, start), end in zip(blocks, ends, strict=True)
        }
        self.columns = {
            name: tuple(names.split()[:width]) for name, _, _, width, names in tables if names
        }
        self._tables = {
            name: (slice(start, start + rows * width), self._shape(name, rows, width))
            for name, start, rows, width, _ in tables
        }
        self.tile_names = tuple(game.unseen)
        self.treasure_names = tuple(stack.treasure for stack in game.stacks if stack.treasure)

    def _shape(self, table: str, rows: int, width: int) -> tuple[int, ...]:
        if table == "planes":
            return self.size, self.size, width
        if table in ("game", "choice"):
            return (width,)
        return (rows, width) if table in self.columns else (rows,)

    def split(self, observations: Any) -> dict[str, Any]:
        """The tables of one observation or many, as views. It also takes PyTorch and JAX arrays."""
        *leading, length = observations.shape
        if length != self.length:
            raise ValueError(f"an observation has {self.length} numbers, not {length}")
        return {
            name: observations[..., part].reshape((*leading, *shape))
            for name, (part, shape) in self._tables.items()
        }

    def observe(self, position: Position, seat: int | None = None) -> Observation:
        """What a seat may know of a position: by default the one that decides."""
        self._check(position)
        seat = position.seat if seat is None else checked_seat(seat)
        if seat is None:
            raise ValueError("the game is over, so say which seat observes")
        return np.frombuffer(position._state.observe(self._planes, self.size, seat), np.int16)

    def observe_moves(self, position: Position) -> Observation:
        """A row for each of the legal moves: what the mover sees after it, before chance acts."""
        self._check(position)
        rows = position._state.observe_moves(self._planes, self.size)
        return np.frombuffer(rows, np.int16).reshape(-1, self.length)

    def decide(self, position: Position, actions: Sequence[SupportsIndex] = ()) -> Move | Question:
        """The move that some actions make, or what a Batch would ask next. Nothing is played."""
        self._check(position)
        numbers = tuple(operator.index(action) for action in actions)
        answer = position._state.decide(self._planes, self.size, numbers)
        if isinstance(answer, Move):
            return answer
        return Question(np.frombuffer(answer[0], np.int16), np.frombuffer(answer[1], np.bool_))

    def choose(
        self, position: Position, policy: Callable[[Observation, Mask], SupportsIndex]
    ) -> Move:
        """The move of a policy that learned in a Batch. It is asked for each action."""
        actions: list[SupportsIndex] = []
        while isinstance(answer := self.decide(position, actions), Question):
            actions.append(policy(answer.observation, answer.mask))
        return answer

    def _check(self, position: Position) -> None:
        if _checked_position(position)._state.dimensions() != self._dimensions:
            raise ValueError("the position has other seats or sets than this encoding")


def _checked_position(position: Position) -> Position:
    if not isinstance(position, Position):
        raise TypeError(f"a Game or a Position is needed, not {type(position).__name__}")
    return position
