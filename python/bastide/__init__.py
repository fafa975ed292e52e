"""Carcassonne at C speed: exact rules, bots, and batches of games for learning.

Seats count from 0 here, and from 1 in records and messages.
"""

from ._native import FormatError, IllegalMoveError, Move
from ._native import version as __version__
from .batch import Batch
from .board import Area, Event, Feature, Figure, Hole, LaidTile, Player, Rating, Stack, Tile
from .encoding import Encoding, Question
from .game import Game, Position
from .match import play_match
from .table import TableError, join_table

__all__ = [
    "Area",
    "Batch",
    "Encoding",
    "Event",
    "Feature",
    "Figure",
    "FormatError",
    "Game",
    "Hole",
    "IllegalMoveError",
    "LaidTile",
    "Move",
    "Player",
    "Position",
    "Question",
    "Rating",
    "Stack",
    "TableError",
    "Tile",
    "__version__",
    "join_table",
    "play_match",
]
