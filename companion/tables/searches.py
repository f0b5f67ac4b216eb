"""Searches that advise players, such as for a hint. No page waits on one: it shows what has been found so far."""

import threading
from typing import Any, NamedTuple

from msgspec import json

from companion.engine.protocol import Decision
from companion.games.registry import find_game
from companion.tables.bots import Bots, decoded_kit
from companion.tables.snapshot import Snapshot
from components.workers import WorkerError


class Found(NamedTuple):
    value: Any
    failed: bool = False


def found(now: Snapshot, name: str, seat: int | None) -> Found | None:
    """None, until that search has been run for this step."""
    result: Found | None = now.drawn.get(f"found/{name}/{seat}")
    return result


def run(bots: Bots, now: Snapshot, name: str, seat: int | None) -> Found:
    """For a seat, or with None for everybody. However many phones ask, it runs once."""
    with now.drawn.setdefault(f"searching/{name}/{seat}", threading.Lock()):
        if earlier := found(now, name, seat):
            return earlier
        decision = None if seat is None else now.pending[seat]
        try:
            result = Found(bots.run(_search, now.table.game, bytes(now.table.kit), now.saved, name, decision))
        except WorkerError:
            result = Found(None, failed=True)
        now.drawn[f"found/{name}/{seat}"] = result
        return result


def _search(game_id: str, saved_kit: bytes, saved_state: bytes, name: str, decision: Decision | None) -> Any:
    game = find_game(game_id)
    kit = decoded_kit(game_id, saved_kit)
    referee = game.referees["tracked"](kit)
    state = json.decode(saved_state, type=referee.state_type)
    if decision is None or decision.chance:
        return game.searches[name](kit, referee.view(state, None), [])
    return game.searches[name](kit, referee.view(state, decision.seat), referee.actions(state, decision))
