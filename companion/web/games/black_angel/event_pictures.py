"""The cards, tiles and dice of an event, to show beside its sentence."""

from collections.abc import Iterable

from markupsafe import Markup

from companion.engine.events import Event
from companion.games.black_angel import events as shared
from companion.games.black_angel.tracked import events as tracked
from companion.web.games.black_angel.art import die_face, image
from components.black_angel.grid import starting_grid
from components.black_angel.model import Kit
from components.black_angel.space import STRIPS

# Each has a `piece` that the eye should find.
WITH_A_PIECE = (
    *(tracked.Played, tracked.Landed, tracked.Used, tracked.Installed, tracked.Destroyed, tracked.Boarded),
    *(tracked.Lurks, tracked.Gained, tracked.Traded, tracked.Kept, tracked.PushedOff),
    *(tracked.RivalResearches, tracked.RivalDestroys, tracked.RivalLands),
)


def art_of(kit: Kit, piece: str) -> str:
    """A tile is shown as its sum, and a card by its face."""
    return f"chip-{piece}" if piece in kit.tiles or piece in kit.advanced else f"piece-{piece}"


def _dice(faces: Iterable[shared.DieFace]) -> Markup:
    return Markup('<span class="dice">{}</span>').format(Markup().join(die_face(*face) for face in faces))


def _laid_out(images: Iterable[Markup], style: str = "") -> Markup:
    return Markup('<span class="laid-out {}">{}</span>').format(style, Markup().join(images))


def pictures(kit: Kit, event: Event) -> Markup:
    match event:
        case shared.Rolled():
            return _dice(event.dice)
        case shared.TurnedOver():
            return _dice([(event.die[0], event.pips)])
        case shared.DieChosen() | shared.Guarded() | shared.RivalTakes():
            return _dice([event.die])
        case shared.RivalTurnsUp():
            return image(f"rival-{event.card}", "rivals-card")
        case tracked.Gained() | tracked.Traded() if event.piece in kit.delegations:
            # The step before it has shown the card.
            return Markup()
        case _ if isinstance(event, WITH_A_PIECE):
            return image(art_of(kit, event.piece), "thumb")
    return Markup()


def result_of_set_up(kit: Kit, event: Event, voyage: int) -> Markup:
    """How the table looks once that step is done."""
    match event:
        case tracked.StripsSet() if len(event.faces) == STRIPS:
            return _laid_out([image(f"field-{voyage}-{'-'.join(event.faces)}")], "field-sketch")
        case tracked.DisplaySet():
            rows = (event.tiles, event.advanced)
            return Markup().join(_laid_out(image(f"chip-{tile}") for tile in row) for row in rows)
        case tracked.Equipped():
            places = (image(f"chip-{tile}") if tile else Markup("<i></i>") for tile in starting_grid(kit, 0))
            return _laid_out(places, "nine")
    return Markup()
