"""The cards and dice of an event, for the list of steps and for what plays out on the screen."""

from collections.abc import Sequence

from markupsafe import Markup

from companion.engine.events import Event
from companion.games.ashes import events as shared
from companion.games.ashes.tracked import events as tracked
from companion.web.games.ashes.art import image
from companion.web.games.ashes.phrasebook import MOVES
from components.ashes.fleet_dice import as_dice
from components.ashes.model import Kit
from generator.art.colour import BLACK, WHITE, legible_on


def dice_colours(kit: Kit, seat: int | None) -> str:
    """As a style attribute."""
    if seat is None:
        return ""
    colour = kit.dynasties[seat].colour
    return f"--die:{colour};--pip:{legible_on(colour, BLACK, WHITE)}"


def _dice(kit: Kit, faces: Sequence[int], seat: int | None, style: str = "fleet") -> Markup:
    dice = Markup().join(Markup('<i class="d{}"></i>').format(face) for face in faces)
    return Markup('<span class="{}" style="{}">{}</span>').format(style, dice_colours(kit, seat), dice)


def _card(card: int | None) -> Markup:
    return image("back" if card is None else f"card-{card}", "small-card")


def _pieces(kit: Kit, event: Event) -> list[Markup]:
    match event:
        case tracked.Founded() | shared.Taken():
            return [_card(event.card), _dice(kit, as_dice(event.ships), event.seat)]
        case tracked.FleetSent():
            return [_card(event.start), _dice(kit, as_dice(event.ships), event.seat), _card(event.card)]
        case tracked.Exchanged():
            return [_card(event.card)]
        case tracked.Reorganised():
            return [_card(card) + _dice(kit, as_dice(count), event.seat) for card, count in event.stations]
        case tracked.Raid():
            return [image("pirates", "face"), _card(event.card)]
        case shared.PiratesCome() | shared.PiratesStay():
            return [_dice(kit, [event.face], None, "dice fleet")]
        case shared.Battle():
            rolls = ((event.attack_faces, event.seat), (event.defence_faces, event.defender))
            return [_dice(kit, faces, seat, "dice fleet") for faces, seat in rolls if faces]
    return []


def pictures_of(kit: Kit, event: Event) -> Markup:
    pieces = _pieces(kit, event)
    # Only a bot gives a reason for its move.
    if isinstance(event, (*MOVES, tracked.Passed)) and event.why:
        pieces.insert(0, image(f"portrait-{event.seat}", "face"))
    return Markup('<span class="scene">{}</span>').format(Markup().join(pieces)) if pieces else Markup()
