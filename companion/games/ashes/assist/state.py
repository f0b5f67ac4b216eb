"""The little that an assist table remembers, none of it secret, and what anyone at it can do."""

from typing import Literal

from msgspec import Struct

from companion.engine.protocol import Action, Result
from companion.games.ashes.fight import Fight
from companion.games.ashes.options import Advanced, turn_order

Phase = Literal["set-up", "production", "movement", "battle", "pirate-roll", "raid"]


class Next(Action, frozen=True, tag="next"):
    pass


class EndTurn(Action, frozen=True, tag="end-turn"):
    """Next, as often as it takes to finish this player's turn."""


class Mark(Action, frozen=True, tag="mark"):
    """The planet is this seat's colony, or with None nobody's."""

    card: int
    owner: int | None


class Attack(Action, frozen=True, tag="attack"):
    """These ships arrive at the planet: the pirates' in a raid, and otherwise those of the seat in turn."""

    card: int
    ships: int


class Defend(Action, frozen=True, tag="defend"):
    ships: int


class CallOff(Action, frozen=True, tag="call-off"):
    pass


class Position(Struct):
    seats: int
    advanced: Advanced
    last_round: int
    round: int = 0
    phase: Phase = "set-up"
    # Whose turn it is; None while all act at once, and between turns.
    turn: int | None = None
    owners: dict[int, int] = {}
    attack: Attack | None = None
    fight: Fight | None = None
    # Whether this turn's battle, or this round's raid, has been fought.
    fought: bool = False
    # Whether the player in turn has founded a colony in this phase.
    moved: bool = False
    moment: int = 0
    result: Result | None = None
    # The seats that have no planet left (A26), and those that have lost a colony and so might come to that.
    out: list[int] = []
    dispossessed: list[int] = []
    # The seats that have lost a colony in this turn. Their fleet may have left it first.
    just_lost: list[int] = []

    @property
    def order(self) -> list[int]:
        """This round's turn order, of the seats that are still in the game."""
        return [seat for seat in turn_order(self.seats, self.round, self.advanced) if seat not in self.out]

    @property
    def dice(self) -> int:
        return self.fight.dice if self.fight else 1

    def colonies(self) -> dict[int, list[int]]:
        """Each seat's colonies, in turn order."""
        return {seat: sorted(card for card, owner in self.owners.items() if owner == seat) for seat in self.order}

    def can_send_fleet(self, seat: int) -> bool:
        """Only a colony sends one (A10c)."""
        return seat in self.owners.values() or seat in self.just_lost

    def set_owner(self, card: int, owner: int | None) -> None:
        former = self.owners.pop(card, None)
        if former is not None and former not in self.dispossessed:
            self.dispossessed.append(former)
        if former is not None:
            self.just_lost = sorted({*self.just_lost, former})
        if owner is not None:
            self.owners[card] = owner
        if owner in self.out:
            self.out.remove(owner)

    def enter(self, phase: Phase, turn: int | None) -> None:
        if phase == "production":
            self.just_lost = []
        self.phase = phase
        self.turn = turn
        self.fought = False
        self.moved = False
        self.moment += 1
