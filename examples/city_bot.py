#!/usr/bin/env python3
"""A bot that knows no rules: it likes figures on roads, cities and monasteries, near the middle.

bastide match "cmd:python3 city_bot.py" random --games 20
"""

import sys


def liking(move: str) -> tuple[bool, int]:
    """Ranks a move such as `U 1,0 90 meeple@E`. A field's spot has three letters or more."""
    words = move.split()
    if len(words) < 3 or "," not in words[1]:
        return False, 0
    x, y = (int(number) for number in words[1].split(","))
    spots = [word.partition("@")[2] for word in words[3:]]
    return any(len(spot) == 1 for spot in spots), -abs(x) - abs(y)


def main() -> None:
    legal: list[str] = []
    for line in sys.stdin:
        command, _, rest = line.strip().partition(" ")
        if command == "bastide":
            legal = []
        elif command == "legal":
            legal.append(rest)
        elif command == "go":
            print(max(legal, key=liking))
        print("ok", flush=True)
        if command == "quit":
            break


if __name__ == "__main__":
    main()
