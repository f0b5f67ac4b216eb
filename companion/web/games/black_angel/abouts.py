"""What each thing on the board is and does, for a touch that is no move."""

from collections.abc import Sequence
from typing import NamedTuple

from companion.games.black_angel.dice import Die
from companion.web.games.black_angel import art
from companion.web.games.black_angel.names import lying_die, name
from components.black_angel import checklists, space
from components.black_angel.effects import Good
from components.black_angel.model import ABOARD, COLOURS, Advanced, Bay, Delegation, Hex, Kit, Ravager, Rules
from components.black_angel.words import BAY_NAMES, GOOD_NAMES, MEANINGS, PEOPLES, amount, amounts, pips
from components.language import Message, tr

SLOT = Message("A slot. A card that you play here runs technologies in this line, and new technologies enter here.")
GAP = Message("Room for a technology. Research brings new ones.")
STATION = Message("Each of your robots on a station gives you a die of its colour in sequence B.")
STORES: dict[Good, Message] = MEANINGS | {
    "robot": Message("A resting robot can fly with a delegation, or be posted to a station."),
    "point": Message("The most points win."),
}


class HexShown(NamedTuple):
    id: str
    place: str
    about: str


def _paragraph(*sentences: Message | str) -> str:
    return " ".join(map(str, sentences))


def store(good: Good) -> str:
    return tr("{title}: {text}", title=GOOD_NAMES[good], text=STORES[good])


def die(shown: Die, owner: str) -> str:
    sentence = Message("{player}'s {die}.", player=owner, die=lying_die(shown.colour, shown.face, shown.guarded))
    if not shown.face:
        return _paragraph(sentence, Message("A 0 can only salvage, unless it is turned over."))
    uses = Message("It is for {bay}, or for a delegation to the {people}.")
    return _paragraph(sentence, uses(bay=BAY_NAMES[ABOARD[shown.colour]], people=PEOPLES[shown.colour]))


def bay(kit: Kit, shown: Bay, cubes: int, ravagers: Sequence[str]) -> str:
    rules = kit.rules
    how = checklists.actions(rules)[shown.partition("-")[0]]
    said: list[Message | str] = [tr("{title}: {text}", title=BAY_NAMES[shown], text=how)]
    said.append(Message("It has {count, plural, =0 {no damage} other {# damage}}.", count=cubes))
    if rules.is_heavily_damaged(shown, cubes):
        said.append(Message("So acting here costs {points}.", points=amount("point", rules.damage_points)))
    for card in ravagers:
        sentence = Message("The Ravager {piece} takes {goods} from whoever acts here.")
        said.append(sentence(piece=name(kit, card), goods=amounts(kit.ravagers[card].penalty)))
    return _paragraph(*said)


def kind_of_piece(kit: Kit, piece: str) -> Message:
    """All that its own text leaves unsaid."""
    rules = kit.rules
    match kit.pieces[piece]:
        case Delegation(permanent=True):
            return Message("A permanent delegation. In space, anybody's die of its colour uses it once for each pip.")
        case Delegation():
            return Message("A temporary delegation. In space, its owner uses it once, with a die of its colour.")
        case Ravager():
            return Message("A Ravager. Played from your hand, it runs all the technologies of a line.")
        case Advanced():
            sentence = Message(
                "An advanced technology, for {price}. It scores at the end: "
                "up to {on_grid} on your grid, or up to {kept} once pushed off it."
            )
            return sentence(price=pips(rules.advanced_price), on_grid=rules.grid_cap, kept=rules.kept_cap)
    return Message("A technology. On your grid, it acts when you play a card of its colour, or a Ravager, on its line.")


def _hex(id_: str, hex_: Hex, far: int | None) -> str:
    colour = next((colour for colour in COLOURS if colour == hex_.terrain), None)
    if hex_.terrain == "lane":
        said = Message("The lane, along which the frigate flies. No card is laid here.")
    elif not colour:
        said = Message("Asteroids, which no ship can cross.")
    elif far is None:
        said = Message("Hex {hex}, of the {people}. No ship can reach it.", hex=id_, people=PEOPLES[colour])
    else:
        sentence = Message(
            "Hex {hex}, of the {people}. To land here takes "
            "{colour, select, orange {an orange} grey {a grey} other {a green}} die with {pips}."
        )
        said = sentence(hex=id_, people=PEOPLES[colour], colour=colour, pips=pips(far))
    return _paragraph(said, *[Message("A landing next to it brings a Ravager.")] * hex_.ravager)


def hexes(kit: Kit, strips: Sequence[str]) -> list[HexShown]:
    """During a set-up with real cards, space is not whole yet."""
    is_whole = len(strips) == space.STRIPS
    reach = {hex_: far for each in COLOURS if is_whole for hex_, far in space.flights(kit, strips, each).items()}
    return [
        HexShown(id_, art.spot((row, column)), _hex(id_, hex_, reach.get(id_)))
        for row, face in enumerate(strips)
        for column, hex_ in enumerate(kit.faces[face].hexes)
        for id_ in [space.hex_id(face, column)]
    ]


def voyage(rules: Rules, to_go: int) -> Message:
    sentence = Message(
        "{count, plural, =0 {The frigate is at Spes.} one {Spes is # advance away.} other {Spes is # advances away.}} "
        "Each sequence B is an advance. Arriving sets off the end, and pays 1 point for every {divisor} resting "
        "robots, ships and resources."
    )
    return sentence(count=to_go, divisor=rules.bonus_divisor)


def ravager_deck(count: int) -> Message:
    sentence = Message("The Ravager deck has {cards}. If it runs out, that sets off the end.")
    return sentence(cards=amount("card", count))
