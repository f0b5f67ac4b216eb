"""The events that both modes have."""

from companion.engine.events import Event
from components.utilizers.model import Role

# A cell's name and a piece's.
Placed = tuple[str, str]


class Happening(Event, frozen=True, kw_only=True):
    """At a tracked table, each lists the pieces that have come and gone since the last, so a game can be replayed."""

    lifted: tuple[Placed, ...] = ()
    placed: tuple[Placed, ...] = ()
    # Whether people had played it on the cardboard before the app heard of it.
    on_table: bool = False


class TakesRole(Happening, frozen=True, tag="role"):
    seat: int
    role: Role


class DrawsCard(Happening, frozen=True, tag="deck-card"):
    seat: int
    card: str


class Ends(Happening, frozen=True, tag="end"):
    ending: str
    # What the Utilizers have left, at a tracked table. The ships include the reserve.
    ships: int = 0
    motherships: int = 0


class ReserveIs(Happening, frozen=True, tag="reserve-is"):
    reserve: int


class RoundIs(Happening, frozen=True, tag="round-is"):
    round: int


class RuleChanged(Event, frozen=True, tag="rule-changed"):
    """This and the next two are for a table that an earlier release saved."""

    rule: str


class TreasuryIs(Event, frozen=True, tag="treasury-is"):
    seat: int
    income: int
    credits: int


class FirstIncomeIs(Event, frozen=True, tag="first-income-is"):
    seat: int
    income: int


def changed_cells(event: Event) -> list[str]:
    """Those that it takes a piece off, and then those that it puts one on."""
    return [cell for cell, _ in (*event.lifted, *event.placed)] if isinstance(event, Happening) else []


IN_BOTH_MODES = (TakesRole, DrawsCard, Ends, ReserveIs, RoundIs, RuleChanged, TreasuryIs, FirstIncomeIs)
