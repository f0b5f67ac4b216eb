"""Killing a real server while every game is being played on it, and counting what it had promised to keep."""

import shutil
import signal
import threading
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from http.client import HTTPException
from pathlib import Path
from random import Random
from typing import NamedTuple

from companion.tables.data_folder import DATABASE, open_store
from companion.tables.errors import StorageError
from companion.tables.side_files import journal_of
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
                self.tap(server)
                playing.set()
        except (OSError, HTTPException, ValueError):
            return
        finally:
            playing.set()

    def tap(self, server) -> None:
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


def _revisions(folder) -> dict[str, int]:
    """Of each table, as the server would find them when it starts."""
    with closing(open_store(folder)) as store:
        sound, damaged = store.listing()
    assert not damaged
    return {f"/tables/{table.id}": step.revision for table, step in sound}


def _holds_every_step(found: dict[str, int], tables: list[Players]) -> bool:
    return all(found.get(table.path, -1) >= table.last[1]["revision"] for table in tables if table.last)


class Kills(NamedTuple):
    tables: list[Players]
    # How many left a journal, since they came in the middle of a write.
    mid_write: int
    # How many left a file that did not open, or lacked a step, without that journal.
    torn: int


def kill_repeatedly(folder: Path, kills: int, while_tapping: bool) -> Kills:
    """With SIGKILL and SIGHUP in turn. After each, a copy of the one file is opened, and an older one is restored."""
    rng = Random("kills")
    tables = [Players(game, mode, Random(f"{game}/{mode}")) for game, mode in TABLES]
    data = folder / "data"
    backup: tuple[bytes, dict[str, int]] | None = None
    mid_write = torn = 0
    for number in range(kills):
        with serving(data) as server:
            for table in tables:
                table.resume(server)
            stop = partial(server.process.send_signal, (signal.SIGKILL, signal.SIGHUP)[number % 2])
            (_stop_while_tapping if while_tapping else _stop_after_a_tap)(server, tables, stop, rng)
            server.process.wait()
        has_journal = journal_of(data / DATABASE).exists()
        mid_write += has_journal

        alone = folder / f"alone-{number}"
        alone.mkdir()
        shutil.copyfile(data / DATABASE, alone / DATABASE)
        try:
            found = _revisions(alone)
        except StorageError:
            found = {}
        is_whole = _holds_every_step(found, tables)
        assert is_whole or has_journal
        torn += not is_whole

        if backup:
            restored = shutil.copytree(data, folder / f"restored-{number}")
            (restored / DATABASE).write_bytes(backup[0])
            assert _revisions(restored) == backup[1]
            assert (restored / DATABASE).read_bytes() == backup[0]
            shutil.rmtree(restored)
        if is_whole:
            backup = (alone / DATABASE).read_bytes(), found
        shutil.rmtree(alone)
    assert _holds_every_step(_revisions(data), tables)
    return Kills(tables, mid_write, torn)


def _stop_after_a_tap(server, tables, stop, rng) -> None:
    for table in rng.sample(tables, len(tables)):
        table.tap(server)
    stop()


def _stop_while_tapping(server, tables, stop, rng) -> None:
    with ThreadPoolExecutor(len(tables)) as phones:
        begun = [threading.Event() for _ in tables]
        running = [phones.submit(each.play, server, event) for each, event in zip(tables, begun, strict=True)]
        for event in begun:
            event.wait()
        time.sleep(rng.uniform(0, 0.3))
        stop()
        for each in running:
            each.result()
