"""The rival's deck and its dice, in both modes (B30, B31)."""

from collections.abc import Sequence

from msgspec import Struct

from companion.engine.events import Event
from companion.engine.parsing import parse
from companion.engine.protocol import Action, RuleError, Setup
from companion.games.black_angel.dice import DiceHolder, Die, Rolling, start_roll
from companion.games.black_angel.events import (
    RivalFindsNoDie,
    RivalReturnsDice,
    RivalShuffles,
    RivalTakes,
    RivalTurnsUp,
)
from components.black_angel.model import COLOURS, Colour, Difficulty, Kit, RivalCard, Rules
from components.black_angel.rival import PIPS_WITH_NO_DIE, deck_for


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    # Of the rival's deck.
    difficulty: Difficulty = "normal"


class Rival(Struct):
    seat: int
    difficulty: Difficulty
    # Since the last shuffle, in order.
    drawn: list[str] = []


class TurnUp(Action, frozen=True, tag="turn-up"):
    """The rival's card for this turn."""

    card: str


def seated(kit: Kit, setup: Setup) -> Rival | None:
    difficulty = parse(setup.options, Options, "set of options").difficulty
    seats = [seat for seat, level in enumerate(setup.bots) if level == "deck"]
    if len(seats) > 1:
        raise RuleError("The box has one rival deck, so it can take only one seat.")
    if seats and not kit.rival:
        raise RuleError("This game was begun before the box had a rival deck. Start a new table.")
    return Rival(seats[0], difficulty) if seats else None


def is_rival(rival: Rival | None, seat: int | None) -> bool:
    return rival is not None and rival.seat == seat


def undrawn(kit: Kit, rival: Rival) -> list[str]:
    """When all have been drawn, they are shuffled together again."""
    cards = deck_for(kit, rival.difficulty)
    return [card for card in cards if card not in rival.drawn] or cards


def possible_cards(kit: Kit, rival: Rival) -> list[Action]:
    return [TurnUp(card) for card in undrawn(kit, rival)]


def turn_up(kit: Kit, rival: Rival, action: Action, events: list[Event]) -> RivalCard:
    cards = undrawn(kit, rival)
    if not isinstance(action, TurnUp) or action.card not in cards:
        raise RuleError("Turn up the rival's next card, which is one of {cards, list, or}.", cards=cards)
    if action.card in rival.drawn:
        rival.drawn = []
        events.append(RivalShuffles(rival.seat))
    rival.drawn.append(action.card)
    events.append(RivalTurnsUp(rival.seat, action.card))
    return kit.rival[action.card]


def take_die(
    rules: Rules, crews: Sequence[DiceHolder], seat: int, colour: Colour, events: list[Event]
) -> tuple[int, int | None]:
    """The pips that it acts with, and the player whose die it bought, if any."""
    clockwise = [(seat + step) % len(crews) for step in range(len(crews))]
    wanted = [
        (owner, die)
        for owner in clockwise
        for die in crews[owner].dice
        if die.colour == colour and die.face and not die.guarded
    ]
    if not wanted:
        events.append(RivalFindsNoDie(seat, colour))
        return PIPS_WITH_NO_DIE, None
    owner, die = max(wanted, key=lambda found: found[1].face)
    crews[owner].dice.remove(Die(colour, die.face))
    is_bought = owner != seat
    events.append(RivalTakes(seat, owner, (colour, die.face), rules.die_price if is_bought else 0))
    return die.face, owner if is_bought else None


def stations(rules: Rules) -> dict[Colour, int]:
    """It has no robots there, but rolls as if it had these."""
    return dict.fromkeys(COLOURS, rules.rival_dice)


def roll_anew(rules: Rules, crews: Sequence[DiceHolder], seat: int, events: list[Event]) -> Rolling | None:
    if crews[seat].dice:
        events.append(RivalReturnsDice(seat, len(crews[seat].dice)))
    crews[seat].dice = []
    return start_roll(rules, crews, seat, events)


def refuse_for(rival: Rival | None, seat: int) -> None:
    """For a correction that would give it something else."""
    if is_rival(rival, seat):
        raise RuleError("The rival has only a score, open dice and delegations in space.")
