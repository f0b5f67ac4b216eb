"""The net changes between a table's saved positions."""

from typing import Any

from msgspec import json

from companion.engine.events import Event, stored
from companion.games.registry import find_game
from companion.tables.events import NetChangesFollow, event_reader
from companion.tables.records import Table
from companion.tables.store import Store, decoded


def net_changes(store: Store, table: Table, kit: Any, viewer: int | None, sources: range, target: int) -> list[Event]:
    """Those that lead to the position after `target` from the position after any of the revisions in `sources`.

    If there are any, an event that announces them comes first.
    """
    game = find_game(table.game)
    if table.mode not in game.net_changes:
        return []
    referee = game.referees[table.mode](kit)

    def views(first: int, count: int) -> list[Any]:
        distinct = dict.fromkeys(store.states(table.id, first, count))
        return [referee.view(decoded(table.id, saved, referee.state_type), viewer) for saved in distinct]

    (after,) = views(target, 1)
    read = event_reader(referee)
    unique = {}
    for before in views(sources.start, len(sources)):
        for event in game.net_changes[table.mode](kit, before, after):
            unique[json.encode(event)] = read(stored(event), viewer)
    return [read(stored(NetChangesFollow()), None), *unique.values()] if unique else []
