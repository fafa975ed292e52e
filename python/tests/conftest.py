"""The tests use the installed package, beside build/bastide or $BASTIDE."""

import os
import random
import sys
import threading
import time
from pathlib import Path

import bastide
import pytest

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = str(Path(os.environ.get("BASTIDE", ROOT / "build" / "bastide")).resolve())

EVERY_SET = (
    "base river abbot inns-cathedrals traders-builders labyrinth winter autumn spring summer"
)
# Random play seldom meets a crown, a discard or two figures at once. With these tiles it does.
RICH_TILES = """set rich
start U
tile U 2
tile C 6
tile A 3
tile cross 24 | statue | road N treasure=gem | road E treasure=key | road S treasure=map | road W \
| field WNW NNW | field NNE ENE | field ESE SSE | field SSW WSW
"""
RICH = {"seats": 3, "sets": "rich labyrinth abbot", "tiles": RICH_TILES}
SETUPS = [
    RICH,
    {"seats": 2, "sets": "base"},
    {"seats": 1, "sets": "winter-edition abbot", "rules": "farmers=off"},
    {"seats": 6, "sets": "base river-classic inns-cathedrals", "rules": "start-tile=bag"},
    {"seats": 3, "sets": "base traders-builders", "rules": "farmers=first-edition tiny-city=2"},
    {"seats": 4, "sets": "base labyrinth"},
    {"seats": 2, "sets": EVERY_SET},
]

# The sets whose decisions have verbs.
WITH_VERBS = "princess-dragon tower abbey-mayor hills-sheep king-robber"
VERB_SETUPS = [
    {"seats": 3, "sets": f"base {WITH_VERBS}"},
    {
        "seats": 2,
        "sets": f"rich labyrinth abbot traders-builders {WITH_VERBS}",
        "tiles": RICH_TILES,
    },
]

# Seat 0 has completed a city with a gem, and may take a tile into its crown.
TO_TREASURE = "bastide 1\nsets base labyrinth\ntreasure-gem 0,-1 180 meeple@S\n"


@pytest.fixture(params=SETUPS, ids=lambda setup: setup["sets"][:30])
def setup(request):
    return request.param


@pytest.fixture(params=SETUPS + VERB_SETUPS, ids=lambda setup: setup["sets"][:30])
def any_setup(request):
    return request.param


@pytest.fixture(autouse=True)
def repeatable():
    random.seed(1)


def play_out(game, seed=0):
    """Plays at random to the end, and yields before each move."""
    luck = random.Random(seed)
    while not game.over:
        yield game
        game.play(luck.choice(game.legal_moves))


def game_of(*moves, **setup):
    game = bastide.Game(seed=1, **setup)
    for move in moves:
        game.play(move)
    return game


def happens_during(work, probe):
    """Whether `probe` comes true while a thread repeats `work`. Neither is made to give up the GIL."""
    deadline, stop = time.monotonic() + 30, threading.Event()

    def repeat():
        while not stop.is_set() and time.monotonic() < deadline:
            work()

    usual, thread = sys.getswitchinterval(), threading.Thread(target=repeat)
    sys.setswitchinterval(100)
    thread.start()
    while not (found := probe()) and thread.is_alive():
        time.sleep(0.001)
    stop.set()
    thread.join()
    sys.setswitchinterval(usual)
    return found
