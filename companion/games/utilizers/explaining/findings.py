"""What a map says of a turn: the steps that lead to it, and the slips that no step explains. Facts, and no words."""

from dataclasses import dataclass

from components.language import Message
from components.utilizers.model import Purchase, Technology


@dataclass(frozen=True)
class Finding:
    """A piece that has gone from `start`, come to `cell`, or both."""

    piece: str | None
    start: str | None
    cell: str | None


@dataclass(frozen=True, kw_only=True)
class Step(Finding):
    # If the map does not show it, the name under which the players can deny it.
    assumption: str | None = None


@dataclass(frozen=True, kw_only=True)
class Order(Step):
    """A new ship's `cell` is where it ends the turn."""

    seat: int
    purchase: Purchase
    price: int


@dataclass(frozen=True, kw_only=True)
class Researched(Order):
    """It is assumed if needed: drives for a longer flight, logistics for one more move, or the hyperlaser."""

    technology: Technology


@dataclass(frozen=True, kw_only=True)
class Flight(Step):
    """It is assumed if another piece of its kind has taken its place."""

    wrecks: bool = False


@dataclass(frozen=True, kw_only=True)
class Jump(Step):
    """With no risk, it is from planet to planet. `length` is that of the flight, if there is a way."""

    risk: int
    length: int | None
    allowed: int


@dataclass(frozen=True, kw_only=True)
class Loss(Step):
    pass


@dataclass(frozen=True, kw_only=True)
class Hit(Step):
    seat: int
    attackers: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class Gift(Step):
    receiver: int


@dataclass(frozen=True)
class Slip(Finding):
    pass


@dataclass(frozen=True)
class Misplaced(Slip):
    """Moved, missing or added, though nothing in the turn does that. It can be put right without a thought."""

    # Where it may as well have come from, if the piece on `start` is the one that was destroyed.
    other_start: str | None = None


@dataclass(frozen=True)
class CannotLie(Slip):
    """On a cell that cannot hold it. `start` is the cell beside it where the app has such a piece."""


@dataclass(frozen=True, kw_only=True)
class LongFlight(Slip):
    """`length` is None if there is no way at all."""

    length: int | None
    allowed: int
    # Whether the straight way is short enough, but blocked.
    detour: bool


@dataclass(frozen=True, kw_only=True)
class TooManyMoves(Slip):
    """It is the shortest of them. `cells` is where they end, but for those that end in a portal."""

    moves: int
    cells: tuple[str, ...]
    allowed: int


@dataclass(frozen=True, kw_only=True)
class SecondOrder(Slip):
    """`first` is None if that was given before the photo."""

    first: Order | None


@dataclass(frozen=True, kw_only=True)
class Forbidden(Slip):
    """A work order, a gift or a placing that the rules refuse, with their refusal."""

    rule: Message


def is_roll(step: Step) -> bool:
    return isinstance(step, Loss | Hit) or (isinstance(step, Jump) and step.risk > 0)
