"""A tracked position. What is still to happen is its agenda: a list of tasks, the next one first."""

from typing import Literal

from msgspec import Struct

from companion.engine.protocol import Result
from companion.games.ashes.fight import Fight
from companion.games.ashes.options import Advanced
from companion.games.ashes.tracked.actions import Move


class World(Struct, gc=False):
    """A face-up planet: a colony, or neutral if it has no owner."""

    owner: int | None
    ships: int


class Order(Struct):
    """A seat's move, from when it is chosen until it is carried out."""

    move: Move
    stations: dict[int, int] = {}


class Player(Struct):
    fleet: int
    homes: list[int] = []
    order: Order | None = None
    out: bool = False


class Draw(Struct, tag="draw"):
    """The top card of the deck becomes a seat's home planet, or with no seat, a neutral planet."""

    seat: int | None


class Orders(Struct, tag="orders"):
    seats: list[int]


class Reinforce(Struct, tag="reinforce"):
    """A seat chooses the neutral planet that a beaten one's survivors flee to (A15)."""

    seat: int
    ships: int


class Shelter(Struct, tag="shelter"):
    """A seat with no home planet chooses the colony that takes its ships in (A10)."""

    seat: int
    ships: int


class PirateRoll(Struct, tag="pirate-roll"):
    pass


class Arrival(Struct, tag="arrival"):
    """A fleet on its way to a battle."""

    seat: int
    card: int
    ships: int


class Routine(Struct, tag="routine"):
    """A step that needs nobody's decision."""

    step: Literal["round", "turn", "depart", "resettle", "revolts", "refill", "victory", "pirates", "round-end"]
    seats: list[int] = []


Task = Draw | Orders | Fight | Reinforce | Shelter | PirateRoll | Arrival | Routine


class State(Struct):
    advanced: Advanced
    players: list[Player]
    worlds: dict[int, World]
    # The deck is `unseen`, in no order until a card is drawn, on top of the cards put `under` it.
    unseen: list[int]
    under: list[int]
    agenda: list[Task]
    round: int = 0
    # Whose turn it is; None while all act at once, and between turns.
    turn: int | None = None
    # Counts finished tasks, to tell one decision from the next.
    moment: int = 0
    result: Result | None = None

    @property
    def deck(self) -> int:
        return len(self.unseen) + len(self.under)

    def colonies(self, seat: int | None) -> list[int]:
        """A seat's colonies, or with None the neutral planets, lowest card first."""
        found = [card for card, world in self.worlds.items() if world.owner == seat]
        found.sort()
        return found

    def holdings(self) -> list[list[int]]:
        """Every seat's colonies."""
        found: list[list[int]] = [[] for _ in self.players]
        for card in sorted(self.worlds):
            if (owner := self.worlds[card].owner) is not None:
                found[owner].append(card)
        return found

    def ships(self, seat: int) -> int:
        return self.players[seat].fleet + sum(world.ships for world in self.worlds.values() if world.owner == seat)

    def next_do(self, *tasks: Task) -> None:
        self.agenda[:0] = tasks
