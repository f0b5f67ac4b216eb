"""Killing a real server while every game is being played on it, and counting what it had promised to keep."""

import threading
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from http.client import HTTPException
from random import Random

from tests.playing import TABLES, any_action
from tests.server import serving


@dataclass
class Players:
    """The phones at one table. They keep their tokens, and repeat a tap that got no answer, as the pages do."""

    game: str
    mode: str
    rng: Random
    path: str = ""
    tokens: list[str] = field(default_factory=list)
    acknowledged: int = 0
    repeated: int = 0
    # The last answer to a tap, with the token that it was for.
    last: tuple[str, dict] | None = None
    unanswered: tuple[str, dict] | None = None

    def play(self, server, playing: threading.Event) -> None:
        try:
            while True:
                self._tap(server)
                playing.set()
        except (OSError, HTTPException, ValueError):
            return
        finally:
            playing.set()

    def _tap(self, server) -> None:
        if not self.path or (self.last and self.last[1]["over"]):
            seats = [{"name": "Ada"}, {"name": "Bo"}]
            body = {"game": self.game, "mode": self.mode, "seats": seats, "seed": self.rng.randrange(10**6)}
            _, table = server.call("/tables", body)
            self.path, self.tokens = f"/tables/{table['id']}", [seat["token"] for seat in table["seats"]]
            self.last = None
        positions = ((token, server.call(self.path, token=token)[1]) for token in self.tokens)
        token, position = next(pair for pair in positions if pair[1]["actions"])
        action = any_action(position["actions"], self.rng)
        self.unanswered = token, {"id": uuid.uuid4().hex, "prompt": position["prompt"], "action": action}
        self._send(server)

    def _send(self, server) -> None:
        token, body = self.unanswered
        status, position = server.call(f"{self.path}/actions", body, token)
        assert status == 200, position
        assert position["revision"] == (self.last[1]["revision"] if self.last else 0) + 1, "It happens once."
        self.last, self.unanswered = (token, position), None
        self.acknowledged += 1

    def resume(self, server) -> None:
        """The table is as it was last told, or one step on if a tap was saved but not answered."""
        if self.last:
            token, told = self.last
            found = server.call(self.path, token=token)[1]
            assert found == told or (self.unanswered and found["revision"] == told["revision"] + 1)
        if self.unanswered:
            self._send(server)
            self.repeated += 1


def kill_repeatedly(folder, kills: int) -> list[Players]:
    rng = Random("kills")
    tables = [Players(game, mode, Random(f"{game}/{mode}")) for game, mode in TABLES]
    for number in range(kills + 1):
        with serving(folder) as server, ThreadPoolExecutor(len(tables)) as phones:
            for table in tables:
                table.resume(server)
            if number < kills:
                begun = [threading.Event() for _ in tables]
                running = [phones.submit(each.play, server, event) for each, event in zip(tables, begun, strict=True)]
                for event in begun:
                    event.wait()
                time.sleep(rng.uniform(0, 0.3))
                server.process.kill()
                for each in running:
                    each.result()
    return tables
