"""A tracked position. What is still to happen is its agenda: a list of tasks, the next one first."""

from typing import Literal

from msgspec import Struct

from companion.engine.protocol import Result
from companion.games.ashes.fight import Fight
from companion.games.ashes.options import Advanced
from companion.games.ashes.tracked.actions import Move


class World(Struct):
    """A face-up planet: a colony, or neutral if it has no owner."""

    owner: int | None
    ships: int


class Order(Struct):
    """A seat's move, from when it is chosen until it is carried out."""

    move: Move
    stations: dict[int, int] = {}


class Home(Struct):
    """A place in a seat's row of home planets. Everyone sees its ships. It has no card while one is to be drawn."""

    card: int | None
    ships: int


class Player(Struct):
    # From left to right.
    home_row: list[Home]
    order: Order | None = None
    out: bool = False

    @property
    def homes(self) -> list[int]:
        return [home.card for home in self.home_row if home.card is not None]

    @property
    def home_ships(self) -> list[int]:
        return [home.ships for home in self.home_row]

    @property
    def ships_at_home(self) -> int:
        return sum(self.home_ships)


class Draw(Struct, tag="draw"):
    """The top card of the deck becomes a seat's home planet, or with no seat, a neutral planet."""

    seat: int | None


class Orders(Struct, tag="orders"):
    seats: list[int]


class Reinforce(Struct, tag="reinforce"):
    """A seat chooses the neutral planet that a beaten one's survivors flee to (A15)."""

    seat: int
    ships: int


class Retreat(Struct, tag="retreat"):
    """A beaten seat shares its survivors among its home planets (A14)."""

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

    step: Literal["round", "turn", "depart", "revolts", "refill", "victory", "pirates", "round-end"]
    seats: list[int] = []


# Survivors who need a planet to go to.
Flight = Reinforce | Retreat
Task = Draw | Orders | Fight | Flight | PirateRoll | Arrival | Routine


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
    def cards_in_play(self) -> list[int]:
        """Face up or in a hand. A card is here twice if it has been named twice."""
        return [*self.worlds, *[home.card for player in self.players for home in player.home_row if home.card]]

    @property
    def deck(self) -> int:
        """A card that was named twice stands for another, which has left the real deck but not `unseen`."""
        in_play = self.cards_in_play
        named_twice = len(in_play) - len(set(in_play))
        return max(0, len(self.unseen) + len(self.under) - named_twice)

    def colonies(self, seat: int | None) -> list[int]:
        """A seat's colonies, or with None the neutral planets, lowest card first."""
        return sorted(card for card, world in self.worlds.items() if world.owner == seat)

    def ships(self, seat: int) -> int:
        on_colonies = sum(world.ships for world in self.worlds.values() if world.owner == seat)
        return self.players[seat].ships_at_home + on_colonies

    def next_do(self, *tasks: Task) -> None:
        self.agenda[:0] = tasks
