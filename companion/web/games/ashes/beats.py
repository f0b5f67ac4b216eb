"""What plays out on the chart of a table with no cardboard.

A planet's number is the spot of its globe, on which its owner and ships stand. `place-N` is the whole of it, and
`seat-N` a seat's cartouche, which stands for its home planets.
"""

from collections.abc import Sequence
from functools import partial

from companion.engine.events import Event
from companion.engine.protocol import Level
from companion.games.ashes import events as shared
from companion.games.ashes.tracked import events as tracked
from companion.games.ashes.tracked.view import View
from companion.web.games.ashes.captions import caption
from companion.web.games.ashes.event_pictures import pictures_of
from companion.web.narrator import Names
from companion.web.playback import Beat, BeatOf, Flight
from components.ashes.model import Kit

SECONDS_FOR_CARDS = 1.1
SECONDS_FOR_A_BATTLE = 2.2
# With more, a round would take too long to watch at that pace.
MOST_SEATS_AT_LEISURE = 3


def _flights(kit: Kit, event: Event) -> list[Flight]:
    """Whatever becomes of a planet lands on it, so the chart hides the end of a battle until it has been fought."""
    home, fleet = f"seat-{event.seat}", f"fleet-{event.seat}"
    match event:
        case tracked.NewNeutral(card=card) | tracked.Drew(card=int(card)):
            return [Flight(f"globe-{kit.planet(card).number}", None, f"place-{card}")]
        case tracked.Founded(card=card) | tracked.HomeRevolt(card=card):
            return [Flight(f"globe-{kit.planet(card).number}", home, f"place-{card}")]
        case tracked.Exchanged():
            return [Flight("back", home, None)]
        case tracked.FleetSent():
            return [Flight(fleet, str(event.start), str(event.card))]
        case tracked.Raid():
            return [Flight("pirates", None, str(event.card))]
        case tracked.Reorganised():
            return [Flight(fleet, home, str(card)) for card, _ in event.stations]
        case tracked.Retreated():
            return [Flight(fleet, None, home)]
        case shared.Taken() | shared.Held(seat=int()):
            return [Flight(f"arms-{event.seat}", None, str(event.card))]
        case shared.Held() | shared.Sacked() | shared.Revolt() | tracked.Reinforced():
            return [Flight("neutrals", None, str(event.card))]
    return []


def _beat(kit: Kit, is_leisurely: bool, event: Event, names: Names) -> Beat | None:
    text = caption(kit, event, names)
    if not text:
        return None
    pictures = pictures_of(kit, event)
    beat = Beat(text, _flights(kit, event), pictures=pictures)
    seconds = SECONDS_FOR_CARDS if pictures else 0
    if isinstance(event, shared.Battle):
        planet, orbit = str(event.card), f"place-{event.card}"
        beat = beat._replace(hits=[planet], shots=[(orbit, planet), (planet, orbit)])
        seconds = SECONDS_FOR_A_BATTLE
    return beat._replace(seconds=seconds) if is_leisurely else beat


def beats(kit: Kit, view: View, bots: Sequence[Level | None]) -> BeatOf:
    return partial(_beat, kit, len(bots) <= MOST_SEATS_AT_LEISURE)
