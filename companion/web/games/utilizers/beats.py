"""What plays out on the map of a table with no cardboard. Its spots are the cells, by their names."""

from collections.abc import Iterator, Sequence
from functools import partial

from markupsafe import Markup

from companion.engine.events import Event
from companion.engine.protocol import Level
from companion.games.utilizers.events import Happening
from companion.games.utilizers.tracked import events as told
from companion.games.utilizers.tracked.view import View
from companion.web.games.utilizers import art
from companion.web.games.utilizers.helpers import face_of
from companion.web.games.utilizers.remarks import remark
from companion.web.games.utilizers.wording.captions import caption
from companion.web.narrator import Names
from companion.web.pictures import die
from companion.web.playback import Beat, BeatOf, Flight
from components.language import kit_text, tr
from components.utilizers.model import Kit, Persona


def _flights(event: Happening, utilizers: int) -> Iterator[Flight]:
    """A piece that is lifted and put down again flies, and the ship that leads a move goes first."""
    lead = (event.start, event.cell) if isinstance(event, told.Move) else ()
    lifted = sorted(event.lifted, key=lambda each: each[0] not in lead)
    placed = sorted(event.placed, key=lambda each: each[0] not in lead)
    for start, piece in lifted:
        end = next((cell for cell, other in placed if other == piece), None)
        if end:
            placed.remove((end, piece))
        yield Flight(art.token_name(piece, utilizers), start, end)
    for end, piece in placed:
        yield Flight(art.token_name(piece, utilizers), None, end)


def _hits(event: Event) -> list[str]:
    match event:
        case told.Hits() | told.Arrival(wrecked=True):
            return [event.cell]
        case told.Lost():
            return [event.start]
    return []


def _marks(event: Event) -> list[str]:
    return [event.cell] if isinstance(event, told.PortalRoll | told.SupplyRoll | told.Hops | told.Jumped) else []


def _said(persona: Persona, words: str) -> Markup:
    line = Markup('<span class="said">{}<span><b>{}</b> {}</span></span>')
    quote = tr("“{words}”", words=kit_text(words))
    return line.format(art.image(f"portrait-{persona.id}"), kit_text(persona.name), quote)


def _beat(kit: Kit, utilizers: int, persona: Persona | None, event: Event, names: Names) -> Beat | None:
    text = " ".join(map(str, caption(kit, event, names)))
    if not text:
        return None
    face = face_of(event)
    words = persona and remark(persona, utilizers, [event], None, threatens=False)
    return Beat(
        Markup("{} {}").format(text, _said(persona, words)) if persona and words else text,
        flights=list(_flights(event, utilizers)) if isinstance(event, Happening) else (),
        hits=_hits(event),
        marks=_marks(event),
        pictures=Markup('<span class="dice one">{}</span>').format(die(face)) if face else Markup(),
        shots=[(cell, event.cell) for cell in event.cells] if isinstance(event, told.Fight) else (),
    )


def beats(kit: Kit, view: View, bots: Sequence[Level | None]) -> BeatOf:
    persona = kit.persona(view.persona) if bots[view.utilizers] else None
    return partial(_beat, kit, view.utilizers, persona)


def spots_of(beat: Beat | None) -> list[str]:
    """Only the cells that beats name are marked on the page."""
    if not beat:
        return []
    pairs = [*(flight[1:] for flight in beat.flights), *beat.shots]
    return sorted({*(cell for pair in pairs for cell in pair if cell), *beat.hits, *beat.marks})
