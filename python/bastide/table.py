"""A Python function as a player at a table of `bastide serve`."""

from __future__ import annotations

import http.client
import json
import re
import time
import urllib.error
import urllib.request
from typing import Any

from .game import Chooser, Position, ask_player

_LINK = re.compile(
    r"(?P<site>https?://[^#?\s]+)/(?:join/(?P<invited>[\w-]+)#(?P<code>[\w-]+)|game/(?P<id>[\w-]+)#token=(?P<token>[\w-]+)\S*)"
)
_SILENCE_SECONDS = 60  # The server's stream has a heartbeat every 20.
_RETRY_SECONDS = 1
_STALE = 409
_PASSING = (408, 429, 500, 502, 503, 504, 507)


class TableError(Exception):
    """The server refused a request, or could not be reached. `status` is HTTP's, or None."""

    def __init__(self, message: str, status: int | None = None) -> None:
        super().__init__(message)
        self.status = status


class _Seat:
    """One game's routes, as the holder of a token may use them."""

    def __init__(self, site: str, game: str, token: str | None) -> None:
        self.site = site
        self.address = f"{site}/api/games/{game}"
        self.token = token
        self.heard = time.monotonic()  # When the server last answered.

    def open(self, path: str, body: object = None) -> http.client.HTTPResponse:
        data = None if body is None else json.dumps(body).encode()
        request = urllib.request.Request(
            self.address + path, data, {"Content-Type": "application/json"}
        )
        if self.token:
            request.add_unredirected_header("Authorization", f"Bearer {self.token}")
        try:
            reply: http.client.HTTPResponse = urllib.request.urlopen(
                request, timeout=_SILENCE_SECONDS
            )
        except urllib.error.HTTPError as refusal:
            with refusal:
                raise TableError(_reason(refusal), refusal.code) from None
        except (OSError, http.client.HTTPException) as fault:
            raise TableError(f"cannot reach {self.site}: {fault}") from fault
        return reply

    def read(self, path: str, body: object = None) -> bytes:
        with self.open(path, body) as reply:
            try:
                return reply.read()
            except (OSError, http.client.HTTPException) as fault:
                raise TableError(f"the reply of {self.site} broke off: {fault}") from fault

    def call(self, path: str, body: object = None) -> Any:
        try:
            return json.loads(self.read(path, body))
        except ValueError:
            raise TableError(f"{self.site} does not answer as Bastide's server does") from None

    def wait(self, events: http.client.HTTPResponse) -> None:
        """Returns at the next event or heartbeat."""
        try:
            while not (line := events.readline()).strip():
                if not line:
                    raise TableError(f"{self.site} closed the connection")
        except (OSError, http.client.HTTPException) as fault:
            raise TableError(f"lost the connection to {self.site}: {fault}") from fault


def _reason(refusal: urllib.error.HTTPError) -> str:
    try:
        return str(json.load(refusal)["error"])
    except (OSError, http.client.HTTPException, ValueError, KeyError, TypeError):
        return f"the server answered {refusal.code} {refusal.reason}"


def _act(seat: _Seat, view: dict[str, Any], choose: Chooser) -> bool:
    """Does what the table waits for from this seat, and says whether there was anything."""
    proposal = view["proposal"]
    if proposal and view["you"] in proposal["waitingFor"]:
        seat.call("/actions", {"action": "accept", "version": view["version"]})
        return True
    if not view["moves"] or view["paused"]:
        return False
    position = Position.read(seat.read("/record"))
    # The game may have moved on between the two requests.
    if position.seat != view["you"] - 1 or {str(move) for move in position.legal_moves} != set(
        view["moves"]
    ):
        return False
    seat.call("/moves", {"version": view["version"], "move": str(ask_player(choose, position))})
    return True


def _play(seat: _Seat, choose: Chooser) -> Position:
    # The seat shows as present for as long as this stream is open, so also while it thinks.
    with seat.open(f"/events?as={seat.call('')['ticket']}") as events:
        while (view := seat.call(""))["phase"] != "over":
            seat.heard = time.monotonic()
            try:
                if not _act(seat, view, choose):
                    seat.wait(events)
            except TableError as error:
                if error.status != _STALE:
                    raise
                seat.wait(events)
    return Position.read(seat.read("/record"))


def join_table(
    link: str, choose: Chooser, name: str = "Python bot", *, patience: float = 300
) -> Position:
    """Takes a seat with an invitation link or a personal one, and plays until the game is over.

    `choose` is asked at each decision. The seat agrees to every question. If the server is
    lost, it tries again for `patience` seconds. Returns the last position. Raises TableError.
    """
    parts = _LINK.fullmatch(link.strip())
    if not parts:
        raise ValueError(
            "a link looks like http://HOST/join/ID#CODE, or http://HOST/game/ID#token=TOKEN"
        )
    seat = _Seat(parts["site"], parts["invited"] or parts["id"], parts["token"])
    if not seat.token:
        seat.token = seat.call("/join", {"code": parts["code"], "name": name})["token"]
    seat.call("")  # A wrong address fails at once, not after the patience.
    failing_since = None
    while True:
        try:
            return _play(seat, choose)
        except TableError as error:
            if failing_since is None or seat.heard > failing_since:
                failing_since = time.monotonic()
            passing = error.status is None or error.status in _PASSING
            if not passing or time.monotonic() - failing_since >= patience:
                raise
        time.sleep(_RETRY_SECONDS)
