"""Measures the installed package, in tiles played a CPU second, with random moves on one thread."""

import argparse
import functools
import random
import resource
import runpy
import statistics
import sys
import time
from collections.abc import Callable
from typing import Any

import bastide

TEN_SETS = "base river abbot inns-cathedrals traders-builders labyrinth winter autumn spring summer"

# Plays a little, and says how many tiles that was.
Workload = Callable[[], int]


def batch_workload(games: int, **options: Any) -> Workload:
    batch = bastide.Batch(games, seed=1, **options)

    def play() -> int:
        before = batch.turns
        for _ in range(100):
            batch.step(batch.sample())
        return batch.turns - before

    return play


def play_objects(sets: str) -> int:
    game = bastide.Game(sets=sets)
    turns = 0
    while not game.over:
        turns += game.play(random.choice(game.legal_moves)).type == "place"
    return turns


def rate(workload: Workload, seconds: float) -> float:
    turns, began = 0, time.process_time()
    while (spent := time.process_time() - began) < seconds:
        turns += workload()
    return turns / spent


def compare(workloads: dict[str, Workload], seconds: float) -> None:
    rounds = [{name: rate(work, seconds) for name, work in workloads.items()} for _ in range(3)]
    for name in workloads:
        rates = [found[name] for found in rounds]
        print(
            f"{name:32}{statistics.median(rates):12,.1f}  ({min(rates):,.1f} to {max(rates):,.1f})"
        )


def watch_memory(name: str, workload: Workload, turns: int) -> None:
    unit = 1e6 if sys.platform == "darwin" else 1e3
    played, peaks = 0, []
    for tenth in range(1, 11):
        while played < turns * tenth / 10:
            played += workload()
        peaks.append(f"{resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / unit:.1f}")
    print(f"{name}: peak MB after each tenth of {played:,} turns:", *peaks)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=1, help="for each row, three times over")
    parser.add_argument("--memory", type=int, metavar="TURNS", help="watch memory instead")
    parser.add_argument("beside", nargs="*", help="Python files whose play() returns tiles played")
    arguments = parser.parse_args()
    random.seed(1)
    workloads: dict[str, Workload] = {
        "Batch of 32, features": batch_workload(32),
        "Batch of 32, planes": batch_workload(32, observation="planes"),
        "Batch of 512, features": batch_workload(512),
        "Game": functools.partial(play_objects, "base"),
        "Batch of 32, ten sets": batch_workload(32, sets=TEN_SETS),
        "Game, ten sets": functools.partial(play_objects, TEN_SETS),
    }
    if arguments.memory:
        for name in "Batch of 32, features", "Game":
            watch_memory(name, workloads[name], arguments.memory)
    else:
        others = {path: runpy.run_path(path)["play"] for path in arguments.beside}
        compare(workloads | others, arguments.seconds)


if __name__ == "__main__":
    main()
