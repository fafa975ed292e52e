"""A Python function as a player in `bastide match`."""

import contextlib
import os
import sys

from .game import Chooser, Position, ask_player


def play_match(choose: Chooser) -> None:
    """Plays for `bastide match "cmd:python3 bot.py" ...`, on standard input and output.

    `choose` is asked at each decision, and what it prints goes to standard error. This returns when
    the match is over. An exception passes through, and so forfeits the game.
    """
    record: list[bytes] = []
    for line in sys.stdin.buffer:
        command, reply = line.split()[:1], "ok"
        if command == [b"go"]:
            with contextlib.redirect_stdout(sys.stderr):
                move = ask_player(choose, Position.read(b"".join(record)))
            reply = f"{move}\nok"
        elif command == [b"bastide"]:
            record = [line]
        elif command != [b"legal"]:
            record.append(line)
        if not _send(reply) or command == [b"quit"]:
            break


def _send(reply: str) -> bool:
    """False if the match was interrupted. Unbuffered, so nothing is left to fail at exit."""
    try:
        os.write(sys.stdout.fileno(), f"{reply}\n".encode())
    except BrokenPipeError:
        return False
    return True
