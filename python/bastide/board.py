"""What can be read from a position. Each is a snapshot, which later moves do not change.

A cell is (x, y): x grows east and y south, from the start tile at (0, 0). Whatever has four sides
lists them clockwise from the north. Later versions may add fields and names.
"""

from dataclasses import dataclass

from ._native import Move

Cell = tuple[int, int]


@dataclass(slots=True)
class Area:
    """A road, city, field, monastery or garden on one tile."""

    terrain: str
    spot: str  # Its name in a move: N, ESE, C or inner.
    sides: tuple[str, ...]  # That a road or city reaches.
    halves: tuple[str, ...]  # The half-edges that a field reaches.
    borders: tuple[int, ...]  # The cities that a field borders, as indexes of the tile's areas.
    shields: int  # Pennants or coats of arms.
    boosted: bool  # By an inn or a cathedral.
    symbols: tuple[str, ...]  # Goods and treasures, repeats included.


@dataclass(slots=True)
class Tile:
    """A kind of tile at one rotation."""

    name: str
    edges: tuple[str, ...]  # field, road, city or river.
    areas: list[Area]


@dataclass(slots=True)
class LaidTile:
    """A tile on the table."""

    name: str
    cell: Cell
    rotation: int  # Degrees clockwise.
    seat: int | None  # Who laid it; None for the start tile.
    features: tuple[int, ...]  # The id of the feature that each area is part of.


@dataclass(slots=True)
class Figure:
    """A figure that stands on the table."""

    name: str  # Such as meeple.
    seat: int | None  # None for a neutral one.
    cell: Cell
    spot: str | None
    feature: int  # An id, or 0.
    detail: int  # A tower's floors, a barn's corner, or 1 for the follower who has the fairy.


@dataclass(slots=True)
class Feature:
    """A whole road, city, field, monastery or garden. What it does not have is 0."""

    id: int  # From 1. It holds until the next move.
    terrain: str
    completed: bool
    boosted: bool  # By an inn or a cathedral.
    owners: tuple[int, ...]  # The seats that have or share the majority.
    strengths: tuple[int, ...]  # Each seat's followers, a big meeple counting as two.
    open_ends: int  # Open edges, or a monastery's or garden's empty neighbours.
    tiles: int  # Not counted for a field.
    shields: int
    goods: int
    treasures: int
    cities: int  # That a field borders.
    completed_cities: int
    points: int  # For each owner: in full once completed, else if the game ended now. No pig.
    points_completed: int  # If it were completed as it stands, or all of a field's cities were.


@dataclass(slots=True)
class Hole:
    """A free cell beside the landscape."""

    cell: Cell
    edges: tuple[str | None, ...]  # What each neighbour shows.
    features: tuple[
        tuple[int, int, int], ...
    ]  # At each side's half-edge, middle and half-edge; or 0.
    fits: int  # How many tiles of the common pile could be laid here.


@dataclass(slots=True)
class Player:
    """What a seat holds."""

    name: str  # Empty if the game names nobody.
    supply: dict[str, int]  # The figures left to place.
    tokens: dict[str, int]  # Such as goods.
    prisoners: list[tuple[int, str]]  # The seat and the name of each figure that it has captured.
    crown: str | None  # The tile that a treasure gave and that is not yet laid; ? if it is secret.
    out: bool  # Resigned, or ran out of time.


@dataclass(slots=True)
class Stack:
    """A stack of tiles that the game began with."""

    pile: str  # river and land, which are the common pile; own or treasure.
    treasure: str | None  # Whose stack it is.
    seat: int | None  # Whose own stack it is.
    height: int


@dataclass(slots=True)
class Event:
    """Points, and why they were scored."""

    seat: int
    points: int
    move: int | None  # An index of `moves`; None in the final scoring.
    reason: str  # One word, such as city.
    text: str  # City, 4 tiles and 1 pennant
    cells: list[Cell]


@dataclass(slots=True)
class Rating:
    """A move as `master` sees it, for the seat that decides."""

    move: Move
    win: float  # The chance to win, a tie counting half.
    margin: float  # The expected final lead over the best rival.
