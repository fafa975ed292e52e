"""Many games, stepped in one call."""

from __future__ import annotations

from typing import Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from .encoding import Encoding, Observation, Style
from .game import Game, Position, Rules, Sets, checked_seat, seed_or_random

# For `master` as an opponent with no budget. Its usual second a move would stall a batch.
_MASTER_NODES = 2000


class Batch:
    """`n` games, each waiting for an action. Decisions with one choice are played without asking.

    Games are set up as in Game, or all begin from the position `start`. `observation`, `size` and
    `version` are as in Encoding. The same `seed` gives the same games on any number of `threads`.

    With an `opponent`, that bot level plays every seat but `seat`, which by default moves on with
    each game; `ms` and `nodes` are the budget of `master`. With none, you play every seat.

    `reward` "win" pays at the end: 1 to a sole winner, 0 for a shared win and -1 to the others.
    "lead" pays each change in the lead over the best rival, if the game ended now.

    A finished game starts again in the same step. With `restart` off it stays over until reset(),
    and its action is ignored.

    The arrays have a row for each game. They are read-only, and each step fills them in place, so
    copy what you keep.
    """

    observations: Observation  # What the deciding seat may know.
    masks: NDArray[np.bool_]  # Its legal actions.
    seats: NDArray[np.int32]  # Which seat that is; -1 in a game that stays over.
    rewards: NDArray[np.float32]  # Of the last step, for the seat that took it.
    seat_rewards: NDArray[np.float32]  # The same for each seat.
    done: NDArray[np.bool_]  # Whether the last step ended a game.
    scores: NDArray[np.int32]  # Each seat's final score, in the game that ended last.

    def __init__(
        self,
        n: int,
        *,
        seed: int | None = None,
        seats: int = 2,
        sets: Sets = "base",
        rules: Rules = None,
        tiles: str | None = None,
        start: Position | None = None,
        observation: Style = "features",
        size: int | None = None,
        version: int = 1,
        opponent: str | None = None,
        seat: int | None = None,
        ms: int = 0,
        nodes: int = 0,
        reward: Literal["win", "lead"] = "win",
        restart: bool = True,
        threads: int = 1,
    ) -> None:
        if reward not in ("win", "lead"):
            raise ValueError(f'reward is "win" or "lead", not {reward!r}')
        if seat is not None and opponent is None:
            raise ValueError("seat needs an opponent: with none, you play every seat")
        if start is None:
            start = Game(seats, sets, rules, tiles=tiles, seed=0)
        elif (seats, sets, rules, tiles) != (2, "base", None, None):
            raise ValueError("start brings its own seats, sets, rules and tiles")
        self.encoding = Encoding(start, observation, size=size, version=version)
        self._batch = _native.Batch(
            start._state,
            n,
            threads,
            observation == "planes",
            self.encoding.size,
            restart,
            reward == "lead",
            opponent,
            ms,
            nodes if ms or nodes else _MASTER_NODES,
            -1 if seat is None else checked_seat(seat),
        )
        observations, masks, rewards, seat_rewards, done, deciding, scores = self._batch.arrays()
        self.observations = np.frombuffer(observations, np.int16).reshape(n, -1)
        self.masks = np.frombuffer(masks, np.bool_).reshape(n, -1)
        self.rewards = np.frombuffer(rewards, np.float32)
        self.seat_rewards = np.frombuffer(seat_rewards, np.float32).reshape(n, -1)
        self.done = np.frombuffer(done, np.bool_)
        self.seats = np.frombuffer(deciding, np.int32)
        self.scores = np.frombuffer(scores, np.int32).reshape(n, -1)
        self._count = n
        self.reset(seed)

    def __len__(self) -> int:
        return self._count

    def reset(self, seed: int | None = None) -> None:
        """Starts every game afresh, and `turns` from 0."""
        self._batch.reset(seed_or_random(seed))

    def step(self, actions: ArrayLike) -> None:
        """Takes an action in each game. If any is not legal, raises IllegalMoveError and takes none."""
        array = np.asarray(actions)
        if array.dtype.kind not in "iu":
            raise TypeError(f"actions are whole numbers, not {array.dtype}")
        if array.shape != (self._count,):
            raise ValueError(f"actions must have the shape ({self._count},), not {array.shape}")
        self._batch.step(array.astype(np.int64, order="C"))

    def sample(self) -> NDArray[np.int64]:
        """A random legal action for each game, each as likely."""
        actions = np.empty(self._count, np.int64)
        self._batch.sample(actions)
        return actions

    @property
    def turns(self) -> int:
        """How many tiles have been played in all the games, the bots' included."""
        return self._batch.turns()

    def observe(self, index: int, seat: int) -> Observation:
        """What any seat may know of a game, as a new array."""
        return np.frombuffer(self._batch.observe(index, seat), np.int16)

    def game(self, index: int) -> Game:
        """A copy of a game with its seed. A tile that waits for its figure is not yet laid there."""
        state = self._batch.game(index, False)
        assert state is not None
        return Game._of(state)

    def finished(self, index: int) -> Game | None:
        """The game that ended last in that row, if one has."""
        state = self._batch.game(index, True)
        return None if state is None else Game._of(state)
