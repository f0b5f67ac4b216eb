"""What happens in both modes."""

from typing import Literal

from companion.engine.events import Event

Ending = Literal["conquest", "round-limit", "last-standing"]
ChangedRule = Literal["home-ships", "founding", "exchange", "retreat", "refill", "last-round", "solo-pirates"]


class Battle(Event, frozen=True, tag="battle"):
    """`seat` attacks, or with None the pirates. A roll that was given as a sum has no faces."""

    seat: int | None
    card: int
    defender: int | None
    attackers: int
    defenders: int
    morale: int
    chance: float
    attack: int
    attack_faces: tuple[int, ...]
    defence: int
    defence_faces: tuple[int, ...]
    attacker_wins: bool
    attacker_losses: int
    defender_losses: int


class Taken(Event, frozen=True, tag="taken"):
    seat: int
    card: int
    ships: int


class Held(Event, frozen=True, tag="held"):
    seat: int | None
    card: int
    ships: int


class Sacked(Event, frozen=True, tag="sacked"):
    """By the pirates. `seat` has lost the planet."""

    seat: int | None
    card: int
    ships: int


class Revolt(Event, frozen=True, tag="revolt"):
    seat: int
    card: int
    ships: int


class MustRetreat(Event, frozen=True, tag="must-retreat"):
    """The survivors go home, and the app does not know to which planets."""

    seat: int
    ships: int


class BattleOff(Event, frozen=True, tag="battle-off"):
    """A correction has left nothing to fight for."""

    seat: int | None
    card: int


class PiratesCome(Event, frozen=True, tag="pirates-come"):
    face: int


class PiratesStay(Event, frozen=True, tag="pirates-stay"):
    face: int


class PiratesFindNothing(Event, frozen=True, tag="pirates-find-nothing"):
    pass


class IsOut(Event, frozen=True, tag="out"):
    seat: int


class RoundSet(Event, frozen=True, tag="set-round"):
    round: int


class TurnSet(Event, frozen=True, tag="set-turn"):
    seat: int
    round: int


class GameEnds(Event, frozen=True, tag="end"):
    winners: list[int]
    ending: Ending


class RuleChanged(Event, frozen=True, tag="rule-changed"):
    """For a table that an earlier release began."""

    rule: ChangedRule


SHARED_EVENTS = (
    RuleChanged,
    Battle,
    Taken,
    Held,
    Sacked,
    Revolt,
    MustRetreat,
    BattleOff,
    PiratesCome,
    PiratesStay,
    PiratesFindNothing,
    IsOut,
    RoundSet,
    TurnSet,
    GameEnds,
)
