"""What happened in one game, as the counts that `starfold simulate --json` adds up."""

from collections import Counter
from collections.abc import Sequence
from typing import TypeVar

from companion.engine.events import Event
from companion.games.utilizers.events import Ends
from companion.games.utilizers.tracked.events import Hits, Puts, Researches, RoundStarts, Works
from companion.games.utilizers.tracked.layout import kind_of, seat_of
from components.utilizers.model import MOTHERSHIPS, TECHNOLOGIES, Kit

EventT = TypeVar("EventT", bound=Event)


def _of_kind(events: Sequence[Event], kind: type[EventT]) -> list[EventT]:
    return [event for event in events if isinstance(event, kind)]


def tallies(kit: Kit, events: Sequence[Event]) -> dict[str, int]:
    beaten = Counter(kind_of(hit.piece) for hit in _of_kind(events, Hits) if seat_of(hit.piece) is not None)
    planets = beaten["colony"] + beaten["headquarters"]
    first_mothership = next((put.piece for put in _of_kind(events, Puts) if put.piece in MOTHERSHIPS), None)
    researched = {research.technology for research in _of_kind(events, Researches)}
    return {
        "planets_plundered": planets,
        "headquarters_plundered": beaten["headquarters"],
        "games_with_plunder": int(planets > 0),
        "games_without_growth": int(not _grew(kit, events)),
        "ships_destroyed": beaten["ship"] + beaten["cruiser"],
        "colonies_resettled": sum(work.piece == "colony" for work in _of_kind(events, Works)),
        **{f"first_{kind}": int(kind == first_mothership) for kind in MOTHERSHIPS},
        **{f"games_with_{technology}": int(technology in researched) for technology in TECHNOLOGIES},
    }


def _grew(kit: Kit, events: Sequence[Event]) -> bool:
    """Whether a round ended with more ships, on the map and in reserve, or more motherships than at the start."""
    rules = kit.rules
    counts = [event for event in events if isinstance(event, RoundStarts | Ends)]
    return any(count.ships > rules.start_ships + rules.start_reserve or count.motherships > 1 for count in counts)
