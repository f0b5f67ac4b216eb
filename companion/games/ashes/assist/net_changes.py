"""What differs between two positions of an assist table, which knows only the round and the colonies."""

from companion.engine.events import Event
from companion.games.ashes.assist.events import Marked
from companion.games.ashes.assist.state import Position
from companion.games.ashes.events import RoundSet
from components.ashes.model import Kit


def net_changes(kit: Kit, before: Position, after: Position) -> list[Event]:
    events: list[Event] = [
        Marked(after.owners.get(card), card)
        for card in sorted(before.owners.keys() | after.owners.keys())
        if before.owners.get(card) != after.owners.get(card)
    ]
    if before.round != after.round:
        events.append(RoundSet(max(1, after.round)))
    return events
