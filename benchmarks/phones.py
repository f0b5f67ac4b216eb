"""Phones for the benchmarks: they make the requests that the pages' scripts make, at little cost of their own."""

import asyncio
import gzip
import json
import re
import time
import uuid
from random import Random
from typing import NamedTuple

from tests.playing import any_action
from tests.server import KEY

# A page asks for itself again without what is folded away.
AGAIN = "?closed=corrections&closed=seats"


class Shown(NamedTuple):
    """What a phone's page says of itself, and when the phone first had that revision."""

    revision: int
    away: str
    time: float


class Connection:
    """One kept-alive connection. A library client would take as much of the machine as the server does."""

    def __init__(self, port: int, token: str = KEY) -> None:
        self.port, self.token, self.streams, self.received = port, token, None, 0

    async def send(self, path: str, body: object = None) -> None:
        self.streams = self.streams or await asyncio.open_connection("127.0.0.1", self.port)
        data = b"" if body is None else json.dumps(body).encode()
        redraw = "X-Redraw: yes\r\n" if AGAIN in path else ""
        head = (
            f"{'POST' if data else 'GET'} {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nAccept-Encoding: gzip\r\n"
            f"Authorization: Bearer {self.token}\r\n{redraw}Content-Length: {len(data)}\r\n\r\n"
        )
        self.streams[1].write(head.encode() + data)

    async def fetch(self, path: str, body: object = None) -> bytes:
        await self.send(path, body)
        head = await self.streams[0].readuntil(b"\r\n\r\n")
        length = re.search(rb"Content-Length: (\d+)", head)
        data = await self.streams[0].readexactly(int(length[1]) if length else 0)
        assert head[9:10] == b"2", (path, head, data[:300])
        self.received += len(head) + len(data)
        return gzip.decompress(data) if b"Content-Encoding: gzip" in head else data

    async def api(self, path: str, body: object = None) -> dict:
        return json.loads(await self.fetch(f"/api/v1{path}", body))

    def close(self) -> None:
        if self.streams:
            self.streams[1].close()


class Table:
    def __init__(self, port: int, opened: dict) -> None:
        self.port, self.path, self.rng = port, f"/tables/{opened['id']}", Random(1)
        self.tokens = {seat: each["token"] for seat, each in enumerate(opened["seats"]) if each["token"]}
        self.hands = {seat: Connection(port, token) for seat, token in self.tokens.items()}
        self.shown = dict.fromkeys(self.tokens, Shown(-1, "", 0.0))
        # Each phone's latest request for its page after a tap.
        self.redraws: dict[int, asyncio.Task] = {}
        self.changed = asyncio.Event()

    @classmethod
    async def open(cls, port: int, game: str, people: int, bots: int = 0, mode: str = "tracked") -> "Table":
        seats = [{"name": "Bot", "bot": "hard"}] * bots + [{"name": f"Player {n}"} for n in range(people)]
        line = Connection(port)
        opened = await line.api("/tables", {"game": game, "mode": mode, "seats": seats, "seed": 1})
        line.close()
        return cls(port, opened)

    def show(self, seat: int, page: bytes) -> None:
        revision, away = re.search(rb'data-revision="(\d+)" data-away="([^"]*)"', page).groups()
        old = self.shown[seat]
        when = old.time if int(revision) == old.revision else time.perf_counter()
        self.shown[seat] = Shown(int(revision), away.decode(), when)
        self.changed.set()

    async def follow(self, seat: int) -> None:
        """As news.js does: wait for a newer page, and drop it if a tap has asked for another meanwhile."""
        line = Connection(self.port, self.tokens[seat])
        try:
            while True:
                if before := self.redraws.get(seat):
                    await before
                revision, away, _ = self.shown[seat]
                began, page = time.perf_counter(), await line.fetch(f"{self.path}{AGAIN}&since={revision}&away={away}")
                if page and before is self.redraws.get(seat):
                    self.show(seat, page)
                elif not page and time.perf_counter() - began < 0.5:
                    await asyncio.sleep(0.3)
        finally:
            line.close()

    async def next_move(self) -> tuple[int, dict] | None:
        """A seat and the body of its tap, once any bots have thought. None when the game is over."""
        first = next(iter(self.hands.values()))
        position = await first.api(self.path)
        while not position["over"]:
            for seat in self.hands.keys() & position["waiting_for"]:
                if (seen := await self.hands[seat].api(self.path))["actions"]:
                    action = any_action(seen["actions"], self.rng)
                    return seat, {"id": uuid.uuid4().hex, "prompt": seen["prompt"], "action": action}
            position = await first.api(f"{self.path}?since={position['revision']}")
        return None

    async def tap(self, seat: int, body: dict) -> int:
        """As send.js does: send it, then fetch the page."""
        revision = (await self.hands[seat].api(f"{self.path}/actions", body))["revision"]
        self.redraws[seat] = asyncio.create_task(self.redraw(seat))
        await self.redraws[seat]
        return revision

    async def redraw(self, seat: int) -> None:
        self.show(seat, await self.hands[seat].fetch(self.path + AGAIN))

    async def undo(self, seat: int, revision: int) -> int:
        body = {"id": uuid.uuid4().hex, "revision": revision}
        return (await self.hands[seat].api(f"{self.path}/undo", body))["revision"]

    async def all_show(self, revision: int) -> None:
        while min(self.shown.values()).revision < revision:
            self.changed.clear()
            await self.changed.wait()


class JsonTable(Table):
    """The same table for phones that ask for the position as JSON, which is the least that keeping up can cost."""

    def show_position(self, seat: int, position: dict) -> None:
        if position["revision"] != self.shown[seat].revision:
            self.shown[seat] = Shown(position["revision"], "", time.perf_counter())
            self.changed.set()

    async def follow(self, seat: int) -> None:
        line = Connection(self.port, self.tokens[seat])
        try:
            while True:
                self.show_position(seat, await line.api(f"{self.path}?since={self.shown[seat].revision}"))
        finally:
            line.close()

    async def tap(self, seat: int, body: dict) -> int:
        position = await self.hands[seat].api(f"{self.path}/actions", body)
        self.show_position(seat, position)
        return position["revision"]
