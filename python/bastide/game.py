"""Positions and games."""

from __future__ import annotations

import copyreg
import functools
import operator
import random
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from . import _native
from ._native import Move
from .board import Area, Event, Feature, Figure, Hole, LaidTile, Player, Rating, Stack, Tile

if TYPE_CHECKING:
    from typing_extensions import Self

# As in a record's header, or taken apart.
Sets = str | Sequence[str]
Rules = str | Mapping[str, str | int] | None

_SPECTATOR, _REFEREE = -1, -2

# Games of one set-up share their tables of tiles. The states in these caches are only copied.
_new_start = functools.lru_cache(maxsize=32)(_native.new_game)
_read_start = functools.lru_cache(maxsize=32)(_native.read_game)


def seed_or_random(seed: int | None, bits: int = 64) -> int:
    """The seed given, or one from `random`, so that random.seed() makes a program repeat."""
    if seed is None:
        return random.getrandbits(bits)
    if not 0 <= operator.index(seed) < 1 << bits:
        raise ValueError(f"a seed is a whole number from 0 to 2**{bits} - 1, not {seed}")
    return operator.index(seed)


def checked_seat(seat: int) -> int:
    """Refuses the negative numbers, some of which mean something else to the C module."""
    if seat < 0:
        raise ValueError(f"seats count from 0, so there is no seat {seat}")
    return seat


class Position:
    """A game as somebody knows it, with the moves that led there.

    It has no seed and its piles have no order, so nothing in it tells what will be drawn. Get one
    from Game.view(), Game.position() or Position.read().
    """

    __slots__ = ("_state",)
    _state: _native.State

    def __init__(self) -> None:
        raise TypeError("a Position comes from Game.view(), Game.position() or Position.read()")

    @classmethod
    def _of(cls, state: _native.State) -> Self:
        position = cls.__new__(cls)
        position._state = state
        return position

    @classmethod
    def read(cls, record: str | bytes) -> Self:
        """Reads a record's text, or a file's bytes. Raises FormatError."""
        return cls._of(_native.read_game(record).view(_REFEREE))

    def record(self) -> str:
        """The text of a .bst file. It ends before a turn that has a secret tile in hand."""
        return self._state.write(False)

    def copy(self) -> Self:
        """One that moves on its own."""
        return self._of(self._state.copy())

    def view(self, seat: int | None) -> Position:
        """A copy with only what a seat may know, or with None a spectator."""
        return Position._of(self._state.view(_SPECTATOR if seat is None else checked_seat(seat)))

    # Moves

    @property
    def legal_moves(self) -> list[Move]:
        """Every legal move. A draw is a move too, and names no tile."""
        return self._state.legal_moves()

    @property
    def moves(self) -> list[Move]:
        """The moves so far."""
        return self._state.history()

    def parse(self, text: str, seat: int | None = None) -> Move:
        """Reads a move such as `U 1,0 90 meeple@E` without judging it. `seat` is for `resign`."""
        return self._state.parse(text) if seat is None else self._state.parse(text, seat)

    def play(self, move: Move | str) -> Move:
        """Judges a move, plays it, and returns it with its tile named. Raises IllegalMoveError.

        A Game's seed picks the tile of a draw or a take. In a Position, play one of its outcomes().
        """
        return self._state.play(move)

    def undo(self) -> Move:
        """Takes back the last move and returns it. Raises IndexError at the start."""
        return self._state.undo()

    def outcomes(self, move: Move | str) -> list[tuple[Move, float]]:
        """What chance can make of a legal move, with the probabilities. Most have one outcome."""
        moves, weights = self._state.outcomes(move)
        total = sum(weights)
        return [(outcome, weight / total) for outcome, weight in zip(moves, weights, strict=True)]

    def guess_secrets(self, seed: int | None = None) -> None:
        """Replaces each secret tile by a random unseen one, so that a search can go past it."""
        self._state.guess(seed_or_random(seed))

    def playout(self, seed: int | None = None) -> tuple[int, ...]:
        """The final scores of a copy that is played to its end at random."""
        return self._state.playout(seed_or_random(seed))

    # The bots

    def bot_move(
        self,
        level: str = "master",
        *,
        ms: int = 0,
        nodes: int = 0,
        threads: int = 1,
        seed: int | None = None,
    ) -> Move:
        """The choice of random, greedy, easy, medium, hard or master. It is not played.

        `master` thinks for `ms` or `nodes`, or else a second. With only `nodes`, one thread and a
        seed, the answer is always the same. No bot uses what the deciding seat could not know.
        """
        return self._state.bot_move(level, ms, nodes, threads, seed_or_random(seed))

    def analyse(self, *, ms: int = 0, nodes: int = 0, threads: int = 1) -> list[Rating]:
        """Every legal move as `master` rates it: first its choice, then the rest by `win`."""
        return [Rating(*row) for row in self._state.analyse("master", ms, nodes, threads, 0)]

    # The state of play

    @property
    def phase(self) -> str:
        """draw, place, take, decide or over."""
        return self._state.phase()

    @property
    def over(self) -> bool:
        """Whether the game has ended."""
        return self._state.seat() is None

    @property
    def seat(self) -> int | None:
        """Who decides now; None once the game is over."""
        return self._state.seat()

    @property
    def scores(self) -> tuple[int, ...]:
        """Each seat's points so far, without the final scoring."""
        return self._state.scores()

    @property
    def final_scores(self) -> tuple[int, ...]:
        """Each seat's points if the game ended now."""
        return self._state.final_scores()

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that win if the game ends now."""
        return self._state.winners()

    @property
    def events(self) -> list[Event]:
        """The points scored so far, followed by the final scoring if the game ended now."""
        return [
            Event(seat, points, None if move < 0 else move, reason, text, cells)
            for seat, points, move, reason, text, cells in self._state.events()
        ]

    @property
    def players(self) -> list[Player]:
        """What each seat holds."""
        players = [
            Player(name, dict(supply), {}, [], crown, out)
            for name, supply, crown, out in self._state.holdings()
        ]
        for seat, name, count, owner in self._state.tokens():
            if owner < 0:
                players[seat].tokens[name] = count
            else:
                players[seat].prisoners += [(owner, name)] * count
        return players

    @property
    def drawn(self) -> str | None:
        """The name of the tile that was drawn and waits to be laid."""
        return self._state.drawn()

    @property
    def tiles_left(self) -> int:
        """How many tiles the common pile holds. The game ends with it."""
        return self._state.tiles_left()

    @property
    def unseen(self) -> dict[str, int]:
        """How many of each kind are unseen: for an own tile, in the deciding seat's stack."""
        return dict(self._state.unseen())

    @property
    def stacks(self) -> list[Stack]:
        """The stacks of tiles, with their heights."""
        return [Stack(*row) for row in self._state.stacks()]

    # The table

    def tile(self, name: str, rotation: int = 0) -> Tile:
        """What a kind of tile shows when it is turned so many degrees clockwise."""
        name, edges, areas = self._state.kind(name, rotation)
        return Tile(name, edges, [Area(*row) for row in areas])

    @property
    def tiles(self) -> dict[tuple[int, int], LaidTile]:
        """The tiles on the table by their cells, in the order laid."""
        return {row[1]: LaidTile(*row) for row in self._state.tiles()}

    @property
    def figures(self) -> list[Figure]:
        """The figures that stand on the table."""
        return [Figure(*row) for row in self._state.figures()]

    @property
    def features(self) -> dict[int, Feature]:
        """The roads, cities, fields, monasteries and gardens, by their ids."""
        return {row[0]: Feature(*row) for row in self._state.features()}

    @property
    def holes(self) -> dict[tuple[int, int], Hole]:
        """The free cells beside the landscape."""
        return {row[0]: Hole(*row) for row in self._state.holes()}

    def svg(self) -> str:
        """A picture of the landscape with its figures."""
        return self._state.svg()

    # Python's own protocols

    def _repr_svg_(self) -> str:
        return self.svg()

    def __repr__(self) -> str:
        status = "over" if self.over else f"seat {self.seat} to {self.phase}"
        scores = self.final_scores if self.over else self.scores
        return f"<{type(self).__name__}: {status}, {self.tiles_left} tiles left, scores {scores}>"

    def __str__(self) -> str:
        return self.record()

    def __eq__(self, other: object) -> bool:
        """Equal ones have the same set-up and the same moves, and if they are games one seed."""
        if not isinstance(other, Position):
            return NotImplemented
        return type(self) is type(other) and self._description() == other._description()

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Self:
        return self.copy()

    def _description(self) -> dict[str, Any]:
        # Text, since the numbers of moves may differ in another version.
        return {
            "header": self._state.header(),
            "moves": [(move.seat, str(move)) for move in self.moves],
        }

    def __getstate__(self) -> dict[str, Any]:
        return self._description()

    def __setstate__(self, description: dict[str, Any]) -> None:
        state = _read_start(description["header"]).copy()
        for seat, text in description["moves"]:
            state.restore(state.parse(text, seat))
        self._state = state


class Game(Position):
    """A position with a seed, which picks the tiles that are drawn. It knows every secret.

    `sets` is like "base river" and `rules` like "farmers=off". `tiles` is the text of a tile file,
    whose sets `sets` may name. `seats` is a number, or the players' names.
    """

    __slots__ = ("_hides_seed",)

    def __init__(
        self,
        seats: int | Sequence[str] = 2,
        sets: Sets = "base",
        rules: Rules = None,
        *,
        tiles: str | None = None,
        seed: int | None = None,
    ) -> None:
        if isinstance(seats, str):
            raise TypeError(f"seats is a number or a list of names; did you mean sets={seats!r}?")
        names = tuple(seats) if isinstance(seats, Sequence) else ()
        count = len(seats) if isinstance(seats, Sequence) else operator.index(seats)
        if isinstance(rules, Mapping):
            rules = " ".join(f"{option}={value}" for option, value in rules.items())
        words = sets if isinstance(sets, str) else " ".join(sets)
        self._state = _new_start(count, words.replace(",", " "), rules or None, tiles, names).copy()
        self.seed = seed_or_random(seed, 128)

    @classmethod
    def _of(cls, state: _native.State) -> Self:
        game = super()._of(state)
        game._hides_seed = False
        return game

    @classmethod
    def read(cls, record: str | bytes) -> Self:
        """Reads a record's text, or a file's bytes. Raises FormatError.

        A record that states no seed gets a random one for its coming draws, which is not written.
        """
        game = cls._of(_native.read_game(record))
        if game._state.seed_words() is None:
            game.seed = seed_or_random(None, 128)
            game._hides_seed = True
        return game

    def record(self) -> str:
        """The text of a .bst file, with the seed and every secret. view() leaves those out."""
        return self._state.write(not self._hides_seed)

    def copy(self) -> Self:
        """One that moves on its own, and draws the same tiles."""
        game = super().copy()
        game._hides_seed = self._hides_seed
        return game

    def position(self) -> Position:
        """What the deciding seat may know, for a fair search: view(seat)."""
        return self.view(self.seat)

    @property
    def seed(self) -> int:
        """Up to 128 bits. It decides the draws to come, as a record's `seed` line does."""
        return sum(word << 32 * i for i, word in enumerate(self._state.seed_words() or ()))

    @seed.setter
    def seed(self, seed: int) -> None:
        high, low = divmod(seed_or_random(seed, 128), 1 << 64)
        self._state.set_seed(low, high)
        self._hides_seed = False

    def _description(self) -> dict[str, Any]:
        return {**super()._description(), "seed": self.seed, "hides_seed": self._hides_seed}

    def __setstate__(self, description: dict[str, Any]) -> None:
        super().__setstate__(description)
        self.seed = description["seed"]
        self._hides_seed = description["hides_seed"]


# A player: it is given the deciding seat's view, and returns one of the legal moves.
Chooser = Callable[[Position], Move | str]


def ask_player(choose: Chooser, position: Position) -> Move:
    """The legal move that a player chooses. It may do as it likes with the copy that it gets."""
    legal = position.legal_moves
    if len(legal) == 1:
        return legal[0]
    answer = choose(position.copy())
    if not isinstance(answer, Move | str):
        raise TypeError(f"the player must return a Move or a str, and returned {answer!r}")
    move = position.parse(answer) if isinstance(answer, str) else answer
    if move not in legal:
        position.outcomes(move)  # The referee's refusal says more, if there is one.
        raise _native.IllegalMoveError(f"{move} is not one of the legal moves")
    return move


def _restore_move(header: str, seat: int, text: str) -> Move:
    return _read_start(header).parse(text, seat)


copyreg.pickle(Move, lambda move: (_restore_move, (move._header, move.seat, str(move))))
