"""What a move would bring, or why it cannot be made, in a few words."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from companion.games.black_angel.rival import is_rival
from companion.games.black_angel.tracked import aboard, delegations, goods
from companion.games.black_angel.tracked.actions import Command, Use
from companion.games.black_angel.tracked.sequences import card_colour
from companion.games.black_angel.tracked.state import Spending
from companion.games.black_angel.tracked.view import View
from companion.web.games.black_angel.choosing import Choice
from companion.web.games.black_angel.names import name
from components.black_angel import space
from components.black_angel.effects import Effect, Good
from components.black_angel.grid import Line, activated
from components.black_angel.model import ABOARD, COMMAND, Bay, Kit
from components.black_angel.words import BAY_NAMES, amount, amounts, effect_text, pips
from components.language import Message

NOTHING_ACTS = Message("No technology acts.")


class DieUse(NamedTuple):
    sign: str
    title: Message
    # What it brings and costs, or else why it cannot be done.
    says: Sequence[Message]
    is_possible: bool


def together(effects: Iterable[Effect]) -> Effect:
    pay: Counter[Good] = Counter()
    gain: Counter[Good] = Counter()
    for effect in effects:
        pay.update(dict(effect.pay))
        gain.update(dict(effect.gain))
    return Effect(tuple(pay.items()), tuple(gain.items()))


def tiles_for(kit: Kit, view: View, card: str, line: Line) -> list[str]:
    assert view.seat is not None
    return activated(kit, view.players[view.seat].grid, line, card_colour(kit, card))


def of_card(kit: Kit, view: View, card: str, line: Line) -> Message:
    tiles = tiles_for(kit, view, card, line)
    return effect_text(together(kit.tiles[tile].effect for tile in tiles)) if tiles else NOTHING_ACTS


def penalty(kit: Kit, view: View, seat: int, bay: Bay) -> list[Message]:
    lost = amounts(goods.penalties(kit, view, seat, bay).items())
    return [Message("You first lose {goods}.", goods=lost)] if lost else []


def of_work(kit: Kit, view: View, die: Spending) -> list[Message]:
    rules = kit.rules
    bay = ABOARD[die.colour]
    if bay == "research":
        gain = Message("Spend {pips} on technologies.", pips=pips(die.pips))
    elif bay == "repair":
        count = min(die.pips, sum(view.damage.values()))
        gain = effect_text(Effect((), (("debris", count), ("point", count * rules.repair_points))))
    else:
        count = min(die.pips, len(view.aboard))
        sentence = Message("Gain {count, plural, one {# Ravager card} other {# Ravager cards}} and {points}.")
        gain = sentence(count=count, points=amount("point", count * rules.destroy_points))
    return [gain, *penalty(kit, view, die.seat, bay)]


def landing(kit: Kit, view: View, die: Spending, hex_: str) -> tuple[int, int]:
    """Its points, and the Ravagers that would board."""
    far = space.flights(kit, view.strips, die.colour)[hex_]
    return kit.rules.landing(far), min(
        view.clock.ravager_deck, space.ravagers_beside(kit, view.strips, hex_, view.landings)
    )


def of_flight(kit: Kit, view: View, die: Spending, hex_: str) -> list[Message]:
    points, ravagers = landing(kit, view, die, hex_)
    sentence = Message(
        "A ship and a robot fly to hex {hex}, for {points}. "
        "{count, plural, =0 {No Ravager boards.} one {# Ravager boards.} other {# Ravagers board.}}"
    )
    flight = sentence(hex=hex_, points=amount("point", points), count=ravagers)
    return [flight, *penalty(kit, view, die.seat, COMMAND[die.colour])]


def of_use(kit: Kit, view: View, use: Use) -> Message:
    effect = kit.delegations[view.landings[use.hex].card].effect
    return effect_text(together([effect] * use.times))


def for_the_owner(kit: Kit, view: View, names: Sequence[str], hex_: str) -> list[Message]:
    landed = view.landings[hex_]
    if is_rival(view.rival, landed.owner):
        toll = amount("point", kit.rules.rival_toll)
        return [Message("{player} then scores {points}.", player=names[landed.owner], points=toll)]
    if landed.owner != view.seat:
        return [Message("{player} may then use it once too.", player=names[landed.owner])]
    return [] if kit.delegations[landed.card].permanent else [Message("It is then discarded.")]


def why_not_use(kit: Kit, view: View, die: Spending, hex_: str) -> Message:
    landed = view.landings[hex_]
    card = kit.delegations[landed.card]
    if card.colour != die.colour or not die.pips:
        return Message("{card} needs a die of its own colour that shows at least 1.", card=name(kit, card.id))
    if not card.permanent and landed.owner != die.seat:
        return Message("Only its owner may use a temporary delegation.")
    return cannot_pay(card.effect)


def cannot_pay(effect: Effect) -> Message:
    return Message("You cannot pay {price}.", price=amounts(effect.pay))


def _flights(kit: Kit, choice: Choice, die: Spending) -> DieUse:
    view = choice.view
    title = Message("Command a ship")
    if cause := delegations.why_no_flight(kit, view, view.hand, die):
        return DieUse("ship", title, [cause], False)
    most = max(landing(kit, view, die, hex_)[0] for hex_ in {command.hex for command in choice.offered(Command)})
    gain = Message("Touch a lit hex, for up to {points}.", points=amount("point", most))
    return DieUse("ship", title, [gain, *penalty(kit, view, die.seat, COMMAND[die.colour])], True)


def _visits(kit: Kit, choice: Choice, die: Spending) -> DieUse:
    view = choice.view
    title = Message("Use a delegation")
    cards = [name(kit, view.landings[hex_].card) for hex_ in dict.fromkeys(use.hex for use in choice.offered(Use))]
    if cards:
        return DieUse("card", title, [Message("Touch {cards, list, or}.", cards=cards)], True)
    alike = [hex_ for hex_, each in view.landings.items() if kit.delegations[each.card].colour == die.colour]
    cause = why_not_use(kit, view, die, alike[0]) if alike else Message("None of this colour lies in space.")
    return DieUse("card", title, [cause], False)


def die_uses(kit: Kit, choice: Choice) -> list[DieUse]:
    """All but salvage, which any die can do. A 0 has no other."""
    die = choice.die
    assert die
    if not die.pips:
        return []
    bay = ABOARD[die.colour]
    cause = aboard.why_no_work(kit, choice.view, die.colour, die.pips)
    work = DieUse(bay, BAY_NAMES[bay], [cause] if cause else of_work(kit, choice.view, die), not cause)
    return [work, _flights(kit, choice, die), _visits(kit, choice, die)]
