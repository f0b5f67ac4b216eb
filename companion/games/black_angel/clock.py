"""Whose turn it is, how far the frigate has come, and when the game ends, in both modes (B24, B25)."""

from collections.abc import Callable
from typing import Literal

from msgspec import UNSET, Struct, UnsetType

from companion.engine.events import Event, RoundBegins
from companion.engine.protocol import Action, RuleError, Setup
from companion.games.black_angel.events import (
    ClockSet,
    EndWithdrawn,
    FrigateArrives,
    LastRoundBegins,
    RavagersSetOffEnd,
    SpesSetsOffEnd,
    VoyageSet,
)
from components.black_angel import space
from components.black_angel.model import TITLE, Kit, Rules
from components.language import Message

Ending = Literal["spes", "ravagers"]
END_EVENTS: dict[Ending, Callable[[int], Event]] = {"spes": SpesSetsOffEnd, "ravagers": RavagersSetOffEnd}
LAST_POSSIBLE_ROUND = 999


class Clock(Struct):
    seats: int
    voyage: int
    ravager_deck: int
    round: int = 1
    turn: int = 0
    advances: int = 0
    # What set off the end, and the round that is then the last.
    ending: Ending | None = None
    last_round: int | None = None
    # The last round that a correction took back in this turn. It holds again if the next correction restores the end.
    withdrawn_last_round: int | None = None

    @property
    def arrived(self) -> bool:
        return self.advances >= self.voyage

    @property
    def to_go(self) -> int:
        return self.voyage - self.advances


class SetClock(Action, frozen=True, tag="set-clock"):
    """What is left out stays as it is. Naming another seat than the one in turn starts that seat's turn."""

    round: int | UnsetType = UNSET
    seat: int | UnsetType = UNSET
    advances: int | UnsetType = UNSET
    ravager_deck: int | UnsetType = UNSET
    # The advances still to make, as the voyage track counts them: another way to give `advances`.
    to_go: int | UnsetType = UNSET

    labels = {
        "round": Message("Round"),
        "to_go": Message("Advances to go"),
        "ravager_deck": Message("Cards in the Ravager deck"),
    }


def start(kit: Kit, setup: Setup) -> Clock:
    if any(setup.sides):
        raise RuleError("{title} has no sides to choose.", title=TITLE)
    return Clock(setup.seats, kit.rules.voyage_for(setup.seats), kit.ravager_deck(setup.seats))


def check_end(clock: Clock, events: list[Event]) -> None:
    if not clock.ending and (clock.arrived or not clock.ravager_deck):
        clock.ending = "spes" if clock.arrived else "ravagers"
        clock.last_round = clock.round + 1
        events.append(END_EVENTS[clock.ending](clock.last_round))


def recheck_end(clock: Clock, events: list[Event]) -> None:
    """After a correction, which can set off the end or take away what did."""
    last_round = clock.last_round or clock.withdrawn_last_round
    if not last_round:
        check_end(clock, events)
    elif clock.arrived or not clock.ravager_deck:
        cause_stands = clock.arrived if clock.ending == "spes" else not clock.ravager_deck
        if not (clock.ending and cause_stands):
            clock.ending = "spes" if clock.arrived else "ravagers"
        told = clock.last_round
        clock.last_round = min(max(last_round, clock.round), clock.round + 1)
        if clock.last_round != told:
            events.append(END_EVENTS[clock.ending](clock.last_round))
    else:
        if clock.ending:
            events.append(EndWithdrawn())
        clock.withdrawn_last_round = last_round
        clock.ending = None
        clock.last_round = None


def voyage_event(rules: Rules, clock: Clock) -> Event:
    """Where the voyage marker and Spes lie now."""
    return VoyageSet(clock.to_go, space.hexes_to_spes(rules, clock.to_go))


def advance(rules: Rules, clock: Clock, events: list[Event]) -> None:
    """Count one advance, and say what becomes of Spes (B24, B24b)."""
    clock.advances += 1
    events.append(voyage_event(rules, clock))
    if clock.arrived and clock.ending:
        events.append(FrigateArrives())
    check_end(clock, events)


def pass_turn(clock: Clock, events: list[Event]) -> bool:
    """Whether the game goes on."""
    clock.withdrawn_last_round = None
    if clock.turn + 1 < clock.seats:
        clock.turn += 1
    elif clock.round == clock.last_round:
        return False
    else:
        clock.round += 1
        clock.turn = 0
        events.append(LastRoundBegins(clock.round) if clock.round == clock.last_round else RoundBegins(clock.round))
    return True


def check_range(field: Message, value: int, low: int, high: int) -> None:
    if not low <= value <= high:
        raise RuleError(
            "For “{field}”, give a number from {low} to {high}, not {value}.",
            field=field,
            low=low,
            high=high,
            value=value,
        )


def set_clock(rules: Rules, clock: Clock, change: SetClock, most_ravagers: int) -> list[Event]:
    events = []
    if change.round is not UNSET:
        check_range(SetClock.labels["round"], change.round, 1, LAST_POSSIBLE_ROUND)
        clock.round = change.round
    if change.seat is not UNSET:
        check_range(Message("Whose turn"), change.seat, 0, clock.seats - 1)
        clock.turn = change.seat
    advances = _advances(clock, change)
    if advances != clock.advances:
        clock.advances = advances
        events.append(voyage_event(rules, clock))
    if change.ravager_deck is not UNSET:
        check_range(SetClock.labels["ravager_deck"], change.ravager_deck, 0, most_ravagers)
        clock.ravager_deck = change.ravager_deck
    return [ClockSet(clock.turn, clock.round, clock.to_go, clock.ravager_deck), *events]


def _advances(clock: Clock, change: SetClock) -> int:
    if change.to_go is not UNSET and change.advances is not UNSET:
        raise RuleError("Give the advances that have been made or those to go, and not both.")
    if change.to_go is not UNSET:
        check_range(SetClock.labels["to_go"], change.to_go, 0, clock.voyage)
        return clock.voyage - change.to_go
    if change.advances is not UNSET:
        check_range(Message("Advances made"), change.advances, 0, clock.voyage)
        return change.advances
    return clock.advances
